//! Small helpers for talking to the browser.

use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::stream::Time;

/// The value of the input, select or text area that an event came from.
pub(crate) fn value(event: &Event) -> String {
    let value = event
        .target()
        .and_then(|target| text_property(&target, "value"));
    value.unwrap_or_default()
}

/// The time by the wall clock.
pub(crate) fn now() -> Time {
    Time::from_millis(js_sys::Date::now() as i64)
}

/// What a JavaScript error says.
pub(crate) fn describe(error: &JsValue) -> String {
    let message = error
        .as_string()
        .or_else(|| text_property(error, "message"));
    message.unwrap_or_else(|| "no reason was given".to_owned())
}

/// Sends to the console a failure about which the user can do nothing.
pub(crate) fn log_failure<T>(result: Result<T, JsValue>) {
    if let Err(error) = result {
        gloo::console::error!(error);
    }
}

/// Has a spent piece of a large file collected soon. Left alone, such pieces pile up by the dozen.
/// A larger buffer that is never touched takes no memory, but counts towards the next collection.
pub(crate) fn hasten_collection(spent: &Uint8Array) {
    const TIMES_LARGER: u32 = 4;
    const MOST_BYTES: u32 = 16 << 20;
    ArrayBuffer::new(spent.length().saturating_mul(TIMES_LARGER).min(MOST_BYTES));
}

/// The first element that matches a CSS selector.
pub(crate) fn find(selector: &str) -> Option<Element> {
    gloo::utils::document().query_selector(selector).ok()?
}

/// Scrolls an element to the middle of the screen.
pub(crate) fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

fn text_property(object: &JsValue, name: &str) -> Option<String> {
    Reflect::get(object, &name.into()).ok()?.as_string()
}
