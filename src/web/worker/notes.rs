//! What the worker notes of revisions: links between updates, tolls, and edited articles.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    revision::{Link, Linker, Reissue, Reissues, TollLog, TollReport},
    stream::{Document, Time},
    updater::Update,
};

/// What is known about an update beyond its text.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Note {
    link: Option<Link>,
    /// The death toll so far, if the update gives it.
    pub dead: Option<u32>,
}

impl Note {
    /// Whether the update revises an earlier one.
    pub fn revises(&self) -> bool {
        self.link.is_some()
    }

    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }
}

/// Annotates one run's updates in order, in the worker.
#[derive(Default)]
pub(crate) struct Annotator(Linker);

impl Annotator {
    pub fn note(&mut self, update: &Update) -> Note {
        Note {
            link: self.0.push(&update.text, update.published),
            dead: self.0.death_toll(),
        }
    }
}

/// Something that a document changes. It is shared, as the record is copied while it grows.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Edit {
    Toll(Rc<TollReport>),
    Reissue(Rc<Reissue>),
}

impl Edit {
    pub fn time(&self) -> Time {
        match self {
            Self::Toll(report) => report.time,
            Self::Reissue(reissue) => reissue.time,
        }
    }
}

/// Finds a stream's tolls and the later versions of its articles, in the worker.
#[derive(Default)]
pub(crate) struct Editions {
    tolls: TollLog,
    reissues: Reissues,
}

impl Editions {
    pub fn push(&mut self, index: usize, document: &Document) -> Vec<Edit> {
        let tolls = self
            .tolls
            .push(index, document)
            .into_iter()
            .map(Rc::new)
            .map(Edit::Toll);
        tolls
            .chain(
                self.reissues
                    .push(index, document)
                    .map(Rc::new)
                    .map(Edit::Reissue),
            )
            .collect()
    }
}
