//! Words: runs of Unicode letters and digits, which are also the paper's subtopics.

use std::ops::Range;

/// The byte range of each word of `text`.
pub(crate) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = skip(text, at, false);
        at = skip(text, start, true);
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
