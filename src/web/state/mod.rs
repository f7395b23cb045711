//! The page's state and every change to it, free of the browser so that it is tested natively.

pub(crate) mod context;
mod following;
mod job;
mod loading;
mod playback;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use std::rc::Rc;

pub(crate) use job::Job;
pub(crate) use loading::Phase;
pub(crate) use playback::{Control, Speed};

use self::view::{Selection, Source, Tab, View, feed::Feed};
use crate::{
    metrics::Judgments,
    stream::ReadOptions,
    web::{
        base::files::{Files, InputFile},
        worker::{
            engine::{Article, RecordRuns},
            record::{Record, Run},
            thread::Reply,
        },
    },
};

/// Everything that the page knows.
#[derive(Clone, Default)]
pub(crate) struct State {
    pub view: View,
    /// The open stream's files, once they are at hand.
    pub files: Option<Files>,
    pub record: Option<Rc<Record>>,
    pub phase: Phase,
    /// The recording that is under way, or that made the record.
    pub job: Option<Rc<Job>>,
    pub playing: bool,
    pub speed: Speed,
    pub judgments: Option<Rc<Judgments>>,
    /// The article last fetched for "Why?".
    pub article: Option<Rc<Article>>,
    pub notices: Vec<Notice>,
    /// Whether to start playing as soon as there is an update.
    cued: bool,
    /// What to go back to if the recording under way fails or is cancelled.
    kept: Option<Rc<State>>,
    /// How many jobs have been started.
    jobs: u32,
}

/// A change to the state.
pub(crate) enum Action {
    /// Opens the user's files with the default reading options.
    Open(Files),
    OpenDemo(String),
    /// Shows a view from a link or a saved run. Without `files`, the open ones serve if the source
    /// is the same, and a demo is fetched.
    Restore {
        view: Box<View>,
        files: Option<Files>,
    },
    /// Reads the files that were refused again, in another way.
    Retry(Box<ReadOptions>),
    /// Goes back to the start page.
    Close,
    Edit(Box<dyn FnOnce(&mut View)>),
    /// The demo with this slug was downloaded, or could not be.
    Fetched(String, Result<Files, String>),
    /// A feed's journal, after a fetch.
    Followed(Feed, InputFile),
    /// Why nothing has come from a feed yet.
    Unfetched(Feed, String),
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
    Judge(Rc<Judgments>),
    Notify(Notice),
    Dismiss(Notice),
}

/// A problem that is shown until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
}

impl Notice {
    pub fn problem(text: impl Into<String>) -> Self {
        Self { text: text.into() }
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(files) => self.open_files(files, ReadOptions::default()),
            Action::OpenDemo(slug) => self.open(Source::Demo(slug), None, ReadOptions::default()),
            Action::Restore { view, files } => self.restore(*view, files),
            Action::Retry(options) => self.retry(*options),
            Action::Close => self.close(),
            Action::Edit(change) => self.undoably(|state| change(&mut state.view)),
            Action::Fetched(slug, files) => self.fetched(slug, files),
            Action::Followed(feed, journal) => self.followed(feed, journal),
            Action::Unfetched(feed, message) => self.unfetched(feed, message),
            Action::Heard(job, response) => self.heard(job, response),
            Action::Article(job, article) if self.is_current(job) => {
                self.article = Some(Rc::new(article))
            }
            Action::Article(..) => {}
            Action::Cancel => self.roll_back(),
            Action::DismissFailure => self.dismiss_failure(),
            Action::Control(control) => self.control(control),
            Action::Select(selection) => {
                self.playing &= selection.is_none();
                self.view.selection = selection;
            }
            Action::ExplainLatestUpdate => self.explain_latest_update(),
            Action::ExplainLatestArticle => self.explain_latest_article(),
            Action::Judge(judgments) => self.judgments = Some(judgments),
            Action::Notify(notice) if self.notices.contains(&notice) => {}
            Action::Notify(notice) => self.notices.push(notice),
            Action::Dismiss(notice) => self.notices.retain(|shown| *shown != notice),
        }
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
