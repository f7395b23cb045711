//! Keeps text as text in the programs that open an export.

pub(crate) use crate::text::escape::{escape_html, escape_markdown, link_target};
use crate::text::sheet;

/// Without it, Excel does not read a CSV file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file for a spreadsheet, in which no cell is a formula.
pub(crate) fn safe_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    [BYTE_ORDER_MARK.as_bytes(), &sheet::csv(rows)].concat()
}
