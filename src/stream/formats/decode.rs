//! Turns bytes into text: by a byte-order mark, else by the encoding given, else as UTF-8.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::stream::{
    Problem, ReadError, Source, Spot,
    limits::{self, Limit},
    source,
};

/// The text of a file that may be gzipped.
pub(crate) fn read_text(source: &dyn Source) -> Result<String, ReadError> {
    let read = || {
        Ok(strict(
            &source::read_whole(source, limits::HELD, Limit::Held)?,
            None,
        )?
        .into_owned())
    };
    read().map_err(|error: ReadError| error.in_file(source.name()))
}

/// Refuses bytes that are not valid, naming the line.
pub(super) fn strict<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>, ReadError> {
    match encoding(label, bytes)?.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, used, true) => {
            let spot = spot_of(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            Err(Problem::Encoding(used.name().to_owned()).at(spot))
        }
    }
}

/// For the start of a file, which may end in the middle of a character.
pub(super) fn lossy<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>, Problem> {
    Ok(encoding(label, bytes)?.decode(bytes).0)
}

/// One label is given for all the files of a stream, and must not garble those that are UTF-8.
fn encoding(label: Option<&str>, bytes: &[u8]) -> Result<&'static Encoding, Problem> {
    let Some(label) = label else { return Ok(UTF_8) };
    let named = Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| Problem::UnknownEncoding(label.to_owned()))?;
    Ok(
        if named.is_ascii_compatible() && str::from_utf8(bytes).is_ok() {
            UTF_8
        } else {
            named
        },
    )
}

/// Whether more than one byte in fifty is a control character that text has no use for.
pub(super) fn is_binary(start: &str) -> bool {
    let controls = start
        .bytes()
        .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * 50 > start.len()
}

/// The line that holds the byte at `offset`.
pub(super) fn spot_of(text: &str, offset: usize) -> Spot {
    let before = text.bytes().take(offset);
    Spot::Line(before.filter(|byte| *byte == b'\n').count() as u64 + 1)
}
