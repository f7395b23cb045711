//! The page's state and every change to it, free of the browser so that it is tested natively.

pub(crate) mod context;
pub(crate) mod desk;
pub(crate) mod edited;
mod following;
mod job;
mod notice;
mod opening;
mod playback;
mod recording;
#[cfg(test)]
mod tests;
pub(crate) mod view;
mod visit;
pub(crate) mod work;

use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};

pub(crate) use job::Job;
pub(crate) use notice::{Notice, Replaced};
pub(crate) use opening::{Attempt, How, Phase};
pub(crate) use playback::{Control, Speed};

use self::{
    desk::Desk,
    view::{Selection, Source, Tab, View, rulings::Ruling},
    work::{Fingerprint, Id, Work},
};
use crate::{
    metrics::Judgments,
    revision::{Sheet, TextFile},
    stream::{ReadOptions, name_and_extension},
    updater::{RunSpec, Update},
    web::{
        base::{
            files::{Files, InputFile},
            same::Same,
        },
        worker::{
            engine::{Article, RecordRuns},
            record::{Record, Run},
            thread::Reply,
        },
    },
};

/// Everything that the page knows: the open work, whose fields read as its own, and what has been
/// worked out from it.
#[derive(Clone, Default)]
pub(crate) struct State {
    pub work: Work,
    pub desk: Desk,
    pub record: Option<Rc<Record>>,
    pub phase: Phase,
    /// The recording that is under way, or that made the record.
    pub job: Option<Rc<Job>>,
    pub playing: bool,
    pub speed: Speed,
    /// The article last fetched for "Why?".
    pub article: Option<Rc<Article>>,
    pub notices: Vec<Notice>,
    /// How many times other work has been opened.
    pub openings: u32,
    /// Whether the last ruling has just been made here, and was not brought with the work.
    pub has_ruled: bool,
    /// Whether the page is out of sight, and whether this visit has shown anything yet.
    is_away: bool,
    has_stayed: bool,
    /// The files as they were chosen, with any that turn out to hold no news.
    chosen: Option<Files>,
    /// The judgments among them.
    found_judgments: Option<Same<Judgments>>,
    /// Whether to start playing as soon as there is an update.
    cued: bool,
    /// What to go back to if the recording under way fails or is cancelled, and how it was left.
    kept: Option<(Rc<State>, How)>,
    /// How many jobs have been started.
    jobs: u32,
}

impl Deref for State {
    type Target = Work;

    fn deref(&self) -> &Work {
        &self.work
    }
}

impl DerefMut for State {
    fn deref_mut(&mut self) -> &mut Work {
        &mut self.work
    }
}

/// A change to the state.
pub(crate) enum Action {
    /// Starts a piece of work on the user's files, with the default reading options.
    Open(Files),
    OpenDemo(String),
    /// Sets a run that was made elsewhere beside the others on Compare.
    AddRun(TextFile),
    /// Opens a whole piece of work. If it has no files, the open ones serve if its stream is the
    /// same, and a demo is fetched.
    Restore(Box<Work>),
    /// Reads the files that were refused again, in another way.
    Retry(Box<ReadOptions>),
    /// Opens a copy of the work that was refused, without its queries, its period and its runs.
    RetryPlainly,
    /// Goes back to the start page.
    Close,
    Edit(Box<dyn FnOnce(&mut Work)>),
    /// An edit that replaces something of the user's, and what to tell them.
    Replace(Replaced, String, Box<dyn FnOnce(&mut View)>),
    Undo(Notice),
    /// Each pauses, so that what was ruled on stays in view.
    Rule(Ruling),
    Unrule(Ruling),
    /// The page has gone out of sight, or come back.
    Away(bool),
    Label(Box<dyn FnOnce(&mut Desk)>),
    /// Labels from a run file.
    TakeLabels(Rc<Sheet>),
    /// The work with the first id goes on as a copy with the second, and perhaps its own journal.
    Copied(Id, Id, Option<Id>),
    Hashed(Files, Fingerprint),
    /// The demo with this slug was downloaded, or could not be.
    Fetched(String, Result<Files, String>),
    /// The journal with this id, after a fetch.
    Followed(Id, InputFile),
    /// Why nothing has come to that journal yet.
    Unfetched(Id, String),
    /// The worker spoke about the job with this id.
    Heard(u32, Reply<RecordRuns>),
    /// The job with this id has fetched an article.
    Article(u32, Article),
    Cancel,
    DismissFailure,
    Control(Control),
    /// Pauses, and opens or closes "Why?".
    Select(Option<Selection>),
    ExplainLatestUpdate,
    ExplainLatestArticle,
    Notify(Notice),
    Dismiss(Notice),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(files) => self.open_files(files, ReadOptions::default()),
            Action::OpenDemo(slug) => self.open(Source::Demo(slug), None, ReadOptions::default()),
            Action::AddRun(file) => self.add_run(file),
            Action::Restore(work) => self.restore(*work),
            Action::Retry(options) => self.retry(*options),
            Action::RetryPlainly => self.retry_plainly(),
            Action::Close => self.close(),
            Action::Edit(change) => self.edit(change),
            Action::Replace(what, text, change) => self.replace(what, text, change),
            Action::Undo(notice) => self.undo(&notice),
            Action::Rule(ruling) => self.rule(ruling, true),
            Action::Unrule(ruling) => self.rule(ruling, false),
            Action::Away(is_away) => {
                (self.is_away, self.has_stayed) = (is_away, self.has_stayed && !is_away)
            }
            Action::Label(change) => change(&mut self.desk),
            Action::TakeLabels(sheet) => self.take_labels(&sheet),
            Action::Copied(from, to, journal) if self.id == from => {
                self.id = to;
                self.journal = journal.or(self.journal.take());
            }
            Action::Hashed(files, fingerprint) if self.own_files() == Some(&files) => {
                self.fingerprint = Some(fingerprint);
            }
            Action::Article(job, article) if self.is_current(job) => {
                self.article = Some(Rc::new(article));
            }
            Action::Copied(..) | Action::Hashed(..) | Action::Article(..) => {}
            Action::Fetched(slug, files) => self.fetched(slug, files),
            Action::Followed(id, journal) => self.followed(id, journal),
            Action::Unfetched(id, message) => self.unfetched(id, message),
            Action::Heard(job, reply) => self.heard(job, reply),
            Action::Cancel => self.roll_back(),
            Action::DismissFailure => self.dismiss_failure(),
            Action::Control(control) => self.control(control),
            Action::Select(Some(selection)) if selection.doc_index == Update::OUTSIDE => {}
            Action::Select(selection) => {
                self.playing &= selection.is_none();
                self.view.selection = selection;
            }
            Action::ExplainLatestUpdate => self.explain_latest_update(),
            Action::ExplainLatestArticle => self.explain_latest_article(),
            Action::Notify(notice) if self.notices.contains(&notice) => {}
            Action::Notify(notice) => self.notices.push(notice),
            Action::Dismiss(notice) => self.notices.retain(|shown| *shown != notice),
        }
        self.look();
    }

    fn add_run(&mut self, file: TextFile) {
        let spec = RunSpec {
            model: name_and_extension(&file.name).0.to_owned(),
            made: Some(file.into()),
            ..RunSpec::default()
        };
        let problem = match self.view.compare.has_room_for(&spec) {
            _ if self.view.source.is_none() => {
                "This is a run of updates. Open its stream first, and then add it on Compare."
            }
            false => "The comparison is full. Remove a run first.",
            true => {
                return self.edit(|work| {
                    work.view.tab = Tab::Compare;
                    work.view.compare.include(spec);
                });
            }
        };
        self.notices.push(Notice::problem(problem));
    }

    fn rule(&mut self, ruling: Ruling, holds: bool) {
        self.control(Control::Pause);
        self.has_ruled = holds;
        self.edit(|work| {
            let rulings = Rc::make_mut(&mut work.view.rulings);
            rulings.retain(|other| *other != ruling);
            rulings.extend(holds.then_some(ruling));
        });
    }

    /// Another person's labels are not mixed with the user's, but set beside them.
    fn take_labels(&mut self, sheet: &Sheet) {
        if !self.desk.sheet.is_anothers(sheet) {
            return self.desk.add(sheet);
        }
        let name = format!("{}’s labels", sheet.labeller);
        let text = format!("{name} are under Revisions, Agreement. Yours are as they were.");
        Rc::make_mut(&mut self.view.revisions.labels).push(desk::label_file(sheet, name));
        self.notices.push(Notice::problem(text));
    }

    pub fn judgments(&self) -> Option<&Same<Judgments>> {
        self.loaded_judgments
            .as_ref()
            .or(self.found_judgments.as_ref())
    }

    /// How many of the chosen files gave the stream nothing.
    pub fn unused_files(&self) -> usize {
        let count = |files: &Option<Files>| files.as_ref().map_or(0, |files| files.len());
        count(&self.chosen).saturating_sub(count(&self.files))
    }

    /// Whether a whole stream has been recorded and nothing is being read.
    pub fn is_ready(&self) -> bool {
        self.record.is_some() && !self.phase.is_loading()
    }

    /// Play's run; while it is being recorded anew, the one before it.
    pub fn run(&self) -> Option<&Rc<Run>> {
        let record = self.record.as_ref()?;
        record.run(&self.view.run).or(record.runs.first())
    }

    /// The target summary: the user's own, or else the stream's.
    pub fn target(&self) -> Option<&str> {
        let stated = || self.record.as_ref()?.event.target.as_deref();
        let target = self.view.options.target.as_deref().or_else(stated);
        target.filter(|text| !text.trim().is_empty())
    }

    /// Opens "Why?" on the last update delivered by the playhead.
    fn explain_latest_update(&mut self) {
        let latest = self.run().and_then(|run| run.until(self.now()).last());
        self.view.selection = latest.map(|entry| Selection::of(&entry.update, None));
        self.playing = false;
    }

    /// Opens "Why?" on the last article to have arrived by the playhead.
    fn explain_latest_article(&mut self) {
        let Some(record) = &self.record else { return };
        let arrived = record.arrivals.documents_until(self.now());
        self.view.selection = Some(Selection {
            doc_index: arrived.saturating_sub(1),
            ..Selection::default()
        });
        self.playing = false;
    }

    /// The runs on screen.
    pub fn shown_runs(&self) -> Vec<&Rc<Run>> {
        match &self.record {
            Some(record) if self.view.tab == Tab::Compare => {
                let specs = self.view.compare.runs();
                specs.iter().filter_map(|spec| record.run(spec)).collect()
            }
            _ => self.run().into_iter().collect(),
        }
    }
}
