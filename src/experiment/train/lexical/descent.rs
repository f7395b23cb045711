//! Fits a [`Network`] by stochastic gradient descent on the log loss, the same way on every platform.

use crate::{
    features::maths::logistic,
    model::{Network, UNITS, Units},
};

/// About how many examples the descent looks at, however many there are, and the most passes over them.
const LOOKS: usize = 600_000;
const MOST_PASSES: usize = 12;
/// The first step's size. It falls evenly to nothing.
const FIRST_RATE: f32 = 0.01;
/// How strongly weights are drawn to 0.
const DECAY: f32 = 1e-3;

#[derive(Default)]
pub(super) struct Examples {
    inputs: Vec<f32>,
    outcomes: Vec<f32>,
    events: Vec<usize>,
}

/// A network of the right shape that always says one half.
pub(super) fn untrained(inputs: usize) -> Network {
    let zeros = [0.0; UNITS];
    Network {
        means: vec![0.0; inputs],
        weights: vec![zeros; inputs],
        biases: zeros,
        output: zeros,
        intercept: 0.0,
    }
}

impl Examples {
    /// Adds an example whose inputs are `parts`, end to end.
    pub fn push(&mut self, event: usize, parts: &[&[f32]], outcome: f32) {
        parts
            .iter()
            .for_each(|part| self.inputs.extend_from_slice(part));
        self.outcomes.push(outcome);
        self.events.push(event);
    }

    /// The fitted network, or `None` without examples.
    pub fn fit(mut self) -> Option<Network> {
        let width = self.inputs.len().checked_div(self.outcomes.len())?;
        let scales = self.standardise(width);
        let mut random = fastrand::Rng::with_seed(1);
        let mut network = untrained(width);
        for weight in network
            .weights
            .iter_mut()
            .flatten()
            .chain(&mut network.output)
        {
            *weight = (random.f32() - 0.5) * 0.3;
        }
        let looks = LOOKS.min(MOST_PASSES * self.outcomes.len());
        // Events differ in how long their targets are, which nothing in a stream reveals. An offset
        // for each absorbs that, so the network has no reason to learn which event it is in.
        let mut offsets = vec![0.0; self.events.iter().max()? + 1];
        for look in 0..looks {
            let example = random.u32(..self.outcomes.len() as u32) as usize;
            let rate = FIRST_RATE * (1.0 - look as f32 / looks as f32);
            let offset = &mut offsets[self.events[example]];
            *offset += step(
                &mut network,
                &self.inputs[example * width..][..width],
                *offset,
                self.outcomes[example],
                rate,
            );
        }
        network.intercept += self
            .events
            .iter()
            .map(|&event| f64::from(offsets[event]))
            .sum::<f64>() as f32
            / self.events.len() as f32;
        for ((mean, weights), (centre, spread)) in network
            .means
            .iter_mut()
            .zip(&mut network.weights)
            .zip(scales)
        {
            *mean = centre;
            weights.iter_mut().for_each(|weight| *weight /= spread);
        }
        Some(network)
    }

    /// Gives every input mean 0 and deviation 1, and returns what they were.
    fn standardise(&mut self, width: usize) -> Vec<(f32, f32)> {
        let count = self.outcomes.len() as f64;
        let mut sums = vec![(0.0, 0.0); width];
        for example in self.inputs.chunks(width) {
            for (sum, &value) in sums.iter_mut().zip(example) {
                *sum = (sum.0 + f64::from(value), sum.1 + f64::from(value * value));
            }
        }
        let scale = |(sum, squares): (f64, f64)| {
            let (mean, variance) = (sum / count, squares / count - (sum / count) * (sum / count));
            // An input that never varied is left out, lest its untrained weights act later.
            (
                mean as f32,
                if variance > 1e-6 {
                    variance.sqrt() as f32
                } else {
                    f32::MAX
                },
            )
        };
        let scales: Vec<_> = sums.into_iter().map(scale).collect();
        for example in self.inputs.chunks_mut(width) {
            example
                .iter_mut()
                .zip(&scales)
                .for_each(|(value, (mean, spread))| *value = (*value - mean) / spread);
        }
        scales
    }
}

/// Learns from one example, and returns how far its log odds were pushed.
fn step(network: &mut Network, inputs: &[f32], offset: f32, outcome: f32, rate: f32) -> f32 {
    let units = network.add(network.biases, 0, inputs);
    let push = rate * (outcome - logistic(network.log_odds(&units) + offset));
    let keep = 1.0 - rate * DECAY;
    let pushes: Units = std::array::from_fn(|unit| {
        if units[unit] > 0.0 {
            push * network.output[unit]
        } else {
            0.0
        }
    });
    network.intercept += push;
    for unit in 0..UNITS {
        network.output[unit] = keep * network.output[unit] + push * units[unit].max(0.0);
        network.biases[unit] += pushes[unit];
    }
    for (weights, input) in network.weights.iter_mut().zip(inputs) {
        weights
            .iter_mut()
            .zip(pushes)
            .for_each(|(weight, push)| *weight = keep * *weight + push * input);
    }
    push
}

#[cfg(test)]
mod tests {
    use super::Examples;

    #[test]
    fn a_rule_that_no_line_can_draw_is_learned_and_splits_into_shares() {
        let mut examples = Examples::default();
        for step in 0..2000 {
            let (one, other) = (step % 2, step / 2 % 2);
            examples.push(0, &[&[one as f32, other as f32]], (one ^ other) as f32);
        }
        let network = examples.fit().unwrap();
        assert!(network.predict(&[0.0, 1.0]) > 0.9 && network.predict(&[1.0, 1.0]) < 0.1);
        let (log_odds, shares) = network.shares(&[0.13, 0.71]);
        let (nearby, _) = network.shares(&[0.13, 0.711]);
        assert!((nearby - log_odds - shares[1] / 0.21 * 0.001).abs() < 1e-3);
    }
}
