//! What a count in a relative clause is said of: the Odile of "Imara is as strong as Odile, which killed 300".

use std::ops::Range;

use super::context::Context;
use crate::{
    claim::numbers::Number,
    text::{Class::*, words},
};

/// The most tokens from the start of the clause to its count.
const LONGEST_CLAUSE: usize = 14;
/// How many tokens before the clause are taken to name its subject, and how far back a comparison may start.
const NAMING: usize = 4;
const COMPARISON: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Antecedent {
    start: usize,
    end: usize,
    /// The sentence brings it up to liken something else to it.
    pub is_compared: bool,
}

impl Antecedent {
    /// Its ordinals among the sentence's words.
    pub fn words(self) -> Range<usize> {
        self.start..self.end
    }
}

impl Context<'_> {
    pub fn antecedent(&self, number: &Number) -> Option<Antecedent> {
        let (tokens, count) = (self.words, number.tokens.start);
        let clause = (count.saturating_sub(LONGEST_CLAUSE)..count)
            .rfind(|&at| tokens.is(at, OfAThing) || tokens.is(at, Pause))
            .filter(|&at| tokens.is(at, OfAThing))?;
        // The "in" of "in which" and a comma stand between the two.
        let end = 1 + (0..clause).rfind(|&at| tokens.is(at, Word) && !tokens.is(at, Stop))?;
        let phrase = |length: usize| {
            let places = (end.saturating_sub(length)..end).rev();
            places.take_while(|&at| !tokens.is(at, Pause))
        };
        let likens = |at: usize| {
            tokens.is(at, Likening) || (tokens.is(at, Since) && tokens.any(0..at, Record))
        };
        let comparison = phrase(COMPARISON)
            .find(|&at| likens(at) || tokens.is(at, OpensAClause) || tokens.is(at, Since))
            .filter(|&at| likens(at));
        let span = tokens.span(comparison.or(phrase(NAMING).last())?..end)?;
        let ordinal = |offset: usize| words::spans(&tokens.text[..offset]).count();
        Some(Antecedent {
            start: ordinal(span.start),
            end: ordinal(span.end),
            is_compared: comparison.is_some(),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        claim::Claim,
        text::{Language, words},
    };

    fn antecedent(text: &str) -> Option<(String, bool)> {
        let found = Claim::new(text, Language::ENGLISH, None).counts()[0].antecedent?;
        let all: Vec<_> = words::spans(text).map(|span| &text[span]).collect();
        Some((all[found.words()].join(" "), found.is_compared))
    }

    #[test]
    fn a_count_in_a_relative_clause_is_said_of_the_words_before_it() {
        for (text, named, is_compared) in [
            (
                "Imara's winds are as strong as Odile's, which killed 300 people.",
                "as Odile s",
                true,
            ),
            (
                "It is the worst quake since the Skarra tremor that killed 300 people.",
                "since the Skarra tremor",
                true,
            ),
            (
                "Aid has poured in since the Skarra tremor that killed 300 people.",
                "since the Skarra tremor",
                false,
            ),
            (
                "He ran the firm after the Tamsin refinery fire in which 15 people died.",
                "the Tamsin refinery fire",
                false,
            ),
        ] {
            assert_eq!(
                antecedent(text),
                Some((named.into(), is_compared)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_count_in_a_main_or_a_reported_clause_has_none() {
        for text in [
            "Chief Orla Venn said that 12 people were killed.",
            "The quake, which struck at dawn, killed 12 people.",
        ] {
            assert_eq!(antecedent(text), None, "{text}");
        }
    }
}
