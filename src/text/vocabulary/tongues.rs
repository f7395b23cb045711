//! The tokens of text that is not in English.
//!
//! A word's term is that of its gloss, or else that of the first of its forms to be met, read as
//! English. So names and common words are the same terms in every language of a stream.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{TermId, Token, Traits};
use crate::text::{Class, Language, words};

/// Gives the English token of a word in lower case.
type English<'a> = &'a mut dyn FnMut(&str) -> Token;

#[derive(Default)]
pub(super) struct Tongues {
    /// The words of the queries, in lower case.
    pub queried: Vec<(String, TermId)>,
    tongues: FxHashMap<Language, Tongue>,
}

struct Tongue {
    language: Language,
    /// Each with whether a capital may make it a name.
    words: FxHashMap<String, (Token, bool)>,
    stems: FxHashMap<String, TermId>,
    queried: FxHashMap<String, TermId>,
}

impl Tongues {
    pub fn tokenize(
        &mut self,
        text: &str,
        language: Language,
        tokens: &mut Vec<Token>,
        english: English<'_>,
    ) {
        let tongue = self.tongues.entry(language).or_insert_with(|| Tongue {
            language,
            words: FxHashMap::default(),
            stems: FxHashMap::default(),
            queried: (self.queried.iter())
                .map(|(word, term)| (language.stem(word).into_owned(), *term))
                .collect(),
        });
        for span in words::spans(text).flat_map(|span| parts(text, span)) {
            let word = text[span.clone()].to_lowercase();
            let (token, may_name) = tongue
                .words
                .get(&word)
                .copied()
                .unwrap_or_else(|| tongue.read(word, english));
            tokens.push(token.with_capital(may_name && text[span].starts_with(char::is_uppercase)));
        }
    }
}

impl Tongue {
    fn read(&mut self, word: String, english: English<'_>) -> (Token, bool) {
        let (language, own, dictionary) =
            (self.language, english(&word), self.language.dictionary());
        let gloss = dictionary.and_then(|dictionary| dictionary.word(&word));
        let kind = gloss.or_else(|| dictionary?.last_part(&word));
        let is_english =
            |word: &&str| !Language::ENGLISH.lexicon().lists(word, Class::Stop) && *word != "_";
        let content = Vec::from_iter(
            gloss
                .into_iter()
                .flat_map(|gloss| gloss.split(' '))
                .filter(is_english),
        );
        let stem = language.stem(&word).into_owned();
        let term = match (self.queried.get(&stem), &content[..]) {
            (Some(term), _) => *term,
            (None, [gloss]) => english(gloss).term,
            (None, _) => *self.stems.entry(stem).or_insert(own.term),
        };
        let traits = kind.map_or_else(
            || Traits::of(&word, language),
            |kind| Traits::of(kind, Language::ENGLISH),
        );
        let is_stop =
            language.lexicon().lists(&word, Class::Stop) || (gloss.is_some() && content.is_empty());
        let traits = traits
            .with(Traits::STOP, is_stop)
            .with(
                Traits::CASUALTY,
                dictionary.is_some_and(|dictionary| dictionary.may_tell_of_casualties(&word))
                    || traits.has(Traits::CASUALTY),
            )
            .with(
                Traits::NUMERAL,
                dictionary.is_some_and(|dictionary| dictionary.is_numeral(&word))
                    || traits.has(Traits::NUMERAL),
            );
        let read = (
            Token {
                word: own.word,
                term,
                traits,
            },
            kind.is_none() || !language.compounds_nouns(),
        );
        self.words.insert(word, read);
        read
    }
}

/// A word, or each pair of letters in a script that has no spaces.
fn parts(text: &str, span: Range<usize>) -> Vec<Range<usize>> {
    let letters = text[span.clone()]
        .char_indices()
        .map(|(at, _)| span.start + at);
    let edges: Vec<_> = letters.chain([span.end]).collect();
    match edges.len() > 3 && text[span.clone()].contains(words::is_unspaced) {
        true => edges
            .array_windows()
            .map(|&[start, _, end]| start..end)
            .collect(),
        false => vec![span],
    }
}
