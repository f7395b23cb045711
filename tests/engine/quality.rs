//! Floors under the shipped models' figures in docs/evaluation.md.

use std::path::Path;

use serde_json::Value;

use crate::{
    common::{shared_data, tidings},
    support::in_checkout,
};

/// Plays a folder of events, of which the model was `trained_on` so many.
#[track_caller]
fn assert_floors(
    model: &str,
    events: &Path,
    judgments: Option<&Path>,
    trained_on: u64,
    floors: &[(&str, f64)],
) {
    let mut command = tidings();
    command
        .arg("experiment")
        .arg(events)
        .args(["--model", model]);
    command.args([
        "--candidates",
        "first-ten",
        "--joint-queries",
        "--format",
        "json",
    ]);
    if let Some(folder) = judgments {
        command.arg("--judgments").arg(folder);
    }
    let outcome = command.assert().success();
    let printed: Value = serde_json::from_slice(&outcome.get_output().stdout).expect("JSON");
    let row = &printed["tables"][0]["rows"][0];
    assert_eq!(row["trained_on_events"], trained_on);
    for (measure, floor) in floors {
        let mean = &row["means"][measure];
        assert!(
            mean.as_f64() >= Some(*floor),
            "{measure} is {mean}, under {floor}"
        );
    }
}

#[test]
fn the_default_model_keeps_its_quality_on_events_that_it_was_not_trained_on() {
    let Some(data) = shared_data() else { return };
    assert_floors(
        "lexical",
        &data.join("events/headlines"),
        None,
        0,
        &[("f1", 0.265)],
    );
}

/// Only these events have judgments. The figures guard against a fall, and estimate nothing.
#[test]
fn the_default_model_keeps_its_scores_on_its_own_training_events() {
    let Some(data) = shared_data() else { return };
    let (events, judgments) = (data.join("trec"), data.join("trec-judgments"));
    assert_floors(
        "lexical",
        &events,
        Some(&judgments),
        30,
        &[("f1", 0.34), ("h", 0.275)],
    );
}

/// Some of its rules were written for the demos, so this too only guards against a fall.
#[test]
fn the_default_model_keeps_its_score_on_the_demos() {
    assert_floors(
        "lexical",
        &in_checkout("www/demos"),
        None,
        0,
        &[("f1", 0.40)],
    );
}

#[test]
fn all_features_reach_the_expected_scores_on_the_development_events() {
    let Some(data) = shared_data() else { return };
    let (events, judgments) = (data.join("trec/dev"), data.join("trec-judgments"));
    assert_floors(
        "all",
        &events,
        Some(&judgments),
        0,
        &[("f1", 0.285), ("h", 0.235)],
    );
}
