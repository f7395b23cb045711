//! What a count in a relative clause is said of: the Odile of "Imara is as strong as Odile, which killed 300".

use super::{context::Context, name::Name};
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens from the start of the clause to its count.
const LONGEST_CLAUSE: usize = 14;
/// How many tokens before the clause are taken to name its subject, and how far back a comparison may start.
const NAMING: usize = 4;
const COMPARISON: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Antecedent {
    pub name: Name,
    /// The sentence brings it up to liken something else to it.
    pub is_compared: bool,
}

impl Context<'_> {
    /// The 92 of "the deadliest attack since a truck bomb killed 92" and of "the previous eruption killed 92".
    pub fn is_of_a_forerunner(&self, number: &Number) -> bool {
        let (tokens, count) = (self.words, number.tokens.start);
        let is_own = |&at: &usize| !tokens.is(at, Pause) && !tokens.is(at, Auxiliary);
        let mut clause = (count.saturating_sub(LONGEST_CLAUSE)..count)
            .rev()
            .take_while(is_own);
        let opens_one = |at: usize| {
            (tokens.is(at, Since) && tokens.any(0..at, Record))
                || (tokens.is(at, Previous)
                    && tokens.language.names_a_disaster(tokens.word(at + 1)))
        };
        clause.any(|at| opens_one(at) && tokens.any(at..count, Narrating))
    }

    /// Whether the sentence takes its event as known, as "the death toll", "the crash" and "Sunday's crash" do.
    pub fn refers_back(&self) -> bool {
        let tokens = self.words;
        let is_known = |at: usize| {
            let is_definite = |at: usize| {
                tokens.is(at, The) || (tokens.is_an_owner(at) && tokens.is(at, Temporal))
            };
            tokens.is(at, TheEvent)
                || (is_definite(at) && tokens.language.names_a_disaster(tokens.word(at + 1)))
        };
        (tokens.has(TollWord) && !tokens.has(RoadToll))
            || (!tokens.has(AfterAnother) && tokens.places().any(is_known))
    }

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
        let opens = |at: usize| tokens.is(at, OpensAClause) && !tokens.follows(at, Likening);
        let comparison = phrase(COMPARISON)
            .find(|&at| likens(at) || opens(at) || tokens.is(at, Since))
            .filter(|&at| likens(at));
        Some(Antecedent {
            name: Name::of(tokens, comparison.or(phrase(NAMING).last())?..end)?,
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
        Some((all[found.name.words()].join(" "), found.is_compared))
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
                "Rules changed after accidents such as the Tamsin fire in which 15 people died.",
                "such as the Tamsin fire",
                true,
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
