//! The part of the view that belongs to Experiment.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{features::Feature, metrics::Measure, model::Pool};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    /// The keys of the features to train without.
    off: BTreeSet<String>,
    /// The pool that is plotted and trained on.
    pub(crate) pool: Pool,
    /// The key of the measure that is plotted.
    pub(crate) measure: String,
}

impl Default for View {
    fn default() -> Self {
        Self {
            off: BTreeSet::new(),
            pool: Pool::FirstTen,
            measure: Measure::F1.key.to_owned(),
        }
    }
}

impl View {
    pub(crate) fn uses(&self, feature: Feature) -> bool {
        !self.off.contains(feature.key())
    }

    pub(crate) fn switch(&mut self, features: &[Feature], on: bool) {
        for feature in features {
            if on {
                self.off.remove(feature.key());
            } else {
                self.off.insert(feature.key().to_owned());
            }
        }
    }
}
