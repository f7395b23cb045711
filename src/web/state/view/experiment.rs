//! The part of the view that belongs to Experiment.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{experiment::results::Statistics, metrics::Measure, model::Pool};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    /// The keys of the features to train without.
    off: BTreeSet<String>,
    /// The pool that is plotted and trained on.
    pub(crate) pool: Pool,
    /// The key of the measure that is plotted.
    pub(crate) measure: String,
    pub(crate) statistics: Statistics,
}

impl Default for View {
    fn default() -> Self {
        Self {
            off: BTreeSet::new(),
            pool: Pool::FirstTen,
            measure: Measure::F1.key.to_owned(),
            statistics: Statistics::default(),
        }
    }
}

impl View {
    pub(crate) fn uses(&self, key: &str) -> bool {
        !self.off.contains(key)
    }

    pub(crate) fn switch(&mut self, keys: &[String], on: bool) {
        for key in keys {
            if on {
                self.off.remove(key);
            } else {
                self.off.insert(key.clone());
            }
        }
    }
}
