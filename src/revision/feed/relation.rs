//! Whether a later statement of one fact changes it, and how.

use crate::{
    claim::{Claim, FigureChange, Hedge, Measure, Overlap, Scope, Toll},
    revision::strength::{Cue, Strength, wording},
};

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
pub(super) fn revision(old: &Claim, new: &Claim, overlap: Overlap<'_>) -> Option<Revision> {
    if overlap.shared == 0 || overlap.are_about_different_things() {
        return None;
    }
    let cues = wording::changes(old, new);
    let revision = Revision {
        strength: wording::verdict(&cues),
        cues,
        figures: old.fact().changed_figures(new.fact()),
        toll: overlap.tolls(),
        turned: old.fact().is_turned_by(new.fact()),
    };
    let reworded = revision.strength != Strength::NoChange;
    let revises = match revision.toll {
        Some((before, after)) => {
            (before.count != after.count || reworded)
                && same_toll(before, after, overlap, &revision)
        }
        None if reworded => {
            overlap.replaced() < overlap.shared.max(2)
                && overlap.dropped.max(overlap.added) <= 3 * overlap.shared
        }
        None => (revision.turned || !revision.figures.is_empty()) && overlap.have_one_subject(),
    };
    revises.then_some(revision)
}

fn same_toll(before: Toll, after: Toll, overlap: Overlap<'_>, revision: &Revision) -> bool {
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
    !foretells && (overall || (alike || overlap.name_one_event()) && !another_day)
}
