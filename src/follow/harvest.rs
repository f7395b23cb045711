//! Reads the documents of one reply, with the same readers as any file.

use serde::{Deserialize, Serialize};

use super::{Origin, Trouble};
use crate::stream::{Bytes, Document, Event, ReadOptions, Stream};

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
            Origin::Gdelt => (gdelt_articles(&body)?, &plain),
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

/// The JSON of GDELT's reply, or nothing if it has no articles. Errors come as text, with status 200.
fn gdelt_articles(body: &[u8]) -> Result<Vec<u8>, Trouble> {
    // Titles may hold raw line breaks. The JSON reader mends invalid escapes.
    let text = String::from_utf8_lossy(body).replace(['\n', '\r'], " ");
    let text = text.trim_start_matches('\u{feff}').trim();
    match text.strip_prefix('{').map(str::trim) {
        Some("}") => Ok(Vec::new()),
        Some(_) => Ok(text.into()),
        None if text.is_empty() => Ok(Vec::new()),
        None if text.contains("limit requests") => Err(Trouble::Busy {
            status: 200,
            wait: None,
        }),
        None => Err(Trouble::said(text)),
    }
}
