//! Talking to Web Workers.
//!
//! gloo's bridge can neither carry a `Blob` nor stop a busy worker, and both are needed here: a
//! large file is read where it lies, and cancelling is terminating. So a request is an array of
//! its encoded form and its files, and a response is just its encoded form.

mod blob;
mod inside;

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::EventListener,
    worker::{Bincode, Codec},
};
pub(crate) use inside::{listen, pacer, post, reply};
use js_sys::{Array, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, Worker};

use super::files::InputFile;

/// The script that loads a program into a worker.
const LOADER: &str = "thread.js";

/// A worker that could not start, or that stopped short.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The background worker stopped ({0}). It may be out of memory, or not downloaded yet.")]
pub(crate) struct Crash(String);

/// A running worker. Dropping it stops the worker at once, and frees its memory.
pub(crate) struct Thread {
    worker: Option<Worker>,
    /// Requests that wait for the program to load; `None` once it has.
    waiting: Rc<RefCell<Option<Vec<Array>>>>,
    _listeners: Vec<EventListener>,
}

impl Thread {
    /// Starts the program of this name, whose responses are of type `R`.
    pub fn spawn<R: DeserializeOwned>(
        program: &str,
        on_reply: impl Fn(Result<R, Crash>) + 'static,
    ) -> Self {
        Self::spawn_unread(program, move |reply| on_reply(reply.map(Bincode::decode)))
    }

    /// The same, but the responses stay encoded.
    pub fn spawn_unread(
        program: &str,
        on_reply: impl Fn(Result<JsValue, Crash>) + 'static,
    ) -> Self {
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));
        let started = Worker::new(LOADER)
            .and_then(|worker| worker.post_message(&program.into()).map(|()| worker));
        let (worker, listeners) = match started {
            Ok(worker) => {
                let listeners = Self::listen(&worker, Rc::clone(&waiting), Rc::new(on_reply));
                (Some(worker), listeners)
            }
            Err(error) => {
                on_reply(Err(Crash(super::dom::describe(&error))));
                (None, Vec::new())
            }
        };
        Self {
            worker,
            waiting,
            _listeners: listeners,
        }
    }

    fn listen(
        worker: &Worker,
        waiting: Rc<RefCell<Option<Vec<Array>>>>,
        on_reply: Rc<dyn Fn(Result<JsValue, Crash>)>,
    ) -> Vec<EventListener> {
        let (loaded, on_crash) = (worker.clone(), Rc::clone(&on_reply));
        let messages = EventListener::new(worker, "message", move |event| {
            // The first message only says that the program has loaded.
            match waiting.take() {
                Some(requests) => requests
                    .iter()
                    .for_each(|request| hand_over(&loaded, request)),
                None => on_reply(Ok(event.unchecked_ref::<MessageEvent>().data())),
            }
        });
        let errors = EventListener::new(worker, "error", move |event| {
            let cause = event.dyn_ref().map(ErrorEvent::message);
            let cause = cause.unwrap_or_else(|| "its script did not load".to_owned());
            on_crash(Err(Crash(cause)));
        });
        vec![messages, errors]
    }

    /// Sends a request, which is answered after those before it. The files are not copied.
    pub fn send(&self, request: &impl Serialize, files: &[InputFile]) {
        let message = Array::of1(&Bincode::encode(request));
        for file in files {
            message.push(&Array::of2(&file.name.as_str().into(), &file.blob));
        }
        match (self.waiting.borrow_mut().as_mut(), &self.worker) {
            (Some(waiting), _) => waiting.push(message),
            (None, Some(worker)) => hand_over(worker, &message),
            (None, None) => {}
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.terminate();
        }
    }
}

/// Posts a request. Its encoded form moves to the worker, and is not copied.
fn hand_over(worker: &Worker, message: &Array) {
    let encoded = message.get(0).unchecked_into::<Uint8Array>().buffer();
    super::dom::log_failure(worker.post_message_with_transfer(message, &Array::of1(&encoded)));
}
