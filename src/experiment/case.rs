//! One event, held whole, to train or to measure on.

use std::sync::Arc;

use crate::{
    features::Outside,
    metrics::{Judgments, Subtopics, Target},
    revision::FileError,
    stream::{Document, Event, ReadError, Stream},
    updater::Tables,
};

/// An event with all its documents.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: String,
    pub event: Event,
    pub documents: Vec<Document>,
    pub judgments: Option<Judgments>,
    pub outside: Arc<Outside>,
}

impl Case {
    pub fn new(name: impl Into<String>, stream: &Stream) -> Result<Self, ReadError> {
        let (event, documents) = (stream.event().clone(), stream.documents()?);
        Ok(Self {
            name: name.into(),
            event,
            documents,
            judgments: None,
            outside: Arc::default(),
        })
    }

    /// Takes its rows of the user's own features.
    pub fn describe(&mut self, tables: &Tables) -> Result<(), FileError> {
        self.outside = tables.of(&self.name, self.documents.iter().map(Ok))?;
        Ok(())
    }

    /// What tells it from an event of the same name in another folder.
    pub(super) fn key(&self) -> u64 {
        let first = self.documents.first().map_or(0, Document::fingerprint);
        xxhash_rust::xxh3::xxh3_64_with_seed(self.name.as_bytes(), first)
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
