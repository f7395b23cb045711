//! CSV and TSV, with whichever separator makes a table of the file.

use std::borrow::Cow;

use super::{
    Found,
    decode::spot_of,
    table::{self, Header},
    target,
};
use crate::stream::{
    Problem, ReadError, Spot,
    delimited::{MOST_COLUMNS, records, sniff},
    rows::Rows,
};

pub(super) struct Layout {
    separator: u8,
    header: Header,
}

/// The layout, unless the file reads better as prose.
pub(super) fn recognise(name: &str, start: &str, rows: &mut Rows<'_>) -> Option<Layout> {
    let judge = |top: &[Vec<String>]| {
        let header = Header::find(top, rows);
        let body = top.get(header.first_row..).unwrap_or_default();
        let width = body.first().map_or(0, Vec::len).max(header.width());
        let even_rows = body
            .iter()
            .filter(|row| width > 1 && row.len() == width)
            .count();
        let looks_tabular = header.known_roles > 1
            || even_rows * 2 > body.len() && header.timed_rows * 2 > body.len();
        ((looks_tabular, header.known_roles, even_rows), header)
    };
    let (separator, (looks_tabular, ..), header) = sniff(start, table::TOP, judge)?;
    let named_as_table = target::has_extension(name, &["csv", "tsv", "tab"]);
    (named_as_table || looks_tabular && !target::is_markdown(name))
        .then_some(Layout { separator, header })
}

pub(super) fn read(
    text: &str,
    Layout { separator, header }: Layout,
    rows: &mut Rows<'_>,
) -> Result<Found, ReadError> {
    let text = &*tightened(text, separator);
    let fault = quoting_fault(text, separator);
    if let Some(Fault::Runaway(offset)) = fault.filter(|_| separator != b'\t') {
        return Err(Problem::Unbounded(
            "a quotation mark opens a field and never closes it".to_owned(),
        )
        .at(spot_of(text, offset)));
    }
    // Many programs write tabs with no quoting at all, so that a quotation mark is only text.
    let quoting = separator != b'\t' || fault.is_none();
    for (line, record) in records(text, separator, quoting).skip(header.first_row) {
        let spot = Spot::Line(line);
        let surplus = header.width() > 0
            && record
                .iter()
                .skip(header.width())
                .any(|value| !value.trim().is_empty());
        if surplus || record.len() > MOST_COLUMNS {
            let (found, named) = (record.len(), header.width());
            let message = format!(
                "the row has {found} fields but the header has {named}; a text that holds the separator needs quotation marks"
            );
            rows.broken(Problem::Broken(message).at(spot))?;
        } else {
            header.push(spot, record.iter(), rows)?;
        }
    }
    Ok(Found::Whole(if separator == b'\t' { "TSV" } else { "CSV" }))
}

/// Without the spaces between a separator and the quotation mark that opens a field.
fn tightened(text: &str, separator: u8) -> Cow<'_, str> {
    let separator = char::from(separator);
    if separator == '\t' || !text.contains(&format!("{separator} \"")) {
        return text.into();
    }
    let (mut tight, mut is_quoted, mut has_closed) =
        (String::with_capacity(text.len()), false, false);
    for piece in text.split('"') {
        let kept = Some(piece.trim_end_matches(' '))
            .filter(|kept| !is_quoted && kept.ends_with(separator))
            .unwrap_or(piece);
        tight.push_str(kept);
        // A doubled mark goes on inside the field, and one in a bare field is only text.
        let opens = !is_quoted
            && (tight.is_empty()
                || kept.ends_with([separator, '\n', '\r'])
                || (has_closed && piece.is_empty()));
        (has_closed, is_quoted) = (is_quoted, opens);
        tight.push('"');
    }
    tight.pop();
    tight.into()
}

#[derive(Clone, Copy)]
enum Fault {
    /// Text goes on after a field's closing quotation mark.
    Loose,
    /// The quotation mark at this offset would swallow the rows after it.
    Runaway(usize),
}

/// The csv crate accepts any quoting, and so would lose rows without a word.
fn quoting_fault(text: &str, separator: u8) -> Option<Fault> {
    let bytes = text.as_bytes();
    let is_edge =
        |byte: Option<&u8>| byte.is_none_or(|byte| [separator, b'\r', b'\n'].contains(byte));
    let mut marks = memchr::memchr_iter(b'"', bytes).peekable();
    let mut fault = None;
    while let Some(open) = marks.find(|at| is_edge(bytes[..*at].last())) {
        let close = loop {
            match marks.next() {
                Some(at) if marks.next_if_eq(&(at + 1)).is_some() => {}
                Some(at) => break at,
                None => return Some(Fault::Runaway(open)),
            }
        };
        if !is_edge(bytes[close + 1..].iter().find(|byte| **byte != b' ')) {
            if bytes[open..close].contains(&b'\n') {
                return Some(Fault::Runaway(open));
            }
            fault = Some(Fault::Loose);
        }
    }
    fault
}
