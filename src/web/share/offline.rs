//! Starts the service worker, www/service-worker.js, which keeps the page for use offline.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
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
                    spawn_local(register(extent));
                }
            })
        });
        move || drop(timer)
    });
}

async fn register(extent: Extent) {
    let navigator = window().navigator();
    // It is absent without HTTPS, and asking for it throws in a sandboxed frame.
    let container = Reflect::get(&navigator, &"serviceWorker".into());
    let Some(container) = container.ok().filter(|container| container.is_object()) else {
        return;
    };
    let is_kept = Reflect::get(&container, &"controller".into()).is_ok_and(|kept| kept.is_object());
    let script = match extent {
        // Whatever an earlier visit registered stays, and renews itself.
        Extent::Core if is_kept => return,
        Extent::Core => "service-worker.js?core",
        Extent::Whole => "service-worker.js",
    };
    dom::log_failure(JsFuture::from(navigator.service_worker().register(script)).await);
}
