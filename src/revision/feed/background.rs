//! What a feed's earlier updates say about whether a link is safe.
//!
//! A wrong link hides news from the reader, so a feed asks more of a link than a lone pair does:
//! the words that name the event prove nothing, and little may be lost with the old update.

use rustc_hash::FxHashMap;

use super::relation::Revision;
use crate::{
    claim::{Casualty, Claim, Fact, Hedge, Measure, Overlap, Scope, Step, Term, Toll},
    revision::strength::{Strength, wording::certainty},
};

/// A term names the event once it is in this many updates, and in one of every `ONE_IN`.
const OFTEN: usize = 3;
const ONE_IN: usize = 6;
/// How many terms of its own an update may have, and still be only a report of the toll.
const BESIDE_A_TOLL: usize = 5;

#[derive(Default)]
pub(super) struct Background {
    updates: usize,
    /// How many updates have each term.
    frequencies: FxHashMap<Term, usize>,
    /// The highest count so far of each kind, or the one that it was lowered to.
    running: [u32; Casualty::ALL.len()],
}

impl Background {
    pub fn add(&mut self, claim: &Claim) {
        self.updates += 1;
        for term in &claim.fact().terms {
            *self.frequencies.entry(*term).or_default() += 1;
        }
        for toll in claim.tolls().filter(|toll| toll.hedge != Hedge::Forecast) {
            let running = &mut self.running[toll.kind as usize];
            if matches!(
                toll.after(*running),
                Step::Rise | Step::Leap | Step::Correction
            ) {
                *running = toll.count;
            }
        }
    }

    /// The death toll so far, if `claim` gives it.
    #[cfg(feature = "web")]
    pub fn death_toll(&self, claim: &Claim) -> Option<u32> {
        let mut whole = claim.tolls().filter(|toll| toll.scope != Scope::Part);
        Some(
            whole
                .find(|&toll| toll.kind == Casualty::Dead && self.is_running(toll))?
                .count,
        )
    }

    /// Whether the reader loses nothing when `new` stands in for `old`.
    pub fn allows(&self, old: &Fact, new: &Fact, revision: &Revision) -> bool {
        let own = Overlap::among(old, new, |term| !self.names_the_event(term));
        match revision.toll {
            Some((before, after)) => {
                moves(before, after, old.terms == new.terms) && self.is_one_toll(own, before, after)
            }
            None => old.tolls.is_empty() && loses_nothing(own, revision),
        }
    }

    fn names_the_event(&self, term: &Term) -> bool {
        let count = self.frequencies.get(term).copied().unwrap_or(0);
        count >= OFTEN && count * ONE_IN >= self.updates
    }

    fn is_running(&self, toll: Toll) -> bool {
        self.running[toll.kind as usize] == toll.count
    }

    fn is_one_toll(&self, own: Overlap<'_>, before: Toll, after: Toll) -> bool {
        let Overlap { old, new, .. } = own;
        let kept = |terms: &[Term]| {
            terms
                .iter()
                .all(|term| new.terms.contains(term) || self.names_the_event(term))
        };
        let same_people = (before.scope == Scope::Part) == (after.scope == Scope::Part);
        (self.is_running(before) || (same_people && kept(&old.places)))
            && (new.causes.is_empty() || kept(&old.causes))
            && old.tolls.first().is_some_and(|(first, _)| *first == before)
            && own.dropped <= BESIDE_A_TOLL
    }
}

fn loses_nothing(own: Overlap<'_>, revision: &Revision) -> bool {
    let (shared, dropped, added) = (own.shared, own.dropped, own.added);
    let Revision {
        figures,
        cues,
        strength,
        ..
    } = revision;
    let recounted = figures.iter().any(|(measure, _)| *measure != Measure::Date);
    let redated = !figures.is_empty() && dropped + added == 0;
    let moved = matches!(strength, Strength::Stronger | Strength::Weaker);
    // A hedge that comes or goes with other news may belong to that news.
    let firmed = moved && certainty(cues) == *strength && added <= shared.min(1) && dropped <= 1;
    // An adjective that one headline has and the next lacks is no retreat.
    let replaced = cues
        .iter()
        .any(|cue| cue.old.is_some() && cue.new.is_some());
    let reworded = moved && replaced && dropped + added == 0;
    let turned = revision.turned && !moved && added <= 1;
    shared > 0 && 3 * dropped <= shared && (recounted || redated || firmed || reworded || turned)
}

/// Whether `after` is news. A count that does not rise is not, unless it is a correction, firms up
/// a fear, or is in the `same_words`.
fn moves(before: Toll, after: Toll, same_words: bool) -> bool {
    let (was_feared, is_feared) = (before.hedge == Hedge::Feared, after.hedge == Hedge::Feared);
    let firms_up = was_feared && !is_feared;
    after.hedge != Hedge::Vague
        && (before.hedge == Hedge::Forecast) == (after.hedge == Hedge::Forecast)
        && match after.after(before.count) {
            Step::Rise | Step::Leap | Step::Correction => true,
            Step::Level => firms_up || same_words && was_feared != is_feared,
            Step::Stale | Step::Part => same_words && (after.kind != Casualty::Dead || firms_up),
        }
}
