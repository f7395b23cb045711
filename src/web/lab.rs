//! The second worker. It holds training, aligning and every reader but that of JSON Lines, so that
//! a first visit need not download them. Each task has its own thread; dropping that cancels it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    compare, engine, experiment,
    files::InputFile,
    live, revisions,
    thread::{self, Crash, Thread},
};
use crate::{
    metrics::{Judgments, TopicHint},
    stream::Source,
};

pub(super) const PROGRAM: &str = "lab";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Compare(Box<compare::Request>),
    Experiment(Box<experiment::Request>),
    Revisions(Box<revisions::Request>),
    Live(Box<live::Request>),
    /// A task for the first worker, on files that it has no reader for.
    Engine(Box<engine::Request>),
    /// Reads judgments, for the topic that has the documents with these ids.
    Judgments(Vec<String>),
}

/// Starts a task of the Compare tab.
pub(crate) fn compare(
    request: compare::Request,
    files: &[InputFile],
    on_reply: impl Fn(Result<compare::Response, Crash>) + 'static,
) -> Thread {
    start(&Request::Compare(Box::new(request)), files, on_reply)
}

/// Starts a task of the Experiment tab.
pub(crate) fn experiment(
    request: experiment::Request,
    files: &[InputFile],
    on_reply: impl Fn(Result<experiment::Response, Crash>) + 'static,
) -> Thread {
    start(&Request::Experiment(Box::new(request)), files, on_reply)
}

/// Starts a task of the Revisions tab.
pub(crate) fn revisions(
    request: revisions::Request,
    files: &[InputFile],
    on_reply: impl Fn(Result<revisions::Response, Crash>) + 'static,
) -> Thread {
    start(&Request::Revisions(Box::new(request)), files, on_reply)
}

/// Starts a task of a followed event. Each has its own type of answer.
pub(crate) fn live<R: DeserializeOwned>(
    request: live::Request,
    files: &[InputFile],
    on_reply: impl Fn(Result<R, Crash>) + 'static,
) -> Thread {
    start(&Request::Live(Box::new(request)), files, on_reply)
}

/// Reads TREC's judgments of the topic that has the documents with these ids.
pub(crate) fn judgments(
    documents: Vec<String>,
    files: &[InputFile],
    on_reply: impl Fn(Result<Result<Judgments, String>, Crash>) + 'static,
) -> Thread {
    start(&Request::Judgments(documents), files, on_reply)
}

fn start<R: DeserializeOwned>(
    request: &Request,
    files: &[InputFile],
    on_reply: impl Fn(Result<R, Crash>) + 'static,
) -> Thread {
    let thread = Thread::spawn(PROGRAM, on_reply);
    thread.send(request, files);
    thread
}

/// Runs a task, inside the worker.
pub(super) async fn serve(
    request: Request,
    files: Vec<Box<dyn Source>>,
    engine: &mut engine::Server,
) {
    match request {
        Request::Compare(request) => compare::serve(*request, files, &mut thread::reply),
        Request::Experiment(request) => experiment::serve(*request, files, &mut thread::reply),
        Request::Revisions(request) => revisions::serve(*request, files, &mut thread::reply),
        Request::Live(request) => live::serve(*request, &files),
        Request::Engine(request) => {
            engine
                .serve(*request, files, &mut thread::pacer(), &mut thread::reply)
                .await;
        }
        Request::Judgments(documents) => {
            let files: Vec<_> = files.iter().map(Box::as_ref).collect();
            let hint = TopicHint {
                named: None,
                documents: &documents.iter().map(String::as_str).collect(),
            };
            thread::reply(Judgments::read(&files, hint).map_err(|error| error.to_string()));
        }
    }
}
