//! A linear model over standardised features.

use serde::{Deserialize, Serialize};

use crate::features::{Feature, Row};

/// One feature's part in a linear model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Term<F = Feature> {
    pub feature: F,
    /// The feature's mean and standard deviation in training.
    pub mean: f32,
    pub deviation: f32,
    /// The effect of one standard deviation.
    pub weight: f32,
}

impl<F> Term<F> {
    /// How far this value of the feature moves the prediction from that for an average sentence.
    pub fn share(&self, value: f32) -> f32 {
        self.weight * (value - self.mean) / self.deviation
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Linear {
    /// What it predicts.
    pub label: String,
    /// The prediction for an average sentence.
    pub intercept: f32,
    pub terms: Vec<Term>,
    /// Those of the user's own features, by name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outside: Vec<Term<String>>,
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
            outside: Vec::new(),
        }
    }

    /// `outside` has a value for each of its outside features.
    pub fn predict(&self, row: &Row, outside: &[f32]) -> f32 {
        let shares = self.terms.iter().map(|term| term.share(row[term.feature]));
        self.intercept + shares.sum::<f32>() + self.outside_share(outside.iter().copied())
    }

    pub fn outside_names(&self) -> impl Iterator<Item = &String> {
        self.outside.iter().map(|term| &term.feature)
    }

    pub fn outside_share(&self, values: impl Iterator<Item = f32>) -> f32 {
        self.outside
            .iter()
            .zip(values)
            .map(|(term, value)| term.share(value))
            .sum()
    }

    /// The same model, less its outside features, as a constant and weights on raw values: `constant + weights.dot(row)`.
    pub fn unstandardised(&self) -> (f32, Row) {
        let (mut constant, mut weights) = (self.intercept, Row::default());
        for term in &self.terms {
            weights[term.feature] += term.weight / term.deviation;
            constant -= term.weight * term.mean / term.deviation;
        }
        (constant, weights)
    }
}
