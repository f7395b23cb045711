//! Updates as `run` and `follow` print them.

use serde::Serialize;

use super::{Explanation, Update};
use crate::{ledger::Status, revision::Link, stream::Time};

/// One printed update.
#[derive(Serialize)]
pub(crate) struct Line<'a> {
    time: Time,
    doc: &'a str,
    position: u32,
    text: &'a str,
    published: Time,
    source: Option<&'a str>,
    url: Option<&'a str>,
    status: Option<Status>,
    /// The line of the update that this one supersedes, counting from 0.
    supersedes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    revises: Option<Revises>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a Explanation>,
}

/// The update superseded, and how.
#[derive(Serialize)]
struct Revises {
    doc: String,
    position: u32,
    #[serde(flatten)]
    link: Link,
}

/// Turns a run's updates, in order, into printed lines.
#[derive(Default)]
pub(crate) struct Lines {
    /// The document, position and text of each update so far.
    places: Vec<(String, u32, String)>,
}

impl Lines {
    pub(crate) fn next<'a>(&mut self, update: &'a Update, why: bool) -> Line<'a> {
        let revises = update
            .link(|earlier| Some(&self.places.get(earlier)?.2))
            .and_then(|link| {
                let (doc, position, _) = self.places.get(link.earlier)?.clone();
                Some(Revises {
                    doc,
                    position,
                    link,
                })
            });
        self.places
            .push((update.doc.clone(), update.position, update.text.clone()));
        Line {
            time: update.time,
            doc: &update.doc,
            position: update.position,
            text: &update.text,
            published: update.published,
            source: update.source.as_deref(),
            url: update.url.as_deref(),
            status: update.status,
            supersedes: revises.as_ref().map(|revises| revises.link.earlier),
            revises,
            why: why.then_some(&update.explanation),
        }
    }
}
