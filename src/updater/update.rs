//! A delivered sentence.

use serde::{Deserialize, Serialize};

use super::Explanation;
use crate::{
    claim::How,
    features::{Article, Candidate},
    ledger::{Quote, Status},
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
    /// Its document's, unless it is that itself.
    #[serde(default)]
    pub(crate) headline: Option<String>,
    pub(crate) explanation: Explanation,
    /// This and the next come from the ledger, if the engine keeps one.
    #[serde(default)]
    pub(crate) supersedes: Option<Supersedes>,
    /// Its fact's, as it went out.
    #[serde(default)]
    pub(crate) status: Option<Status>,
}

/// What an update does to earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Supersedes {
    /// Counting from 0 in the order delivered. The one that it most directly answers is last.
    pub earlier: Vec<usize>,
    pub how: How,
    /// It states the same fact as that one, which was unconfirmed.
    pub confirms: bool,
}

impl Update {
    /// The `doc_index` of an update, in a run made elsewhere, whose document is not in the stream.
    pub(crate) const OUTSIDE: usize = u32::MAX as usize;

    /// How it revises the update that it supersedes, whose text `earlier` gives by its number.
    #[cfg(feature = "readers")]
    pub(crate) fn link<'a>(
        &self,
        earlier: impl FnOnce(usize) -> Option<&'a str>,
    ) -> Option<crate::revision::Link> {
        let Supersedes {
            earlier: gone,
            how,
            confirms,
        } = self.supersedes.as_ref()?;
        let (&last, also) = gone.split_last()?;
        let texts = [earlier(last)?, &self.text];
        Some(crate::revision::Link::new(
            last,
            also.to_vec(),
            *how,
            *confirms,
            texts,
        ))
    }

    pub(crate) fn quote(&self) -> Quote {
        Quote {
            time: self.published,
            doc: self.doc.clone(),
            doc_index: self.doc_index,
            position: self.position,
            text: self.text.clone(),
            source: self.source.clone(),
            url: self.url.clone(),
            headline: self.headline.clone(),
        }
    }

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
            headline: article.headline_of(candidate).map(str::to_owned),
            explanation,
            supersedes: None,
            status: None,
        }
    }
}
