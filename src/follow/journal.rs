//! The record of a follow: a stream file to which each fetch adds the documents that are new.
//!
//! Its lines are in order of arrival. Each has two more keys: `fetch` numbers
//! the fetch that brought it, and `via` is its [`Origin`].

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    Harvest, Origin,
    playback::{self, Line},
};
use crate::stream::{Document, Event, ReadError, ReadOptions, Time, write};

/// The time and the id of the latest document from each kind of source.
pub(crate) type Reached = BTreeMap<Origin, (Time, String)>;

/// What a journal holds, in brief: enough to tell what is new and to add it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    seen: FxHashSet<u64>,
    /// The number of the last fetch; `None` while there is not even a header.
    fetches: Option<u64>,
    pub reached: Reached,
}

impl Journal {
    /// Takes up a journal, or any stream file in JSON Lines.
    pub fn resume(text: &[u8]) -> Result<Self, ReadError> {
        let (header, lines) = playback::lines(text)?;
        let options = ReadOptions::default();
        playback::open(header, &[], &options)?;
        let documents = playback::open(None, &lines, &options)?.documents()?;
        let last = lines.iter().map(|line| line.fetch).max();
        let mut latest: Vec<_> = lines.iter().filter_map(Line::place).collect();
        latest.sort_by_key(|(_, (time, _))| *time);
        Ok(Self {
            seen: documents.iter().flat_map(marks).collect(),
            fetches: last.or(header.map(|_| 0)),
            reached: latest.into_iter().collect(),
        })
    }

    /// Makes the next fetch the rest of the last one, which a crash cut short.
    pub fn reopen_fetch(&mut self) {
        self.fetches = self.fetches.map(|last| last.saturating_sub(1));
    }

    /// The lines to add for one fetch of any number of sources; none if nothing is new.
    ///
    /// The first lines ever begin with a header, which `amend` may change. No later fetch can, so
    /// that what has been delivered never comes to depend on it.
    pub fn admit(
        &mut self,
        harvests: Vec<Harvest>,
        amend: impl FnOnce(&mut Event),
    ) -> serde_json::Result<String> {
        let stated = harvests
            .iter()
            .find(|harvest| harvest.origin == Origin::Stream && !harvest.documents.is_empty());
        let mut event = stated
            .map(|harvest| harvest.event.clone())
            .unwrap_or_default();
        let mut new = Vec::new();
        for Harvest {
            origin,
            mut documents,
            ..
        } in harvests
        {
            documents
                .retain(|document| !marks(document).iter().any(|mark| self.seen.contains(mark)));
            self.seen.extend(documents.iter().flat_map(marks));
            new.extend(documents.into_iter().map(|document| (origin, document)));
        }
        let mut text = String::new();
        if new.is_empty() {
            return Ok(text);
        }
        if self.fetches.is_none() {
            amend(&mut event);
            text = write::header(&event)? + "\n";
        }
        // A source that is itself a follow keeps its fetches apart.
        new.sort_by_key(|(_, document)| (document.fetch, document.time));
        for together in new.chunk_by(|a, b| a.1.fetch == b.1.fetch) {
            let fetch = self.fetches.unwrap_or_default().saturating_add(1);
            self.fetches = Some(fetch);
            for (via, document) in together {
                text += &line(document, fetch, *via)?;
            }
        }
        Ok(text)
    }
}

/// A stream file of documents that have been filtered already, fetch by fetch.
pub(crate) fn stream_file(event: &Event, fetches: &[Vec<Document>]) -> serde_json::Result<String> {
    let mut text = write::header(event)? + "\n";
    for (documents, fetch) in fetches.iter().zip(1..) {
        for document in documents {
            text += &line(document, fetch, Origin::Stream)?;
        }
    }
    Ok(text)
}

fn line(document: &Document, fetch: u64, via: Origin) -> serde_json::Result<String> {
    let (object, via) = (write::document(document)?, serde_json::to_string(&via)?);
    let members = object.strip_suffix('}').unwrap_or(&object);
    Ok(format!("{members},\"fetch\":{fetch},\"via\":{via}}}\n"))
}

/// A document is known by either of two hashes. One is of its time, text and address, so that two
/// feeds may carry it under different ids. The other is of its id, text and address, so that a feed
/// may stamp it anew. Changed text is always new: that is how an edited article arrives.
fn marks(document: &Document) -> [u64; 2] {
    let mix = |seed, text: &str| xxh3_64_with_seed(text.as_bytes(), seed);
    let place = document.url.as_deref().unwrap_or(&document.id);
    let mut timeless = document.clone();
    timeless.time = Time::default();
    [
        mix(document.fingerprint(), place),
        mix(mix(timeless.fingerprint(), &document.id), place),
    ]
}
