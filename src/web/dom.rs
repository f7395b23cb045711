//! Small helpers for talking to the browser.

use js_sys::{Array, ArrayBuffer, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, MessageChannel, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The value of the input, select or text area that an event came from.
pub(crate) fn value(event: &Event) -> String {
    let value = event
        .target()
        .and_then(|target| text_property(&target, "value"));
    value.unwrap_or_default()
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

/// Gives a buffer's memory back at once, by sending it to a closed port. Left to the collector, the
/// spent pieces of a large file pile up by the dozen.
pub(crate) fn release(buffer: &ArrayBuffer) {
    log_failure(MessageChannel::new().and_then(|channel| {
        channel.port2().close();
        channel.port1().close();
        channel
            .port1()
            .post_message_with_transferable(&JsValue::NULL, &Array::of1(buffer))
    }));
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
