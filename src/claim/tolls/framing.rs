//! The words that settle a count's role, whatever the classifier makes of it.

use super::{
    counts::{Counting, NEAR},
    toll::Toll,
};
use crate::{claim::numbers::Number, text::Class::*};

impl Counting<'_> {
    /// The role that a denial or a word such as "separate" gives a count, whatever its other words.
    pub(super) fn framing(&self, number: &Number) -> Option<&'static str> {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        // The "in" of "no truth in" turns nothing.
        let is_bound =
            |at: usize| at >= 2 && words.is(at, LeadsToAPlace) && words.is(at - 2, Negator);
        let mut before = (0..start)
            .rev()
            .take_while(|&at| !words.is(at, Turn) || is_bound(at));
        let mut after = (end..words.len())
            .take_while(|&at| !words.is(at, Pause) && !self.context().starts_a_number(at));
        let is_feared = self.mention(number).is_some_and(Toll::is_feared);
        let is_denied = before.any(|at| words.is(at, Denying) && !words.is(at, Disowning))
            || after.any(|at| words.is(at, Verdict))
            || self.context().is_lowered_from(number)
            || (is_feared && self.context().turn_up(end));
        let is_apart = words.any(start.saturating_sub(2 * NEAR)..end + NEAR - 2, Apart)
            || words.opens_with(OtherStories)
            || (words.is(start, Ordinal) && words.has(Aggregate))
            || self.context().is_of_no_event(number)
            || self.context().is_of_a_forerunner(number);
        match () {
            () if number.value == 0.0 => None,
            () if is_denied => Some("N"),
            () => is_apart.then_some("O"),
        }
    }
}
