//! Finds the verb of a count that opens its clause, however much is said of those counted first.

use super::context::Context;
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens between a count and its verb.
const LONGEST_SUBJECT: usize = 28;
/// The most in what only describes those counted.
const LONGEST_DESCRIPTION: usize = 12;

impl Context<'_> {
    /// The place of "were" in "Four engineers working for a mine (one of them local) were killed".
    pub fn distant_verb(&self, number: &Number) -> Option<usize> {
        let (words, end) = (self.words, number.tokens.end);
        let opens = self
            .lead_word(number)
            .is_none_or(|at| words.is(at, OpensASubject) || words.is(at, The) && at == 0);
        if !opens || number.value < 2.0 || !words.is(end, Word) {
            return None;
        }
        let (mut is_bracketed, mut is_aside) = (false, false);
        let mut ages = 0..0;
        for at in end + 1..words.len().min(end + LONGEST_SUBJECT) {
            if words.is(at, Aged) {
                ages = at..self.past_the_ages(at);
            }
            if ages.contains(&at) {
                continue;
            }
            is_bracketed ^= words.is(at, Bracket);
            is_aside ^= words.is(at, Comma) && !is_bracketed;
            if is_bracketed || is_aside || words.is(at, Comma) {
                continue;
            } else if words.is(at, OfSeveral) {
                return Some(at);
            } else if self.ends_a_subject(at) {
                break;
            }
        }
        None
    }

    /// The tokens from `start` on that still tell of the same people, as in "missing *after the flood have been found*".
    pub(super) fn rest_of_the_subject(&self, start: usize) -> impl Iterator<Item = usize> {
        let words = self.words;
        let is_own = move |&at: &usize| {
            (!words.is(at, PartsAClause)
                || at == start && !words.is(at, And) && !words.is(at, Pause)
                || words.is(at, Earlier))
                && !self.starts_a_number(at)
                && !words.is(at, Saying)
        };
        (start..start + LONGEST_DESCRIPTION).take_while(is_own)
    }

    /// Whether those named up to `end` go on to die, as in "who was hurt in the crash has died".
    pub(super) fn dies_later(&self, end: usize) -> bool {
        let words = self.words;
        words.has(LaterDeath)
            && (words.is(end, Relative)
                || words.is(end, PastTense)
                || words.is(end, CasualtyWord)
                || words.is(end, Linking) && !words.is(end, Passive))
            && self
                .rest_of_the_subject(end)
                .any(|at| words.is(at, LaterDeath))
    }

    /// The token after "aged 34, 51 and 60".
    pub(super) fn past_the_ages(&self, aged: usize) -> usize {
        let words = self.words;
        let is_listed = |&at: &usize| {
            words.is(at, Numeral)
                || ((words.is(at, Comma) || words.is(at, InARange))
                    && words.is(at + 1, Numeral)
                    && !words.is(at + 2, Anyone))
        };
        aged + 1 + (aged + 1..).take_while(is_listed).count()
    }

    /// Whether the token is the subject's own verb, or starts on somebody else.
    fn ends_a_subject(&self, at: usize) -> bool {
        let words = self.words;
        let is_another_count =
            |number: &Number| number.tokens.start == at && self.could_count_people(number);
        !words.is(at, WithinASubject)
            && !words.follows(at, Describing)
            && (words.is(at, EndsASubject) || self.numbers.iter().any(is_another_count))
    }
}
