//! Everything that can be said of one pair of statements.

use serde::Serialize;

use super::relation::revision;
use crate::{
    claim::{Claim, FigureChange, Overlap},
    revision::{
        Cue, Difference, Estimate, Kind, Strength,
        strength::{Causality, wording::certainty},
    },
    text::Language,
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
    pub claims: Option<[Causality; 2]>,
}

impl Assessment {
    pub fn new(old: &str, new: &str) -> Self {
        let kind = Difference::between(old, new).kind;
        let [before, after] = [old, new].map(|text| Claim::new(text, Language::of(text), None));
        let overlap = Overlap::new(before.fact(), after.fact());
        let is_comparable = matches!(kind, Kind::Typo | Kind::Rewrite);
        let revision = revision(&before, &after, overlap).filter(|_| is_comparable);
        let mut estimate = if is_comparable {
            Estimate::of_rewrite(&before, &after)
        } else {
            Estimate::default()
        };
        // One fact is not a stronger form of another.
        if estimate.claims.is_none() && revision.is_none() {
            if overlap.are_about_different_things() {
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
