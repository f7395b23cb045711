//! A fixed list of phrases, to be looked for among the words of a sentence.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub(super) struct Phrases {
    /// In lower case, with one space between words.
    phrases: &'static [&'static str],
    first_words: OnceLock<FxHashSet<&'static str>>,
}

impl Phrases {
    pub const fn new(phrases: &'static [&'static str]) -> Self {
        Self {
            phrases,
            first_words: OnceLock::new(),
        }
    }

    /// Whether any of them is among these lower-case words.
    pub fn are_in(&self, words: &[String]) -> bool {
        let first_words = self.first_words.get_or_init(|| {
            self.phrases
                .iter()
                .filter_map(|phrase| phrase.split(' ').next())
                .collect()
        });
        (0..words.len())
            .any(|at| first_words.contains(words[at].as_str()) && self.open(&words[at..]))
    }

    /// Whether the words start with one of them.
    pub fn open(&self, words: &[String]) -> bool {
        self.phrases.iter().any(|phrase| {
            let mut rest = words.iter();
            phrase
                .split(' ')
                .all(|part| rest.next().is_some_and(|word| word == part))
        })
    }
}
