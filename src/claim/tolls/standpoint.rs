//! Whose count it is, if not the event's own: one place's, or one side's.

use super::{context::Context, name::Name};
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens in "at the district hospital", and between a source and its verb.
const LONGEST_PLACE: usize = 4;
const LONGEST_SOURCE: usize = 6;

impl Context<'_> {
    /// The place of "the toll at Aurelia Court", "the town's toll" or "four people from the village".
    pub fn place(&self, number: &Number) -> Option<Name> {
        let words = self.words;
        let is_named = |at: &usize| {
            words.is(*at, Locality) || (words.is(*at, Capital) && !words.is(*at, Temporal))
        };
        let is_inside = |at: &usize| words.is(*at, Word) && !words.is(*at, EndsAGroup);
        let from = |at: usize| {
            if words.is(at, Locality) {
                return Some(at.saturating_sub(1)..at + 1);
            }
            let first = at + 1 + usize::from(words.is(at + 1, The));
            let last = (first..first + LONGEST_PLACE)
                .take_while(is_inside)
                .filter(is_named)
                .last()?;
            words.is(at, LeadsToAPlace).then_some(first..last + 1)
        };
        let mut after = self
            .group(number)
            .into_iter()
            .flat_map(|(_, named)| named..named + LONGEST_PLACE);
        let before = (0..number.tokens.start).rev().find_map(from);
        Name::of(
            words,
            before.or_else(|| {
                after
                    .find(|&at| words.is(at, Locality))
                    .map(|at| at..at + 1)
            })?,
        )
    }

    /// Whether its clause gives it on the word of a party to the event, such as a union or the opposition.
    pub fn is_partisan(&self, number: &Number) -> bool {
        let (words, start) = (self.words, number.tokens.start);
        let is_source = |at: usize| {
            let is_a_credit = (words.follows(at, Hyphen) || words.follows(at, Colon))
                && words.any(at + 1..at + 3, End);
            let mut onward = (at + 1..at + LONGEST_SOURCE)
                .take_while(|&at| words.is(at, Word) && !words.is(at, OfCasualties));
            is_a_credit
                || onward.any(|at| words.is(at, Asserting) && !words.is(at + 1, Responsibility))
                || words.any(at.saturating_sub(LONGEST_SOURCE)..at, According)
        };
        let is_own = |at: &usize| !words.is(*at, Contrasting);
        let before = (0..start).rev().take_while(is_own);
        // In "31 died, far fewer than the 110 claimed by activists", the source goes with the second figure.
        let end = number.tokens.end;
        let is_next = |at: usize| {
            self.starts_a_number(at) && words.any(end..at, Comma) && !words.follows(at, Comma)
        };
        let mut clause =
            before.chain((end..words.len()).take_while(|at| is_own(at) && !is_next(*at)));
        clause.any(|at| words.is(at, Partisan) && is_source(at))
    }
}
