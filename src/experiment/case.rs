//! One event, held whole, to train or to measure on.

use crate::{
    metrics::{Judgments, Subtopics, Target},
    stream::{Document, Event, ReadError, Stream},
};

/// An event with all its documents.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: String,
    pub event: Event,
    pub documents: Vec<Document>,
    pub judgments: Option<Judgments>,
}

impl Case {
    pub fn new(name: impl Into<String>, stream: &Stream) -> Result<Self, ReadError> {
        let (event, documents) = (stream.event().clone(), stream.documents()?);
        Ok(Self {
            name: name.into(),
            event,
            documents,
            judgments: None,
        })
    }

    /// What the streams of one story have in common, so that no split parts them: a numbered
    /// name, as TREC's topics have, or else their queries.
    pub fn story(&self) -> String {
        if self.name.starts_with(|first: char| first.is_ascii_digit())
            || self.event.queries.is_empty()
        {
            self.name.clone()
        } else {
            self.event.queries.join(", ").to_lowercase()
        }
    }

    pub(super) fn target(&self) -> Target {
        Target::new(
            self.event.target.as_deref().unwrap_or_default(),
            Subtopics::Words,
        )
    }
}
