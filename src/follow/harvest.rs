//! Reads the documents of one reply, with the same readers as any file.

use serde::{Deserialize, Serialize};

use super::{Trouble, gdelt};
use crate::stream::{Bytes, Document, Event, ReadOptions, Stream};

/// Where documents came from, which decides whether the query still has to filter them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// A feed, which may be about anything.
    Feed,
    /// GDELT, which has searched the whole text of articles whose headlines alone it gives.
    Gdelt,
    /// A stream file with an event header, which is already filtered.
    #[default]
    #[serde(other)]
    Stream,
}

/// What one reply held.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Harvest {
    pub origin: Origin,
    /// What the reply and the options say about the event; never a suggested query.
    pub event: Event,
    /// In time order.
    pub documents: Vec<Document>,
    /// How many items the reply had, those left out included.
    pub items: u64,
    /// What was skipped, a sentence for each reason.
    pub notes: Vec<String>,
}

impl Harvest {
    /// Reads the body of a reply from a feed or from GDELT. An empty one has no documents.
    pub fn read(
        origin: Origin,
        name: &str,
        body: Vec<u8>,
        options: &ReadOptions,
    ) -> Result<Self, Trouble> {
        let plain = ReadOptions::default();
        let (body, options) = match origin {
            Origin::Gdelt => (gdelt::articles(&body)?, &plain),
            _ => (body, options),
        };
        if body.trim_ascii().is_empty() {
            return Ok(Self::default());
        }
        let stream = Stream::open_at_least(0, vec![Box::new(Bytes::new(name, body))], options)?;
        let (documents, report) = (stream.documents()?, stream.report());
        let mut event = stream.event().clone();
        event.queries.retain(|_| report.suggested_query.is_none());
        let skipped = report.skipped.iter();
        Ok(Self {
            origin: if stream.has_header() {
                Origin::Stream
            } else {
                origin
            },
            event,
            documents,
            items: report.read + skipped.clone().map(|skipped| skipped.count).sum::<u64>(),
            notes: skipped
                .map(|skipped| format!("{}.", skipped.headline()))
                .collect(),
        })
    }
}
