//! A sentence cut for close reading, with each token's classes looked up once.
//!
//! Rules address tokens by their places. Any place beyond either end is an empty token of the
//! class `End`, so a rule may look around without checking. In a language that is glossed, the tokens
//! are the words of the gloss, each with the span of what it stands for.

use std::{ops::Range, sync::Arc};

use super::{
    Class::{self, *},
    Language,
    dictionary::Piece,
    language::NO_WORDS,
    lexicon::{Entry, Lexicon, Step},
    words,
};

const CLOSING_TOKENS: usize = 9;

/// A word such as "couldn't", a figure such as "1,130", a placeholder such as "\[MATH\]", or one mark.
#[derive(Default)]
struct Place {
    span: Range<usize>,
    /// Where its lower case is in [`Tagged::lower`].
    lower: Range<usize>,
    entry: Entry,
}

pub(crate) struct Tagged {
    pub text: Arc<str>,
    pub language: Language,
    lexicon: &'static Lexicon,
    lower: String,
    places: Vec<Place>,
    end: Place,
    /// All that is known of any of its tokens.
    any: Entry,
}

impl Tagged {
    pub fn new(text: &str, language: Language) -> Self {
        match language.dictionary() {
            Some(dictionary) => Self::glossed(text, language, &dictionary.gloss(text)),
            None => Self::as_written(text, language),
        }
    }

    pub fn as_written(text: &str, language: Language) -> Self {
        let (lexicon, mut lower) = (language.lexicon(), String::with_capacity(text.len()));
        let (mut quoted, mut previous) = (false, None);
        let place = |span: Range<usize>| {
            let (written, start) = (&text[span.clone()], lower.len());
            if written.is_ascii() {
                lower.push_str(written);
                lower[start..].make_ascii_lowercase();
            } else {
                lower.push_str(&written.to_lowercase().replace('’', "'"));
            }
            if let Some(at) = lower.as_bytes()[start..]
                .iter()
                .rposition(|&byte| byte == b'\'')
                && lexicon.lists(&lower[start + at + 1..], Clitic)
            {
                lower.truncate(start + at);
            }
            let mut entry = lexicon.entry(&lower[start..]);
            let (classes, is_quote) = (&mut entry.classes, written.starts_with(words::is_quote));
            quoted ^= is_quote;
            classes.set(Word, written.contains(char::is_alphanumeric));
            classes.set(Letter, written.len() == 1);
            classes.set(Capital, written.starts_with(char::is_uppercase));
            classes.set(Small, written.starts_with(char::is_lowercase));
            classes.set(Shouted, written.chars().all(char::is_uppercase));
            classes.set(Joined, previous.replace(span.end) == Some(span.start));
            classes.set(Quoted, quoted || is_quote);
            Place {
                span,
                lower: start..lower.len(),
                entry,
            }
        };
        let places = words::with_marks(text).into_iter().map(place).collect();
        Self::of(text, language, lexicon, lower, places)
    }

    fn glossed(text: &str, language: Language, pieces: &[Piece]) -> Self {
        let (own, english) = (language.lexicon(), Language::ENGLISH.lexicon());
        let (mut lower, mut places, mut quoted) = (String::new(), Vec::<Place>::new(), false);
        for piece in pieces {
            let written = &text[piece.span.clone()];
            let is_quote = written.starts_with(words::is_any_quote);
            quoted ^= is_quote;
            for (at, word) in if is_quote { "\"" } else { &piece.text }
                .split_whitespace()
                .enumerate()
            {
                let is_word = word.contains(char::is_alphanumeric);
                // A word with no gloss may look like an English one by chance.
                let mut entry = if piece.is_glossed || !is_word {
                    english
                } else {
                    &NO_WORDS
                }
                .entry(word);
                let is_month = piece.is_glossed
                    && words::lowercase(written).any(|word| own.lists(&word, Month));
                let is_common =
                    piece.is_glossed && language.compounds_nouns() && !places.is_empty();
                let has_capital =
                    (at == 0 && written.starts_with(char::is_uppercase) && !is_common)
                        || (is_month && entry.classes.has(Month));
                let classes = &mut entry.classes;
                classes.set(
                    Stop,
                    classes.has(Stop) || (!piece.is_glossed && own.lists(word, Stop)),
                );
                classes.set(Word, is_word);
                classes.set(Letter, word.len() == 1);
                classes.set(Capital, has_capital);
                classes.set(Small, !has_capital && word.starts_with(char::is_alphabetic));
                classes.set(Shouted, written.chars().all(char::is_uppercase));
                classes.set(
                    Joined,
                    places
                        .last()
                        .is_some_and(|last| last.span.end == piece.span.start)
                        && !text[..piece.span.start].ends_with(['\'', '’']),
                );
                classes.set(Quoted, quoted || is_quote);
                lower.push_str(word);
                places.push(Place {
                    span: piece.span.clone(),
                    lower: lower.len() - word.len()..lower.len(),
                    entry,
                });
            }
        }
        Self::of(text, language, english, lower, places)
    }

    fn of(
        text: &str,
        language: Language,
        lexicon: &'static Lexicon,
        lower: String,
        places: Vec<Place>,
    ) -> Self {
        let mut tagged = Self {
            text: text.into(),
            language,
            lexicon,
            lower,
            places,
            end: Place::default(),
            any: Entry::default(),
        };
        tagged.end.entry.classes.set(End, true);
        tagged.places().for_each(|at| tagged.settle_month(at));
        (tagged.places.iter()).for_each(|place| tagged.any.join(&place.entry));
        tagged
    }

    /// "May" is a month or a verb by its neighbours, and never both.
    fn settle_month(&mut self, at: usize) {
        if self.is(at, MaybeMonth) {
            let is_month = self.is(at, Capital)
                && (self.is(at, MonthAndDay)
                    || self.follows(at, DayAndMonth)
                    || self.follows(at, LeadsToAMonth));
            let classes = &mut self.places[at].entry.classes;
            if is_month {
                classes.keep_shapes();
                classes.set(Temporal, true);
            }
            classes.set(Month, is_month);
        }
    }

    #[inline]
    fn place(&self, at: usize) -> &Place {
        self.places.get(at).unwrap_or(&self.end)
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn places(&self) -> Range<usize> {
        0..self.len()
    }

    /// The places of the tokens that are more than punctuation.
    pub fn words(&self) -> impl Iterator<Item = usize> {
        self.places().filter(|&at| self.is(at, Word))
    }

    /// The token in lower case, less any ending such as "'s".
    pub fn word(&self, at: usize) -> &str {
        &self.lower[self.place(at).lower.clone()]
    }

    pub fn value(&self, at: usize) -> u32 {
        self.place(at).entry.value
    }

    /// The bytes that a run of tokens covers.
    pub fn span(&self, run: Range<usize>) -> Option<Range<usize>> {
        let run = self.places.get(run)?;
        let (first, last) = (&run.first()?.span, &run.last()?.span);
        Some(first.start.min(last.start)..first.end.max(last.end))
    }

    /// A run of tokens as it is written.
    pub fn written(&self, run: Range<usize>) -> &str {
        &self.text[self.span(run).unwrap_or_default()]
    }

    /// Whether the token has an apostrophe, as "Brenno's" does.
    pub fn is_an_owner(&self, at: usize) -> bool {
        self.written(at..at + 1).contains(['\'', '’'])
    }

    /// Whether a word or a phrase of `class` starts at `at`. It has too many callers to be inlined in the page.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn is(&self, at: usize, class: Class) -> bool {
        let entry = &self.place(at).entry;
        let mut phrases = self.lexicon.phrases(class, entry).iter();
        entry.classes.has(class) || phrases.any(|phrase| self.matches(at, phrase))
    }

    /// Whether one starts at the token before `at`.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn follows(&self, at: usize, class: Class) -> bool {
        at > 0 && self.is(at - 1, class)
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn any(&self, mut places: Range<usize>, class: Class) -> bool {
        places.any(|at| self.is(at, class))
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn has(&self, class: Class) -> bool {
        self.any.classes.has(class)
            || (!self.lexicon.phrases(class, &self.any).is_empty()
                && self.any(self.places(), class))
    }

    /// Whether one starts at the first word.
    pub fn opens_with(&self, class: Class) -> bool {
        self.words().next().is_some_and(|at| self.is(at, class))
    }

    /// Whether one starts among the last few tokens, where a phrase that ends in `End` can.
    pub fn closes_with(&self, class: Class) -> bool {
        self.any(self.len().saturating_sub(CLOSING_TOKENS)..self.len(), class)
    }

    fn matches(&self, at: usize, phrase: &[Step]) -> bool {
        let Some((step, rest)) = phrase.split_first() else {
            return true;
        };
        let Place { entry, lower, .. } = self.place(at);
        let word = &self.lower.as_bytes()[lower.clone()];
        let passes = step.tests.iter().all(|test| {
            let is_named = test.words.iter().any(|named| named.as_bytes() == word);
            (is_named || entry.classes.meets(&test.classes)) != test.negated
        });
        (passes && self.matches(at + 1, rest)) || (step.optional && self.matches(at, rest))
    }
}
