//! Notifications of new updates, and the button that turns them on.

use gloo::{events::EventListener, utils::window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};
use yew::{platform::spawn_local, prelude::*};

use super::preferences::Preferences;
use crate::web::{
    base::{dom, format},
    state::context::{App, use_app},
};

const REFUSED: &str = "This browser does not show notifications from this page. Its site settings may \
                       change that. The tab’s title still counts new updates.";

fn has_notifications() -> bool {
    Reflect::has(&window(), &"Notification".into()).unwrap_or_default()
}

fn is_permitted() -> bool {
    has_notifications() && Notification::permission() == NotificationPermission::Granted
}

fn is_on() -> bool {
    Preferences::read().notify && is_permitted()
}

async fn registration() -> Result<ServiceWorkerRegistration, JsValue> {
    let container = Reflect::get(&window().navigator(), &"serviceWorker".into())?;
    let container: web_sys::ServiceWorkerContainer = container.dyn_into()?;
    JsFuture::from(container.get_registration())
        .await?
        .dyn_into()
}

/// Android lets only a service worker show one.
async fn show(title: &str, body: &str) -> Result<(), JsValue> {
    let options = NotificationOptions::new();
    options.set_body(body);
    match Notification::new_with_options(title, &options) {
        Ok(shown) => {
            EventListener::once(&shown, "click", |_| dom::log_failure(window().focus())).forget()
        }
        Err(_) => drop(
            JsFuture::from(
                registration()
                    .await?
                    .show_notification_with_options(title, &options)?,
            )
            .await?,
        ),
    }
    Ok(())
}

/// Tells of so many `new` updates, if the user asked. If that proves impossible, it is turned off.
pub(super) fn notify(app: &App, new: usize) {
    let latest = app.run().and_then(|run| run.entries.last());
    let Some((latest, record)) = latest
        .zip(app.record.as_ref())
        .filter(|_| new > 0 && is_on())
    else {
        return;
    };
    let title = format!("{}: {}", record.title(), format::plural(new, "new update"));
    let (body, dispatch) = (latest.update.text.clone(), app.dispatch.clone());
    spawn_local(async move {
        if show(&title, &body).await.is_err() {
            Preferences::change(|preferences| preferences.notify = false);
            dispatch.complain(REFUSED);
        }
    });
}

/// Asks the browser's leave, and tells whether notifications can then be shown.
async fn ask() -> bool {
    if !has_notifications() {
        return false;
    }
    // Until leave is given, the constructor can be tried without showing anything.
    let is_barred =
        !is_permitted() && Notification::new("").is_err() && registration().await.is_err();
    if !is_barred && let Ok(asked) = Notification::request_permission() {
        dom::log_failure(JsFuture::from(asked).await);
    }
    !is_barred && is_permitted()
}

/// The browser is asked for leave only here.
#[component]
pub(super) fn NotifyButton() -> Html {
    let (app, redraw, is_on) = (use_app(), use_force_update(), is_on());
    let onclick = move |_| {
        let (redraw, dispatch) = (redraw.clone(), app.dispatch.clone());
        spawn_local(async move {
            let is_allowed = !is_on && ask().await;
            Preferences::change(|preferences| preferences.notify = is_allowed);
            redraw.force_update();
            if !is_on && !Preferences::read().notify {
                dispatch.complain(REFUSED);
            }
        });
    };
    html! { <button class="quiet" aria-pressed={is_on.to_string()} {onclick}>{"Notify me"}</button> }
}
