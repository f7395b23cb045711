//! Reads a journal back, fetch by fetch, and filters each fetch as a file would be.
//!
//! Within a fetch documents are in time order. One that is older than an earlier fetch's stays
//! where it arrived, so it can add updates but never changes those before it.

use serde::Deserialize;
use serde_json::Value;

use super::Origin;
use crate::stream::{
    Bytes, Document, Event, Problem, ReadError, ReadOptions, Report, Source, Spot, Stream, Time,
};

const BLANK_HEADER: &[u8] = br#"{"event":{}}"#;
/// Shows a file to be JSON Lines, however long its first document is.
const BLANK_LINE: &[u8] = b"{}";

/// The place reached in a journal.
pub(crate) struct Playback {
    options: ReadOptions,
    header: Option<Vec<u8>>,
    event: Event,
    report: Report,
}

impl Playback {
    pub fn new(options: ReadOptions) -> Result<Self, ReadError> {
        Ok(Self {
            event: open(None, &[], &options)?.event().clone(),
            options,
            header: None,
            report: Report::default(),
        })
    }

    /// The event, which is settled by the first fetch that has any document.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// How many documents were read, kept and left out so far, and any suggested query.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Reads the journal's next lines, and gives the documents that pass for each fetch in them.
    pub fn read(&mut self, text: &[u8]) -> Result<Vec<Vec<Document>>, ReadError> {
        let (header, lines) = lines(text)?;
        if let Some(header) = header {
            self.event = open(Some(header), &[], &self.options)?.event().clone();
            self.header = Some(header.to_vec());
        }
        let fetches = lines.chunk_by(|a, b| a.fetch == b.fetch);
        fetches.map(|lines| self.fetch(lines)).collect()
    }

    fn fetch(&mut self, lines: &[Line<'_>]) -> Result<Vec<Document>, ReadError> {
        let stream = open(self.header.as_deref(), lines, &self.options)?;
        let (documents, report) = (stream.documents()?, stream.report());
        if self.report.read == 0 {
            self.event = stream.event().clone();
            self.report.suggested_query = report.suggested_query;
        }
        self.report.read += report.read;
        self.report.kept += report.kept;
        self.report.has_wiki_edits |= report.has_wiki_edits;
        self.report.off_query += report.off_query;
        self.report.outside_window += report.outside_window;
        Ok(documents)
    }
}

/// A document's line. In a stream file that is no journal, all belong to fetch 0.
#[derive(Deserialize)]
pub(super) struct Line<'a> {
    #[serde(default)]
    pub fetch: u64,
    #[serde(default)]
    via: Origin,
    id: Option<Value>,
    time: Option<Value>,
    event: Option<Value>,
    #[serde(skip)]
    text: &'a [u8],
}

impl Line<'_> {
    /// Its source, time and id.
    pub fn place(&self) -> Option<(Origin, (Time, String))> {
        let (time, id) = (self.time.as_ref()?.as_str()?, self.id.as_ref()?.as_str()?);
        Some((self.via, (time.parse().ok()?, id.to_owned())))
    }
}

/// The header's line, if there is one, and the others.
pub(super) fn lines(text: &[u8]) -> Result<(Option<&[u8]>, Vec<Line<'_>>), ReadError> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let (mut header, mut lines) = (None, Vec::new());
    for (text, number) in text.split(|byte| *byte == b'\n').zip(1..) {
        if text.trim_ascii().is_empty() {
            continue;
        }
        let line: Line<'_> = serde_json::from_slice(text).map_err(|_| ReadError {
            spot: Some(Spot::Line(number)),
            ..Problem::Broken("not a whole line of a stream file in JSON Lines".to_owned()).into()
        })?;
        if line.time.is_none() && line.event.as_ref().is_some_and(Value::is_object) {
            header.get_or_insert(text);
        } else {
            lines.push(Line { text, ..line });
        }
    }
    Ok((header, lines))
}

/// Opens lines as two files: a feed's, which the query filters, and the rest under the header.
pub(super) fn open(
    header: Option<&[u8]>,
    lines: &[Line<'_>],
    options: &ReadOptions,
) -> Result<Stream, ReadError> {
    let file = |name: &str, first: &[u8], from_feeds: bool| -> Box<dyn Source> {
        let lines = lines
            .iter()
            .filter(|line| line.via.is_about_anything() == from_feeds);
        let mut texts = vec![first];
        texts.extend(lines.map(|line| line.text));
        Box::new(Bytes::new(name, texts.join(&b'\n')))
    };
    let files = vec![
        file("the event's record", header.unwrap_or(BLANK_HEADER), false),
        file("the feeds' record", BLANK_LINE, true),
    ];
    // How the replies were to be read has no bearing on the journal, which has the usual keys.
    let options = ReadOptions {
        queries: options.queries.clone(),
        onset: options.onset,
        end: options.end,
        language: options.language,
        target: options.target.clone(),
        ..ReadOptions::default()
    };
    Stream::open_at_least(0, files, &options)
}
