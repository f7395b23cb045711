//! Which topic is meant, in one of TREC's files that covers several.

use std::collections::{BTreeMap, BTreeSet};

use crate::stream::nist::topic_number;

/// What is known about the event being scored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TopicHint<'a> {
    /// The topic that the user named.
    pub named: Option<&'a str>,
    /// The ids of the stream's documents.
    pub documents: &'a BTreeSet<&'a str>,
}

/// No topic of a file fits.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TopicError {
    #[error("there is no topic {named}, only {topics}")]
    Absent { named: String, topics: String },
    #[error("none of topics {0} shares a document with the stream")]
    Unrelated(String),
}

impl TopicHint<'_> {
    /// Given each row's topic and document: the topic named, the only one, or the one that shares
    /// the most documents with the stream.
    pub(crate) fn choose<'r>(
        self,
        rows: impl IntoIterator<Item = (&'r str, &'r str)>,
    ) -> Result<String, TopicError> {
        let mut shared = BTreeMap::<_, usize>::new();
        for (topic, doc) in rows {
            *shared.entry(topic_number(topic)).or_default() +=
                usize::from(self.documents.contains(doc));
        }
        let topics = shared.keys().cloned().collect::<Vec<_>>().join(", ");
        if let Some(named) = self.named.map(topic_number) {
            return if shared.contains_key(&named) {
                Ok(named)
            } else {
                Err(TopicError::Absent { named, topics })
            };
        }
        let only_one = shared.len() == 1;
        let best = shared
            .into_iter()
            .filter(|(_, count)| only_one || *count > 0)
            .max_by_key(|(_, count)| *count);
        best.map(|(topic, _)| topic)
            .ok_or(TopicError::Unrelated(topics))
    }
}
