//! Keyboard shortcuts, and the sheet that lists them.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::web::{
    base::dom,
    parts::{ZOOM_STEP, show_shortcuts},
    state::{Action, Control, Speed, context::use_app},
};

/// The share of the visible stretch that one nudge moves.
const NUDGE: f64 = 0.01;
/// Elements that use keys themselves.
const TYPING: &str = "input:not([type=file]), select, textarea, dialog, .scroll-x";
/// Those that use the space bar however they got the focus.
const SPACED: &str = "input:not([type=file], [type=range]), select, textarea, dialog";
/// Elements that the space bar presses, if they were reached by the keyboard.
const PRESSABLE: &str = "button, summary, a, input, [role=button]";

const SHEET: [(&[&str], &str); 12] = [
    (&["Space"], "Play or pause"),
    (&["←", "→"], "Previous or next update"),
    (&["Shift ←", "Shift →"], "Scrub back or forward"),
    (&["Home", "End"], "Go to the start or the end"),
    (&["[", "]"], "Slower or faster"),
    (&["+", "−"], "Zoom in or out"),
    (&["0"], "Show the whole event"),
    (&["W"], "Why was the latest update delivered?"),
    (&["A"], "Read the article at the playhead"),
    (&["/"], "Search the stream"),
    (&["Esc"], "Close “Why?”"),
    (&["?"], "Show these shortcuts"),
];

#[component]
pub(super) fn Shortcuts() -> Html {
    let app = use_app();
    let active = app.view.tab.has_clock() && app.record.is_some();
    let dispatch = app.dispatch.clone();
    let by_pointer = use_memo((), |()| Cell::new(false));
    let pointed = Rc::clone(&by_pointer);
    use_memo((), |()| {
        ["pointerdown", "keydown"].map(|name| {
            let pointed = Rc::clone(&pointed);
            EventListener::new(&window(), name, move |event| {
                match event.dyn_ref().map(KeyboardEvent::key) {
                    Some(key) => pointed.set(pointed.get() && key != "Tab"),
                    None => pointed.set(true),
                }
            })
        })
    });
    use_effect_with((active, app.speed), move |&(active, speed)| {
        let on_key = move |event: &Event| {
            let event = event
                .dyn_ref()
                .filter(|event| is_ours(event, by_pointer.get()));
            let Some(event) = event else { return };
            if event.key() == "?" {
                show_shortcuts();
            } else if let Some(field) = dom::find("#search").filter(|_| event.key() == "/") {
                event.prevent_default();
                dom::log_failure(field.unchecked_ref::<HtmlElement>().focus());
            } else if let Some(action) = action(&event.key(), event.shift_key(), speed) {
                event.prevent_default();
                dispatch.dispatch(action);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            active.then(|| EventListener::new_with_options(&window(), "keydown", options, on_key));
        move || drop(listener)
    });
    html! { <Sheet/> }
}

#[component]
fn Sheet() -> Html {
    html! {
        <dialog id="shortcuts" aria-labelledby="shortcuts-title">
            <form method="dialog" class="stack">
                <h2 id="shortcuts-title">{"Keyboard shortcuts"}</h2>
                <dl class="shortcuts">
                    for (keys, effect) in SHEET {
                        <div><dt>for key in keys { <kbd>{*key}</kbd> }</dt><dd>{effect}</dd></div>
                    }
                </dl>
                <p class="small muted">{"On the timeline, drag to scrub, and scroll or pinch to zoom."}</p>
                <button>{"Close"}</button>
            </form>
        </dialog>
    }
}

/// Whether a key is meant neither for the browser nor for the element in focus.
fn is_ours(event: &KeyboardEvent, by_pointer: bool) -> bool {
    let target = event.target_dyn_into::<Element>();
    let inside = |selector| {
        let closest = target.as_ref().map(|target| target.closest(selector));
        matches!(closest, Some(Ok(Some(_))))
    };
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_taken = match event.key().as_str() {
        " " if by_pointer => inside(SPACED),
        " " => inside(TYPING) || inside(PRESSABLE),
        _ => inside(TYPING),
    };
    !(modified || is_taken || event.default_prevented())
}

fn action(key: &str, shift: bool, speed: Speed) -> Option<Action> {
    let control = match key {
        " " => Control::PlayOrPause,
        "ArrowLeft" if shift => Control::Nudge(-NUDGE),
        "ArrowRight" if shift => Control::Nudge(NUDGE),
        "ArrowLeft" => Control::Previous,
        "ArrowRight" => Control::Next,
        "Home" => Control::ToStart,
        "End" => Control::ToEnd,
        "[" => Control::Speed(speed.shifted(-1)),
        "]" => Control::Speed(speed.shifted(1)),
        "+" | "=" => Control::Zoom(1.0 / ZOOM_STEP, None),
        "-" => Control::Zoom(ZOOM_STEP, None),
        "0" => Control::ZoomToFit,
        "w" | "W" => return Some(Action::ExplainLatestUpdate),
        "a" | "A" => return Some(Action::ExplainLatestArticle),
        "Escape" => return Some(Action::Select(None)),
        _ => return None,
    };
    Some(Action::Control(control))
}
