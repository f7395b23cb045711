//! A linear model over standardised features.

use serde::{Deserialize, Serialize};

use crate::features::{Feature, Row};

/// One feature's part in a linear model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Term {
    pub feature: Feature,
    /// The feature's mean and standard deviation in training.
    pub mean: f32,
    pub deviation: f32,
    /// The effect of one standard deviation.
    pub weight: f32,
}

impl Term {
    /// How far this feature moves the prediction for `row` from that for an average sentence.
    pub fn share(&self, row: &Row) -> f32 {
        self.weight * (row[self.feature] - self.mean) / self.deviation
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Linear {
    /// What it predicts.
    pub label: String,
    /// The prediction for an average sentence.
    pub intercept: f32,
    pub terms: Vec<Term>,
}

impl Linear {
    /// The model whose prediction is one feature's value.
    pub fn of(label: &str, feature: Feature) -> Self {
        let terms = vec![Term {
            feature,
            mean: 0.0,
            deviation: 1.0,
            weight: 1.0,
        }];
        Self {
            label: label.to_owned(),
            intercept: 0.0,
            terms,
        }
    }

    pub fn predict(&self, row: &Row) -> f32 {
        self.intercept + self.terms.iter().map(|term| term.share(row)).sum::<f32>()
    }

    /// The same model as a constant and weights on raw values: `constant + weights.dot(row)`.
    pub fn unstandardised(&self) -> (f32, Row) {
        let (mut constant, mut weights) = (self.intercept, Row::default());
        for term in &self.terms {
            weights[term.feature] += term.weight / term.deviation;
            constant -= term.weight * term.mean / term.deviation;
        }
        (constant, weights)
    }
}
