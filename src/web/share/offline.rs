//! Starts the service worker, www/service-worker.js, which keeps the page for use offline.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;
use yew::{platform::spawn_local, prelude::*};

use crate::web::{base::dom, state::context::App};

/// The first moments of a visit are left to the page's own downloads.
const DELAY_MS: u32 = 1_000;

/// How much of the release is kept.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// What playing takes, which is all that a first visit may download before a demo plays.
    Core,
    Whole,
}

/// Keeps the core at first, and the whole release once the visitor has done something. The readers
/// of a page that embeds this one are spared both.
#[hook]
pub(super) fn use_offline_cache(app: &App) {
    let extent = match app.is_ready() || !app.view.tab.has_clock() {
        true => Extent::Whole,
        false => Extent::Core,
    };
    let wanted = (!app.view.embed).then_some(extent);
    let registered = use_mut_ref(|| None);
    use_effect_with(wanted, move |&wanted| {
        let timer = wanted.map(|extent| {
            let delay = if extent == Extent::Core { DELAY_MS } else { 0 };
            Timeout::new(delay, move || {
                if *registered.borrow() != Some(Extent::Whole) {
                    registered.replace(wanted);
                    spawn_local(async move { dom::log_failure(register(extent).await) });
                }
            })
        });
        move || drop(timer)
    });
}

async fn register(extent: Extent) -> Result<(), JsValue> {
    let navigator = window().navigator();
    // It is absent without HTTPS, and asking for it throws in a sandboxed frame.
    let container = Reflect::get(&navigator, &"serviceWorker".into());
    if !container.is_ok_and(|container| container.is_object()) {
        return Ok(());
    }
    let registering = navigator.service_worker().register("service-worker.js");
    // A blocker may answer with nothing.
    let Ok(registration) = JsFuture::from(registering)
        .await?
        .dyn_into::<ServiceWorkerRegistration>()
    else {
        return Ok(());
    };
    // The worker is asked, not replaced: a request that is made while one gives way to another can stall.
    match registration
        .installing()
        .or(registration.waiting())
        .or(registration.active())
    {
        Some(worker) if extent == Extent::Whole => worker.post_message(&"whole".into()),
        _ => Ok(()),
    }
}
