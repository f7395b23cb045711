//! A small neural network: one layer of rectified units, and a probability out.
//!
//! It is linear around any one input, so a prediction splits exactly into each input's share.

use serde::{Deserialize, Serialize};

use crate::features::maths::{dot, logistic};

/// The number of hidden units.
pub(crate) const UNITS: usize = 24;

/// A value for each hidden unit.
pub(crate) type Units = [f32; UNITS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Network {
    /// Each input's mean in training, which is taken off it.
    pub means: Vec<f32>,
    /// Each input's weight on each unit.
    pub weights: Vec<Units>,
    pub biases: Units,
    pub output: Units,
    pub intercept: f32,
}

impl Network {
    /// `units` plus what `inputs` add to them, these being the inputs from place `first` on.
    /// Inputs that many predictions share need be added only once.
    #[inline]
    pub fn add(&self, mut units: Units, first: usize, inputs: &[f32]) -> Units {
        for ((input, mean), weights) in inputs
            .iter()
            .zip(&self.means[first..])
            .zip(&self.weights[first..])
        {
            let centred = input - mean;
            units
                .iter_mut()
                .zip(weights)
                .for_each(|(unit, weight)| *unit += centred * weight);
        }
        units
    }

    #[inline]
    pub fn log_odds(&self, units: &Units) -> f32 {
        let active = units.map(|unit| if unit > 0.0 { unit } else { 0.0 });
        self.intercept + dot(&active, &self.output)
    }

    #[inline]
    pub fn chance(&self, units: &Units) -> f32 {
        logistic(self.log_odds(units))
    }

    pub fn predict(&self, inputs: &[f32]) -> f32 {
        self.chance(&self.add(self.biases, 0, inputs))
    }

    /// The log odds for `inputs`, and each input's share of them.
    pub fn shares(&self, inputs: &[f32]) -> (f32, Vec<f32>) {
        let units = self.add(self.biases, 0, inputs);
        let live: Units = std::array::from_fn(|unit| {
            if units[unit] > 0.0 {
                self.output[unit]
            } else {
                0.0
            }
        });
        let share =
            |((input, mean), weights): ((&f32, &f32), &Units)| (input - mean) * dot(weights, &live);
        (
            self.log_odds(&units),
            inputs
                .iter()
                .zip(&self.means)
                .zip(&self.weights)
                .map(share)
                .collect(),
        )
    }
}
