//! The worker that reads a stream, records its runs and explains them, and what it is told.

mod followed;
mod recorder;
mod relay;
mod server;

pub(crate) use relay::{Decider, Order};
use serde::{Deserialize, Serialize};
pub(crate) use server::{Server, as_judgments};

use super::record::{Batch, Run};
use crate::{
    metrics::Judgments,
    stream::{Document, Event, ReadError, ReadOptions, Report, Time},
    updater::{Explanation, RunSpec},
};

/// The name of the worker's program.
pub(crate) const PROGRAM: &str = "worker";

/// What the worker is sent. The page gives no orders, so it leaves their type and code out.
#[derive(Serialize, Deserialize)]
pub(crate) enum Message<O = ()> {
    Request(Box<Request>),
    Order(O),
}

/// A task, and how to read the files that come with it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub options: ReadOptions,
    /// Whether the one file is the journal of a followed event.
    pub followed: bool,
    pub task: Task,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    /// Plays the whole stream through these runs.
    Record(Vec<RunSpec>),
    /// Fetches the document at this place in the stream.
    Article(usize),
    /// Plays the stream again until every sentence of this document has been decided.
    Replay(RunSpec, usize),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Response {
    /// A record starts, or starts again because the file proved to be out of order.
    Begun {
        event: Event,
        runs: Vec<Run>,
        restarted: bool,
    },
    /// More of the record, and the share of the input read so far.
    Recorded(Batch, f32),
    Done(Box<Report>),
    /// One of the files held judgments. If it was the only one, nothing else follows.
    Judgments {
        judgments: Box<Judgments>,
        alone: bool,
    },
    Article(Article),
    /// The share of a replay that is done.
    Replaying(f32),
    /// The closest call of each candidate sentence, by position.
    Replayed(Vec<(u32, Explanation)>),
    Failed(Failure),
}

/// A document as "Why?" shows it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Article {
    pub doc_index: usize,
    pub time: Time,
    pub has_title: bool,
    pub source: Option<String>,
    pub url: Option<String>,
    /// Each with its position, the title first.
    pub sentences: Vec<(u32, String)>,
}

impl Article {
    fn of(document: Document, doc_index: usize) -> Self {
        let sentences = document.sentences().into_iter();
        let sentences = sentences.map(|sentence| (sentence.position, sentence.text.into_owned()));
        Self {
            sentences: sentences.collect(),
            doc_index,
            time: document.time,
            has_title: document.title.is_some(),
            source: document.source,
            url: document.url,
        }
    }
}

/// Why a task could not be done.
#[derive(Serialize, Deserialize)]
pub(crate) struct Failure {
    pub message: String,
    /// The reader's own account, to which the user may have an answer.
    pub cause: Option<Box<ReadError>>,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self {
            message: message.to_string(),
            cause: None,
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.to_string(),
            cause: Some(Box::new(error)),
        }
    }
}
