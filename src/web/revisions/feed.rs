//! Revisions in the update feed.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    stream::Document,
    updater::Update,
    web::{
        record::{Entry, Run},
        same::Same,
    },
};

/// What is known about an update beyond its text.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Note;

impl Note {
    /// Whether the update revises an earlier one.
    pub fn revises(&self) -> bool {
        false
    }
}

/// Annotates one run's updates in order, in the worker.
#[derive(Default)]
pub(crate) struct Annotator {}

impl Annotator {
    pub fn note(&mut self, _: &Update) -> Note {
        Note
    }
}

/// A later version of an article.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Edit;

/// Finds later versions of a stream's articles, in the worker.
#[derive(Default)]
pub(crate) struct Editions {}

impl Editions {
    pub fn push(&mut self, _: usize, _: &Document) -> Vec<Edit> {
        Vec::new()
    }
}

/// For each update, the one among these that supersedes it.
pub(crate) fn superseded_by(entries: &[Rc<Entry>]) -> Vec<Option<usize>> {
    vec![None; entries.len()]
}

#[derive(PartialEq, Properties)]
pub(crate) struct BadgesProps {
    pub run: Same<Run>,
    pub index: usize,
    pub superseded_by: Option<usize>,
}

/// An update's links, inside its row of the feed.
#[component]
pub(crate) fn Badges(_: &BadgesProps) -> Html {
    Html::default()
}

/// "What we know now", in place of the feed.
#[component]
pub(crate) fn Standing() -> Html {
    Html::default()
}

/// Cards for Play's side column.
#[component]
pub(crate) fn Aside() -> Html {
    Html::default()
}
