//! Starts the service worker, www/service-worker.js, which keeps the page for use offline.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use yew::{platform::spawn_local, prelude::*};

use crate::web::{context::App, dom};

/// The worker downloads the whole release, so it leaves the first moments to the visitor.
const DELAY_MS: u32 = 2_000;

/// Registers the worker once a run is ready, or else after a short while. The readers of a page
/// that embeds this one are spared the download.
#[hook]
pub(super) fn use_offline_cache(app: &App) {
    let is_registered = use_mut_ref(|| false);
    use_effect_with(
        (app.is_ready(), app.view.embed),
        move |&(has_run, embed)| {
            let timer = Timeout::new(if has_run { 0 } else { DELAY_MS }, move || {
                if !embed && !is_registered.replace(true) {
                    spawn_local(register());
                }
            });
            move || drop(timer)
        },
    );
}

async fn register() {
    let navigator = window().navigator();
    // It is absent without HTTPS, and asking for it throws in a sandboxed frame.
    let container = Reflect::get(&navigator, &"serviceWorker".into());
    if container.is_ok_and(|container| container.is_object()) {
        let registration = navigator.service_worker().register("service-worker.js");
        dom::log_failure(JsFuture::from(registration).await);
    }
}
