//! The way in: files and options make a `Stream`.

use std::cell::RefCell;

use super::{
    Event, Formats, ReadError, ReadOptions, Report, Source, index::Index, limits::MB, load::Loader,
    part::Part, sieve::Sieve,
};

/// JSON Lines is held in memory up to this many bytes in all. Beyond that it is read as it plays.
const HOLD: u64 = 16 * MB;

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
    /// The name to blame for a fault of the whole stream.
    pub(super) sole_file: Option<String>,
}

impl Stream {
    /// Opens files that must hold at least two documents between them.
    pub(crate) fn open(
        sources: Vec<Box<dyn Source>>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Self::open_at_least(2, sources, options)
    }

    /// Opens files that may hold as few as one document, or with 0, none.
    pub(crate) fn open_at_least(
        least: u64,
        sources: Vec<Box<dyn Source>>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Self::open_with(Formats::ALL, least, sources, options)
    }

    /// Opens files with the given readers; a program links only those that it names.
    pub(crate) fn open_with(
        formats: Formats,
        least: u64,
        sources: Vec<Box<dyn Source>>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Loader::new(formats, options, HOLD)?.load(least, sources)
    }

    /// The files' event, with the user's words laid over it.
    pub(crate) fn event(&self) -> &Event {
        &self.event
    }

    /// Whether any file has an event header, and so is already filtered.
    pub(crate) fn has_header(&self) -> bool {
        self.parts.iter().any(|part| part.filtered)
    }
}
