//! A word, or a class of words with one meaning.

use crate::text::Tagged;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term(u64);

impl Term {
    /// FNV-1a, which is the same on every platform.
    pub(super) fn named(parts: &[&str]) -> Self {
        let bytes = parts.iter().flat_map(|part| part.bytes());
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }

    pub(super) fn at(words: &Tagged, at: usize) -> Self {
        let (word, language) = (words.word(at), words.language);
        match language.terms().get(word) {
            Some(gloss) => Self::named(&[gloss.kind, gloss.scale.unwrap_or_default()]),
            None => Self::named(&[&language.stem(word)]),
        }
    }
}
