//! Chooses the pair of thresholds with the best mean F1 of cumulative precision and recall.

use crate::{
    experiment::Case,
    metrics,
    model::{Model, Thresholds},
    updater::{Engine, Settings, Update},
};

/// `model` with the best thresholds on a grid of `firsts` by `seconds`.
///
/// Each point's F1 is averaged with its neighbours' along the first axis, so that a plateau wins
/// over a lucky spike.
pub(super) fn tune(
    model: &Model,
    [firsts, seconds]: [&[f32]; 2],
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Model {
    let pairs = seconds
        .iter()
        .flat_map(|&second| firsts.iter().map(move |&first| Thresholds(first, second)));
    let runs: Vec<_> = pairs
        .map(|thresholds| Settings {
            thresholds,
            ..Settings::new(model.clone())
        })
        .collect();
    let mut totals = vec![0.0; runs.len()];
    for (done, case) in cases.iter().enumerate() {
        totals
            .iter_mut()
            .zip(f1_of_each(&runs, case))
            .for_each(|(total, f1)| *total += f1);
        progress((done + 1) as f32 / cases.len() as f32);
    }
    let smoothed = |point: usize| {
        let (row, place) = (
            &totals[point - point % firsts.len()..][..firsts.len()],
            point % firsts.len(),
        );
        row[place.saturating_sub(1)] + 2.0 * row[place] + row[(place + 1).min(row.len() - 1)]
    };
    let best = (0..runs.len()).max_by(|&one, &other| smoothed(one).total_cmp(&smoothed(other)));
    model.with_thresholds(best.map_or(model.thresholds(), |point| runs[point].thresholds))
}

fn f1_of_each(runs: &[Settings], case: &Case) -> Vec<f64> {
    let target = case.target();
    let f1 = |updates: &Vec<Update>| {
        // F1 does not depend on the window.
        metrics::overlap(
            &target,
            Default::default(),
            updates
                .iter()
                .map(|update| (update.time, update.text.as_str())),
        )
        .f1
    };
    let described = |settings: &Settings| Settings {
        outside: case.outside.clone(),
        ..settings.clone()
    };
    Engine::new(
        &Vec::from_iter(runs.iter().map(described)),
        &case.event.queries,
    )
    .unexplained()
    .play(&case.documents)
    .iter()
    .map(f1)
    .collect()
}
