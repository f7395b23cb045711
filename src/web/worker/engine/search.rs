//! Finds sentences by their words, in one pass over the stream.

use std::{collections::VecDeque, ops::Range};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Memory, Request, article::quote, server::Input};
use crate::{
    claim::{Claim, How},
    ledger::Quote,
    stream::{Document, Item},
    text::{Language, pattern::Pattern},
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

/// How many of the latest different sentences are kept.
const MOST_HITS: usize = 200;

/// Searches the first so many documents.
#[derive(Serialize, Deserialize)]
pub(crate) struct Search(pub Input, pub String, pub usize);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Found {
    /// The latest first.
    pub hits: Vec<Hit>,
    /// How many sentences match, reprints and those left out included.
    pub total: usize,
    pub has_more: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hit {
    pub quote: Quote,
    /// How many of its document's sentences come before it.
    pub depth: usize,
    pub reprints: u32,
    pub marks: Vec<Range<usize>>,
    /// What its own words seem to do, if they deny, correct or end something.
    pub act: Option<How>,
}

impl Task for Search {
    type Program = Request;
    /// What has been found so far, and the share of the input read.
    type Progress = (Found, f32);
    type Output = Found;

    async fn run(
        self,
        memory: &mut Memory,
        files: Sources,
        reporter: &mut Reporter<'_, Self::Progress>,
    ) -> Result<Found, Failure> {
        let Self(input, query, documents) = self;
        let pattern = Pattern::new(&query, Language::default());
        let mut finds = Finds::default();
        if input.followed {
            let (_, fetches) = memory.followed.catch_up(input.options, &files)?;
            for document in fetches.iter().flatten().take(documents) {
                finds.push(document, &pattern);
            }
            return Ok(finds.found(&pattern));
        }
        // It reads to the end, where a file may yet prove to be out of order.
        let mut items = memory.open(files, &input.options)?.items();
        while let Some(item) = items.next() {
            match item? {
                Item::Document(document) if finds.documents < documents => {
                    finds.push(&document, &pattern)
                }
                Item::Document(_) => {}
                Item::Restart => finds = Finds::default(),
            }
            if (reporter.is_due)() {
                (reporter.send)((finds.found(&pattern), items.fraction()));
            }
        }
        Ok(finds.found(&pattern))
    }
}

#[derive(Default)]
struct Finds {
    documents: usize,
    total: usize,
    has_more: bool,
    /// The hash of each kept sentence's text, the oldest first, and the sentence by that hash.
    order: VecDeque<u64>,
    hits: FxHashMap<u64, Hit>,
}

impl Finds {
    fn push(&mut self, document: &Document, pattern: &Pattern) {
        self.documents += 1;
        if !pattern.may_be_in(document.texts()) {
            return;
        }
        for (depth, sentence) in document.sentences().iter().enumerate() {
            if pattern.find(&sentence.text).is_none() {
                continue;
            }
            self.total += 1;
            let hash = xxh3_64(sentence.text.as_bytes());
            if let Some(hit) = self.hits.get_mut(&hash) {
                hit.reprints += 1;
                continue;
            }
            let quote = quote(document, self.documents - 1, sentence);
            self.hits.insert(
                hash,
                Hit {
                    quote,
                    depth,
                    reprints: 0,
                    marks: Vec::new(),
                    act: None,
                },
            );
            self.order.push_back(hash);
            if let Some(oldest) = (self.order.len() > MOST_HITS)
                .then(|| self.order.pop_front())
                .flatten()
            {
                self.hits.remove(&oldest);
                self.has_more = true;
            }
        }
    }

    fn found(&self, pattern: &Pattern) -> Found {
        let read = |hit: &Hit| Hit {
            marks: pattern.find(&hit.quote.text).unwrap_or_default(),
            act: Claim::new(&*hit.quote.text, Language::of(&hit.quote.text), None)
                .gist()
                .act(),
            ..hit.clone()
        };
        let latest = self
            .order
            .iter()
            .rev()
            .filter_map(|hash| self.hits.get(hash));
        Found {
            hits: latest.map(read).collect(),
            total: self.total,
            has_more: self.has_more,
        }
    }
}
