//! What is asked of a server, what it answers, and what can go wrong in between.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Address;
use crate::stream::{self, ReadError, Time};

/// The longest that a request may take, from connecting to its last byte.
pub(crate) const TIME_LIMIT_SECONDS: u32 = 30;
/// The largest reply, in bytes once any transfer compression is undone.
pub(crate) const SIZE_LIMIT: usize = 25_000_000;
const NOT_MODIFIED: u16 = 304;
/// How much of a server's own words a message quotes, in characters.
const QUOTED: usize = 200;

/// Where documents came from, which decides whether the query still has to filter them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// A feed, which may be about anything.
    Feed,
    /// GDELT, which has searched the whole text of articles whose headlines alone it gives.
    Gdelt,
    /// The posts under a hashtag, which is their filter.
    Mastodon,
    /// The posts of an account, which may be about anything.
    Bluesky,
    /// The edits to the event's article.
    Wikipedia,
    /// A stream file with an event header, which is already filtered.
    #[default]
    #[serde(other)]
    Stream,
}

impl Origin {
    pub(super) fn is_about_anything(self) -> bool {
        matches!(self, Self::Feed | Self::Bluesky)
    }
}

/// A GET request.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub address: Address,
    pub origin: Origin,
    /// Of the last reply that was read.
    pub(super) known: Version,
}

/// What tells one state of a feed from the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Version {
    etag: Option<String>,
    modified: Option<String>,
    digest: Option<u64>,
}

impl Request {
    /// The headers that let the server answer "not modified". A browser adds these by itself.
    pub fn conditions(&self) -> Vec<(&'static str, &str)> {
        let headers = [
            ("If-None-Match", &self.known.etag),
            ("If-Modified-Since", &self.known.modified),
        ];
        let given = headers.into_iter();
        given
            .filter_map(|(name, value)| Some((name, value.as_deref()?)))
            .collect()
    }

    /// Whether the reply differs from the last one, and so is worth reading.
    pub fn is_changed_in(&self, reply: &Reply) -> bool {
        (reply.version.as_ref()).is_some_and(|version| version.digest != self.known.digest)
    }
}

/// A successful reply.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub body: Vec<u8>,
    /// The address that answered, which after a redirect is not the one asked.
    pub address: Option<Address>,
    /// The encoding that its `Content-Type` names.
    pub(super) charset: Option<String>,
    /// `None` for "not modified".
    pub(super) version: Option<Version>,
    /// For how many seconds the server says that it will not change.
    pub(super) fresh_for: Option<u32>,
}

impl Reply {
    /// Judges a response by its status. `header` looks one up by its lower-case name.
    pub fn new(
        status: u16,
        header: impl Fn(&str) -> Option<String>,
        body: Vec<u8>,
        now: Time,
    ) -> Result<Self, Trouble> {
        let reset = || {
            header("x-ratelimit-reset")
                .or(header("ratelimit-reset"))
                .filter(|_| status == 429)
        };
        let wait = header("retry-after")
            .or_else(reset)
            .and_then(|text| seconds_to_wait(&text, now));
        let version = match status {
            429 => return Err(Trouble::Busy { status, wait }),
            503 if wait.is_some() => return Err(Trouble::Busy { status, wait }),
            NOT_MODIFIED => None,
            200..300 => Some(Version {
                etag: header("etag"),
                modified: header("last-modified"),
                digest: Some(xxh3_64(&body)),
            }),
            _ => return Err(Trouble::Status(status)),
        };
        Ok(Self {
            body,
            address: None,
            charset: header("content-type").and_then(|text| charset(&text)),
            version,
            fresh_for: header("cache-control").and_then(|text| max_age(&text)),
        })
    }
}

/// A number of seconds, or a date in any form.
fn seconds_to_wait(text: &str, now: Time) -> Option<u32> {
    let until_date = || Some(stream::parse_time(text)?.seconds_since(now).ceil() as u32);
    let is_span = |seconds: &u32| *seconds < 1_000_000_000;
    text.trim().parse().ok().filter(is_span).or_else(until_date)
}

fn charset(content_type: &str) -> Option<String> {
    let lower = content_type.to_lowercase();
    let label = lower
        .split(';')
        .find_map(|part| part.trim().strip_prefix("charset="))?;
    Some(label.trim_matches(['"', '\'', ' ']).to_owned())
}

fn max_age(cache_control: &str) -> Option<u32> {
    let mut directives = cache_control.split(',').map(str::trim);
    directives.find_map(|directive| directive.strip_prefix("max-age=")?.parse().ok())
}

/// Why a request brought nothing. Each is a sentence, to follow the name of what was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("It could not be reached ({0}).")]
    Unreachable(String),
    #[error(
        "It could not be fetched. Either it is down, or it refuses cross-origin requests (CORS), \
         as many feeds do. A web page cannot tell which."
    )]
    DownOrRefused,
    #[error(
        "This page is served over HTTPS, so the browser will not let it fetch an http address."
    )]
    Insecure,
    #[error("This device is offline.")]
    Offline,
    #[error("It timed out: no whole reply came within {0} seconds.")]
    TimedOut(u32),
    #[error("Its reply is too large: the limit is {} MB.", SIZE_LIMIT / 1_000_000)]
    TooLarge,
    #[error("It is busy and asks for fewer requests (status {status}).")]
    Busy { status: u16, wait: Option<u32> },
    #[error(
        "It is probably busy. It turns many calls away without saying so, and is asked again shortly."
    )]
    ProbablyBusy,
    /// Asking again would not help.
    #[error("{0}")]
    Refused(String),
    #[error("It answered with status {0}{meaning}.", meaning = meaning(*.0))]
    Status(u16),
    #[error("It answered: “{0}”")]
    Said(String),
    #[error("Its reply could not be read: {}.", placed(.0))]
    Unreadable(Box<ReadError>),
    #[error("Its reply could not be read: {0}.")]
    Malformed(String),
}

impl Trouble {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy { .. } | Self::ProbablyBusy)
    }

    /// The server's own words, cut short and made safe to print in a terminal.
    pub(super) fn said(words: &str) -> Self {
        let words = words.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        Self::Said(words.join(" ").chars().take(QUOTED).collect())
    }
}

impl From<ReadError> for Trouble {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(Box::new(error))
    }
}

fn meaning(status: u16) -> &'static str {
    match status {
        401 | 403 => " (not allowed without credentials, which Tidings never sends)",
        404 | 410 => " (nothing is at that address)",
        500.. => " (a fault of the server)",
        _ => "",
    }
}

/// The error without its file, which the message has named already.
fn placed(error: &ReadError) -> ReadError {
    ReadError {
        file: None,
        ..error.clone()
    }
}
