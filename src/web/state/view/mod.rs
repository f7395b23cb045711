//! Everything that decides what is on screen, in a form that fits in a link.

pub(crate) mod compare;
pub(crate) mod experiment;
pub(crate) mod feed;
pub(crate) mod revisions;
pub(crate) mod rulings;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    metrics::Subtopics,
    stream::{ReadOptions, Time},
    updater::{RunSpec, Update},
};

/// The whole view. With the stream that it names, it restores the page exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pub tab: Tab,
    pub source: Option<Source>,
    /// How the stream is read, and the user's own queries, onset and target.
    pub options: ReadOptions,
    /// Whose text the target is, if it came from Wikipedia.
    pub borrowed: Option<feed::Borrowed>,
    /// The run that the Play tab shows.
    pub run: RunSpec,
    /// `None` is the end, and stays there as the stream grows.
    pub playhead: Option<Time>,
    /// The stretch of time on the timeline; `None` is all of it.
    pub zoom: Option<(Time, Time)>,
    pub selection: Option<Selection>,
    pub listing: Listing,
    /// The brief has only what has changed after this time.
    pub since: Option<Time>,
    /// The zone that times are shown in; `None` is UTC.
    pub clock: Option<String>,
    /// In the order made.
    pub rulings: Rc<Vec<rulings::Ruling>>,
    /// What the measures count.
    pub subtopics: Subtopics,
    /// Whether to show only the timeline and the feed.
    pub embed: bool,
    pub compare: compare::View,
    pub experiment: experiment::View,
    pub revisions: revisions::View,
}

impl View {
    /// What is followed, if anything is.
    pub fn feed(&self) -> Option<&feed::Feed> {
        match &self.source {
            Some(Source::Feed(feed)) => Some(feed),
            _ => None,
        }
    }

    /// The runs that must be recorded to draw this view, Play's first, without repeats.
    pub fn wanted_runs(&self) -> Vec<RunSpec> {
        let mut wanted = vec![self.run.clone()];
        let compared = (self.tab == Tab::Compare).then(|| self.compare.runs());
        for spec in compared.into_iter().flatten() {
            if !wanted.contains(&spec) {
                wanted.push(spec);
            }
        }
        wanted
    }

    /// The same view without the choices that can keep a readable stream from playing.
    pub fn plain(&self) -> Self {
        let mut view = Self {
            run: RunSpec::default(),
            compare: compare::View::default(),
            selection: None,
            ..self.clone()
        };
        let options = &mut view.options;
        (options.queries, options.onset, options.end) = (Vec::new(), None, None);
        view
    }
}

/// A part of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tab {
    #[default]
    Play,
    Compare,
    Experiment,
    Revisions,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Play, Self::Compare, Self::Experiment, Self::Revisions];

    pub fn label(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Compare => "Compare",
            Self::Experiment => "Experiment",
            Self::Revisions => "Revisions",
        }
    }

    /// Whether the tab shows the open stream at the playhead.
    pub fn has_clock(self) -> bool {
        matches!(self, Self::Play | Self::Compare)
    }
}

/// Where the stream comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    /// A demo, by its slug.
    Demo(String),
    /// The user's files, by name.
    Files(Vec<String>),
    /// Addresses that are followed live.
    Feed(feed::Feed),
}

/// What "Why?" is open on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Selection {
    /// The document's place in the stream.
    pub doc_index: usize,
    /// The sentence's place in the document, once one is chosen.
    pub position: Option<u32>,
    /// The run whose decision is explained, if not Play's.
    pub run: Option<RunSpec>,
}

impl Selection {
    /// A delivered update.
    pub fn of(update: &Update, run: Option<RunSpec>) -> Self {
        Self {
            doc_index: update.doc_index,
            position: Some(update.position),
            run,
        }
    }
}

/// Which updates the feed lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Listing {
    #[default]
    All,
    /// The brief, in their place.
    Standing,
    /// On a narrow screen, the column that is otherwise beside them.
    Side,
}
