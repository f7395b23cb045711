//! A server that gives scripted answers and remembers what it was asked.

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc},
    thread,
};

use tiny_http::{Header, Response};

pub struct Answer {
    status: u16,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
}

impl Answer {
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        Self {
            body: body.into(),
            ..Self::status(200)
        }
    }

    pub fn status(status: u16) -> Self {
        Self {
            status,
            headers: Vec::new(),
            body: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }
}

/// A request's parameters, and its headers by lower-case name.
pub struct Asked {
    pub parameters: BTreeMap<String, String>,
    pub headers: BTreeMap<String, String>,
}

pub struct Server {
    pub url: String,
    pub asked: mpsc::Receiver<Asked>,
    server: Arc<tiny_http::Server>,
}

impl Server {
    /// Gives these answers in turn, and is then silent.
    pub fn answering(answers: impl IntoIterator<Item = Answer>) -> Self {
        let mut answers = answers.into_iter().collect::<Vec<_>>().into_iter();
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").expect("a free port"));
        let (log, asked) = mpsc::channel();
        let listener = Arc::clone(&server);
        thread::spawn(move || {
            let mut unanswered = Vec::new();
            for request in listener.incoming_requests() {
                log.send(Asked::of(&request)).ok();
                let Some(answer) = answers.next() else {
                    unanswered.push(request);
                    continue;
                };
                let mut response = Response::from_data(answer.body).with_status_code(answer.status);
                for (name, value) in answer.headers {
                    response.add_header(Header::from_bytes(name, value).expect("a valid header"));
                }
                request.respond(response).ok();
            }
            drop(unanswered);
        });
        Self {
            url: format!("http://{}/news", server.server_addr()),
            asked,
            server,
        }
    }

    pub fn requests(&self) -> Vec<Asked> {
        self.asked.try_iter().collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

impl Asked {
    fn of(request: &tiny_http::Request) -> Self {
        let query = request.url().split_once('?').unwrap_or_default().1;
        let header = |header: &Header| {
            (
                header.field.to_string().to_lowercase(),
                header.value.to_string(),
            )
        };
        Self {
            parameters: url::form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            headers: request.headers().iter().map(header).collect(),
        }
    }
}
