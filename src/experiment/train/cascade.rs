//! Trains the paper's models: each linear model, and the thresholds, on stories of its own.

use super::{
    Recipe, TrainError, least_squares::LeastSquares, simulation::simulate, stories, tuning::tune,
};
use crate::{
    experiment::Case,
    features::{Family, Feature, FeatureSet},
    model::{Cascade, Model, Predictor, Thresholds},
};

/// The thresholds tried are these quantiles of each stage's predictions.
const QUANTILES: [&[f32]; 2] = [
    &[0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.94, 0.97, 0.99],
    &[0.05, 0.2, 0.35, 0.5, 0.6, 0.7, 0.78, 0.85, 0.9, 0.95],
];
/// One notch of "fewer or more updates", as a share of the predictions' interquartile range.
const NOTCH: f32 = 0.08;
/// The share of the work that comes before tuning.
const FITTING: f32 = 0.2;

pub(super) fn learned(
    recipe: &Recipe,
    features: FeatureSet,
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Result<Model, TrainError> {
    if features.iter().next().is_none() && recipe.outside.is_empty() {
        return Err(TrainError::NoFeatures);
    }
    let [for_precision, for_incremental, for_thresholds] = deal(cases);
    // A sentence's precision is its own: what has been delivered has no bearing on it.
    let mut examples = LeastSquares::new(
        features
            .iter()
            .filter(|feature| feature.family() != Family::Delivered)
            .collect(),
        &recipe.outside,
    );
    for case in for_precision {
        simulate(
            case,
            recipe,
            |_, _| true,
            |example| examples.add(&example.row, &example.outside, example.precision),
        );
        examples.close_event();
    }
    let precision = examples
        .fit("Precision")
        .ok_or(TrainError::TooFewExamples)?;
    progress(FITTING / 2.0);

    // The second stage only ever sees sentences that the first thought well of.
    let mut examples = LeastSquares::new(features, &recipe.outside);
    for case in for_incremental {
        let mut predictions = Vec::new();
        simulate(
            case,
            recipe,
            |_, _| true,
            |example| predictions.push(precision.predict(&example.row, &example.outside)),
        );
        let median = quantiles(&mut predictions, &[0.5])
            .first()
            .copied()
            .unwrap_or_default();
        let promising = |row: &_, outside: &_| precision.predict(row, outside) >= median;
        simulate(case, recipe, promising, |example| {
            examples.add(
                &example.row,
                &example.outside,
                example.incremental_precision,
            )
        });
        examples.close_event();
    }
    let incremental = examples
        .fit("Incremental precision")
        .ok_or(TrainError::TooFewExamples)?;
    with_thresholds(
        recipe,
        Cascade {
            precision,
            incremental,
        },
        cases,
        &for_thresholds,
        progress,
    )
}

pub(super) fn agk(
    recipe: &Recipe,
    relevance: Feature,
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Result<Model, TrainError> {
    with_thresholds(recipe, Cascade::agk(relevance), cases, cases, progress)
}

/// Deals the stories round into three hands.
fn deal<'a>(cases: &[&'a Case]) -> [Vec<&'a Case>; 3] {
    let stories = stories(cases);
    let hand = |case: &Case| stories.binary_search(&case.story()).unwrap_or_default() % 3;
    [0, 1, 2].map(|wanted| {
        cases
            .iter()
            .copied()
            .filter(|case| hand(case) == wanted)
            .collect()
    })
}

fn with_thresholds(
    recipe: &Recipe,
    cascade: Cascade,
    all: &[&Case],
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Result<Model, TrainError> {
    let mut predictions = [Vec::new(), Vec::new()];
    for case in cases {
        simulate(
            case,
            recipe,
            |_, _| true,
            |example| {
                for (predictions, stage) in predictions.iter_mut().zip(cascade.stages()) {
                    predictions.push(stage.predict(&example.row, &example.outside));
                }
            },
        );
    }
    let [firsts, seconds] =
        [0, 1].map(|stage| quantiles(&mut predictions[stage], QUANTILES[stage]));
    let [Some(first), Some(second)] =
        predictions.map(
            |mut values| match quantiles(&mut values, &[0.25, 0.75])[..] {
                [lower, upper] => Some(NOTCH * (upper - lower)),
                _ => None,
            },
        )
    else {
        return Err(TrainError::TooFewExamples);
    };
    let model = recipe.model(Predictor::Cascade(cascade), Thresholds(first, second), all);
    Ok(tune(&model, [&firsts, &seconds], cases, &mut |done| {
        progress(FITTING + (1.0 - FITTING) * done)
    }))
}

/// The quantiles of `values`; none if it is empty.
fn quantiles(values: &mut [f32], levels: &[f32]) -> Vec<f32> {
    values.sort_by(f32::total_cmp);
    levels
        .iter()
        .filter_map(|level| values.get((level * values.len() as f32) as usize).copied())
        .collect()
}
