//! Asking a worker for the runs that the view needs, and taking in what it says.

use std::rc::Rc;

use super::{
    Action, State,
    job::Job,
    notice::{Notice, Replaced},
    opening::{Attempt, How, Phase},
    view::{Source, rulings},
    work::Work,
};
use crate::{
    metrics::Judgments,
    stream::{Problem, ReadError, ReadOptions, Report},
    web::{
        base::{
            files::{self, Files},
            same::Same,
        },
        worker::{
            engine::{Input, Plan, RecordRuns, Recorded, Recording},
            record::Record,
            thread::{Failure, Reply},
        },
    },
};

impl State {
    pub(super) fn record_what_is_missing(&mut self) {
        let Some(files) = self.chosen.as_ref().or(self.files.as_ref()).cloned() else {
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
        let (specs, corrections) = (
            self.view.wanted_runs(),
            rulings::corrections(&self.view.rulings),
        );
        match self.job.as_ref().filter(|job| job.input == input) {
            Some(job)
                if job.plan.corrections == corrections
                    && specs.iter().all(|spec| job.plan.specs.contains(spec)) =>
            {
                return;
            }
            Some(_) => {}
            // Other documents may now pass, which renumbers them all.
            None => self.article = None,
        }
        self.jobs += 1;
        self.job = Some(Rc::new(Job {
            id: self.jobs,
            files,
            input,
            plan: Plan {
                specs,
                corrections,
                outside: Vec::new(),
            },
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
            Ok(files) => self.edit(|work| work.files = Some(files)),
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
                self.keep_only_used_files(&report);
                self.change_record(|record| record.report = Some(Rc::from(report)));
                self.found_judgments = judgments.map(Same::new);
                (self.phase, self.kept, self.cued) = (Phase::Ready, None, false);
            }
            Reply::Done(Ok(Recorded::OnlyJudgments(judgments))) => self.judged(judgments),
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

    /// A folder may hold files that are no part of the stream. They are neither stored nor shared.
    fn keep_only_used_files(&mut self, report: &Report) {
        let Some(chosen) = &self.chosen else { return };
        let is_unused = |name: &String| {
            // Of two files with one name, either may be the one that was read.
            report.unused_files.contains(name)
                && chosen.iter().filter(|file| file.name == *name).count() == 1
        };
        let used: Files = chosen
            .iter()
            .filter(|file| !is_unused(&file.name))
            .cloned()
            .collect();
        if self.files.as_ref() != Some(&used) {
            self.view.source = Some(Source::Files(files::names(&used)));
            (self.work.files, self.work.fingerprint) = (Some(used), None);
        }
    }

    fn judged(&mut self, judgments: Judgments) {
        self.roll_back();
        if self.record.is_none() {
            let advice = "These are judgments. Open their stream first, or drop both together.";
            return self.apply(Action::Notify(Notice::problem(advice)));
        }
        self.loaded_judgments = Some(Same::new(judgments));
    }

    fn fail(&mut self, failure: Failure) {
        let how = self.kept.as_ref().map_or(How::Edited, |(_, how)| *how);
        let work = Work {
            files: self.chosen.clone().or(self.files.clone()),
            ..self.work.clone()
        };
        self.roll_back();
        match failure.cause.as_deref() {
            // A summary dropped by itself is the target of the stream that is open.
            Some(ReadError {
                problem: Problem::OnlyTarget(text),
                file,
                ..
            }) if self.record.is_some() && how == How::Opened => {
                let name = file.as_deref().unwrap_or("The file");
                let notice = match self.target() {
                    Some(_) => format!("“{name}” has replaced the target summary."),
                    None => format!("“{name}” is now the target summary."),
                };
                self.replace(Replaced::Target, notice, |view| {
                    view.options.target = Some(text.clone())
                });
            }
            _ => {
                self.phase = Phase::Failed {
                    attempt: Some(Rc::new(Attempt { work, how })),
                    failure: Rc::new(failure),
                }
            }
        }
    }
}
