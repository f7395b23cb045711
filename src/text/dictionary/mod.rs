//! Glosses a sentence into the English that the rules and classifiers know, phrase by phrase.
//!
//! A line of the file is `GLOSS: FORM, FORM`. `numerals` then reads its numbers, and `order` mends
//! the word order where that hides a toll or a date.

mod numerals;
mod order;

use std::{borrow::Cow, ops::Range, sync::OnceLock};

use rustc_hash::FxHashMap;

use super::{Class, Language, words};

/// The gloss of what is left out.
const NOTHING: &str = "_";
/// The fewest bytes in either part of a compound.
const SHORTEST_PARTS: (usize, usize) = (3, 5);
/// No word is longer, and a longer run of letters is not searched for its parts.
const LONGEST_WORD: usize = 60;

/// A word, a phrase or a mark of the sentence.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub span: Range<usize>,
    /// One or more words of English if it `is_glossed`, or else itself in lower case.
    pub text: Cow<'static, str>,
    pub is_glossed: bool,
}

/// A word as it is written, or a stem after a plus sign.
type Key = Cow<'static, str>;

pub(super) struct Dictionary {
    language: Language,
    /// Each phrase by its first word: the rest of it, and its gloss.
    phrases: FxHashMap<Key, Vec<(Vec<Key>, &'static str)>>,
    /// The words of the phrases that tell of casualties.
    of_casualties: Vec<&'static str>,
}

impl Language {
    pub(super) fn dictionary(self) -> Option<&'static Dictionary> {
        static PARSED: [OnceLock<Dictionary>; Language::READ.len()] =
            [const { OnceLock::new() }; _];
        let (file, place) = (
            self.glosses()?,
            Self::READ.iter().position(|read| *read == self)?,
        );
        Some(PARSED[place].get_or_init(|| Dictionary::parse(file, self)))
    }
}

impl Dictionary {
    fn parse(file: &'static str, language: Language) -> Self {
        let mut dictionary = Self {
            language,
            phrases: FxHashMap::default(),
            of_casualties: Vec::new(),
        };
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        for (gloss, forms) in lines.filter_map(|line| line.split_once(": ")) {
            let tells = tells_of_casualties(gloss);
            for form in forms.split(", ") {
                let mut keys = form.split(' ').map(|word| match word.strip_suffix('+') {
                    Some(word) => dictionary.stem(word).into(),
                    None => Key::from(word),
                });
                let (first, rest) = (keys.next().unwrap_or_default(), keys.collect());
                dictionary
                    .phrases
                    .entry(first)
                    .or_default()
                    .push((rest, gloss));
                dictionary
                    .of_casualties
                    .extend(form.split(' ').filter(|_| tells));
            }
        }
        dictionary
            .of_casualties
            .retain(|word| !language.lexicon().lists(word, Class::Stop));
        dictionary.of_casualties.sort_unstable();
        dictionary
    }

    fn stem(&self, word: &str) -> String {
        format!("+{}", self.language.stem(word))
    }

    /// Whether a word in lower case is listed as it is written, or opens a phrase.
    pub fn has(&self, word: &str) -> bool {
        self.phrases.contains_key(word)
    }

    /// The gloss of a word in lower case, on its own.
    pub fn word(&self, word: &str) -> Option<&'static str> {
        self.listed(word).or_else(|| self.listed(&self.stem(word)))
    }

    fn listed(&self, key: &str) -> Option<&'static str> {
        let found = self
            .phrases
            .get(key)?
            .iter()
            .find(|(rest, _)| rest.is_empty());
        found.map(|(_, gloss)| *gloss)
    }

    /// The gloss of the last part of a compound. Of casualties it can only be a noun for the dead, as in "Erdbebentote".
    pub fn last_part(&self, word: &str) -> Option<&'static str> {
        if !self.language.compounds_nouns() || word.len() > LONGEST_WORD {
            return None;
        }
        let mut starts = SHORTEST_PARTS.0..=word.len().saturating_sub(SHORTEST_PARTS.1);
        let gloss = starts.find_map(|at| self.listed(word.get(at..)?))?;
        let misleads =
            gloss == NOTHING || gloss.starts_with(char::is_numeric) || tells_of_casualties(gloss);
        (gloss == "dead" || !misleads).then_some(gloss)
    }

    pub fn may_tell_of_casualties(&self, word: &str) -> bool {
        self.of_casualties.binary_search(&word).is_ok()
    }

    /// Whether a word in lower case is a number, or part of one.
    pub fn is_numeral(&self, word: &str) -> bool {
        numerals::compound(self, word).is_some()
    }

    pub fn gloss(&self, text: &str) -> Vec<Piece> {
        let words = self.cut(text);
        let stems: Vec<_> = words.iter().map(|word| self.stem(&word.text)).collect();
        let (mut pieces, mut at) = (Vec::with_capacity(words.len()), 0);
        while let Some(word) = words.get(at) {
            let (length, gloss) = self.longest(&words[at..], &stems[at..]).map_or_else(
                || {
                    (
                        1,
                        numerals::compound(self, &word.text)
                            .map(|value| value.to_string().into())
                            .or_else(|| self.last_part(&word.text).map(Cow::from)),
                    )
                },
                |(length, gloss)| (length, Some(gloss.into())),
            );
            at += length;
            pieces.push(Piece {
                span: word.span.start..words[at - 1].span.end,
                is_glossed: gloss.is_some(),
                text: gloss.unwrap_or_else(|| word.text.clone()),
            });
        }
        pieces.retain(|piece| !piece.is_glossed || piece.text != NOTHING);
        order::mend(numerals::join(pieces))
    }

    /// The length and the gloss of the longest phrase that `words` open with. Of two as long, the one as written.
    fn longest(&self, words: &[Piece], stems: &[String]) -> Option<(usize, &'static str)> {
        let fits = |rest: &[Key]| {
            rest.len() < words.len()
                && (1..)
                    .zip(rest)
                    .all(|(at, key)| *key == words[at].text || *key == stems[at])
        };
        let phrases = [&*stems[0], &*words[0].text]
            .into_iter()
            .filter_map(|key| self.phrases.get(key))
            .flatten();
        let (rest, gloss) = phrases
            .filter(|(rest, _)| fits(rest))
            .max_by_key(|(rest, _)| rest.len())?;
        Some((1 + rest.len(), gloss))
    }

    /// The words and marks of `text`, with elided words apart and figures as English writes them.
    fn cut(&self, text: &str) -> Vec<Piece> {
        let (lexicon, mut pieces) = (self.language.lexicon(), Vec::new());
        let mut push = |span: Range<usize>| {
            let lower = text[span.clone()].to_lowercase().replace('’', "'");
            pieces.push(Piece {
                text: numerals::figure(&lower).unwrap_or(lower).into(),
                span,
                is_glossed: false,
            });
        };
        for mut span in numerals::with_decimal_commas(text, words::with_marks(text)) {
            while let Some((at, mark)) = text[span.clone()].match_indices(['\'', '’']).next()
                && at + mark.len() < span.len()
                && lexicon.has(&text[span.start..span.start + at], Class::Elided)
            {
                let end = span.start + at + mark.len();
                push(std::mem::replace(&mut span.start, end)..end);
            }
            push(span);
        }
        pieces
    }
}

fn tells_of_casualties(gloss: &str) -> bool {
    gloss
        .split(' ')
        .any(|word| Language::ENGLISH.lexicon().lists(word, Class::CasualtyWord))
}

impl Piece {
    /// Whether any word of its gloss is in an English class.
    fn has(&self, class: Class) -> bool {
        self.is_glossed
            && self
                .text
                .split(' ')
                .any(|word| Language::ENGLISH.lexicon().lists(word, class))
    }

    fn is(&self, gloss: &str) -> bool {
        self.is_glossed && self.text == gloss
    }

    fn is_number(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }
}
