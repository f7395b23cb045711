//! The second worker. It holds training and aligning, so that a first visit need not download
//! them, and each task has a thread of its own, so that dropping it cancels the task.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    compare, experiment,
    files::InputFile,
    revisions,
    thread::{self, Crash, Thread},
};
use crate::{metrics::Judgments, stream::Source};

const PROGRAM: &str = "lab";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Compare(Box<compare::Request>),
    Experiment(Box<experiment::Request>),
    Revisions(Box<revisions::Request>),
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
pub(super) fn serve(request: Request, files: Vec<Box<dyn Source>>) {
    match request {
        Request::Compare(request) => compare::serve(*request, files, &mut thread::reply),
        Request::Experiment(request) => experiment::serve(*request, files, &mut thread::reply),
        Request::Revisions(request) => revisions::serve(*request, files, &mut thread::reply),
        Request::Judgments(_) => {
            let read = files.first().map(|file| {
                let text =
                    crate::stream::read_text(file.as_ref()).map_err(|error| error.to_string())?;
                Judgments::from_json(file.name(), &text).map_err(|error| error.to_string())
            });
            read.into_iter().for_each(thread::reply);
        }
    }
}
