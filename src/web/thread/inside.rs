//! The worker's end of the conversation.

use futures::{StreamExt, channel::mpsc};
use gloo::{
    events::EventListener,
    worker::{Bincode, Codec},
};
use js_sys::{Array, Date};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::blob::BlobSource;
use crate::{stream::Source, web::dom};

const MILLIS_BETWEEN_REPORTS: f64 = 200.0;

/// Hands every request and its files to `serve`, one at a time, for as long as the worker lives.
pub(crate) fn listen<Q: DeserializeOwned>(
    mut serve: impl AsyncFnMut(Q, Vec<Box<dyn Source>>) + 'static,
) {
    let (arrive, mut messages) = mpsc::unbounded();
    EventListener::new(&scope(), "message", move |event| {
        let message = Array::from(&event.unchecked_ref::<MessageEvent>().data());
        arrive.unbounded_send(message).ok();
    })
    .forget();
    spawn_local(async move {
        while let Some(message) = messages.next().await {
            let encoded = message.shift();
            dom::hasten_collection(encoded.unchecked_ref());
            let request = Bincode::decode(encoded);
            serve(request, message.iter().map(source).collect()).await;
        }
    });
    post(&JsValue::NULL);
}

/// Sends a response to whoever started this worker.
pub(crate) fn reply<R: Serialize>(response: R) {
    post(&Bincode::encode(response));
}

/// The same for a response that is encoded already.
pub(crate) fn post(message: &JsValue) {
    dom::log_failure(scope().post_message(message));
}

/// Tells, each time it is asked, whether another report of progress is due.
pub(crate) fn pacer() -> impl FnMut() -> bool {
    let mut last = Date::now();
    move || {
        let now = Date::now();
        let is_due = now - last >= MILLIS_BETWEEN_REPORTS;
        if is_due {
            last = now;
        }
        is_due
    }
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
