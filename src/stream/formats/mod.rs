//! Recognises a file by its content and hands it to the reader of its format.

mod archive;
mod decode;
mod feed;
mod frame;
mod json;
pub(super) mod json_lines;
mod mend;
mod object;
mod separated;
mod table;
mod target;
mod trec;
mod wcep;
mod workbook;
mod xml;

use super::{
    Problem, ReadError, Source,
    limits::{self, Limit},
    rows::Rows,
    source::{self, Content},
};
pub(crate) use decode::read_text;
pub(super) use target::choose as choose_target;
pub(crate) use target::plain as target_text;

/// The bytes that a file is recognised by, and that show how to read the rest of a big one.
const HEAD: u64 = limits::MB;

/// What a file begins with, and what it then is.
const SIGNATURES: [(&[u8], &str); 5] = [
    (b"%PDF", "a PDF"),
    (
        b"\xD0\xCF\x11\xE0",
        "an old or encrypted Office file (save it as xlsx or CSV)",
    ),
    (b"\x28\xB5\x2F\xFD", "a zstd archive (unpack it first)"),
    (b"\xFD7zXZ", "an xz archive (unpack it first)"),
    (b"BZh9", "a bzip2 archive (unpack it first)"),
];

/// What a file turned out to be.
#[derive(Clone, Copy)]
pub(super) enum Found {
    /// Documents in the named format, all of which were read.
    Whole(&'static str),
    /// Too many to hold, of which only the first were read.
    Start(&'static str),
    Sidecar,
}

/// Files that mean something only beside others.
#[derive(Default)]
pub(super) struct Sidecars {
    pub trec: trec::Collection,
    /// Possible target summaries, by file name.
    pub texts: Vec<(String, String)>,
}

/// Reads a file into `rows`, or only its start if it is JSON Lines of more than `room` bytes.
pub(super) fn read(
    source: &dyn Source,
    room: u64,
    rows: &mut Rows<'_>,
    sidecars: &mut Sidecars,
) -> Result<Found, ReadError> {
    let head = Content::open(source)?.head(HEAD)?;
    if rows.options.encoding.is_some() || !json_lines::recognise(&head) {
        return read_whole(source, &head, rows, sidecars);
    }
    let fits = source.size() <= room && Content::open(source)?.skip(room + 1)? <= room;
    json_lines::read(
        Content::open(source)?,
        if fits { u64::MAX } else { HEAD },
        rows,
    )?;
    Ok(if fits {
        Found::Whole(json_lines::NAME)
    } else {
        Found::Start(json_lines::NAME)
    })
}

/// Reads a file that is not plain JSON Lines, given its first bytes.
fn read_whole(
    source: &dyn Source,
    head: &[u8],
    rows: &mut Rows<'_>,
    sidecars: &mut Sidecars,
) -> Result<Found, ReadError> {
    let unrecognised = |what: &str| Err(Problem::Unrecognised(what.to_owned()).into());
    if head.starts_with(b"PK\x03\x04") {
        return workbook::read(
            &source::read_whole(source, limits::MARKUP, Limit::Markup)?,
            rows,
        );
    }
    if let Some((_, what)) = SIGNATURES
        .iter()
        .find(|(signature, _)| head.starts_with(signature))
    {
        return unrecognised(what);
    }
    let start = decode::lossy(head, rows.options.encoding.as_deref())?;
    if decode::is_binary(&start) {
        return unrecognised("a binary file");
    }
    if xml::recognise(source.name(), &start) {
        return xml::read(source, &start, rows, sidecars);
    }
    let bytes = source::read_whole(source, limits::HELD, Limit::Held)?;
    let text = decode::strict(&bytes, rows.options.encoding.as_deref())?;
    if text.trim().is_empty() {
        Err(Problem::Empty.into())
    } else if json_lines::recognise(start.as_bytes()) {
        json_lines::read(Content::of(text.as_bytes()), u64::MAX, rows)?;
        Ok(Found::Whole(json_lines::NAME))
    } else if let Some(json) = json::recognise(&text) {
        json::read(json, rows)
    } else if sidecars.trec.add_table(source.name(), &text)? {
        Ok(Found::Sidecar)
    } else if !target::has_extension(source.name(), &["csv", "tsv"]) && archive::recognise(&start) {
        archive::read(&text, rows)
    } else if let Some(layout) = separated::recognise(source.name(), &start, rows) {
        separated::read(&text, layout, rows)
    } else {
        sidecars.texts.push((
            source.name().to_owned(),
            target::read(source.name(), &text)?,
        ));
        Ok(Found::Sidecar)
    }
}
