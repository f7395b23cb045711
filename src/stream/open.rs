//! An open stream. `load` makes one, and `scan` and `play` read it.

use std::cell::RefCell;

use crate::stream::{Document, Event, Report, index::Index, part::Part, sieve::Sieve};
use crate::text::Language;

/// An event and its documents, ready to be played any number of times.
pub(crate) struct Stream {
    pub(super) event: Event,
    pub(super) parts: Vec<Part>,
    pub(super) sieve: Sieve,
    /// The report before any playing, which each pass starts from.
    pub(super) opening_report: Report,
    pub(super) index: RefCell<Index>,
    /// The fewest documents that make a stream.
    pub(super) least: u64,
    /// The user's word on the language of every document.
    pub(super) language: Option<Language>,
    /// The name to blame for a fault of the whole stream.
    pub(super) sole_file: Option<String>,
}

impl Stream {
    /// The files' event, with the user's words laid over it.
    pub(crate) fn event(&self) -> &Event {
        &self.event
    }

    /// Settles a document's language. The numbers of a follow's fetches mean nothing beside another file's documents.
    pub(super) fn own(&self, mut document: Document) -> Document {
        document.language = self.language.or_else(|| document.language());
        if self.parts.len() > 1 {
            document.fetch = 0;
        }
        document
    }

    /// Whether any file has an event header, and so is already filtered.
    pub(crate) fn has_header(&self) -> bool {
        self.parts.iter().any(|part| part.filtered)
    }
}
