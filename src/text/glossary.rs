//! Phrases that each carry a label, from lines of the form `KIND/SCALE WEIGHT: phrase, phrase`.
//!
//! The scale and the weight may be left out. A "+" after a word stands for its regular endings.

use rustc_hash::FxHashMap;

use super::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gloss {
    pub kind: &'static str,
    pub scale: Option<&'static str>,
    pub weight: f32,
}

/// Phrases by their first token: the remaining tokens, and the label.
pub(crate) struct Glossary(FxHashMap<String, Vec<(Vec<String>, Gloss)>>);

impl Glossary {
    pub(super) fn parse(file: &'static str, inflections: fn(&str) -> Vec<String>) -> Self {
        let mut glossary = Self(FxHashMap::default());
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        for (head, phrases) in lines.filter_map(|line| line.split_once(": ")) {
            let (name, weight) = head.split_once(' ').unwrap_or((head, "0"));
            let (kind, scale) = name
                .split_once('/')
                .map_or((name, None), |(kind, scale)| (kind, Some(scale)));
            let gloss = Gloss {
                kind,
                scale,
                weight: weight.parse().unwrap_or(f32::NAN),
            };
            for phrase in phrases.split(", ") {
                match phrase.split_once('+') {
                    Some((word, rest)) => inflections(word)
                        .into_iter()
                        .for_each(|form| glossary.add(&(form + rest), gloss)),
                    None => glossary.add(phrase, gloss),
                }
            }
        }
        glossary
    }

    fn add(&mut self, phrase: &str, gloss: Gloss) {
        let mut tokens = words::with_marks(phrase)
            .into_iter()
            .map(|span| phrase[span].to_lowercase());
        if let Some(first) = tokens.next() {
            self.0
                .entry(first)
                .or_default()
                .push((tokens.collect(), gloss));
        }
    }

    /// The label of a word in lower case, in a glossary of single words.
    pub fn get(&self, word: &str) -> Option<Gloss> {
        Some(self.0.get(word)?.last()?.1)
    }

    /// The length and the labels of the longest phrase that starts with `word(0)`, `word(1)` and so on.
    pub fn longest<'a>(&self, word: impl Fn(usize) -> &'a str) -> (usize, Vec<Gloss>) {
        let fits = |rest: &[String]| (1..).zip(rest).all(|(at, next)| word(at) == next);
        let found = self
            .0
            .get(word(0))
            .into_iter()
            .flatten()
            .filter(|(rest, _)| fits(rest));
        let extra = found.clone().map(|(rest, _)| rest.len()).max().unwrap_or(0);
        let longest = found.filter(|(rest, _)| rest.len() == extra);
        (1 + extra, longest.map(|(_, gloss)| *gloss).collect())
    }

    #[cfg(test)]
    pub fn glosses(&self) -> impl Iterator<Item = Gloss> {
        self.0.values().flatten().map(|(_, gloss)| *gloss)
    }
}
