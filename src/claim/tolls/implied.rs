//! Counts that follow from what a sentence says of everyone: all aboard died, or all are found.

use super::{context::Context, toll::Casualty};
use crate::{claim::numbers::Number, text::Class::*};

/// How many tokens from a count the word that frees them may stand.
const FREEING: usize = 5;

impl Context<'_> {
    /// What befell those that `number` counts, if the sentence leaves no doubt of it.
    pub fn implied(&self, number: &Number) -> Option<Casualty> {
        let are_both_dead = self.words.is(number.tokens.start, Both) && self.follows_bodies(number);
        ((are_both_dead || self.is_lost_aboard(number)).then_some(Casualty::Dead))
            .or_else(|| self.are_all_found(number).then_some(Casualty::Missing))
    }

    /// "62 aboard", "62 people were on board", "carrying 62 passengers"
    pub fn counts_those_aboard(&self, number: &Number) -> bool {
        let words = self.words;
        let is_aboard = |(_, named): (_, usize)| {
            words.any(number.tokens.end..named + 1, Aboard)
                || (words.is(named, Passive) && words.is(named + 1, Aboard))
                || (self.lead_word(number)).is_some_and(|at| words.is(at, Carrying))
        };
        words.is(number.tokens.end, Aboard)
            || ((words.has(Aboard) || words.has(Carrying))
                && self.group(number).is_some_and(is_aboard))
    }

    /// The 62 of "no survivors among the 62 aboard" and of "a jet carrying 62 crashed, killing all".
    fn is_lost_aboard(&self, number: &Number) -> bool {
        let words = self.words;
        let is_another =
            |other: &Number| other.tokens != number.tokens && self.could_count_people(other);
        (words.has(AllLost) || (words.has(Survived) && self.follows_none_of(number)))
            && !words.has(Doubting)
            && self.starts_a_number(number.tokens.start)
            && self.counts_those_aboard(number)
            && !self.numbers.iter().any(is_another)
    }

    /// The "everyone" of "everyone on the bus is accounted for", which counts nobody missing.
    fn are_all_found(&self, number: &Number) -> bool {
        let start = number.tokens.start;
        ((self.words.is(start, Everyone) || self.words.is(start, Both)) && self.turn_up(start))
            || self.are_all_freed(number)
    }

    /// The 34 of "all 34 rescued", who must have been missing.
    fn are_all_freed(&self, number: &Number) -> bool {
        let (words, start) = (self.words, number.tokens.start);
        let near = start.saturating_sub(FREEING)..number.tokens.end + FREEING;
        words.follows(start, Everyone)
            && self.starts_a_number(start)
            && !words.has(Dead)
            && (near.into_iter().find(|&at| words.is(at, Freed)))
                .is_some_and(|at| self.is_plain(start, at))
    }

    /// The 30 of "the 30 people reported missing were found alive".
    pub fn are_found(&self, number: &Number) -> bool {
        let (words, start) = (self.words, number.tokens.start);
        let are_known = words.follows(start, The)
            || words.follows(start, Everyone)
            || words.is(start, Both)
            || (start >= 2 && words.is(start - 2, TheLast))
            || self.were_missing(number);
        are_known
            && !words.any(start.saturating_sub(2)..start, Of)
            && (self.turn_up(start) || self.are_all_freed(number))
    }

    /// Whether "missing" only says who is meant: "two missing sailors", "two sailors who went missing".
    pub fn were_missing(&self, number: &Number) -> bool {
        let (words, named) = (self.words, self.named(number));
        let relative = usize::from(words.is(named, Relative));
        let told = (named + relative..).find(|&at| !words.is(at, Linking));
        told.is_some_and(|told| {
            words.is(told, Missing) && (relative > 0 || !words.any(named..told, Passive))
        })
    }

    /// Whether the clause that goes on from `start` says outright that its subject has been found.
    pub fn turn_up(&self, start: usize) -> bool {
        let words = self.words;
        let mut clause = (start..words.len())
            .take_while(|&at| !words.is(at, PartsAClause) && !words.is(at, Comma));
        let is_found = |at: &usize| words.is(*at, AccountedFor);
        // In "all those who were missing after the fire are safe", the subject runs on.
        let missing = (start..start + FREEING + 2)
            .take_while(|&at| !words.is(at, Pause) && !words.is(at, And))
            .find(|&at| words.is(at, Missing));
        let found = clause
            .find(is_found)
            .or_else(|| self.rest_of_the_subject(missing? + 1).find(is_found));
        found.is_some_and(|at| self.is_plain(start, at))
    }

    /// Whether nothing takes away from what the word at `found` says of those at `start`.
    fn is_plain(&self, start: usize, found: usize) -> bool {
        let words = self.words;
        // "Nobody died and everyone is safe" denies only its first half.
        let from = if words.follows(start, And) { start } else { 0 };
        !words.any(from..found, Negator)
            && !words.any(0..found, Prospect)
            && !words.has(Excepting)
            && !words.any(start.saturating_sub(2)..start, Almost)
    }
}
