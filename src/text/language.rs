//! The language of a text, which every rule is given and none assumes.
//!
//! English is read by its own word lists and classifiers. A language with a folder is glossed into
//! their terms. Any other has no word lists, so that no rule finds anything in it.

use std::{borrow::Cow, fmt, str::FromStr, sync::LazyLock};

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;
use sentencex::languages::{self as splitters, Language as Splitter};
use serde::{Deserialize, Serialize};
use whatlang::Lang;

use super::{Classifier, english, glossary::Glossary, lexicon::Lexicon};

/// How many letters of a word stand for its stem, in a language with no stemmer.
const ROUGH_STEM: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Language(pub(super) Lang);

/// Each language with a folder: its name to whatlang, its code, its folder, and its name to the
/// stemmer and the splitter. The data is behind separate functions so that a program holds only what it uses.
macro_rules! folders {
    ($($lang:ident $code:literal $folder:literal $name:ident;)*) => {
        impl Language {
            /// English, and then those that are glossed.
            pub const READ: &[Self] = &[Self::ENGLISH, $(Self(Lang::$lang)),*];

            /// Two letters if it is read, or else three.
            pub fn code(self) -> &'static str {
                match self.0 {
                    Lang::Eng => "en",
                    $(Lang::$lang => $code,)*
                    other => other.code(),
                }
            }

            /// The classes of its own words, as they are written.
            pub fn lexicon(self) -> &'static Lexicon {
                match self.0 {
                    Lang::Eng => &english::LEXICON,
                    $(Lang::$lang => {
                        static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(concat!(
                            include_str!(concat!($folder, "/words.txt")),
                            include_str!(concat!(env!("OUT_DIR"), "/", $code, ".txt")),
                        )));
                        &LEXICON
                    })*
                    _ => &NO_WORDS,
                }
            }

            /// The text of its `glosses.txt`.
            pub(super) fn glosses(self) -> Option<&'static str> {
                match self.0 {
                    $(Lang::$lang => Some(include_str!(concat!($folder, "/glosses.txt"))),)*
                    _ => None,
                }
            }

            fn abbreviations(self) -> &'static FxHashSet<String> {
                match self.0 {
                    Lang::Eng => splitters::English {}.get_abbreviations(),
                    $(Lang::$lang => splitters::$name {}.get_abbreviations(),)*
                    _ => &NO_LIST,
                }
            }

            /// The stem of a word in lower case.
            pub fn stem(self, word: &str) -> Cow<'_, str> {
                match self.0 {
                    Lang::Eng => Stemmer::create(Algorithm::English).stem(word),
                    $(Lang::$lang => Stemmer::create(Algorithm::$name).stem(word),)*
                    _ => word.char_indices().nth(ROUGH_STEM).map_or(word, |(end, _)| &word[..end]).into(),
                }
            }
        }
    };
}

folders! {
    Spa "es" "spanish" Spanish;
    Fra "fr" "french" French;
    Por "pt" "portuguese" Portuguese;
    Deu "de" "german" German;
}

pub(super) static NO_WORDS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse("Stop: "));
static NO_LIST: FxHashSet<String> = FxHashSet::with_hasher(rustc_hash::FxBuildHasher);
static NO_GLOSSES: LazyLock<Glossary> = LazyLock::new(|| Glossary::parse("", |_| Vec::new()));

impl Language {
    pub const ENGLISH: Self = Self(Lang::Eng);

    /// Every language that can be told, by name.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = Lang::all().iter().copied().map(Self).collect();
        all.sort_by_key(|language| (!language.is_read(), language.name()));
        all
    }

    pub fn name(self) -> &'static str {
        self.0.eng_name()
    }

    /// Whether its tolls, denials and topics are read.
    pub fn is_read(self) -> bool {
        Self::READ.contains(&self)
    }

    /// Whether it joins nouns into one word, and gives each a capital.
    pub(super) fn compounds_nouns(self) -> bool {
        self.0 == Lang::Deu
    }

    /// Whether it writes the third as "3.".
    pub(super) fn dots_ordinals(self) -> bool {
        self.0 == Lang::Deu
    }

    /// The wording that makes a statement stronger or weaker.
    pub fn cues(self) -> &'static Glossary {
        self.glossary(&english::CUES)
    }

    /// The words that state one fact in different terms.
    pub fn terms(self) -> &'static Glossary {
        self.glossary(&english::TERMS)
    }

    /// Whether `word` names what people are hurt by, as "quake" does.
    pub fn names_a_disaster(self, word: &str) -> bool {
        (self.terms().get(word)).is_some_and(|gloss| gloss.kind == "cause")
    }

    /// The words that mark how causal a research finding is.
    pub fn findings(self) -> &'static Glossary {
        self.glossary(&english::FINDINGS)
    }

    fn glossary(self, english: &'static LazyLock<Glossary>) -> &'static Glossary {
        if self.is_read() { english } else { &NO_GLOSSES }
    }

    /// Whether a word in lower case is in the dictionary, and one slip of the fingers from another that is.
    pub fn is_confusable(self, word: &str) -> bool {
        self == Self::ENGLISH
            && (english::CONFUSABLE.binary_search_by(|known| known.as_str().cmp(word))).is_ok()
    }

    /// Tells what a sentence is to an editor.
    pub fn gists(self) -> Option<&'static Classifier> {
        self.is_read().then(|| &*english::GISTS)
    }

    /// Tells whom a number counts.
    pub fn counts(self) -> Option<&'static Classifier> {
        self.is_read().then(|| &*english::COUNTS)
    }
}

/// sentencex's rules with this language's lists. A trait object would link its regular expressions too.
impl Splitter for Language {
    fn get_abbreviations(&self) -> &FxHashSet<String> {
        self.abbreviations()
    }

    fn get_sentence_starters(&self) -> &FxHashSet<String> {
        match self.0 {
            Lang::Eng => splitters::English {}.get_sentence_starters(),
            _ => &NO_LIST,
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Language {
    type Err = String;

    /// By its name in English or its code, in any case.
    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |language: &Self| {
            [language.name(), language.code(), language.0.code()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        let found = Lang::all().iter().copied().map(Self).find(is_named);
        found.ok_or_else(|| format!("\"{text}\" is no language that Tidings knows; give its name in English, such as Italian"))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}
