//! The one who is named before a count and left out of it: "the ambassador and three others" are four.

use std::ops::Range;

use super::{
    counts::{Count, Counting},
    reading::VERBS,
    toll::{Casualty, Scope},
};
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens in "the American ambassador to Libya, Chris Stevens".
const LONGEST_LEADER: usize = 12;

impl Counting<'_> {
    /// What befell those that `number` counts, if one more is named with them.
    pub(super) fn led_by_one(&self, number: &Number) -> Option<Casualty> {
        let (words, context) = (self.words, self.context());
        let and = (number.tokens.start.checked_sub(1)).filter(|&at| words.is(at, And))?;
        let last = and.checked_sub(1)?;
        let is_one = words.is(last, Person) || words.is(last, Notable);
        let is_named = words.is(last, Capital) && !words.is(last, Nationality);
        let has_others = words.is(number.tokens.end, Others);
        let (_, end) = context.group(number)?;
        if !(is_one || is_named && has_others) || !context.starts_a_number(and + 1) {
            return None;
        }
        let is_own = |at: &usize| !words.is(*at, PartsAClause) || words.is(*at, Comma);
        for at in (0..and).rev().take(LONGEST_LEADER).take_while(is_own) {
            if context.starts_a_number(at) || words.is(at, And) {
                return None;
            } else if let Some(kind) = context.kind(at, VERBS) {
                // "Killed the mayor and three others were hurt" has two clauses.
                let is_the_object = !words.follows(at, Passive)
                    && !words.is(at + 1, OpensAPlace)
                    && self.mention(number).is_none()
                    && !words.is(end, Linking)
                    && !words.is(end, PastTense);
                return is_the_object.then_some(kind);
            } else if words.is(at, Saying) || words.is(at, Colon) {
                break;
            } else if words.is(at, OfCasualties) || words.is(at, Passive) || words.is(at, Narrating)
            {
                return None;
            }
        }
        self.mention(number).map(|toll| toll.kind)
    }

    /// Adds that one to each count `found` that has one, unless the sentence has counted them.
    pub(super) fn add_leaders(&self, found: &mut [(Range<usize>, Count)]) {
        let kinds: Vec<_> = found.iter().map(|(_, count)| count.toll.kind).collect();
        for (tokens, count) in found {
            let kind = count.toll.kind;
            let mut own = self
                .numbers
                .iter()
                .filter(|number| number.tokens == *tokens);
            if own.any(|number| self.led_by_one(number) == Some(kind))
                && kinds.iter().filter(|other| **other == kind).count() == 1
            {
                (count.toll.count, count.toll.scope) = (count.toll.count + 1, Scope::Plain);
                (count.whole, count.part) = (count.whole + count.part / 2.0, count.part / 2.0);
            }
        }
    }
}
