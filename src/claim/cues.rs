//! Finds the phrases of `cues.txt` in a sentence.

use std::{ops::Range, sync::LazyLock};

use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

use crate::claim::{
    numbers::Number,
    tokens::{Token, WordSet, is_month, tokens, word_at, word_before},
};

/// How many tokens after "not" a word of certainty is turned round.
const NEGATION_REACH: usize = 3;
/// The weight of "not confirmed" and its like.
const DENIED_CERTAINTY: f32 = -1.2;
/// The weight of "about" and its like before a number.
const APPROXIMATE: f32 = -0.3;

/// A way in which wording carries strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    Hedge,
    Modal,
    Attribution,
    Quantifier,
    Intensity,
    Causal,
    Negation,
    Evidence,
    Impressive,
}

impl Family {
    const ALL: [Self; 9] = [
        Self::Hedge,
        Self::Modal,
        Self::Attribution,
        Self::Quantifier,
        Self::Intensity,
        Self::Causal,
        Self::Negation,
        Self::Evidence,
        Self::Impressive,
    ];

    /// Its name in files and on the page.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hedge => "hedge",
            Self::Modal => "modal",
            Self::Attribution => "attribution",
            Self::Quantifier => "quantifier",
            Self::Intensity => "intensity",
            Self::Causal => "causal",
            Self::Negation => "negation",
            Self::Evidence => "evidence",
            Self::Impressive => "impressive",
        }
    }
}

/// What a phrase does to a statement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sense {
    pub family: Family,
    /// The scale on which `weight` is a level, if it only counts against its own kind.
    pub scale: Option<&'static str>,
    pub weight: f32,
}

/// A phrase found in a sentence. One with two senses is found twice.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub sense: Sense,
    pub tokens: Range<usize>,
}

/// Phrases by their first token: the remaining tokens, and the sense.
type Phrases = FxHashMap<String, Vec<(Vec<String>, Sense)>>;

static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    let mut phrases = Phrases::default();
    for (sense, listed) in entries(include_str!("../text/english/cues.txt"))
        .filter_map(|(head, listed)| Some((sense(head)?, listed)))
    {
        for phrase in listed.split(", ").flat_map(inflections) {
            // In capitals, so that a placeholder is one token.
            let phrase = phrase.to_uppercase();
            let mut words = tokens(&phrase)
                .into_iter()
                .map(|token| token.word.into_owned());
            if let Some(first) = words.next() {
                phrases
                    .entry(first)
                    .or_default()
                    .push((words.collect(), sense));
            }
        }
    }
    phrases
});

/// The `head: rest` lines of a word list.
pub(crate) fn entries(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    list.lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(": "))
}

fn sense(head: &'static str) -> Option<Sense> {
    let (name, weight) = head.split_once(' ')?;
    let (family, scale) = name
        .split_once('/')
        .map_or((name, None), |(family, scale)| (family, Some(scale)));
    let family = Family::ALL
        .into_iter()
        .find(|known| known.key() == family)?;
    Some(Sense {
        family,
        scale,
        weight: weight.parse().ok()?,
    })
}

/// The forms of a phrase in which "+" marks a word with regular endings.
pub(crate) fn inflections(phrase: &str) -> Vec<String> {
    let Some((word, rest)) = phrase.split_once('+') else {
        return vec![phrase.to_owned()];
    };
    let consonant_y = word
        .strip_suffix('y')
        .filter(|root| !root.ends_with(['a', 'e', 'o']));
    let (root, endings) = match (word.strip_suffix('e'), consonant_y) {
        (Some(root), _) => (root, ["e", "es", "ed", "ing"]),
        (_, Some(root)) => (root, ["y", "ies", "ied", "ying"]),
        _ if word.ends_with("sh") || word.ends_with("ss") => (word, ["", "es", "ed", "ing"]),
        _ => (word, ["", "s", "ed", "ing"]),
    };
    endings.map(|ending| format!("{root}{ending}{rest}")).into()
}

/// The cues among `tokens`, in order.
pub(crate) fn find(tokens: &[Token], numbers: &[Number]) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let before_a_number = numbers
            .iter()
            .any(|number| number.tokens.start == at + 1 && !number.vague);
        let (length, senses) =
            in_context(tokens, at, before_a_number).unwrap_or_else(|| longest(tokens, at));
        for sense in senses {
            let negator = (at.saturating_sub(NEGATION_REACH)..at)
                .rfind(|&at| is_negator(word_at(tokens, at)));
            let asserts = sense.scale.is_none()
                && sense.weight > 0.0
                && matches!(sense.family, Family::Hedge | Family::Evidence);
            match negator.filter(|_| asserts) {
                Some(start) => {
                    found.retain(|earlier| earlier.tokens.end <= start);
                    let sense = Sense {
                        family: Family::Negation,
                        scale: None,
                        weight: DENIED_CERTAINTY,
                    };
                    found.push(Found {
                        sense,
                        tokens: start..at + length,
                    });
                }
                None => found.push(Found {
                    sense,
                    tokens: at..at + length,
                }),
            }
        }
        at += length;
    }
    found
}

fn is_negator(word: &str) -> bool {
    matches!(word, "not" | "no" | "never" | "cannot" | "unable") || word.ends_with("n't")
}

/// The senses of a word that its neighbours decide.
fn in_context(tokens: &[Token], at: usize, before_a_number: bool) -> Option<(usize, Vec<Sense>)> {
    static SUSPECTS: WordSet = WordSet::new(
        "police officials investigators doctors authorities experts scientists we they i",
    );
    let plain = |family, weight| {
        vec![Sense {
            family,
            scale: None,
            weight,
        }]
    };
    let senses = match word_at(tokens, at) {
        "may" if is_month(tokens, at) => Vec::new(),
        "some" | "about" | "around" | "nearly" | "almost" if before_a_number => {
            plain(Family::Quantifier, APPROXIMATE)
        }
        "claim" | "claims" | "claimed" | "claiming" if before_a_number => Vec::new(),
        "suspect" if SUSPECTS.has(word_before(tokens, at)) => plain(Family::Hedge, -1.0),
        _ => return None,
    };
    Some((1, senses))
}

/// The length and senses of the longest phrase that starts at `at`.
fn longest(tokens: &[Token], at: usize) -> (usize, Vec<Sense>) {
    let fits = |rest: &[String]| {
        (at + 1..)
            .zip(rest)
            .all(|(at, word)| word_at(tokens, at) == word)
    };
    let candidates = PHRASES
        .get(word_at(tokens, at))
        .into_iter()
        .flatten()
        .filter(|(rest, _)| fits(rest));
    let extra = candidates
        .clone()
        .map(|(rest, _)| rest.len())
        .max()
        .unwrap_or(0);
    let senses = candidates
        .filter(|(rest, _)| rest.len() == extra)
        .map(|(_, sense)| *sense);
    (1 + extra, senses.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_cue_list_is_understood() {
        let list = include_str!("../text/english/cues.txt");
        let lines = list
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(
            entries(list).filter_map(|(head, _)| sense(head)).count(),
            lines.count()
        );
    }
}
