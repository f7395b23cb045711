//! A piece of work: all that a reload, Recent work and a run file restore.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::view::{Source, View};
use crate::{
    metrics::Judgments,
    stream::{ReadOptions, Time},
    updater::{Brought, RunSpec},
    web::{
        base::{files::Files, same::Same},
        worker::lab::OwnModel,
    },
};

/// A name that nothing else in any browser has. The default is a new one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Id(pub String);

impl Default for Id {
    fn default() -> Self {
        Self(uuid::Uuid::new_v4().simple().to_string())
    }
}

/// What the user has open and has made, on every tab. Cloning it copies no file.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Work {
    pub id: Id,
    pub view: View,
    /// The files that the stream comes from, once they are at hand. Of a follow, its journal.
    pub files: Option<Files>,
    /// Of the user's files. It is known without them while they are asked for.
    pub fingerprint: Option<Fingerprint>,
    /// Where a followed event's journal is stored.
    pub journal: Option<Id>,
    /// Whether following is paused.
    pub paused: bool,
    /// The playhead when the user last looked, and at the end of the visit before.
    pub seen: Option<Time>,
    pub seen_before: Option<Time>,
    /// Judgments that were loaded apart from the stream's files.
    pub loaded_judgments: Option<Same<Judgments>>,
    /// The events of the Experiment tab, unless they are the demos.
    pub events: Option<Events>,
    /// The models that were trained or loaded there.
    pub models: Rc<Vec<OwnModel>>,
    /// The tables of the user's own features for those events.
    pub tables: Brought,
}

/// What identifies the files of a stream, whatever they are called.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fingerprint {
    /// Each file's size in bytes.
    pub sizes: Vec<u64>,
    /// The SHA-256 of their contents one after another, in lower-case hexadecimal.
    pub sha256: String,
}

/// A folder of events.
#[derive(Clone)]
pub(crate) struct Events {
    pub id: Id,
    pub files: Files,
}

impl PartialEq for Events {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Work {
    /// Whether the stream is a journal of fetches.
    pub fn is_following(&self) -> bool {
        matches!(self.view.source, Some(Source::Feed(_)))
    }

    /// The names of the user's files, if the stream comes from such.
    pub fn file_names(&self) -> Option<&[String]> {
        match &self.view.source {
            Some(Source::Files(names)) => Some(names),
            _ => None,
        }
    }

    /// The user's files, once they are at hand.
    pub fn own_files(&self) -> Option<&Files> {
        self.file_names().and(self.files.as_ref())
    }

    /// Whether the user's files have yet to be chosen.
    pub fn awaits_files(&self) -> bool {
        self.file_names().is_some() && self.files.is_none()
    }

    pub fn sha256(&self) -> Option<&str> {
        Some(&self.fingerprint.as_ref()?.sha256)
    }

    /// A new piece of work, with the choice of runs and the other tabs of this one, and no stream.
    pub fn without_stream(&self) -> Self {
        Self {
            view: View {
                source: None,
                options: ReadOptions::default(),
                playhead: None,
                zoom: None,
                selection: None,
                borrowed: None,
                since: None,
                rulings: Rc::default(),
                run: Some(self.view.run.clone())
                    .filter(RunSpec::is_portable)
                    .unwrap_or_default(),
                compare: self.view.compare.portable(),
                ..self.view.clone()
            },
            events: self.events.clone(),
            models: Rc::clone(&self.models),
            tables: self.tables.clone(),
            ..Self::default()
        }
    }

    /// Whether the two differ in more than the playhead and the zoom.
    pub fn differs_beyond_clock(&self, other: &Self) -> bool {
        let mut at_its_time = self.clone();
        (at_its_time.view.playhead, at_its_time.view.zoom) = (other.view.playhead, other.view.zoom);
        (at_its_time.seen, at_its_time.seen_before) = (other.seen, other.seen_before);
        at_its_time != *other
    }
}
