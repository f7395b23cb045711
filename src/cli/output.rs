//! Standard output and standard error. Everything that is printed goes through here, so that a
//! full or closed stream never panics, and no text of a user's can give a terminal orders.

use std::{
    borrow::Cow,
    fmt::{Display, Write as _},
    io::{self, BufWriter, Read, Write},
};

use anyhow::Context;
use same_file::Handle;
use serde::Serialize;

const UNWRITABLE: &str = "cannot write to standard output";

/// Prints each row as one line of JSON.
pub(super) fn json_lines<T: Serialize>(rows: impl IntoIterator<Item = T>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for row in rows {
        writeln!(out, "{}", harmless(&serde_json::to_string(&row)?)).context(UNWRITABLE)?;
    }
    out.flush().context(UNWRITABLE)
}

/// Prints text that is meant to be read.
pub(super) fn text(text: &str) -> anyhow::Result<()> {
    print(harmless(text).as_bytes())
}

/// Prints the content of a data file: exactly into a file, and else as [`text`], since a pipe may
/// end at a terminal.
pub(super) fn data(bytes: &[u8]) -> anyhow::Result<()> {
    let is_file = |out: Handle| out.as_file().metadata().is_ok_and(|out| out.is_file());
    if Handle::stdout().is_ok_and(is_file) {
        print(bytes)
    } else {
        text(&String::from_utf8_lossy(bytes))
    }
}

fn print(bytes: &[u8]) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    (out.write_all(bytes).and_then(|()| out.flush())).context(UNWRITABLE)
}

/// Says something on standard error. Work goes on if that fails, as there is nowhere left to say so.
pub(super) fn note(message: impl Display) {
    writeln!(io::stderr(), "{}", harmless(&message.to_string())).ok();
}

/// The text with every control character but tabs and line breaks spelled out, as in `\u001b`.
/// That is JSON's own escape, so JSON keeps its meaning.
pub(super) fn harmless(text: &str) -> Cow<'_, str> {
    let is_code = |letter: char| letter.is_control() && !matches!(letter, '\t' | '\n');
    if !text.contains(is_code) {
        return text.into();
    }
    let mut spelled = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        if is_code(letter) {
            write!(spelled, "\\u{:04x}", u32::from(letter)).ok();
        } else {
            spelled.push(letter);
        }
    }
    spelled.into()
}

/// Whether the error only means that the program reading our output, such as `head`, has had enough.
pub(super) fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Whether the program was started without a standard output. Rust's runtime then puts `/dev/null`
/// there, open for reading too, which that of `> /dev/null` is not.
pub(super) fn is_closed() -> bool {
    let (Ok(out), Ok(null)) = (Handle::stdout(), Handle::from_path("/dev/null")) else {
        return false;
    };
    out == null && out.as_file().read(&mut [0]).is_ok()
}
