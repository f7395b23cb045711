//! Updates as `run` and `follow` print them.

use serde::Serialize;

use crate::{
    revision::{Link, Linker},
    stream::Time,
    updater::{Explanation, Update},
};

/// One printed update.
#[derive(Serialize)]
pub(super) struct Line<'a> {
    time: Time,
    doc: &'a str,
    position: u32,
    text: &'a str,
    published: Time,
    source: Option<&'a str>,
    url: Option<&'a str>,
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
pub(super) struct Lines {
    linker: Linker,
    /// The document and position of each update so far.
    places: Vec<(String, u32)>,
}

impl Lines {
    pub(super) fn next<'a>(&mut self, update: &'a Update, why: bool) -> Line<'a> {
        let revises = self
            .linker
            .push(&update.text, update.published)
            .and_then(|link| {
                let (doc, position) = self.places.get(link.earlier)?.clone();
                Some(Revises {
                    doc,
                    position,
                    link,
                })
            });
        self.places.push((update.doc.clone(), update.position));
        Line {
            time: update.time,
            doc: &update.doc,
            position: update.position,
            text: &update.text,
            published: update.published,
            source: update.source.as_deref(),
            url: update.url.as_deref(),
            supersedes: revises.as_ref().map(|revises| revises.link.earlier),
            revises,
            why: why.then_some(&update.explanation),
        }
    }
}
