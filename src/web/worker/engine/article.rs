//! A document, fetched again from the files.

use serde::{Deserialize, Serialize};

use crate::stream::{Document, Time};

/// A document as "Why?" shows it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Article {
    pub doc_index: usize,
    pub time: Time,
    pub has_title: bool,
    pub source: Option<String>,
    pub url: Option<String>,
    /// Each with its position, the title first.
    pub sentences: Vec<(u32, String)>,
}

impl Article {
    pub(super) fn of(document: Document, doc_index: usize) -> Self {
        let sentences = document.sentences().into_iter();
        let sentences = sentences.map(|sentence| (sentence.position, sentence.text.into_owned()));
        Self {
            sentences: sentences.collect(),
            doc_index,
            time: document.time,
            has_title: document.title.is_some(),
            source: document.source,
            url: document.url,
        }
    }
}
