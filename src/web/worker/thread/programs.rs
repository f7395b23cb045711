//! The workers' programs, of this page's own release and no other.
//!
//! The page lists the hash of each file. A program is fetched once, checked, and kept for as long as the
//! page is open, so that a later release on the server cannot take its place.

use std::{cell::RefCell, collections::BTreeMap};

use base64::{Engine, prelude::BASE64_STANDARD};
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, BlobPropertyBag, RequestCache, RequestInit, Response, Url};

/// Where www/thread.js keeps the program that it was given, for the workers that it starts.
const OWN: &str = "program";

thread_local!(static KEPT: RefCell<BTreeMap<&'static str, Promise>> = RefCell::default());

/// What www/thread.js starts: the address of the program's script, and its compiled module.
pub(super) async fn get(name: &'static str) -> Result<JsValue, JsValue> {
    if let Some(own) = Reflect::get(&js_sys::global(), &OWN.into())
        .ok()
        .filter(Array::is_array)
    {
        return Ok(own);
    }
    let loading = KEPT.with_borrow_mut(|kept| {
        kept.entry(name)
            .or_insert_with(|| future_to_promise(load(name)))
            .clone()
    });
    JsFuture::from(loading)
        .await
        .inspect_err(|_| drop(KEPT.with_borrow_mut(|kept| kept.remove(name))))
}

async fn load(name: &str) -> Result<JsValue, JsValue> {
    let (script, module) = futures::try_join!(
        fetch(format!("{name}.js")),
        fetch(format!("{name}_bg.wasm"))
    )?;
    let kind = BlobPropertyBag::new();
    kind.set_type("text/javascript");
    let script = Blob::new_with_buffer_source_sequence_and_options(&Array::of1(&script), &kind)?;
    let module = JsFuture::from(WebAssembly::compile(&module)).await?;
    Ok(Array::of2(&Url::create_object_url_with_blob(&script)?.into(), &module).into())
}

/// The bytes of a file, if they are this release's.
async fn fetch(path: String) -> Result<JsValue, JsValue> {
    let init = RequestInit::new();
    init.set_integrity(&integrity(&path).ok_or("the page does not list its files")?);
    init.set_cache(RequestCache::NoCache);
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(&path, &init))
        .await?
        .unchecked_into();
    JsFuture::from(response.array_buffer()?).await
}

fn integrity(path: &str) -> Option<String> {
    let listed = document()
        .query_selector(&format!("meta[name='sha256:{path}']"))
        .ok()??;
    let hex = listed.get_attribute("content")?;
    let bytes = (0..hex.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
    Some(format!(
        "sha256-{}",
        BASE64_STANDARD.encode(bytes.collect::<Option<Vec<_>>>()?)
    ))
}
