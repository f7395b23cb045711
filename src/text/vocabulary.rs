//! Gives each word and each stem a small number, so that nothing later compares strings.

mod recent;
mod tongues;

use std::{marker::PhantomData, ops::Index};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use self::{
    recent::{Key, Recent},
    tongues::Tongues,
};
use super::{Class, Language, words};

/// A word in lower case: one of the paper's subtopics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WordId(u32);

/// A stem, shared by "flood", "floods" and "flooding".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub(crate) struct Token {
    pub word: WordId,
    pub term: TermId,
    pub traits: Traits,
}

/// What kind of word a token is, as a set of the constants below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Traits(u8);

impl Traits {
    pub const CAPITAL: Self = Self(1);
    pub const STOP: Self = Self(1 << 1);
    /// Digits or a common number word, as the models were trained to count them.
    pub const NUMBER: Self = Self(1 << 2);
    pub const TEMPORAL: Self = Self(1 << 3);
    /// Without these words a sentence has no number and no toll.
    pub const NUMERAL: Self = Self(1 << 4);
    pub const CASUALTY: Self = Self(1 << 5);
    /// It names a kind of disaster.
    pub const DISASTER: Self = Self(1 << 6);
    /// Without these a sentence has no milestone.
    pub const MILESTONE: Self = Self(1 << 7);
    pub const ALL: Self = Self(u8::MAX);

    /// Those of a word in lower case, or of all the words of a gloss.
    fn of(words: &str, language: Language) -> Self {
        Self(
            words
                .split(' ')
                .fold(0, |bits, word| bits | Self::of_word(word, language).0),
        )
    }

    fn of_word(word: &str, language: Language) -> Self {
        let entry = language.lexicon().entry(word);
        let is = |class| entry.classes.has(class);
        Self(0)
            .with(Self::STOP, is(Class::Stop))
            .with(Self::NUMBER, is(Class::Digits) || is(Class::CommonNumber))
            .with(
                Self::TEMPORAL,
                is(Class::Temporal) || (is(Class::Year) && entry.value >= 1900),
            )
            .with(Self::NUMERAL, is(Class::Digits) || is(Class::Numeral))
            .with(Self::CASUALTY, is(Class::CasualtyWord))
            .with(Self::MILESTONE, is(Class::MilestoneWord))
            .with(Self::DISASTER, language.names_a_disaster(word))
    }

    pub fn of_any(tokens: &[Token]) -> Self {
        Self(tokens.iter().fold(0, |bits, token| bits | token.traits.0))
    }

    #[inline]
    pub fn has(self, one: Self) -> bool {
        self.0 & one.0 != 0
    }

    #[inline]
    fn with(self, one: Self, holds: bool) -> Self {
        Self((self.0 & !one.0) | (one.0 * u8::from(holds)))
    }
}

impl Token {
    #[inline]
    pub fn is(&self, one: Traits) -> bool {
        self.traits.has(one)
    }

    /// Whether it has a capital, and is no function word and no date.
    pub fn is_name(&self) -> bool {
        self.is(Traits::CAPITAL) && !self.is(Traits::STOP) && !self.is(Traits::TEMPORAL)
    }

    #[inline]
    pub fn with_capital(self, capital: bool) -> Self {
        let traits = self.traits.with(Traits::CAPITAL, capital);
        Self { traits, ..self }
    }
}

/// A hash of the words of `tokens`, whose highest bits are the best mixed.
#[inline]
pub(crate) fn fingerprint(tokens: &[Token]) -> u64 {
    tokens.iter().fold(1, |hash: u64, token| {
        (hash.rotate_left(23) ^ u64::from(token.word.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// A token crosses between workers as one number: two ids of this many bits, then its traits. A
/// browser's memory cannot hold more words than that.
const ID_BITS: u32 = 28;

impl From<Token> for u64 {
    fn from(Token { word, term, traits }: Token) -> Self {
        (((Self::from(traits.0) << ID_BITS) | Self::from(term.0)) << ID_BITS) | Self::from(word.0)
    }
}

impl From<u64> for Token {
    fn from(bits: u64) -> Self {
        let part = |place: u32| (bits >> (place * ID_BITS)) as u32 & ((1 << ID_BITS) - 1);
        Self {
            word: WordId(part(0)),
            term: TermId(part(1)),
            traits: Traits(part(2) as u8),
        }
    }
}

/// The words met so far. Ids follow the order of first appearance.
#[derive(Default)]
pub(crate) struct Vocabulary {
    words: FxHashMap<Box<str>, Token>,
    terms: FxHashMap<Box<str>, TermId>,
    recent: Recent,
    /// The text in hand and then zeros, so that a [`Key`] can be read at any word.
    padded: Vec<u8>,
    tongues: Tongues,
}

impl Vocabulary {
    /// Appends the tokens of `text` to `tokens`. Texts in other languages than English are for [`Tongues`].
    pub fn tokenize(&mut self, text: &str, language: Language, tokens: &mut Vec<Token>) {
        if language != Language::ENGLISH {
            let mut tongues = std::mem::take(&mut self.tongues);
            tongues.tokenize(text, language, tokens, &mut |word| self.intern(word));
            self.tongues = tongues;
            return;
        }
        let mut padded = std::mem::take(&mut self.padded);
        padded.clear();
        padded.extend_from_slice(text.as_bytes());
        padded.extend_from_slice(&[0; recent::WIDTH]);
        for span in words::spans(text) {
            let key = Key::of(&padded[span.start..], span.len());
            match key.and_then(|key| self.recent.get(key)) {
                Some(known) => {
                    tokens.push(known.with_capital(padded[span.start].is_ascii_uppercase()))
                }
                None => tokens.push(self.look_up(&text[span], key)),
            }
        }
        self.padded = padded;
    }

    /// The tokens of a query, whose words every language will know in its own forms.
    pub fn query(&mut self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::new();
        let is_unspaced = text.contains(words::is_unspaced);
        self.tokenize(
            text,
            if is_unspaced {
                Language::of(text)
            } else {
                Language::ENGLISH
            },
            &mut tokens,
        );
        if !is_unspaced {
            self.tongues
                .queried
                .extend(words::lowercase(text).zip(tokens.iter().map(|token| token.term)));
        }
        tokens
    }

    /// The token of a word that is rare, long or not in ASCII.
    #[inline(never)]
    fn look_up(&mut self, word: &str, key: Option<Key>) -> Token {
        let token = self.intern(&word.to_lowercase());
        if let Some(key) = key {
            self.recent.keep(key, token, self.words.len());
        }
        token.with_capital(word.starts_with(char::is_uppercase))
    }

    fn intern(&mut self, word: &str) -> Token {
        let language = Language::ENGLISH;
        if let Some(&token) = self.words.get(word) {
            return token;
        }
        let next_term = TermId(self.terms.len() as u32);
        let token = Token {
            word: WordId(self.words.len() as u32),
            term: *self
                .terms
                .entry(language.stem(word).into())
                .or_insert(next_term),
            traits: Traits::of(word, language),
        };
        self.words.insert(word.into(), token);
        token
    }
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
            self.reach(index);
        }
        &mut self.0[index]
    }

    #[cold]
    #[inline(never)]
    fn reach(&mut self, index: usize) {
        self.0.resize_with(index + 1, T::default);
    }
}

/// The value of an id that [`IdMap::at`] has been given.
impl<Id: Into<usize>, T> Index<Id> for IdMap<Id, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.0[id.into()]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_token_is_the_same_after_crossing_as_a_number(word in 0..1_u32 << ID_BITS, term in 0..1_u32 << ID_BITS, traits: u8) {
            let token = Token { word: WordId(word), term: TermId(term), traits: Traits(traits) };
            prop_assert_eq!(Token::from(u64::from(token)), token);
        }

        #[test]
        fn a_word_keeps_its_token_however_many_come_between(words in prop::collection::vec("[a-c]{1,6}", 0..1500)) {
            let (mut vocabulary, mut tokens) = (Vocabulary::default(), Vec::new());
            vocabulary.tokenize(&words.join(" "), Language::ENGLISH, &mut tokens);
            prop_assert_eq!(tokens, Vec::from_iter(words.iter().map(|word| vocabulary.intern(word))));
        }

        #[test]
        fn two_words_share_an_id_exactly_when_their_lower_case_is_the_same(text in "([aAkK\u{212a}1éÉ]{1,3}|[aA]{14,18}|[ ,_@`{/:—]|\\PC){0,30}") {
            let plain: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            let mut tokens = Vec::new();
            Vocabulary::default().tokenize(&text, Language::ENGLISH, &mut tokens);
            prop_assert_eq!(tokens.len(), plain.len());
            for (one, word) in tokens.iter().zip(&plain) {
                prop_assert_eq!(one.is(Traits::CAPITAL), word.starts_with(char::is_uppercase));
                for (other, other_word) in tokens.iter().zip(&plain) {
                    prop_assert_eq!(one.word == other.word, word.to_lowercase() == other_word.to_lowercase());
                }
            }
        }
    }
}
