//! Whether two statements are about one fact, and whether the later one changes it.

use super::{
    figures::{self, FigureChange, Measure},
    statement::{Statement, Term},
};
use crate::claim::tolls::{Hedge, Scope, Toll};
use crate::revision::strength::{Cue, Strength, wording::verdict};

/// With this many terms in common, statements may also differ in their subject's wording.
const MANY_TERMS: usize = 5;

/// How the terms of two statements overlap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub shared: usize,
    pub dropped: usize,
    pub added: usize,
}

impl Overlap {
    pub fn new(old: &Statement, new: &Statement) -> Self {
        let shared = old
            .terms
            .iter()
            .filter(|term| new.terms.contains(term))
            .count();
        Self {
            shared,
            dropped: old.terms.len() - shared,
            added: new.terms.len() - shared,
        }
    }

    /// How many terms gave way to others. A different fact has some; more detail has none.
    fn replaced(self) -> usize {
        self.dropped.min(self.added)
    }

    /// The Dice coefficient.
    pub fn closeness(self) -> f32 {
        (2 * self.shared) as f32 / (2 * self.shared + self.dropped + self.added).max(1) as f32
    }
}

/// How a later statement revises an earlier one.
pub(super) struct Revision {
    pub strength: Strength,
    pub cues: Vec<Cue>,
    pub figures: Vec<(Measure, FigureChange)>,
    /// The earlier statement's first toll and the one that answers it.
    pub toll: Option<(Toll, Toll)>,
    /// Something was closed and is open, or the like.
    pub turned: bool,
}

/// How `new` revises `old`; nothing if it states another fact, or the same with no change.
pub(super) fn revision(old: &Statement, new: &Statement, overlap: Overlap) -> Option<Revision> {
    if overlap.shared == 0 || are_about_different_things(old, new) {
        return None;
    }
    let cues = old.wording.changes(&new.wording);
    let revision = Revision {
        strength: verdict(&cues),
        cues,
        figures: figures::changes(&old.figures, &new.figures),
        toll: matching_toll(old, new),
        turned: old.states.iter().any(|(term, state)| {
            new.states
                .iter()
                .any(|(other, now)| other == term && now != state)
        }),
    };
    let reworded = revision.strength != Strength::NoChange;
    let revises = match revision.toll {
        Some((before, after)) => {
            (before.count != after.count || reworded)
                && same_toll(before, after, overlap, &revision, name_one_event(old, new))
        }
        None if reworded => {
            overlap.replaced() < overlap.shared.max(2)
                && overlap.dropped.max(overlap.added) <= 3 * overlap.shared
        }
        None => {
            (revision.turned || !revision.figures.is_empty()) && same_subject(old, new, overlap)
        }
    };
    revises.then_some(revision)
}

/// Whether they name different places, people, disasters or kinds of casualty.
pub(super) fn are_about_different_things(old: &Statement, new: &Statement) -> bool {
    let own = |listed: &[Term], other: &Statement| {
        listed
            .iter()
            .filter(|term| !other.terms.contains(term))
            .count()
    };
    let differ = |before: &[Term], after: &[Term]| own(before, new) > 0 && own(after, old) > 0;
    let disjoint =
        |before: &[Term], after: &[Term]| differ(before, after) && own(before, new) == before.len();
    old.is_history != new.is_history
        || differ(&old.places, &new.places)
        || disjoint(&old.names, &new.names) && !name_one_event(old, new)
        || disjoint(&old.causes, &new.causes)
        || !old.tolls.is_empty() && !new.tolls.is_empty() && matching_toll(old, new).is_none()
}

fn matching_toll(old: &Statement, new: &Statement) -> Option<(Toll, Toll)> {
    old.tolls.iter().find_map(|&(before, group)| {
        let answers = |(after, other): &&(Toll, Option<Term>)| {
            after.kind == before.kind && (group == *other || group.is_none() || other.is_none())
        };
        Some((before, new.tolls.iter().find(answers)?.0))
    })
}

/// Whether both report casualties of one kind of disaster, and have a name in common.
fn name_one_event(old: &Statement, new: &Statement) -> bool {
    let kept = |term: &Term| new.terms.contains(term);
    let is_named = |term: &Term| {
        [old, new]
            .iter()
            .any(|side| side.places.contains(term) || side.names.contains(term))
    };
    !old.tolls.is_empty()
        && old.causes.iter().any(kept)
        && old.terms.iter().any(|term| kept(term) && is_named(term))
}

fn same_toll(
    before: Toll,
    after: Toll,
    overlap: Overlap,
    revision: &Revision,
    one_event: bool,
) -> bool {
    // A forecast and a count are two facts, unless the count is the forecast come true.
    let foretells = after.hedge == Hedge::Forecast && before.hedge != Hedge::Forecast;
    let overall = before.scope == Scope::Overall || after.scope == Scope::Overall;
    let another_day = revision
        .figures
        .iter()
        .any(|(measure, _)| *measure == Measure::Date);
    // The casualty word is always shared, so it is no evidence.
    let alike = 2 * overlap.replaced() < overlap.shared
        || revision.strength != Strength::NoChange && overlap.replaced() < overlap.shared;
    !foretells && (overall || (alike || one_event) && !another_day)
}

/// With only a figure to go by, nearly everything else must agree.
fn same_subject(old: &Statement, new: &Statement, overlap: Overlap) -> bool {
    let same_start = old.terms.first() == new.terms.first();
    match overlap.replaced() {
        0 => overlap.dropped.max(overlap.added) <= 2 * overlap.shared,
        replaced => 2 * replaced < overlap.shared && (same_start || overlap.shared >= MANY_TERMS),
    }
}
