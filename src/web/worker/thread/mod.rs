//! Talking to Web Workers.
//!
//! gloo's bridge can neither carry a `Blob` nor stop a busy worker, and both are needed here: a
//! large file is read where it lies, and cancelling is terminating. So a request is an array of
//! its encoded form and its files, and a reply is an array of its kind and its encoded form.

mod blob;
mod inside;
mod programs;
mod task;

use std::{cell::RefCell, collections::VecDeque, marker::PhantomData, rc::Rc};

use futures::{StreamExt, channel::mpsc};
use gloo::{
    events::EventListener,
    worker::{Bincode, Codec},
};
use inside::{DONE, LOADED};
pub(crate) use inside::{answer, listen, program};
use js_sys::{Array, Uint8Array};
pub(crate) use task::{Failure, Program, Reply, Reporter, Sources, Task};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, MessageEvent, Worker};

use crate::web::base::{dom, files::InputFile};

/// The script that loads a program into a worker.
const LOADER: &str = "thread.js";
const UNAVAILABLE: &str = "Part of Tidings could not be loaded. Either this device is offline, or Tidings has been \
    updated since the page was opened. Reload the page; saved work is kept.";

/// Starts a task in a worker of its own.
pub(crate) fn start<T: Task>(
    task: T,
    files: &[InputFile],
    on_reply: impl Fn(Reply<T>) + 'static,
) -> Thread<T::Program> {
    let thread = Thread::spawn();
    thread.ask(task, files, on_reply);
    thread
}

/// The outcome of a task in a worker of its own. Dropping the future stops the worker.
pub(crate) async fn finish<T: Task>(task: T, files: &[InputFile]) -> Result<T::Output, Failure> {
    watch(task, files, drop).await
}

/// The same, with word of its progress.
pub(crate) async fn watch<T: Task>(
    task: T,
    files: &[InputFile],
    on_progress: impl Fn(T::Progress) + 'static,
) -> Result<T::Output, Failure> {
    let (sender, mut outcomes) = mpsc::unbounded();
    let _thread = start(task, files, move |reply| match reply {
        Reply::Progress(progress) => on_progress(progress),
        Reply::Done(outcome) => drop(sender.unbounded_send(outcome)),
    });
    let outcome = outcomes.next().await;
    outcome.unwrap_or_else(|| Err(crash("it gave no answer")))
}

/// A running worker. Dropping it stops the worker at once, and frees its memory.
pub(crate) struct Thread<P> {
    worker: Option<Worker>,
    line: Rc<RefCell<Line>>,
    _listeners: Vec<EventListener>,
    program: PhantomData<P>,
}

/// A reply whose type only its request knows.
enum Encoded {
    Progress(JsValue),
    Done(JsValue),
    Crashed(Failure),
}

#[derive(Default)]
struct Line {
    is_loaded: bool,
    /// Requests that wait for the program to load.
    unsent: Vec<Array>,
    /// Who listens to each unfinished request. The worker is on the first.
    listeners: VecDeque<Rc<dyn Fn(Encoded)>>,
    /// Why the worker could not start, or stopped short.
    crash: Option<Failure>,
}

impl<P: Program> Thread<P> {
    pub fn spawn() -> Self {
        let line = Rc::new(RefCell::new(Line::default()));
        let worker = Worker::new(LOADER)
            .inspect_err(|error| line.borrow_mut().crash = Some(crash(&dom::describe(error))))
            .ok();
        if let Some(worker) = worker.clone() {
            let line = Rc::downgrade(&line);
            spawn_local(async move {
                let started = programs::get(P::NAME)
                    .await
                    .and_then(|program| worker.post_message(&program));
                if let Some(line) = line.upgrade().filter(|_| started.is_err()) {
                    break_off(&line, Failure::new(UNAVAILABLE));
                }
            });
        }
        let listeners = worker.iter().flat_map(|worker| listen_to(worker, &line));
        Self {
            _listeners: listeners.collect(),
            worker,
            line,
            program: PhantomData,
        }
    }

    /// Gives the worker a task, which it does after those before it. The files are not copied.
    pub fn ask<T: Task<Program = P>>(
        &self,
        task: T,
        files: &[InputFile],
        on_reply: impl Fn(Reply<T>) + 'static,
    ) where
        P: From<T>,
    {
        let crashed = self.line.borrow().crash.clone();
        if let Some(failure) = crashed {
            return on_reply(Reply::Done(Err(failure)));
        }
        let message = Array::of1(&Bincode::encode(P::from(task)));
        for file in files {
            message.push(&Array::of2(&file.name.as_str().into(), &file.blob));
        }
        let mut line = self.line.borrow_mut();
        line.listeners.push_back(Rc::new(move |reply| {
            on_reply(match reply {
                Encoded::Progress(progress) => Reply::Progress(Bincode::decode(progress)),
                Encoded::Done(outcome) => Reply::Done(Bincode::decode(outcome)),
                Encoded::Crashed(failure) => Reply::Done(Err(failure)),
            });
        }));
        match &self.worker {
            Some(worker) if line.is_loaded => hand_over(worker, &message),
            _ => line.unsent.push(message),
        }
    }
}

impl<P> Drop for Thread<P> {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.terminate();
        }
    }
}

/// Passes what a worker says to whoever asked. The line is never borrowed while they are told.
fn listen_to(worker: &Worker, line: &Rc<RefCell<Line>>) -> [EventListener; 2] {
    let (loaded, heard, broken) = (worker.clone(), Rc::clone(line), Rc::clone(line));
    let messages = EventListener::new(worker, "message", move |event| {
        let message = Array::from(&event.unchecked_ref::<MessageEvent>().data());
        let (kind, content) = (message.get(0), message.get(1));
        let mut line = heard.borrow_mut();
        let (listener, reply) = if kind == LOADED {
            line.is_loaded = true;
            return (line.unsent.drain(..)).for_each(|request| hand_over(&loaded, &request));
        } else if kind == DONE {
            (line.listeners.pop_front(), Encoded::Done(content))
        } else {
            (line.listeners.front().cloned(), Encoded::Progress(content))
        };
        drop(line);
        if let Some(listener) = listener {
            listener(reply);
        }
    });
    let errors = EventListener::new(worker, "error", move |event| {
        let cause = event.dyn_ref().map(ErrorEvent::message);
        let cause = cause.unwrap_or_else(|| "its script did not load".to_owned());
        break_off(&broken, crash(&cause));
    });
    [messages, errors]
}

/// Fails every request, those to come included.
fn break_off(line: &RefCell<Line>, failure: Failure) {
    line.borrow_mut().crash = Some(failure.clone());
    let listeners = std::mem::take(&mut line.borrow_mut().listeners);
    for listener in listeners {
        listener(Encoded::Crashed(failure.clone()));
    }
}

fn crash(cause: &str) -> Failure {
    Failure::new(format!(
        "The background worker stopped ({cause}). It may be out of memory, or not downloaded yet."
    ))
}

/// Posts a request. Its encoded form moves to the worker, and is not copied.
fn hand_over(worker: &Worker, message: &Array) {
    let encoded = message.get(0).unchecked_into::<Uint8Array>().buffer();
    dom::log_failure(worker.post_message_with_transfer(message, &Array::of1(&encoded)));
}
