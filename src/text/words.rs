//! Words: runs of Unicode letters and digits, which are also the paper's subtopics.

use std::ops::Range;

/// The byte range of each word of `text`.
pub(crate) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = skip(text, at, false);
        at = skip(text, past_ascii_word(text.as_bytes(), start), true);
        (start < at).then_some(start..at)
    })
}

/// The words of `text` in lower case, repeats included.
pub(crate) fn lowercase(text: &str) -> impl Iterator<Item = String> + '_ {
    spans(text).map(|span| text[span].to_lowercase())
}

/// The first offset from `at` whose character is not on the given side of a word boundary.
#[inline]
fn skip(text: &str, mut at: usize, in_word: bool) -> usize {
    while let Some(&byte) = text.as_bytes().get(at) {
        if byte.is_ascii() {
            if byte.is_ascii_alphanumeric() != in_word {
                break;
            }
            at += 1;
        } else {
            match text[at..].chars().next() {
                Some(letter) if letter.is_alphanumeric() == in_word => at += letter.len_utf8(),
                _ => break,
            }
        }
    }
    at
}

/// An offset within the run of ASCII letters and digits at `at`, and mostly its end. It tests eight
/// bytes at once, so that the end of a word costs no mispredicted branch.
#[inline]
fn past_ascii_word(bytes: &[u8], mut at: usize) -> usize {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    const HIGH: u64 = EACH_BYTE * 0x80;
    // Sets the high bit of each seven-bit byte that lies from `first` to `last`.
    let within = |bytes: u64, first: u8, last: u8| {
        (bytes + EACH_BYTE * u64::from(0x80 - first))
            & !(bytes + EACH_BYTE * u64::from(0x7f - last))
    };
    while let Some(&chunk) = bytes[at..].first_chunk() {
        let chunk = u64::from_le_bytes(chunk);
        let low = chunk & !HIGH;
        let in_word =
            (within(low | (EACH_BYTE * 0x20), b'a', b'z') | within(low, b'0', b'9')) & !chunk;
        let run = (!in_word & HIGH).trailing_zeros() as usize / 8;
        at += run;
        if run < 8 {
            break;
        }
    }
    at
}
