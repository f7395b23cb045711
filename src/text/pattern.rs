//! What a user types to find sentences: words, in any order, and phrases in quotation marks.

use std::ops::Range;

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{Language, words};

/// A shorter word must be found whole.
const SHORTEST_PREFIX: usize = 4;

/// Case and accents do not count, nor the commas in a figure.
pub(crate) struct Pattern {
    language: Language,
    /// A sentence must have each of these runs of words.
    phrases: Vec<Vec<Term>>,
}

struct Term {
    word: String,
    /// Outside quotation marks, any word with this stem will do, or that begins with the word.
    stem: Option<String>,
    /// How every such word begins.
    start: String,
}

impl Pattern {
    pub fn new(typed: &str, language: Language) -> Self {
        let mut phrases = Vec::new();
        for (place, stretch) in typed.split(words::is_quote).enumerate() {
            let is_quoted = place % 2 == 1;
            let terms = words::as_written(stretch)
                .into_iter()
                .map(|span| Term::new(&stretch[span], is_quoted, language));
            match is_quoted {
                true => phrases.push(terms.collect::<Vec<_>>()),
                false => phrases.extend(terms.map(|term| vec![term])),
            }
        }
        phrases.retain(|phrase| !phrase.is_empty());
        Self { language, phrases }
    }

    /// A quick test, which any texts that hold a match pass.
    pub fn may_be_in<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> bool {
        let texts: Vec<_> = texts.into_iter().map(folded).collect();
        let is_in = |term: &Term| texts.iter().any(|text| text.contains(&term.start));
        !self.phrases.is_empty() && self.phrases.iter().flatten().all(is_in)
    }

    /// If it matches, the bytes of every word that does, in order.
    pub fn find(&self, sentence: &str) -> Option<Vec<Range<usize>>> {
        if !self.may_be_in([sentence]) {
            return None;
        }
        let spans = words::as_written(sentence);
        let written: Vec<_> = spans
            .iter()
            .map(|span| folded(&sentence[span.clone()]))
            .collect();
        let mut is_marked = vec![false; spans.len()];
        for phrase in &self.phrases {
            let fits = |run: &[String]| {
                phrase
                    .iter()
                    .zip(run)
                    .all(|(term, word)| term.fits(word, self.language))
            };
            let mut starts = (written.windows(phrase.len()).enumerate())
                .filter(|(_, run)| fits(run))
                .peekable();
            starts.peek()?;
            starts.for_each(|(start, run)| is_marked[start..start + run.len()].fill(true));
        }
        Some(
            spans
                .into_iter()
                .zip(is_marked)
                .filter_map(|(span, is_marked)| is_marked.then_some(span))
                .collect(),
        )
    }
}

impl Term {
    fn new(typed: &str, is_exact: bool, language: Language) -> Self {
        let word = folded(typed);
        let is_exact = is_exact || word.contains(|letter: char| letter.is_numeric());
        let stem = (!is_exact).then(|| language.stem(&word).into_owned());
        // A stem's last letter may be one that its words lack, as "deni" is of "deny".
        let start = match &stem {
            Some(stem) if stem.len() >= SHORTEST_PREFIX => {
                &stem[..stem.floor_char_boundary(stem.len() - 1)]
            }
            Some(stem) => stem,
            None => &word,
        };
        let shared = word
            .chars()
            .zip(start.chars())
            .take_while(|(one, other)| one == other);
        Self {
            start: shared.map(|(letter, _)| letter).collect(),
            word,
            stem,
        }
    }

    fn fits(&self, word: &str, language: Language) -> bool {
        let is_akin = |stem: &String| {
            (self.word.len() >= SHORTEST_PREFIX && word.starts_with(&self.word))
                || language.stem(word) == *stem
        };
        word.starts_with(&self.start)
            && (word == self.word || self.stem.as_ref().is_some_and(is_akin))
    }
}

/// In lower case, without accents or commas.
fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            ',' | '\u{300}'..='\u{36f}' => {}
            '’' => folded.push('\''),
            '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => {
                let mut parts =
                    DecomposingNormalizerBorrowed::new_nfd().normalize_iter([letter].into_iter());
                folded.extend(parts.next().into_iter().flat_map(char::to_lowercase));
            }
            _ if letter.is_ascii() => folded.push(letter.to_ascii_lowercase()),
            _ => folded.extend(letter.to_lowercase()),
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn found(typed: &str, sentence: &str) -> Option<String> {
        let spans = Pattern::new(typed, Language::ENGLISH).find(sentence)?;
        Some(
            spans
                .into_iter()
                .map(|span| &sentence[span])
                .collect::<Vec<_>>()
                .join("|"),
        )
    }

    #[test]
    fn words_match_in_any_form_and_phrases_and_figures_exactly() {
        let sentence = "São Brás’s mayor denies that the dam’s damaged, as 1,130 are evacuated.";
        for (typed, expected) in [
            ("DAM deny", Some("denies|dam’s")),
            ("denied sao bras", Some("São|Brás’s|denies")),
            ("evac 1130", Some("1,130|evacuated")),
            ("“mayor denies”", Some("mayor|denies")),
            ("\"denies mayor\"", None),
            ("130", None),
            ("dam flood", None),
            ("?", None),
        ] {
            assert_eq!(found(typed, sentence).as_deref(), expected, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_sentence_is_found_by_its_own_text(sentence in "[a-zA-Z0-9éİß語]([a-zA-Z0-9éİß語 ,.'’-]){0,40}") {
            prop_assert!(found(&sentence, &sentence).is_some());
            let phrase = format!("\"{sentence}\"");
            prop_assert!(found(&phrase, &sentence).is_some());
        }
    }
}
