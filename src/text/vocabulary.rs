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
    lowered: String,
}

impl Vocabulary {
    /// Appends the tokens of `text` to `tokens`.
    pub fn tokenize(&mut self, text: &str, tokens: &mut Vec<Token>) {
        for span in words::spans(text) {
            let word = &text[span];
            let capital = word.starts_with(char::is_uppercase);
            tokens.push(Token {
                capital,
                ..self.intern(word)
            });
        }
    }

    fn intern(&mut self, word: &str) -> Token {
        if word.is_ascii() {
            self.lowered.clear();
            self.lowered.push_str(word);
            self.lowered.make_ascii_lowercase();
        } else {
            self.lowered = word.to_lowercase();
        }
        let word = self.lowered.as_str();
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
