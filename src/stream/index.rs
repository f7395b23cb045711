//! What a pass over a stream yields, and what it learns of where the documents are.

use super::{Document, Report, part::Address};

/// What playing a stream yields.
#[derive(Debug, PartialEq)]
pub(crate) enum Item {
    Document(Document),
    /// A big file proved out of order. Forget what came so far: the sorted documents follow.
    Restart,
}

/// A part's number, and an address in it.
pub(super) type Location = (usize, Address);

/// What has been learnt by reading.
#[derive(Default)]
pub(super) struct Index {
    /// The documents of the stream so far, in order.
    pub locations: Vec<Location>,
    pub report: Option<Report>,
    pub complete: bool,
    /// Whether the files give the documents in order, so that reading them again needs no batches.
    pub in_order: bool,
}
