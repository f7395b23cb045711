//! What a feed's earlier updates say about whether a link is safe.
//!
//! A wrong link hides news from the reader, so a feed asks more of a link than a lone pair does:
//! the words that name the event prove nothing, and little may be lost with the old update.

use rustc_hash::FxHashMap;

use super::{
    figures::Measure,
    relation::Revision,
    statement::{Statement, Term},
};
use crate::claim::tolls::{Casualty, Hedge, Scope, Toll};
use crate::revision::strength::{Strength, wording::certainty};

/// A term names the event once it is in this many updates, and in one of every `ONE_IN`.
const OFTEN: usize = 3;
const ONE_IN: usize = 6;
/// How many terms of its own an update may have, and still be only a report of the toll.
const BESIDE_A_TOLL: usize = 5;

#[derive(Clone, Debug, Default)]
pub(super) struct Background {
    updates: usize,
    /// How many updates have each term.
    frequencies: FxHashMap<Term, usize>,
    /// The highest count so far of each kind, or the one that it was lowered to.
    running: FxHashMap<Casualty, u32>,
}

impl Background {
    pub fn add(&mut self, statement: &Statement) {
        self.updates += 1;
        statement
            .terms
            .iter()
            .for_each(|term| *self.frequencies.entry(*term).or_default() += 1);
        for (toll, _) in statement
            .tolls
            .iter()
            .filter(|(toll, _)| toll.hedge != Hedge::Forecast && !statement.is_history)
        {
            let running = self.running.entry(toll.kind).or_default();
            *running = if toll.lowered {
                toll.count
            } else {
                toll.count.max(*running)
            };
        }
    }

    /// The death toll so far, if `statement` gives it.
    #[cfg(feature = "web")]
    pub fn death_toll(&self, statement: &Statement) -> Option<u32> {
        let dead = *self.running.get(&Casualty::Dead)?;
        let gives = |(toll, _): &(Toll, _)| {
            toll.kind == Casualty::Dead && toll.count == dead && toll.scope != Scope::Part
        };
        statement.tolls.iter().any(gives).then_some(dead)
    }

    /// Whether the reader loses nothing when `new` stands in for `old`.
    pub fn allows(&self, old: &Statement, new: &Statement, revision: &Revision) -> bool {
        match revision.toll {
            Some((before, after)) => {
                moves(before, after, old.terms == new.terms)
                    && self.is_one_toll(old, new, before, after)
            }
            None => old.tolls.is_empty() && self.is_one_fact(old, new, revision),
        }
    }

    /// How many of `terms` are not in `other`, and do not merely name the event.
    fn own(&self, terms: &[Term], other: &[Term]) -> usize {
        let names_the_event = |term: &Term| {
            self.frequencies
                .get(term)
                .is_some_and(|&count| count >= OFTEN && count * ONE_IN >= self.updates)
        };
        terms
            .iter()
            .filter(|term| !other.contains(term) && !names_the_event(term))
            .count()
    }

    fn is_one_fact(&self, old: &Statement, new: &Statement, revision: &Revision) -> bool {
        let (dropped, added) = (
            self.own(&old.terms, &new.terms),
            self.own(&new.terms, &old.terms),
        );
        let shared = self.own(&old.terms, &[]) - dropped;
        let recounted = revision
            .figures
            .iter()
            .any(|(measure, _)| *measure != Measure::Date);
        let redated = !revision.figures.is_empty() && dropped + added == 0;
        let moved = matches!(revision.strength, Strength::Stronger | Strength::Weaker);
        // A hedge that comes or goes with other news may belong to that news.
        let firmed = moved
            && certainty(&revision.cues) == revision.strength
            && added <= shared.min(1)
            && dropped <= 1;
        // An adjective that one headline has and the next lacks is no retreat.
        let replaced = revision
            .cues
            .iter()
            .any(|cue| cue.old.is_some() && cue.new.is_some());
        let reworded = moved && replaced && dropped + added == 0;
        let turned = revision.turned && !moved && added <= 1;
        shared > 0
            && 3 * dropped <= shared
            && (recounted || redated || firmed || reworded || turned)
    }

    fn is_one_toll(&self, old: &Statement, new: &Statement, before: Toll, after: Toll) -> bool {
        let was_running = self.running.get(&before.kind) == Some(&before.count);
        let same_people =
            was_running || (before.scope == Scope::Part) == (after.scope == Scope::Part);
        let same_place = was_running || self.own(&old.places, &new.terms) == 0;
        let same_cause = new.causes.is_empty() || self.own(&old.causes, &new.terms) == 0;
        let leads = old.tolls.first().is_some_and(|(first, _)| *first == before);
        same_people
            && same_place
            && same_cause
            && leads
            && self.own(&old.terms, &new.terms) <= BESIDE_A_TOLL
    }
}

/// Whether `after` is news. A lower count is an old or partial one, unless the update says
/// otherwise, firms up a fear, or is in the `same_words`.
fn moves(before: Toll, after: Toll, same_words: bool) -> bool {
    let (was_feared, is_feared) = (before.hedge == Hedge::Feared, after.hedge == Hedge::Feared);
    let comparable = after.hedge != Hedge::Vague
        && (before.hedge == Hedge::Forecast) == (after.hedge == Hedge::Forecast);
    comparable
        && match after.count.cmp(&before.count) {
            std::cmp::Ordering::Greater => true,
            std::cmp::Ordering::Equal => {
                was_feared && !is_feared || same_words && was_feared != is_feared
            }
            std::cmp::Ordering::Less => {
                after.lowered
                    || same_words && (after.kind != Casualty::Dead || was_feared && !is_feared)
            }
        }
}
