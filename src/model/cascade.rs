//! The paper's two-stage predictors: the learned cascade of section 5 and the AGK model of section 4.

use serde::{Deserialize, Serialize};

use super::Linear;
use crate::features::Feature;

/// A sentence must first look important, and then new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cascade {
    /// Predicts P(s), the share of the sentence's words that are in the target.
    pub precision: Linear,
    /// Predicts δP(s), that share among the words not yet delivered.
    pub incremental: Linear,
}

impl Cascade {
    /// The AGK model, which learns nothing but its thresholds. `relevance` picks its
    /// pseudo-relevant sentence: the input buffer or the sentence's own document.
    pub fn agk(relevance: Feature) -> Self {
        Self {
            precision: Linear::of("Relevance", relevance),
            incremental: Linear::of("Novelty", Feature::DeliveredNovelty),
        }
    }

    pub fn stages(&self) -> [&Linear; 2] {
        [&self.precision, &self.incremental]
    }

    /// What makes it unusable, if anything.
    pub fn fault(&self) -> Option<String> {
        let deviations = self.stages().into_iter().flat_map(|stage| {
            let outside = stage
                .outside
                .iter()
                .map(|term| (&*term.feature, term.deviation));
            stage
                .terms
                .iter()
                .map(|term| (term.feature.key(), term.deviation))
                .chain(outside)
        });
        let mut flat = deviations.filter(|(_, deviation)| *deviation <= 0.0);
        flat.next()
            .map(|(name, _)| format!("the deviation of \"{name}\" must be above 0"))
    }
}
