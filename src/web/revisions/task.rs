//! The work that this tab hands to the lab worker, and the hooks that wait for it.

use gloo::timers::callback::Timeout;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Texts;
use crate::{
    revision::{Aligner, Comparison, Folder, Survey, TextFile, Version, article_edits},
    stream::{ReadError, ReadOptions, Source, Stream},
    web::{
        context::use_dispatch,
        engine,
        files::Files,
        lab,
        same::Same,
        state::{Action, Notice},
        thread,
    },
};

/// How long typing must pause before the texts are compared again.
const PAUSE_MILLIS: u32 = 120;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Reads the files as text.
    Read,
    Compare {
        old: Texts,
        new: Texts,
        aligner: Aligner,
        lines: bool,
    },
    /// Compares every text in the files of a folder.
    Survey { aligner: Aligner, anywhere: bool },
    /// Compares two documents of the stream in the files.
    Article {
        options: Box<ReadOptions>,
        earlier: usize,
        later: usize,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Response {
    Texts(Vec<TextFile>),
    Comparison(Comparison),
    Progress(f32),
    Survey(Survey),
    Failed(String),
}

/// Runs a task in the lab worker.
pub(crate) fn serve(
    request: Request,
    files: Vec<Box<dyn Source>>,
    reply: &mut dyn FnMut(Response),
) {
    let response = answer(request, files, reply);
    reply(response.unwrap_or_else(|error| Response::Failed(error.to_string())));
}

fn answer(
    request: Request,
    files: Vec<Box<dyn Source>>,
    reply: &mut dyn FnMut(Response),
) -> Result<Response, Box<dyn std::error::Error>> {
    let read = |wanted: fn(&str) -> bool| -> Result<Vec<_>, ReadError> {
        files
            .iter()
            .filter(|file| wanted(file.name()))
            .map(|file| TextFile::read(&**file))
            .collect()
    };
    Ok(match request {
        Request::Read => Response::Texts(read(|_| true)?),
        Request::Compare {
            old,
            new,
            aligner,
            lines,
        } => {
            let version = |files: &[TextFile]| match files {
                [file] if lines => Version::from_lines(&file.text),
                _ => Version::read(files),
            };
            Response::Comparison(Comparison::new(version(&old), version(&new), aligner))
        }
        Request::Survey { aligner, anywhere } => {
            let Folder { works, warnings } = Folder::read(read(Folder::wants)?)?;
            let mut survey = Survey {
                warnings,
                ..Survey::default()
            };
            for (done, work) in works.iter().enumerate() {
                reply(Response::Progress(done as f32 / works.len() as f32));
                survey.add(work, &work.compare(aligner), anywhere);
            }
            Response::Survey(survey)
        }
        Request::Article {
            options,
            earlier,
            later,
        } => {
            let is_stream = |file: &dyn Source| engine::as_judgments(file).is_none();
            let files = files
                .into_iter()
                .filter(|file| is_stream(&**file))
                .collect();
            let stream = Stream::open(files, &options)?;
            stream.settle()?;
            Response::Comparison(article_edits(
                &stream.document(earlier)?,
                &stream.document(later)?,
            ))
        }
    })
}

/// Starts a task. A crash or a refusal reaches `on_reply` as a sentence.
pub(super) fn start(
    request: Request,
    files: &Files,
    on_reply: impl Fn(Result<Response, String>) + 'static,
) -> thread::Thread {
    lab::revisions(request, files, move |reply| {
        on_reply(match reply {
            Ok(Response::Failed(problem)) => Err(problem),
            reply => reply.map_err(|crash| crash.to_string()),
        });
    })
}

/// The comparison that `request` asks for. The last one stays until the next is ready.
#[hook]
pub(super) fn use_comparison(
    request: Option<Request>,
    files: Files,
) -> Option<Result<Same<Comparison>, String>> {
    let outcome = use_state(|| None);
    let setter = outcome.setter();
    use_effect_with((request, files), move |(request, files)| {
        let running = std::rc::Rc::new(std::cell::Cell::new(None));
        if request.is_none() {
            setter.set(None);
        }
        let (slot, files) = (running.clone(), files.clone());
        let waiting = request.clone().map(|request| {
            Timeout::new(PAUSE_MILLIS, move || {
                slot.set(Some(start(request, &files, move |reply| match reply {
                    Ok(Response::Comparison(comparison)) => {
                        setter.set(Some(Ok(Same::new(comparison))))
                    }
                    Ok(_) => {}
                    Err(problem) => setter.set(Some(Err(problem))),
                })));
            })
        });
        move || drop((waiting, running))
    });
    (*outcome).clone()
}

/// A handler that reads files as text and hands them on, or says why it cannot.
#[hook]
pub(super) fn use_reader(ontexts: Callback<Vec<TextFile>>) -> Callback<Files> {
    let dispatch = use_dispatch();
    let running = use_mut_ref(|| None);
    Callback::from(move |files: Files| {
        let (ontexts, dispatch) = (ontexts.clone(), dispatch.clone());
        *running.borrow_mut() = Some(start(Request::Read, &files, move |reply| match reply {
            Ok(Response::Texts(texts)) => ontexts.emit(texts),
            Ok(_) => {}
            Err(problem) => dispatch.dispatch(Action::Notify(Notice::problem(problem))),
        }));
    })
}
