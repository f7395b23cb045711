//! The network.

use std::{pin::pin, time::Duration};

use futures::future::{Either, select};
use gloo::utils::window;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReferrerPolicy, RequestCache, RequestCredentials,
    RequestInit, Response, Url,
};
use yew::platform::time::sleep;

use crate::{
    follow::{Address, AddressError, AddressParts, Reply, SIZE_LIMIT, TIME_LIMIT_SECONDS, Trouble},
    web::base::dom,
};

/// Checks an address with the parser that will fetch it.
pub(super) fn address(typed: &str) -> Result<Address, AddressError> {
    let parts = Url::new(typed).ok().map(|url| AddressParts {
        href: url.href(),
        scheme: url.protocol().trim_end_matches(':').to_owned(),
        host: url.host(),
        has_credentials: !url.username().is_empty() || !url.password().is_empty(),
    });
    Address::new(typed, parts)
}

/// Fetches an address with no cookies and no referrer. Dropping the future abandons the request.
pub(super) async fn get(address: &Address) -> Result<Reply, Trouble> {
    if address.is_insecure()
        && window()
            .location()
            .protocol()
            .is_ok_and(|own| own == "https:")
    {
        return Err(Trouble::Insecure);
    }
    let limit = sleep(Duration::from_secs(TIME_LIMIT_SECONDS.into()));
    match select(pin!(fetch(address)), pin!(limit)).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => Err(Trouble::TimedOut(TIME_LIMIT_SECONDS)),
    }
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn fetch(address: &Address) -> Result<Reply, Trouble> {
    let abort = AbortOnDrop(AbortController::new().map_err(failure)?);
    let init = RequestInit::new();
    init.set_signal(Some(&abort.0.signal()));
    init.set_credentials(RequestCredentials::Omit);
    init.set_referrer_policy(ReferrerPolicy::NoReferrer);
    // The browser then asks "if modified" by itself. Headers of ours would need the server's leave.
    init.set_cache(RequestCache::NoCache);
    let response = JsFuture::from(window().fetch_with_str_and_init(address.href(), &init)).await;
    let response: Response = response.map_err(failure)?.unchecked_into();
    let body = body(&response).await?;
    let header = |name: &str| response.headers().get(name).ok()?;
    let mut reply = Reply::new(response.status(), header, body, dom::now())?;
    reply.address = self::address(&response.url()).ok();
    Ok(reply)
}

/// Reads in chunks, so that a reply with no end stops at the limit.
async fn body(response: &Response) -> Result<Vec<u8>, Trouble> {
    let mut body = Vec::new();
    let Some(stream) = response.body() else {
        return Ok(body);
    };
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    loop {
        let read = JsFuture::from(reader.read()).await;
        let chunk = read.and_then(|read| Reflect::get(&read, &"value".into()));
        let chunk = chunk.map_err(|_| Trouble::Malformed("it was cut short".to_owned()))?;
        let Some(chunk) = chunk.dyn_ref::<Uint8Array>() else {
            return Ok(body);
        };
        if body.len() + chunk.length() as usize > SIZE_LIMIT {
            return Err(Trouble::TooLarge);
        }
        body.extend(chunk.to_vec());
    }
}

/// Browsers give the same error for every failure, on purpose.
fn failure(_: JsValue) -> Trouble {
    match window().navigator().on_line() {
        true => Trouble::DownOrRefused,
        false => Trouble::Offline,
    }
}
