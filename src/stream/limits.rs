//! The limits that keep a huge or hostile file from exhausting memory.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(super) const MB: u64 = 1_000_000;
const GB: u64 = 1000 * MB;

/// A JSON Lines file, before or after decompression.
pub(super) const FILE: u64 = 8 * GB;
/// A file in a format that is read whole, and all the text that is held in memory.
pub(super) const HELD: u64 = GB;
/// An XML file or an unpacked workbook, whose readers need several times their size.
pub(super) const MARKUP: u64 = 250 * MB;
/// One line of JSON Lines, or one item of a JSON file.
pub(super) const ROW: u64 = 32 * MB;
/// The text of one document or target.
pub(super) const DOCUMENT: u64 = 5 * MB;
pub(super) const DOCUMENTS: usize = 5_000_000;
/// Levels of JSON or XML. This is also the limit built into serde_json.
pub(super) const NESTING: usize = 128;
/// How many times its size a file may inflate to. Text manages about five.
const INFLATION: u64 = 400;
/// Below this size, any inflation is harmless.
const HARMLESS: u64 = 64 * MB;

/// The most that a compressed file of this size may inflate to.
pub(super) fn inflated(compressed: u64) -> u64 {
    compressed.saturating_mul(INFLATION).max(HARMLESS)
}

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Limit {
    #[error("the file is too large: the limit is {}", Size(FILE))]
    File,
    #[error(
        "too large to hold in memory: the limit is {}; one JSON Lines file may have {}",
        Size(HELD),
        Size(FILE)
    )]
    Held,
    #[error(
        "the file is too large: the limit for XML and unpacked workbooks is {}",
        Size(MARKUP)
    )]
    Markup,
    #[error("the file is too large once decompressed: the limit is {INFLATION} times its own size")]
    Inflation,
    #[error("the line or item is too large: the limit is {}", Size(ROW))]
    Row,
    #[error("the document is too large: the limit is {} of text", Size(DOCUMENT))]
    Document,
    #[error("too many documents: the limit is {DOCUMENTS}")]
    Documents,
    #[error("nested too deeply: the limit is {NESTING} levels")]
    Nesting,
}

struct Size(u64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            bytes @ GB.. => write!(f, "{} GB", bytes / GB),
            bytes => write!(f, "{} MB", bytes / MB),
        }
    }
}
