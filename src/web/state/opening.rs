//! Opening and changing work, so that a failure or a cancel loses nothing.

use std::rc::Rc;

use super::{
    State,
    view::{Source, Tab},
    work::{Id, Work},
};
use crate::{
    stream::ReadOptions,
    web::{
        base::files::{self, Files},
        worker::thread::Failure,
    },
};

/// Where the latest attempt to open or record a stream stands.
#[derive(Clone, Default)]
pub(crate) enum Phase {
    #[default]
    Empty,
    Loading {
        fraction: f32,
        /// Whether the file proved to be out of order, and is being played again, sorted.
        restarted: bool,
    },
    Ready,
    Failed {
        failure: Rc<Failure>,
        /// What was taken back, if anything was.
        attempt: Option<Rc<Attempt>>,
    },
}

impl Phase {
    pub(super) const STARTING: Self = Self::Loading {
        fraction: 0.0,
        restarted: false,
    };

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Loading { .. })
    }
}

/// The work as it was when its recording failed.
pub(crate) struct Attempt {
    pub work: Work,
    pub how: How,
}

/// How a recording came about, from the least change to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum How {
    Edited,
    /// Another stream was opened, and the other tabs stayed.
    Opened,
    Restored,
}

impl State {
    /// Makes a change and starts any recording that it calls for, keeping the way back.
    pub(super) fn undoably(&mut self, how: How, change: impl FnOnce(&mut Self)) {
        let (before, earlier) = self
            .kept
            .clone()
            .unwrap_or_else(|| (Rc::new(self.clone()), how));
        let openings = self.openings + u32::from(how != How::Edited);
        change(self);
        self.openings = openings;
        self.record_what_is_missing();
        self.kept = self
            .phase
            .is_loading()
            .then_some((before, earlier.max(how)));
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Work)) {
        self.undoably(How::Edited, |state| change(&mut state.work));
    }

    /// Whether the work is a stream that was just chosen, and of which nothing has been read.
    pub fn may_be_refused(&self) -> bool {
        self.record.is_none() && matches!(self.kept, Some((_, How::Opened)))
    }

    /// What failed and was taken back, until the user has answered or dismissed it.
    pub fn refused(&self) -> Option<(&Failure, &Attempt)> {
        match &self.phase {
            Phase::Failed { failure, attempt } => Some((failure, attempt.as_deref()?)),
            _ => None,
        }
    }

    /// The queries or the onset that the user gave and that were refused, with the reason.
    pub fn refused_event(&self) -> Option<(&Failure, &ReadOptions)> {
        let (failure, attempt) = self.refused()?;
        let (tried, own) = (&attempt.work.view.options, &self.view.options);
        let differs = (&tried.queries, tried.onset) != (&own.queries, own.onset);
        let is_on_screen = self.view.tab == Tab::Play && self.record.is_some();
        (attempt.how == How::Edited && differs && is_on_screen).then_some((failure, tried))
    }

    pub(super) fn open_files(&mut self, files: Files, options: ReadOptions) {
        self.open(Source::Files(files::names(&files)), Some(files), options);
    }

    pub(super) fn open(&mut self, source: Source, files: Option<Files>, options: ReadOptions) {
        self.undoably(How::Opened, |state| {
            let mut work = state.without_stream();
            (work.view.source, work.view.options) = (Some(source), options);
            work.files = files;
            if !work.view.tab.has_clock() {
                work.view.tab = Tab::Play;
            }
            state.start(work);
            state.cued = state.view.tab == Tab::Play;
        });
    }

    pub(super) fn restore(&mut self, work: Work) {
        self.undoably(How::Restored, |state| {
            let has_same_files = work.sha256() == state.sha256()
                && (work.sha256().is_some() || work.files.is_none() || work.files == state.files);
            let is_same_stream = state.files.is_some()
                && (&work.view.source, &work.journal) == (&state.view.source, &state.journal)
                && (has_same_files || work.is_following());
            if is_same_stream {
                let files = state.files.take();
                state.work = Work { files, ..work };
                state.notices.retain(|notice| notice.undo.is_none());
                (state.playing, state.cued) = (false, false);
                state.dismiss_failure();
            } else {
                state.start(work);
            }
        });
    }

    pub(super) fn retry(&mut self, options: ReadOptions) {
        let Some((_, Attempt { work, how })) = self.refused() else {
            return;
        };
        let mut work = work.clone();
        match (*how, work.files.clone()) {
            (How::Edited, _) => self.edit(|work| {
                let target = work.view.options.target.take();
                work.view.options = ReadOptions { target, ..options };
            }),
            (How::Opened, Some(files)) => self.open_files(files, options),
            _ => {
                work.view.options = options;
                self.restore(work);
            }
        }
    }

    pub(super) fn retry_plainly(&mut self) {
        let Some((_, attempt)) = self.refused() else {
            return;
        };
        self.restore(Work {
            id: Id::default(),
            view: attempt.work.view.plain(),
            ..attempt.work.clone()
        });
    }

    pub(super) fn close(&mut self) {
        self.start(self.without_stream());
        self.view.tab = Tab::Play;
    }

    /// Forgets all that was worked out from the stream before.
    fn start(&mut self, work: Work) {
        let mut notices = std::mem::take(&mut self.notices);
        notices.retain(|notice| notice.undo.is_none());
        *self = Self {
            phase: if work.is_following() {
                Phase::STARTING
            } else {
                Phase::Empty
            },
            chosen: work.own_files().cloned(),
            work,
            desk: self.desk.clone(),
            speed: self.speed,
            is_away: self.is_away,
            notices,
            jobs: self.jobs,
            ..Self::default()
        };
    }

    /// Returns to the last whole run. Only what the recording depended on is taken back.
    pub(super) fn roll_back(&mut self) {
        let Some((kept, how)) = self.kept.take() else {
            return;
        };
        let left = std::mem::replace(self, Rc::unwrap_or_clone(kept));
        (self.jobs, self.desk, self.is_away) = (left.jobs, left.desk, left.is_away);
        let undoable = std::mem::replace(&mut self.notices, left.notices);
        let (work, left) = (&mut self.work, left.work);
        if how != How::Edited {
            self.notices.retain(|notice| notice.undo.is_none());
            self.notices
                .extend(undoable.into_iter().filter(|notice| notice.undo.is_some()));
        }
        if how == How::Edited {
            (work.id, work.paused) = (left.id, left.paused);
            // A correction goes with the record; any other ruling stays as the user left it.
            let corrections = work.view.rulings.iter().filter(|ruling| ruling.corrects());
            let others = left.view.rulings.iter().filter(|ruling| !ruling.corrects());
            work.view.rulings = Rc::new(corrections.chain(others).cloned().collect());
            work.loaded_judgments = left.loaded_judgments;
            (work.view.options.target, work.view.borrowed) =
                (left.view.options.target, left.view.borrowed);
        }
        if how != How::Restored {
            (work.events, work.models, work.tables) = (left.events, left.models, left.tables);
            (work.view.experiment, work.view.revisions) =
                (left.view.experiment, left.view.revisions);
            if !left.view.tab.has_clock() {
                work.view.tab = left.view.tab;
            }
        }
        self.dismiss_failure();
    }

    pub(super) fn dismiss_failure(&mut self) {
        if matches!(self.phase, Phase::Failed { .. }) {
            self.phase = match self.record {
                Some(_) => Phase::Ready,
                None => Phase::Empty,
            };
        }
    }
}
