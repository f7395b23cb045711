//! The language of a text, which every rule is given and none assumes.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::{Classifier, english, glossary::Glossary, lexicon::Lexicon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    English,
}

impl Language {
    pub fn lexicon(self) -> &'static Lexicon {
        match self {
            Self::English => &english::LEXICON,
        }
    }

    /// The wording that makes a statement stronger or weaker.
    pub fn cues(self) -> &'static Glossary {
        match self {
            Self::English => &english::CUES,
        }
    }

    /// The words that state one fact in different terms.
    pub fn terms(self) -> &'static Glossary {
        match self {
            Self::English => &english::TERMS,
        }
    }

    /// The words that mark how causal a research finding is.
    pub fn findings(self) -> &'static Glossary {
        match self {
            Self::English => &english::FINDINGS,
        }
    }

    /// Whether a word in lower case is in the dictionary, and one slip of the fingers from another that is.
    pub fn is_confusable(self, word: &str) -> bool {
        match self {
            Self::English => english::CONFUSABLE.binary_search(&word).is_ok(),
        }
    }

    /// Tells what a sentence is to an editor.
    pub fn gists(self) -> &'static Classifier {
        match self {
            Self::English => &english::GISTS,
        }
    }

    /// Tells whom a number counts.
    pub fn counts(self) -> &'static Classifier {
        match self {
            Self::English => &english::COUNTS,
        }
    }

    /// The stem of a word in lower case.
    pub fn stem(self, word: &str) -> Cow<'_, str> {
        match self {
            Self::English => Stemmer::create(Algorithm::English).stem(word),
        }
    }
}
