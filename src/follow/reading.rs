//! Reads the documents of one reply. A feed has the same readers as any file.

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::{Address, Harvest, Origin, Reply, Request, Trouble, gdelt, posts, wikipedia};
use crate::stream::{Bytes, Fetched, ReadOptions, Stream, Time, keep_matching};

/// All that is needed to read a reply, but for its body.
#[derive(Serialize, Deserialize)]
pub(crate) struct Reading {
    origin: Origin,
    asked: Address,
    answered: Option<Address>,
    charset: Option<String>,
    now: Time,
}

impl Reading {
    pub fn new(request: &Request, reply: &Reply, now: Time) -> Self {
        Self {
            origin: request.origin,
            asked: request.address.clone(),
            answered: reply.address.clone(),
            charset: reply.charset.clone(),
            now,
        }
    }

    pub fn harvest(&self, body: Vec<u8>, options: &ReadOptions) -> Result<Harvest, Trouble> {
        let mut harvest = match self.origin {
            Origin::Feed | Origin::Stream => self.documents(body, &self.options(options))?,
            Origin::Gdelt => self.documents(gdelt::articles(&body)?, &ReadOptions::default())?,
            Origin::Mastodon | Origin::Bluesky => posts::read(self.origin, &body)?,
            Origin::Wikipedia => {
                wikipedia::edits(&self.asked, &body, self.now).map_err(|error| match error {
                    wikipedia::Error::Trouble(trouble) => trouble,
                    error => Trouble::Refused(error.to_string()),
                })?
            }
        };
        if self.origin == Origin::Bluesky {
            keep_matching(&mut harvest.documents, &options.queries);
        }
        // Nothing arrives later than its fetch. But an event that is yet to begin is an exercise, with its own clock.
        if harvest
            .event
            .onset
            .or(options.onset)
            .is_none_or(|onset| onset <= self.now)
        {
            for document in &mut harvest.documents {
                document.time = document.time.min(self.now);
            }
        }
        Ok(harvest)
    }

    fn options(&self, options: &ReadOptions) -> ReadOptions {
        let stated = self
            .charset
            .as_ref()
            .and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
        let stated = stated
            .filter(|encoding| *encoding != UTF_8)
            .map(|encoding| encoding.name().to_owned());
        // The query may hold a key, which no link should carry.
        let address = self
            .answered
            .as_ref()
            .unwrap_or(&self.asked)
            .href()
            .split('?')
            .next();
        ReadOptions {
            encoding: options.encoding.clone().or(stated),
            fetched: Some(Fetched {
                time: self.now,
                address: address.unwrap_or_default().to_owned(),
            }),
            ..options.clone()
        }
    }

    /// An empty body has none.
    fn documents(&self, body: Vec<u8>, options: &ReadOptions) -> Result<Harvest, Trouble> {
        if body.trim_ascii().is_empty() {
            return Ok(Harvest::default());
        }
        let stream = Stream::open_at_least(
            0,
            vec![Box::new(Bytes::new(self.asked.name(), body))],
            options,
        )?;
        let (documents, report) = (stream.documents()?, stream.report());
        let mut event = stream.event().clone();
        event.queries.retain(|_| report.suggested_query.is_none());
        let skipped = report.skipped.iter();
        Ok(Harvest {
            origin: if stream.has_header() {
                Origin::Stream
            } else {
                self.origin
            },
            event,
            documents,
            items: report.read + skipped.clone().map(|skipped| skipped.count).sum::<u64>(),
            notes: skipped
                .map(|skipped| format!("{}.", skipped.headline()))
                .collect(),
            ..Harvest::default()
        })
    }
}
