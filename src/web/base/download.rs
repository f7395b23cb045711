//! Having the browser save a file.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlAnchorElement;

use crate::{text::words, web::base::dom};

/// How long a saved file's address stays valid, for browsers that first ask where to put it.
const GRACE_MS: u32 = 600_000;
const STEM_WORDS: usize = 8;

/// Has the browser save a file.
pub(crate) fn download(name: &str, mime: &str, bytes: &[u8]) {
    download_blob(name, Blob::new_with_options(bytes, Some(mime)).into());
}

pub(crate) fn download_blob(name: &str, blob: web_sys::Blob) {
    let address = ObjectUrl::from(blob);
    dom::log_failure(click_link(name, &address));
    Timeout::new(GRACE_MS, move || drop(address)).forget();
}

fn click_link(name: &str, address: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
    Ok(())
}

/// The start of a file's name, made from a title.
pub(crate) fn file_stem(title: &str) -> String {
    let words: Vec<_> = words::lowercase(title).take(STEM_WORDS).collect();
    if words.is_empty() {
        return "tidings".to_owned();
    }
    words.join("-")
}
