//! Ridge regression on standardised features, from sums that never hold the examples.

use nalgebra::{DMatrix, DVector};

use crate::{
    features::{Feature, FeatureSet, Row},
    model::{Linear, Term},
};

/// The penalty on each squared weight, beside a mean squared error.
const RIDGE: f64 = 0.01;
/// A feature that varies less than this is constant, and gets no weight.
const LEAST_DEVIATION: f64 = 1e-5;

/// Examples for one linear model. Every event counts alike, however many examples it gives.
pub(super) struct LeastSquares {
    features: Vec<Feature>,
    outside: Vec<String>,
    /// Products of (features, outcome, 1) with itself: summed for the open event, and the
    /// closed events' means added up.
    open: DMatrix<f64>,
    closed: DMatrix<f64>,
}

impl LeastSquares {
    pub fn new(features: FeatureSet, outside: &[String]) -> Self {
        let features: Vec<_> = features.iter().collect();
        let size = features.len() + outside.len() + 2;
        let zeros = DMatrix::zeros(size, size);
        Self {
            features,
            outside: outside.to_vec(),
            open: zeros.clone(),
            closed: zeros,
        }
    }

    pub fn add(&mut self, row: &Row, outside: &[f32], outcome: f64) {
        let values = self
            .features
            .iter()
            .map(|&feature| &row[feature])
            .chain(outside)
            .map(|&value| f64::from(value));
        let example = DVector::from_iterator(self.open.nrows(), values.chain([outcome, 1.0]));
        self.open.ger(1.0, &example, &example, 1.0);
    }

    pub fn close_event(&mut self) {
        let examples = self.open[self.open.len() - 1];
        if examples > 0.0 {
            self.closed += &self.open / examples;
        }
        self.open.fill(0.0);
    }

    /// The best model, or `None` without examples.
    pub fn fit(&self, label: &str) -> Option<Linear> {
        let (outcome, one) = (self.open.nrows() - 2, self.open.nrows() - 1);
        let events = Some(self.closed[(one, one)]).filter(|&events| events > 0.0)?;
        let mean = |i: usize| self.closed[(i, one)] / events;
        let covariance = |i: usize, j: usize| self.closed[(i, j)] / events - mean(i) * mean(j);
        let deviation = |i: usize| {
            Some(covariance(i, i).sqrt())
                .filter(|&found| found > LEAST_DEVIATION)
                .unwrap_or(1.0)
        };
        let correlations = DMatrix::from_fn(outcome, outcome, |i, j| {
            covariance(i, j) / (deviation(i) * deviation(j)) + if i == j { RIDGE } else { 0.0 }
        });
        let with_outcome = DVector::from_fn(outcome, |i, _| covariance(i, outcome) / deviation(i));
        let weights = correlations.cholesky()?.solve(&with_outcome);
        let fitted = |i: usize| [mean(i), deviation(i), weights[i]].map(|value| value as f32);
        let terms = self
            .features
            .iter()
            .zip(0..)
            .map(|(&feature, i)| term(feature, fitted(i)));
        let outside = self.outside.iter().zip(self.features.len()..);
        Some(Linear {
            label: label.to_owned(),
            intercept: mean(outcome) as f32,
            terms: terms.collect(),
            outside: outside
                .map(|(name, i)| term(name.clone(), fitted(i)))
                .collect(),
        })
    }
}

fn term<F>(feature: F, [mean, deviation, weight]: [f32; 3]) -> Term<F> {
    Term {
        feature,
        mean,
        deviation,
        weight,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_linear_rule_is_recovered_and_a_constant_feature_ignored() {
        let features = [Feature::Position, Feature::Length, Feature::Numbers];
        let mut examples = LeastSquares::new(features.into_iter().collect(), &[]);
        let mut row = Row::default();
        row[Feature::Numbers] = 7.0;
        for step in 0..100_u8 {
            row[Feature::Position] = f32::from(step % 10);
            row[Feature::Length] = f32::from(step / 10);
            examples.add(
                &row,
                &[],
                f64::from(1.0 + 2.0 * row[Feature::Position] - row[Feature::Length]),
            );
        }
        examples.close_event();
        let model = examples.fit("test").unwrap();
        assert!((model.predict(&row, &[]) - 10.0).abs() < 0.1);
        assert!(model.terms[2].weight.abs() < 1e-6);
    }
}
