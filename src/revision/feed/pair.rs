//! Everything that can be said of one pair of statements.

use serde::Serialize;

use super::{
    FigureChange, figures,
    relation::{Overlap, are_about_different_things, revision},
    statement::Statement,
};
use crate::revision::{
    Claim, Cue, Difference, Estimate, Kind, Strength, strength::wording::certainty,
};

/// How a second statement stands to a first.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Assessment {
    pub label: Strength,
    pub kind: Kind,
    /// The two state one fact, and the second changes it.
    pub supersedes: bool,
    pub cues: Vec<Cue>,
    pub figures: Vec<FigureChange>,
    pub claims: Option<[Claim; 2]>,
}

impl Assessment {
    pub fn new(old: &str, new: &str) -> Self {
        let kind = Difference::between(old, new).kind;
        let (before, after) = (Statement::new(old), Statement::new(new));
        let overlap = Overlap::new(&before, &after);
        let is_comparable = matches!(kind, Kind::Typo | Kind::Rewrite);
        let revision = revision(&before, &after, overlap).filter(|_| is_comparable);
        let mut estimate = if is_comparable {
            Estimate::of_rewrite(old, new)
        } else {
            Estimate::default()
        };
        // One fact is not a stronger form of another.
        if estimate.claims.is_none() && revision.is_none() {
            if are_about_different_things(&before, &after) {
                estimate = Estimate::default();
            } else if overlap.shared == 0 {
                estimate.cues.retain(|cue| cue.family.is_about_certainty());
                estimate.strength = certainty(&estimate.cues);
            }
        }
        Self {
            label: estimate.strength,
            kind,
            supersedes: revision.is_some(),
            cues: estimate.cues,
            figures: revision
                .into_iter()
                .flat_map(|revision| revision.figures)
                .map(|(_, change)| change)
                .collect(),
            claims: estimate.claims,
        }
    }
}

/// The figures that differ between two versions of a sentence.
pub(in crate::revision) fn figure_changes(old: &str, new: &str) -> Vec<FigureChange> {
    let changes = figures::changes(&Statement::new(old).figures, &Statement::new(new).figures);
    changes.into_iter().map(|(_, change)| change).collect()
}
