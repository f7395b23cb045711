//! Revisions in the update feed: what the worker records, and how Play shows it.

mod badges;
mod reissues;
mod standing;
mod toll_chart;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub(crate) use self::{badges::Badges, standing::Standing};
use self::{reissues::Reissued, toll_chart::TollChart};
use crate::{
    revision::{Link, Linker, Reissue, Reissues, TollLog, TollReport},
    stream::{Document, Time},
    updater::Update,
    web::{context::use_app, record::Entry, same::Same},
};

/// What is known about an update beyond its text.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Note {
    link: Option<Link>,
    /// The death toll so far, if the update gives it.
    dead: Option<u32>,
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
    fn time(&self) -> Time {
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

/// For each update, the one among these that supersedes it.
pub(crate) fn superseded_by(entries: &[Rc<Entry>]) -> Vec<Option<usize>> {
    let mut successors = vec![None; entries.len()];
    for (later, entry) in entries.iter().enumerate() {
        for earlier in entry.note.link().into_iter().flat_map(Link::superseded) {
            if let Some(slot) = successors.get_mut(earlier) {
                *slot = Some(later);
            }
        }
    }
    successors
}

/// Cards for Play's side column, as of the playhead.
#[component]
pub(crate) fn Aside() -> Html {
    let app = use_app();
    let now = app.now();
    let count = app.record.as_ref().map_or(0, |record| {
        record.edits.partition_point(|edit| edit.time() <= now)
    });
    let sorted = use_memo(
        (app.record.as_ref().map(Same::from), count),
        |(record, count)| {
            let (mut tolls, mut reissues) = (Vec::new(), Vec::new());
            for edit in record.iter().flat_map(|record| &record.edits).take(*count) {
                match edit {
                    Edit::Toll(report) => tolls.push(Rc::clone(report)),
                    Edit::Reissue(reissue) => reissues.push(Rc::clone(reissue)),
                }
            }
            (Same::new(tolls), Same::new(reissues))
        },
    );
    let (tolls, reissues) = &*sorted;
    html! {
        <>
            if !tolls.is_empty() { <TollChart reports={tolls.clone()} span={app.span()}/> }
            if !reissues.is_empty() { <Reissued reissues={reissues.clone()} onset={app.span().0}/> }
        </>
    }
}
