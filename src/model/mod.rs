//! Predictors, the model file and the shipped models.

mod cascade;
mod file;
mod judge;
mod lexical;
mod linear;
mod network;
mod packed;
mod pool;
mod shipped;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use cascade::Cascade;
pub use file::ModelError;
#[cfg(feature = "lessons")]
pub(crate) use judge::ASKED;
pub(crate) use judge::Judge;
pub(crate) use lexical::{Bonuses, Lexical};
pub(crate) use linear::{Linear, Term};
pub(crate) use network::{Network, UNITS, Units};
pub use pool::Pool;

use crate::features::Feature;

/// The chance of bringing a new fact that `facts` asks of a sentence, and one notch of it.
const LEAST_CHANCE: f32 = 0.37;
const CHANCE_NOTCH: f32 = 0.04;

/// The two bars that a sentence must clear. [`Model::threshold_axes`] says what each means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thresholds(pub f32, pub f32);

/// What a model computes about a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Predictor {
    Cascade(Cascade),
    Lexical(Arc<Lexical>),
    /// The same predictions, as one of the things that a run weighs beside the ledger.
    Facts(Arc<Lexical>),
}

/// Everything that training decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parameters {
    pub name: String,
    pub pool: Pool,
    pub buffer: usize,
    /// The stories that it was trained or tuned on.
    pub trained_on: Vec<String>,
    pub thresholds: Thresholds,
    /// How far each threshold moves for one notch of "fewer or more updates".
    pub steps: Thresholds,
    pub predictor: Predictor,
}

/// A trained way of choosing updates. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Model(Arc<Parameters>);

/// One threshold, and values around its tuned one that are worth trying.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Axis {
    pub label: String,
    pub values: Vec<f32>,
}

/// One linear model's weights, each the effect of one standard deviation of its feature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weights {
    pub label: String,
    pub weights: Vec<(Feature, f32)>,
    pub outside: Vec<(String, f32)>,
}

impl Model {
    /// "Fewer or more updates" goes this many notches each way.
    pub(crate) const NOTCHES: i8 = 5;

    pub(crate) fn new(parameters: Parameters) -> Self {
        Self(Arc::new(parameters))
    }

    /// The name it was given in training.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn pool(&self) -> Pool {
        self.0.pool
    }

    pub(crate) fn buffer(&self) -> usize {
        self.0.buffer
    }

    pub(crate) fn trained_on(&self) -> &[String] {
        &self.0.trained_on
    }

    pub(crate) fn predictor(&self) -> &Predictor {
        &self.0.predictor
    }

    pub(crate) fn thresholds(&self) -> Thresholds {
        self.0.thresholds
    }

    /// The outside features that it needs.
    pub(crate) fn needs(&self) -> Vec<String> {
        let Predictor::Cascade(cascade) = self.predictor() else {
            return Vec::new();
        };
        let names = cascade.stages().into_iter().flat_map(Linear::outside_names);
        Vec::from_iter(std::collections::BTreeSet::from_iter(names.cloned()))
    }

    pub(crate) fn keeps_facts(&self) -> bool {
        matches!(self.predictor(), Predictor::Facts(_))
    }

    /// The `facts` model that weighs words as this lexical one does. Any other model stays as it is.
    pub(crate) fn keeping_facts(self, name: &str) -> Self {
        let Predictor::Lexical(lexical) = self.predictor() else {
            return self;
        };
        Self::new(Parameters {
            name: name.to_owned(),
            predictor: Predictor::Facts(Arc::clone(lexical)),
            thresholds: Thresholds(self.0.thresholds.0, LEAST_CHANCE),
            steps: Thresholds(self.0.steps.0, CHANCE_NOTCH),
            ..(*self.0).clone()
        })
    }

    /// The same model with other thresholds.
    pub(crate) fn with_thresholds(&self, thresholds: Thresholds) -> Self {
        Self::new(Parameters {
            thresholds,
            ..(*self.0).clone()
        })
    }

    /// The thresholds for fewer (below 0) or more (above 0) updates than the tuned ones give.
    pub(crate) fn shifted(&self, eagerness: i8) -> Thresholds {
        let notches = f32::from(eagerness.clamp(-Self::NOTCHES, Self::NOTCHES));
        let (tuned, steps) = (self.0.thresholds, self.0.steps);
        Thresholds(tuned.0 - notches * steps.0, tuned.1 - notches * steps.1)
    }

    pub(crate) fn threshold_axes(&self) -> [Axis; 2] {
        let labels = match self.predictor() {
            Predictor::Cascade(cascade) => cascade.stages().map(|stage| stage.label.as_str()),
            Predictor::Lexical(_) => Lexical::THRESHOLDS,
            Predictor::Facts(_) => [Lexical::THRESHOLDS[0], "Least chance"],
        };
        let (tuned, steps) = (self.0.thresholds, self.0.steps);
        let axis = |label: &str, tuned: f32, step: f32| Axis {
            label: label.to_owned(),
            values: (-4..=4_i8)
                .map(|notch| tuned + 2.0 * f32::from(notch) * step)
                .collect(),
        };
        [
            axis(labels[0], tuned.0, steps.0),
            axis(labels[1], tuned.1, steps.1),
        ]
    }

    /// The weights of its linear models, if it has any.
    pub(crate) fn weights(&self) -> Vec<Weights> {
        let Predictor::Cascade(cascade) = self.predictor() else {
            return Vec::new();
        };
        let weights = |stage: &Linear| Weights {
            label: stage.label.clone(),
            outside: stage
                .outside
                .iter()
                .map(|term| (term.feature.clone(), term.weight))
                .collect(),
            weights: stage
                .terms
                .iter()
                .map(|term| (term.feature, term.weight))
                .collect(),
        };
        cascade.stages().map(weights).into()
    }
}
