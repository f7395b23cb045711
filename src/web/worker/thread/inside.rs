//! The worker's end of the conversation.

use std::{cell::Cell, ops::Range};

use futures::{StreamExt, channel::mpsc};
use gloo::{
    events::EventListener,
    worker::{Bincode, Codec},
};
use js_sys::{Array, Date};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{
    blob::BlobSource,
    task::{Program, Reporter, Sources, Task},
};
use crate::{stream::Source, web::base::dom};

/// The kinds of message that a worker sends.
pub(super) const LOADED: &str = "loaded";
pub(super) const PROGRESS: &str = "progress";
pub(super) const DONE: &str = "done";

/// The wait between reports grows over a long task, as the page draws each one.
const MILLIS_BETWEEN_REPORTS: Range<f64> = 200.0..500.0;

/// Answers every request, one at a time and in order, for as long as the worker lives.
pub(crate) fn listen<P: Program>() {
    let (arrive, mut messages) = mpsc::unbounded();
    EventListener::new(&scope(), "message", move |event| {
        let message = Array::from(&event.unchecked_ref::<MessageEvent>().data());
        arrive.unbounded_send(message).ok();
    })
    .forget();
    spawn_local(async move {
        let mut memory = P::Memory::default();
        while let Some(message) = messages.next().await {
            let encoded = message.shift();
            dom::hasten_collection(encoded.unchecked_ref());
            let request: P = Bincode::decode(encoded);
            let files = message.iter().map(source).collect();
            request.answer(&mut memory, files).await;
        }
    });
    post(LOADED, ());
}

/// Does one task, and tells of its progress and its end.
pub(crate) async fn answer<T: Task>(
    task: T,
    memory: &mut <T::Program as Program>::Memory,
    files: Sources,
) {
    let mut reporter = Reporter {
        send: &mut |progress| post(PROGRESS, progress),
        is_due: &mut is_due,
    };
    post(DONE, task.run(memory, files, &mut reporter).await);
}

fn post(kind: &str, content: impl Serialize) {
    let message = Array::of2(&kind.into(), &Bincode::encode(content));
    dom::log_failure(scope().post_message(&message));
}

/// The pace is the worker's, so that it holds over many short tasks.
fn is_due() -> bool {
    let Range { start, end } = MILLIS_BETWEEN_REPORTS;
    thread_local!(static LAST: Cell<(f64, f64)> = (Date::now(), MILLIS_BETWEEN_REPORTS.start).into());
    let (now, (last, wait)) = (Date::now(), LAST.get());
    let is_due = now - last >= wait;
    if is_due {
        let has_rested = now - last > 2.0 * end;
        LAST.set((
            now,
            if has_rested {
                start
            } else {
                end.min(1.1 * wait)
            },
        ));
    }
    is_due
}

fn source(file: JsValue) -> Box<dyn Source> {
    let file = Array::from(&file);
    Box::new(BlobSource {
        name: file.get(0).as_string().unwrap_or_default(),
        blob: file.get(1).unchecked_into(),
    })
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Declares `Request`, the [`Program`] of this name and memory that does these tasks.
macro_rules! program {
    ($name:literal, $memory:ty, [$($task:ident),+ $(,)?]) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) enum Request {
            $($task(Box<$task>)),+
        }

        $(impl From<$task> for Request {
            fn from(task: $task) -> Self {
                Self::$task(Box::new(task))
            }
        })+

        impl $crate::web::worker::thread::Program for Request {
            const NAME: &str = $name;
            type Memory = $memory;

            async fn answer(self, memory: &mut $memory, files: $crate::web::worker::thread::Sources) {
                match self {
                    $(Self::$task(task) => $crate::web::worker::thread::answer(*task, memory, files).await),+
                }
            }
        }
    };
}
pub(crate) use program;
