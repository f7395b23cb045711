//! What counts as one piece of information in a text (section 3.2 of Guo, Diaz and Yom-Tov).

use std::{collections::BTreeSet, ops::Range};

use serde::{Deserialize, Serialize};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::text::{Class, Language, words};

/// The unit in which updates and their target are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subtopics {
    /// Every word, in lower case and unstemmed
    #[default]
    Words,
    /// Every pair of neighbouring words
    Bigrams,
    /// Every word but stop words
    ContentWords,
}

impl Subtopics {
    /// The distinct subtopics of `text`.
    pub(crate) fn of(self, text: &str) -> BTreeSet<String> {
        self.spans(text).into_iter().map(|(_, key)| key).collect()
    }

    /// Each occurrence of a subtopic in `text`, with its byte range.
    pub(crate) fn spans(self, text: &str) -> Vec<(Range<usize>, String)> {
        let mut words = lowercase_words(text);
        match self {
            Self::Words => words,
            Self::ContentWords => {
                words.retain(|(_, word)| !Language::default().lexicon().lists(word, Class::Stop));
                words
            }
            Self::Bigrams => (words.iter().zip(words.iter().skip(1)))
                .map(|((from, first), (to, second))| {
                    (from.start..to.end, format!("{first} {second}"))
                })
                .collect(),
        }
    }
}

/// A subtopic holds letters and digits only, so a word is cut at any vowel sign or other mark.
/// Its pieces share its range.
fn lowercase_words(text: &str) -> Vec<(Range<usize>, String)> {
    let mut found = Vec::new();
    for span in words::spans(text) {
        let word = text[span.clone()].to_lowercase();
        if word.is_ascii() {
            found.push((span, word));
        } else {
            let pieces = word
                .split(|c| !is_letter_or_digit(c))
                .filter(|piece| !piece.is_empty());
            found.extend(pieces.map(|piece| (span.clone(), piece.to_owned())));
        }
    }
    found
}

fn is_letter_or_digit(character: char) -> bool {
    matches!(
        character.general_category_group(),
        GeneralCategoryGroup::Letter | GeneralCategoryGroup::Number
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(subtopics: Subtopics, text: &str) -> Vec<String> {
        subtopics.of(text).into_iter().collect()
    }

    #[test]
    fn each_option_has_its_own_units() {
        let text = "The dam, the DAM_2";
        assert_eq!(listed(Subtopics::Words, text), ["2", "dam", "the"]);
        assert_eq!(listed(Subtopics::ContentWords, text), ["2", "dam"]);
        assert_eq!(
            listed(Subtopics::Bigrams, text),
            ["dam 2", "dam the", "the dam"]
        );
    }

    #[test]
    fn a_mark_is_neither_letter_nor_digit() {
        assert_eq!(listed(Subtopics::Words, "İzmir Çay"), ["i", "zmir", "çay"]);
    }
}
