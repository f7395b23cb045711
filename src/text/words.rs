//! Words: runs of Unicode letters and digits, which are also the paper's subtopics.

use std::ops::Range;

/// Text is classified this many bytes at a time, one bit for each, so that the end of a word costs
/// no mispredicted branch.
const BLOCK: usize = u64::BITS as usize;
const EACH_BYTE: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = EACH_BYTE * 0x80;

/// The byte range of each word of `text`.
#[inline]
pub(crate) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut edges = Edges {
        text,
        ..Edges::default()
    };
    std::iter::from_fn(move || Some(edges.next()?..edges.next().unwrap_or(text.len())))
}

/// The words of `text` in lower case, repeats included.
pub(crate) fn lowercase(text: &str) -> impl Iterator<Item = String> + '_ {
    spans(text).map(|span| text[span].to_lowercase())
}

/// Words as a reader sees them: "6.8", "1,130" and "city's" are one each.
pub(crate) fn as_written(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = spans(text).collect();
    spans.dedup_by(|next, last| {
        let is_joined = joins(text, last.end, next);
        if is_joined {
            last.end = next.end;
        }
        is_joined
    });
    spans
}

/// The byte range of each word and each mark of `text`. "Couldn't", "1,130" and "\[MATH\]" are whole.
pub(super) fn with_marks(text: &str) -> Vec<Range<usize>> {
    let marks = |gap: Range<usize>| {
        let marks = text[gap.clone()]
            .char_indices()
            .filter(|(_, mark)| !mark.is_whitespace());
        marks.map(move |(at, mark)| gap.start + at..gap.start + at + mark.len_utf8())
    };
    let (mut found, mut done) = (Vec::with_capacity(text.len() / 4), 0);
    let mut words = spans(text).peekable();
    while let Some(mut span) = words.next() {
        while let Some(next) = words.next_if(|next| joins(text, span.end, next)) {
            span.end = next.end;
        }
        let is_bracketed = text[..span.start].ends_with('[') && text[span.end..].starts_with(']');
        if is_bracketed
            && text[span.clone()]
                .bytes()
                .all(|byte| byte.is_ascii_uppercase())
        {
            span = span.start - 1..span.end + 1;
        }
        found.extend(marks(std::mem::replace(&mut done, span.end)..span.start));
        found.push(span);
    }
    found.extend(marks(done..text.len()));
    found
}

/// Whether the word that stops at `end` goes on into `next`.
fn joins(text: &str, end: usize, next: &Range<usize>) -> bool {
    let digits = text[next.clone()]
        .bytes()
        .take_while(u8::is_ascii_digit)
        .count();
    let between_digits = digits > 0 && text.as_bytes()[end - 1].is_ascii_digit();
    match &text[end..next.start] {
        "'" | "’" => true,
        "." | ":" => between_digits,
        // In India it is "1,20,000".
        "," if digits == 2 => {
            between_digits
                && matches!(
                    text.as_bytes()[next.end..],
                    [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9' | b',', ..]
                )
        }
        "," => between_digits && digits == 3,
        _ => false,
    }
}

/// Whether words run on in this letter's script: Thai to Burmese, Khmer, Chinese, Japanese, Korean.
pub(crate) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{0E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3040}'..='\u{D7AF}')
}

pub(crate) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// The same, or a mark that only other languages quote with.
pub(crate) fn is_any_quote(letter: char) -> bool {
    is_quote(letter) || matches!(letter, '«' | '»' | '„')
}

/// The stretches of `text` outside quotation marks.
pub(crate) fn unquoted(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_quote).step_by(2)
}

/// The offsets at which words start and end, by turns.
#[derive(Default)]
struct Edges<'a> {
    text: &'a str,
    /// The end of the block in hand, and its edges that are still to come.
    end: usize,
    pending: u64,
    /// 1 if that block ends inside a word.
    open: u64,
}

impl Iterator for Edges<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.pending == 0 {
            if self.end >= self.text.len() {
                return None;
            }
            let inside = word_bytes(self.text, self.end);
            self.pending = inside ^ ((inside << 1) | self.open);
            self.open = inside >> (BLOCK - 1);
            self.end += BLOCK;
        }
        let edge = self.end - BLOCK + self.pending.trailing_zeros() as usize;
        self.pending &= self.pending - 1;
        Some(edge)
    }
}

/// A bit for each byte of the block at `start` that is part of a letter or a digit.
fn word_bytes(text: &str, start: usize) -> u64 {
    let (bytes, mut padded) = (text.as_bytes(), [0; BLOCK]);
    let (block, overlap) = match (bytes[start..].first_chunk(), bytes.last_chunk()) {
        (Some(block), _) => (block, 0),
        (None, Some(last)) => (last, start + BLOCK - bytes.len()),
        (None, None) => {
            padded[..bytes.len()].copy_from_slice(bytes);
            (&padded, 0)
        }
    };
    let (mut inside, mut all_bits) = (0, 0);
    for (place, &eight) in block.as_chunks().0.iter().enumerate() {
        let eight = u64::from_le_bytes(eight);
        inside |= ascii_word_bytes(eight) << (8 * place);
        all_bits |= eight;
    }
    match all_bits & HIGH_BITS {
        0 => inside >> overlap,
        _ => (inside >> overlap) | other_word_bytes(text, start),
    }
}

/// A bit for each of eight bytes that is an ASCII letter or digit.
#[inline]
fn ascii_word_bytes(eight: u64) -> u64 {
    /// Multiplying by this brings the lowest bit of every byte together in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // Sets the high bit of each seven-bit byte that lies from `first` to `last`.
    let within = |bytes: u64, first: u8, last: u8| {
        (bytes + EACH_BYTE * u64::from(0x80 - first))
            & !(bytes + EACH_BYTE * u64::from(0x7f - last))
    };
    let low = eight & !HIGH_BITS;
    let found = within(low | (EACH_BYTE * 0x20), b'a', b'z') | within(low, b'0', b'9');
    ((found & !eight & HIGH_BITS) >> 7).wrapping_mul(GATHER) >> 56
}

/// As [`word_bytes`], for the letters and digits beyond ASCII.
fn other_word_bytes(text: &str, start: usize) -> u64 {
    let first = text.floor_char_boundary(start);
    text[first..text.ceil_char_boundary(start + BLOCK)]
        .char_indices()
        .filter(|(_, letter)| !letter.is_ascii() && letter.is_alphanumeric())
        .flat_map(|(at, letter)| first + at..first + at + letter.len_utf8())
        .filter(|byte| (start..start + BLOCK).contains(byte))
        .fold(0, |bits, byte| bits | (1 << (byte - start)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn words_are_the_runs_of_letters_and_digits(text in "([azAZ09]{1,70}|[é語𝒜]{1,3}|[ ,_@`{\\[/:—]{1,70}|\\PC){0,20}", cut in 0..5_usize) {
            for text in [&text, &text[..text.floor_char_boundary(cut * super::BLOCK)]] {
                let plain: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                let found: Vec<_> = super::spans(text).map(|span| &text[span]).collect();
                prop_assert_eq!(found, plain);
            }
        }
    }
}
