//! Gives each word and each stem a small number, so that nothing later compares strings.

use std::marker::PhantomData;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use super::{lexicon, words};

/// A word in lower case: one of the paper's subtopics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WordId(u32);

/// A stem, shared by "flood", "floods" and "flooding".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TermId(u32);

impl From<WordId> for usize {
    fn from(id: WordId) -> Self {
        id.0 as Self
    }
}

impl From<TermId> for usize {
    fn from(id: TermId) -> Self {
        id.0 as Self
    }
}

/// One occurrence of a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Token {
    pub word: WordId,
    pub term: TermId,
    pub stop: bool,
    pub number: bool,
    pub temporal: bool,
    pub capital: bool,
}

/// The words met so far. Ids follow the order of first appearance.
#[derive(Default)]
pub(crate) struct Vocabulary {
    words: FxHashMap<Box<str>, Token>,
    terms: FxHashMap<Box<str>, TermId>,
    /// Short ASCII words by their packed bytes, which spares most words a copy and a string comparison.
    packed: FxHashMap<u128, Token>,
}

impl Vocabulary {
    /// Appends the tokens of `text` to `tokens`.
    pub fn tokenize(&mut self, text: &str, tokens: &mut Vec<Token>) {
        for span in words::spans(text) {
            let bytes = &text.as_bytes()[span.start..];
            let (token, capital) = if let Some(key) = pack(bytes, span.len()) {
                let token = self.packed.get(&key).copied().unwrap_or_else(|| {
                    let token = self.intern(&text[span].to_lowercase());
                    *self.packed.entry(key).or_insert(token)
                });
                (token, bytes[0].is_ascii_uppercase())
            } else {
                let word = &text[span];
                (
                    self.intern(&word.to_lowercase()),
                    word.starts_with(char::is_uppercase),
                )
            };
            tokens.push(Token { capital, ..token });
        }
    }

    fn intern(&mut self, word: &str) -> Token {
        if let Some(&token) = self.words.get(word) {
            return token;
        }
        let next_term = TermId(self.terms.len() as u32);
        let token = Token {
            word: WordId(self.words.len() as u32),
            term: *self.terms.entry(stem(word).into()).or_insert(next_term),
            stop: lexicon::is_stop_word(word),
            number: lexicon::is_number(word),
            temporal: lexicon::is_temporal(word),
            capital: false,
        };
        self.words.insert(word.into(), token);
        token
    }
}

/// The first `length` of `bytes` in lower case as one number, if they fit and are all ASCII.
#[inline]
fn pack(bytes: &[u8], length: usize) -> Option<u128> {
    const EACH_BYTE: u128 = u128::MAX / 0xff;
    // A table, because WebAssembly shifts 128 bits slowly.
    static MASKS: [u128; 17] = {
        let (mut masks, mut length) = ([0; 17], 1);
        while length <= 16 {
            masks[length] = (masks[length - 1] << 8) | 0xff;
            length += 1;
        }
        masks
    };
    let mask = MASKS.get(length)?;
    let window = bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    });
    // This bit puts a letter in lower case, and every digit has it already.
    let word = (u128::from_le_bytes(window) | (EACH_BYTE * 0x20)) & mask;
    (word & (EACH_BYTE * 0x80) == 0).then_some(word)
}

/// The English stem of a word in lower case.
pub(crate) fn stem(word: &str) -> std::borrow::Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}

/// A value for every id, at its default until it is set.
#[derive(Clone)]
pub(crate) struct IdMap<Id, T>(Vec<T>, PhantomData<Id>);

impl<Id, T> Default for IdMap<Id, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<Id: Into<usize>, T: Default> IdMap<Id, T> {
    #[inline]
    pub fn get(&self, id: Id) -> T
    where
        T: Copy,
    {
        self.0.get(id.into()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn at(&mut self, id: Id) -> &mut T {
        let index = id.into();
        if index >= self.0.len() {
            self.0.resize_with(index + 1, T::default);
        }
        &mut self.0[index]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn two_words_share_an_id_exactly_when_their_lower_case_is_the_same(text in "([aAkK\u{212a}1éÉ]{1,3}|[aA]{14,18}|[ ,_@`{/:—]|\\PC){0,30}") {
            let plain: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            let mut tokens = Vec::new();
            Vocabulary::default().tokenize(&text, &mut tokens);
            prop_assert_eq!(tokens.len(), plain.len());
            for (one, word) in tokens.iter().zip(&plain) {
                prop_assert_eq!(one.capital, word.starts_with(char::is_uppercase));
                for (other, other_word) in tokens.iter().zip(&plain) {
                    prop_assert_eq!(one.word == other.word, word.to_lowercase() == other_word.to_lowercase());
                }
            }
        }
    }
}
