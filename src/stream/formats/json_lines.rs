//! JSON Lines: one object a line. It is the only format that is read in chunks.

use std::io::{self, BufRead, Read};

use super::json;
pub(in crate::stream) use super::object::with_row;
use crate::stream::{
    Problem, ReadError, Spot,
    limits::{self, Limit},
    rows::Rows,
    source::Content,
};

pub(super) const NAME: &str = "JSON Lines";
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// How many lines may be broken before the first whole object, for the file still to be recognised.
const DOUBTFUL_LINES: usize = 3;

/// Whether the file begins with whole objects on their own lines that are not lists of articles.
pub(super) fn recognise(head: &[u8]) -> bool {
    let mut lines = head
        .split(|byte| *byte == b'\n')
        .map(unpadded)
        .filter(|line| !line.is_empty())
        .peekable();
    if !lines
        .peek()
        .is_some_and(|first| first.starts_with(b"{") && first.len() > 1 && !first.ends_with(b"["))
    {
        return false;
    }
    let is_row = |line| {
        with_row(
            String::from_utf8_lossy(line).as_bytes(),
            Spot::Line(1),
            |row| !json::is_container(&row),
        )
        .ok()
    };
    lines.take(DOUBTFUL_LINES).find_map(is_row).unwrap_or(false)
}

/// Reads the lines that begin within the first `most` bytes.
pub(super) fn read(content: Content<'_>, most: u64, rows: &mut Rows<'_>) -> Result<(), ReadError> {
    let mut lines = Lines::new(content, 0);
    while let Some(line) = lines.next()?.filter(|line| line.offset < most) {
        match with_row(line.bytes, line.spot, |row| rows.push(line.spot, row)) {
            Ok(pushed) => pushed?,
            Err(error) => rows.broken(error)?,
        }
    }
    Ok(())
}

fn unpadded(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK)
        .unwrap_or(line)
        .trim_ascii()
}

/// A line that is not blank.
pub(in crate::stream) struct Line<'a> {
    pub bytes: &'a [u8],
    pub offset: u64,
    pub spot: Spot,
}

/// Cuts content into lines, holding one at a time.
pub(in crate::stream) struct Lines<'a> {
    pub content: Content<'a>,
    buffer: Vec<u8>,
    offset: u64,
    number: u64,
}

impl<'a> Lines<'a> {
    /// `content` begins at `offset` in its file.
    pub(in crate::stream) fn new(content: Content<'a>, offset: u64) -> Self {
        Self {
            content,
            buffer: Vec::new(),
            offset,
            number: 0,
        }
    }

    pub(in crate::stream) fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        loop {
            self.buffer.clear();
            let read = self
                .content
                .bytes
                .by_ref()
                .take(limits::ROW + 1)
                .read_until(b'\n', &mut self.buffer)? as u64;
            let (offset, spot) = (self.offset, Spot::Line(self.number + 1));
            (self.offset, self.number) = (self.offset + read, self.number + 1);
            if read == 0 {
                return Ok(None);
            } else if read > limits::ROW {
                return Err(Problem::TooLarge(Limit::Row).at(spot));
            } else if !unpadded(&self.buffer).is_empty() {
                return Ok(Some(Line {
                    bytes: unpadded(&self.buffer),
                    offset,
                    spot,
                }));
            }
        }
    }

    /// Where the next line begins.
    pub(in crate::stream) fn offset(&self) -> u64 {
        self.offset
    }

    pub(in crate::stream) fn skip(&mut self, bytes: u64) -> io::Result<()> {
        self.offset += self.content.skip(bytes)?;
        Ok(())
    }
}
