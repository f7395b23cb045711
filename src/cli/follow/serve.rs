//! Offers the followed stream to the page: on the loopback interface, at one secret path, to read only.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use anyhow::anyhow;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::follow::Address;

/// Any page may read the reply, since only one that was given the link can ask for it.
const HEADERS: [(&str, &str); 5] = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Allow-Private-Network", "true"),
    ("Cache-Control", "no-cache"),
    ("Content-Type", "text/plain; charset=utf-8"),
    ("X-Content-Type-Options", "nosniff"),
];

#[derive(Clone)]
pub(super) struct Offer {
    host: String,
    path: String,
    stream: Arc<Mutex<Vec<u8>>>,
}

impl Offer {
    pub fn open() -> anyhow::Result<Self> {
        let server = Server::http("127.0.0.1:0")
            .map_err(|error| anyhow!("nothing can be served: {error}"))?;
        let offer = Self {
            host: server.server_addr().to_string(),
            path: format!("/{}/stream.jsonl", uuid::Uuid::new_v4().simple()),
            stream: Arc::default(),
        };
        let served = offer.clone();
        thread::spawn(move || {
            server
                .incoming_requests()
                .for_each(|request| served.answer(request))
        });
        Ok(offer)
    }

    pub fn link(&self, page: &Address) -> String {
        format!("{}#feed=http://{}{}", page.href(), self.host, self.path)
    }

    /// Adds lines of the journal.
    pub fn add(&self, lines: &[u8]) {
        let mut stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        if !lines.trim_ascii().is_empty() {
            stream.extend([lines.trim_ascii(), b"\n"].concat());
        }
    }

    fn answer(&self, request: Request) {
        let stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        let tag = format!("\"{}\"", stream.len());
        let is_known =
            |header: &Header| header.field.equiv("If-None-Match") && header.value == tag.as_str();
        let (status, body) = match request.method() {
            _ if request.url() != self.path => (404, Vec::new()),
            Method::Get if request.headers().iter().any(is_known) => (304, Vec::new()),
            Method::Get => (200, stream.clone()),
            Method::Options => (204, Vec::new()),
            _ => (405, Vec::new()),
        };
        drop(stream);
        let headers = HEADERS
            .into_iter()
            .chain([("ETag", tag.as_str())])
            .filter(|_| status != 404);
        let headers = headers.filter_map(|(name, value)| Header::from_bytes(name, value).ok());
        let response = headers.fold(
            Response::from_data(body).with_status_code(status),
            Response::with_header,
        );
        // A page that has gone away needs no answer.
        request.respond(response).ok();
    }
}
