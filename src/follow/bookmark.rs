//! What a journal on disk says of itself after a crash: how much is whole, and how much was shown.
//!
//! The lines of a fetch are joined by [`JOINT`], and the last gets its line break only once the
//! fetch's updates have been shown. So a bare line break vouches for everything before it, wherever
//! the file is cut, and to any other reader the difference is only white space.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::stream::parse_time;

/// Ends a line that is followed by more before anything is shown.
const JOINT: &str = " \n";
/// How a journal's header and its documents begin.
const HEADER_START: &[u8] = br#"{"version":1,"event":{"#;
const DOCUMENT_START: &[u8] = br#"{"id":""#;
const EVENT_KEYS: [&str; 8] = [
    "title", "onset", "end", "queries", "query", "target", "credit", "version",
];

/// The state in which a follow found a stream file, and how to go on from there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bookmark {
    /// The bytes up to here have had their updates shown.
    pub shown: usize,
    /// The file's length, less any fragment of a line and any line break that vouches for nothing.
    pub whole: usize,
    /// Whether the last fetch lacks lines, which the next one may bring.
    pub is_cut_short: bool,
    /// Whether the last whole line awaits its line break.
    is_open: bool,
}

impl Bookmark {
    pub fn of(text: &[u8]) -> Self {
        let mut lines: Vec<_> = text.split_inclusive(|byte| *byte == b'\n').collect();
        let is_first = lines.len() == 1;
        let fragment = lines.pop_if(|line| is_fragment(line, is_first));
        let is_joined = |line: &[u8]| line.ends_with(JOINT.as_bytes()) || line.ends_with(b" ");
        let last = lines.last().copied().unwrap_or(b"\n");
        // A file with no joint may be from a release that wrote none, and cut in mid-fetch.
        let is_doubtful = fragment.is_some() && !lines.iter().any(|line| is_joined(line));
        let is_vouched = |line: &[u8]| line.ends_with(b"\n") && !is_joined(line);
        let is_open = !lines.is_empty() && (is_doubtful || !is_vouched(last));

        let mut shown: usize = lines.iter().map(|line| line.len()).sum();
        let padding = last.len() - last.trim_ascii_end().len();
        let whole = if is_open { shown - padding } else { shown };
        let mut unshown = is_open.then(|| fetch_of(last));
        for line in lines.iter().rev() {
            let fetch = fetch_of(line);
            if fetch == 0 || unshown.is_none() || is_vouched(line) && unshown != Some(fetch) {
                break;
            }
            (shown, unshown) = (shown - line.len(), Some(fetch));
        }
        Self {
            shown: shown.min(whole),
            whole,
            is_cut_short: is_joined(last) && fetch_of(last) > 0,
            is_open,
        }
    }

    /// What to append, after the whole bytes, for the lines of a fetch.
    pub fn add(&mut self, lines: &str) -> String {
        let before = self.is_open.then_some("").into_iter();
        let text = Vec::from_iter(before.chain(lines.lines())).join(JOINT);
        self.is_open |= !text.is_empty();
        text
    }

    /// What to append once every update so far has been shown.
    pub fn vouch(&mut self) -> &'static str {
        if std::mem::take(&mut self.is_open) {
            "\n"
        } else {
            ""
        }
    }
}

/// Whether a last line is the beginning of one that a follow writes.
fn is_fragment(line: &[u8], is_first: bool) -> bool {
    let start = if is_first {
        HEADER_START
    } else {
        DOCUMENT_START
    };
    !line.ends_with(b"\n")
        && line.iter().zip(start).all(|(a, b)| a == b)
        && serde_json::from_slice::<serde::de::IgnoredAny>(line).is_err_and(|error| error.is_eof())
}

/// The number of the fetch that brought a line; 0 if no follow wrote it.
fn fetch_of(line: &[u8]) -> u64 {
    #[derive(Deserialize)]
    struct Marks {
        fetch: u64,
        #[serde(rename = "via")]
        _via: String,
    }
    serde_json::from_slice(line).map_or(0, |marks: Marks| marks.fetch)
}

/// Whether whole lines are a stream file, as against a model, settings, updates or any other JSON.
pub(crate) fn is_stream_file(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.filter(|line| !line.trim().is_empty());
    let mut rows = lines
        .clone()
        .map(|line| serde_json::from_str::<Map<_, _>>(line).unwrap_or_default());
    let Some(first) = rows.next() else {
        return true;
    };
    let is_stream = match first.get("event").and_then(Value::as_object) {
        Some(event) if !is_document(&first) => {
            let is_plain = first.keys().all(|key| key == "event" || key == "version")
                && event.keys().all(|key| EVENT_KEYS.contains(&key.as_str()));
            is_plain || rows.any(|row| is_document(&row))
        }
        _ => is_document(&first),
    };
    is_stream || lines.rev().any(|line| fetch_of(line.as_bytes()) > 0)
}

/// An update has a time and a text too, but names its document.
fn is_document(row: &Map<String, Value>) -> bool {
    let is_time = |time: &Value| time.is_number() || time.as_str().and_then(parse_time).is_some();
    row.get("time").is_some_and(is_time)
        && ["title", "text", "sentences"]
            .iter()
            .any(|key| row.contains_key(*key))
        && !row.contains_key("doc")
}
