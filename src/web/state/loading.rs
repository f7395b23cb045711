//! Opening streams and recording runs, so that a failure or a cancel loses nothing.

use std::rc::Rc;

use super::{
    Action, Job, Notice, State,
    view::{Source, Tab, View},
};
use crate::{
    metrics::Judgments,
    stream::{Problem, ReadOptions},
    web::{
        base::files::Files,
        worker::{
            engine::{Input, RecordRuns, Recorded, Recording},
            record::Record,
            thread::{Failure, Reply},
        },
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
        /// The job that failed, unless the files never arrived.
        job: Option<Rc<Job>>,
    },
}

impl Phase {
    const STARTING: Self = Self::Loading {
        fraction: 0.0,
        restarted: false,
    };

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Loading { .. })
    }
}

impl State {
    /// Makes a change and starts any recording that it calls for, keeping the way back.
    pub(super) fn undoably(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.kept.clone().unwrap_or_else(|| Rc::new(self.clone()));
        change(self);
        self.record_what_is_missing();
        self.kept = self.phase.is_loading().then_some(before);
    }

    pub(super) fn open_files(&mut self, files: Files, options: ReadOptions) {
        let names = files.iter().map(|file| file.name.clone()).collect();
        self.open(Source::Files(names), Some(files), options);
    }

    pub(super) fn open(&mut self, source: Source, files: Option<Files>, options: ReadOptions) {
        self.undoably(|state| {
            state.leave_stream();
            state.view.source = Some(source);
            state.view.options = options;
            if !state.view.tab.has_clock() {
                state.view.tab = Tab::Play;
            }
            state.cued = state.view.tab == Tab::Play;
            state.files = files;
        });
    }

    pub(super) fn restore(&mut self, view: View, files: Option<Files>) {
        self.undoably(|state| {
            let are_other_files = files.is_some() && files != state.files;
            if are_other_files || view.source != state.view.source {
                state.leave_stream();
                state.files = files;
                if matches!(view.source, Some(Source::Feed(_))) {
                    state.phase = Phase::STARTING;
                }
            }
            (state.playing, state.cued) = (false, false);
            state.view = view;
        });
    }

    pub(super) fn retry(&mut self, options: ReadOptions) {
        if let Phase::Failed { job: Some(job), .. } = &self.phase {
            self.open_files(Rc::clone(&job.files), options);
        }
    }

    pub(super) fn close(&mut self) {
        self.leave_stream();
        self.kept = None;
        self.view.tab = Tab::Play;
    }

    /// Forgets the stream and all that belongs to it. The choice of runs stays.
    fn leave_stream(&mut self) {
        let view = View {
            source: None,
            options: ReadOptions::default(),
            playhead: None,
            zoom: None,
            selection: None,
            borrowed: None,
            ..std::mem::take(&mut self.view)
        };
        *self = Self {
            view,
            speed: self.speed,
            notices: std::mem::take(&mut self.notices),
            jobs: self.jobs,
            ..Self::default()
        };
    }

    fn record_what_is_missing(&mut self) {
        let Some(files) = self.files.clone() else {
            if matches!(self.view.source, Some(Source::Demo(_))) {
                self.phase = Phase::STARTING;
            }
            return;
        };
        let input = Input {
            options: ReadOptions {
                target: None,
                ..self.view.options.clone()
            },
            followed: self.is_following(),
        };
        let specs = self.view.wanted_runs();
        let reads_alike = self.job.as_ref().filter(|job| job.input == input);
        match reads_alike {
            Some(job) if specs.iter().all(|spec| job.specs.contains(spec)) => return,
            Some(_) => {}
            // Other documents may now pass, which renumbers them all.
            None => self.article = None,
        }
        self.jobs += 1;
        self.job = Some(Rc::new(Job {
            id: self.jobs,
            files,
            input,
            specs,
        }));
        self.phase = Phase::STARTING;
    }

    pub(super) fn is_current(&self, job: u32) -> bool {
        self.job.as_ref().is_some_and(|current| current.id == job)
    }

    pub(super) fn fetched(&mut self, slug: String, files: Result<Files, String>) {
        if self.view.source != Some(Source::Demo(slug)) || self.files.is_some() {
            return;
        }
        match files {
            Ok(files) => self.undoably(|state| state.files = Some(files)),
            Err(message) => self.fail(Failure::new(message)),
        }
    }

    pub(super) fn heard(&mut self, job: u32, reply: Reply<RecordRuns>) {
        if !self.is_current(job) {
            return;
        }
        match reply {
            Reply::Progress(Recording::Begun {
                event,
                runs,
                restarted,
            }) => {
                self.record = Some(Rc::new(Record::new(event, runs)));
                self.phase = Phase::Loading {
                    fraction: 0.0,
                    restarted,
                };
            }
            Reply::Progress(Recording::Grown(batch, read)) => {
                self.change_record(|record| record.extend(batch));
                if let Phase::Loading { fraction, .. } = &mut self.phase {
                    *fraction = read;
                }
                self.take_cue();
            }
            Reply::Done(Ok(Recorded::Stream(report, judgments))) => {
                self.change_record(|record| record.report = Some(Rc::from(report)));
                self.judgments = self.judgments.take().or(judgments.map(Rc::new));
                (self.phase, self.kept, self.cued) = (Phase::Ready, None, false);
            }
            Reply::Done(Ok(Recorded::OnlyJudgments(judgments))) => self.judged(Rc::new(judgments)),
            Reply::Done(Err(failure)) if self.phase.is_loading() => self.fail(failure),
            Reply::Done(Err(failure)) => {
                self.apply(Action::Notify(Notice::problem(failure.message)))
            }
        }
    }

    fn change_record(&mut self, change: impl FnOnce(&mut Record)) {
        if let Some(record) = &mut self.record {
            change(Rc::make_mut(record));
        }
    }

    fn judged(&mut self, judgments: Rc<Judgments>) {
        self.roll_back();
        if self.record.is_none() {
            let advice = "These are judgments. Open their stream first, or drop both together.";
            return self.apply(Action::Notify(Notice::problem(advice)));
        }
        self.judgments = Some(judgments);
    }

    fn fail(&mut self, failure: Failure) {
        let job = self.job.clone();
        let problem = failure.cause.as_ref().map(|cause| &cause.problem);
        self.roll_back();
        match (problem, &self.record) {
            // A summary dropped by itself is the target of the stream that is open.
            (Some(Problem::OnlyTarget(text)), Some(_)) => {
                self.view.options.target = Some(text.clone())
            }
            _ => {
                self.phase = Phase::Failed {
                    failure: Rc::new(failure),
                    job,
                }
            }
        }
    }

    /// Returns to the last whole run, leaving alone the tabs that do not depend on the stream.
    pub(super) fn roll_back(&mut self) {
        let Some(kept) = self.kept.take() else { return };
        let left = std::mem::replace(self, Rc::unwrap_or_clone(kept));
        (self.jobs, self.notices) = (left.jobs, left.notices);
        self.view.experiment = left.view.experiment;
        self.view.revisions = left.view.revisions;
        if !left.view.tab.has_clock() {
            self.view.tab = left.view.tab;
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
