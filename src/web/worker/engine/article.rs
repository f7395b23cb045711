//! Documents and sentences, fetched again from the files.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    claim::Claim,
    ledger::Quote,
    stream::{Document, Sentence, Time},
};

/// A document as "Why?" shows it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Article {
    pub doc_index: usize,
    pub time: Time,
    pub doc: String,
    pub has_title: bool,
    pub source: Option<String>,
    pub url: Option<String>,
    /// Each with its position, the title first, and where it starts after any dateline.
    pub sentences: Vec<(u32, String, usize)>,
}

impl Article {
    pub(super) fn of(document: Document, doc_index: usize) -> Self {
        let sentences = document.sentences().into_iter();
        let sentences = sentences.map(|sentence| {
            let start = sentence.text.len() - text(&document, &sentence).len();
            (sentence.position, sentence.text.into_owned(), start)
        });
        Self {
            sentences: sentences.collect(),
            doc_index,
            time: document.time,
            doc: document.id,
            has_title: document.title.is_some(),
            source: document.source,
            url: document.url,
        }
    }

    pub fn quote(&self, position: u32) -> Option<Quote> {
        let (_, text, start) = self
            .sentences
            .iter()
            .find(|sentence| sentence.0 == position)?;
        Some(Quote {
            time: self.time,
            doc: self.doc.clone(),
            doc_index: self.doc_index,
            position,
            text: text.get(*start..)?.to_owned(),
            source: self.source.clone(),
            url: self.url.clone(),
            headline: None,
        })
    }
}

/// One report of a fact.
#[derive(Serialize, Deserialize)]
pub(crate) struct Reported {
    pub quote: Arc<Quote>,
    /// The bytes whose words no earlier report had.
    pub fresh: Vec<Range<usize>>,
}

pub(super) fn quote(document: &Document, doc_index: usize, sentence: &Sentence<'_>) -> Quote {
    Quote {
        time: document.time,
        doc: document.id.clone(),
        doc_index,
        position: sentence.position,
        text: text(document, sentence),
        source: document.source.clone(),
        url: document.url.clone(),
        headline: document.title.clone().filter(|_| sentence.position > 0),
    }
}

/// A title whole, and any other sentence less its dateline.
fn text(document: &Document, sentence: &Sentence<'_>) -> String {
    if document.title.is_some() && sentence.position == 0 {
        return sentence.text.to_string();
    }
    Claim::new(
        &*sentence.text,
        document.language().unwrap_or_default(),
        None,
    )
    .text()
    .to_owned()
}
