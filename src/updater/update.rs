//! A delivered sentence.

use serde::{Deserialize, Serialize};

use super::Explanation;
use crate::{
    features::{Article, Candidate},
    stream::Time,
};

/// A delivered sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// When it was delivered, in stream time.
    pub time: Time,
    /// The id of its document.
    pub doc: String,
    /// Its place in that document.
    pub position: u32,
    /// The sentence.
    pub text: String,
    /// The outlet that published it.
    pub source: Option<String>,
    /// Its document's address.
    pub url: Option<String>,
    /// When its document was published.
    pub published: Time,
    /// Its document's ordinal in the stream.
    pub(crate) doc_index: usize,
    pub(crate) explanation: Explanation,
}

impl Update {
    pub(super) fn new(article: &Article, candidate: &Candidate, explanation: Explanation) -> Self {
        Self {
            time: explanation.time,
            doc: article.origin.id.clone(),
            position: candidate.position,
            text: candidate.text.to_string(),
            source: article.origin.source.clone(),
            url: article.origin.url.clone(),
            published: article.origin.time,
            doc_index: article.index,
            explanation,
        }
    }
}
