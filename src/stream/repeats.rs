//! Finds exact repeats among documents that come in time order.
//!
//! A repeat has the same time, title and text as an earlier document, unless the two say that they
//! are different: the first of address, id and source that both give decides. So one article in
//! two exports counts once, and wire copy that two outlets publish in the same minute counts twice.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::{Document, Time};

const MARKS: usize = 3;

/// All that is kept of a document to recognise it again.
#[derive(Clone, Copy)]
pub(super) struct Identity {
    /// Its fetch and its time, by which a stream is played.
    pub order: (u32, Time),
    pub fingerprint: u64,
    /// Hashes of its address, id and source; 0 for one that it lacks.
    marks: [u64; MARKS],
}

impl Identity {
    pub(super) fn of(document: &Document) -> Self {
        let marks = [
            document.url.as_deref(),
            Some(&document.id),
            document.source.as_deref(),
        ];
        let hash = |mark: Option<&str>| {
            mark.filter(|mark| !mark.is_empty())
                .map_or(0, |mark| xxh3_64(mark.as_bytes()))
        };
        Self {
            order: (document.fetch, document.time),
            fingerprint: document.fingerprint(),
            marks: marks.map(hash),
        }
    }

    /// One bit for each mark that it has.
    fn shape(&self) -> u8 {
        (0..MARKS)
            .map(|at| u8::from(self.marks[at] != 0) << at)
            .sum()
    }

    /// The first of its marks among those in `shape`, or 0.
    fn deciding_mark(&self, shape: u8) -> u64 {
        let first = (self.shape() & shape).trailing_zeros() as usize;
        self.marks.get(first).copied().unwrap_or(0)
    }
}

/// The documents seen at the latest time; a repeat can have no other.
#[derive(Default)]
pub(super) struct Repeats {
    order: (u32, Time),
    /// Fingerprint, shape and mark, for every mark by which a later document might be compared.
    seen: FxHashSet<(u64, u8, u64)>,
}

impl Repeats {
    /// Whether the document is new, in which case it is remembered.
    pub(super) fn admit(&mut self, identity: &Identity) -> bool {
        if identity.order != self.order {
            self.order = identity.order;
            self.seen.clear();
        }
        let key = |shape, mark| (identity.fingerprint, shape, mark);
        if (0..1 << MARKS).any(|shape| {
            self.seen
                .contains(&key(shape, identity.deciding_mark(shape)))
        }) {
            return false;
        }
        let marks = identity.marks.into_iter().chain([0]);
        self.seen
            .extend(marks.map(|mark| key(identity.shape(), mark)));
        true
    }
}
