//! Learns the claim model, and measures it by cross-validation.
//!
//! Findings labelled with their claim teach the levels directly. A labelled pair says only which
//! way the level went, so it raises the chance of every pair of levels that goes that way.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    Estimate, Strength,
    causality::{Causality, ClaimModel, Features, LEVELS, VERSION, Weights, moves, softmax},
};
use crate::{claim::Claim, text::Language};

/// A feature in fewer sentences than this is not learned.
const LEAST_SENTENCES: usize = 5;
const CLAIM_PENALTY: f32 = 10.0;
const GENRE_PENALTY: f32 = 3.0;
const ROUNDS: usize = 80;
/// The step size of AdaGrad.
const STEP: f32 = 0.3;
const FOLDS: usize = 10;

#[derive(Deserialize)]
pub(crate) struct Finding {
    text: String,
    claim: Causality,
}

#[derive(Deserialize)]
pub(crate) struct ClaimPair {
    old: String,
    new: String,
    label: Strength,
}

/// What the model learns from.
pub(crate) struct Lessons {
    pub findings: Vec<Finding>,
    pub pairs: Vec<ClaimPair>,
    /// Sentences of news, to tell from findings.
    pub news: Vec<String>,
}

impl Lessons {
    pub fn train(&self) -> ClaimModel {
        self.train_on(&self.pairs.iter().collect::<Vec<_>>())
    }

    /// The macro-F1 of the whole classifier on the pairs, each judged by a model that learned from
    /// no pair with its old sentence.
    pub fn cross_validate(&self) -> f64 {
        let fold = |pair: &ClaimPair| {
            self.pairs
                .iter()
                .position(|other| other.old == pair.old)
                .unwrap_or(0)
                % FOLDS
        };
        let mut outcomes = Vec::new();
        for held_out in 0..FOLDS {
            let (test, train): (Vec<_>, Vec<_>) =
                self.pairs.iter().partition(|pair| fold(pair) == held_out);
            let model = self.train_on(&train);
            outcomes.extend(test.iter().map(|pair| {
                let [old, new] = [&pair.old, &pair.new]
                    .map(|text| Claim::new(&**text, Language::default(), None));
                (
                    pair.label,
                    Estimate::with_model(&model, &old, &new).strength,
                )
            }));
        }
        let f1 = |label| {
            let count = |test: &dyn Fn(&(Strength, Strength)) -> bool| {
                outcomes.iter().filter(|pair| test(pair)).count() as f64
            };
            2.0 * count(&|pair| *pair == (label, label))
                / (count(&|pair| pair.0 == label) + count(&|pair| pair.1 == label)).max(1.0)
        };
        (f1(Strength::Stronger) + f1(Strength::Weaker) + f1(Strength::NoChange)) / 3.0
    }

    fn train_on(&self, pairs: &[&ClaimPair]) -> ClaimModel {
        let alone = self
            .findings
            .iter()
            .map(|finding| Features::new(&finding.text, false));
        let paired = pairs
            .iter()
            .flat_map(|pair| [&pair.old, &pair.new])
            .map(|text| Features::new(text, true));
        let research: Vec<_> = alone.chain(paired).collect();
        let claim =
            fit::<LEVELS>(&research, CLAIM_PENALTY, |chances| {
                let known = self
                    .findings
                    .iter()
                    .map(|finding| certain(finding.claim as usize));
                let both = chances[self.findings.len()..].chunks_exact(2).zip(pairs);
                known
                    .chain(both.flat_map(|(chances, pair)| {
                        given_the_move(chances[0], chances[1], pair.label)
                    }))
                    .collect()
            });
        let findings = research.len();
        let mut all = research;
        all.extend(self.news.iter().map(|text| Features::new(text, false)));
        all.iter_mut()
            .for_each(|features| features.values.retain(|name, _| !name.starts_with('#')));
        let genre = fit::<2>(&all, GENRE_PENALTY, |_| {
            (0..all.len())
                .map(|at| certain(usize::from(at < findings)))
                .collect()
        });
        ClaimModel {
            version: VERSION,
            claim,
            genre,
        }
    }
}

fn certain<const N: usize>(outcome: usize) -> [f32; N] {
    std::array::from_fn(|at| f32::from(at == outcome))
}

/// The chances of each sentence's level, once it is known which way the pair moved.
fn given_the_move(
    before: [f32; LEVELS],
    after: [f32; LEVELS],
    label: Strength,
) -> [[f32; LEVELS]; 2] {
    let total: f32 = moves(label)
        .map(|(from, to)| before[from] * after[to])
        .sum();
    let mut given = [[0.0; LEVELS]; 2];
    for (from, to) in moves(label) {
        let chance = before[from] * after[to] / total.max(f32::MIN_POSITIVE);
        given[0][from] += chance;
        given[1][to] += chance;
    }
    given
}

/// Softmax regression with a ridge penalty. `targets` gives what each sentence's chances should
/// be, from what they now are.
fn fit<const N: usize>(
    sentences: &[Features],
    penalty: f32,
    targets: impl Fn(&[[f32; N]]) -> Vec<[f32; N]>,
) -> Weights {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    sentences
        .iter()
        .flat_map(|features| features.values.keys())
        .for_each(|name| *counts.entry(name).or_default() += 1);
    let names: Vec<&str> = counts
        .into_iter()
        .filter(|(_, count)| *count >= LEAST_SENTENCES)
        .map(|(name, _)| name)
        .collect();
    let row = |features: &Features| {
        features
            .values
            .iter()
            .filter_map(|(name, value)| Some((names.binary_search(&name.as_str()).ok()?, *value)))
            .collect()
    };
    let rows: Vec<Vec<(usize, f32)>> = sentences.iter().map(row).collect();

    let mut weights = vec![[0.0_f32; N]; names.len()];
    let mut squares = vec![[1e-8_f32; N]; names.len()];
    for _ in 0..ROUNDS {
        let chances: Vec<[f32; N]> = rows
            .iter()
            .map(|row| softmax(row.iter().map(|&(at, value)| (&weights[at][..], value))))
            .collect();
        let mut slopes: Vec<_> = weights
            .iter()
            .map(|row| row.map(|weight| penalty * weight))
            .collect();
        for ((row, chances), target) in rows.iter().zip(&chances).zip(targets(&chances)) {
            for &(at, value) in row {
                (0..N).for_each(|outcome| {
                    slopes[at][outcome] += value * (chances[outcome] - target[outcome])
                });
            }
        }
        for ((weight, square), slope) in weights
            .as_flattened_mut()
            .iter_mut()
            .zip(squares.as_flattened_mut())
            .zip(slopes.as_flattened())
        {
            *square += slope * slope;
            *weight -= STEP * slope / square.sqrt();
        }
    }
    let rounded = weights.iter().map(|row| {
        row.map(|weight| (weight * 1000.0).round() / 1000.0)
            .to_vec()
    });
    names.into_iter().map(str::to_owned).zip(rounded).collect()
}
