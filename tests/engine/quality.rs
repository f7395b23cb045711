//! Floors under the shipped models' figures in docs/evaluation.md.

use std::path::Path;

use serde_json::Value;

use crate::{
    common::{shared_data, tidings},
    support::{in_checkout, parse, printed},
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
fn the_lexical_model_keeps_its_quality_on_events_that_it_was_not_trained_on() {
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
fn the_lexical_model_keeps_its_scores_on_its_own_training_events() {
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
fn the_lexical_model_keeps_its_score_on_the_demos() {
    assert_floors(
        "lexical",
        &in_checkout("www/demos"),
        None,
        0,
        &[("f1", 0.40)],
    );
}

/// Three in four of these events were learned from, so this guards against a fall and estimates nothing.
#[test]
fn the_brief_ends_on_the_right_death_toll_of_most_real_events() {
    let Some(data) = shared_data() else { return };
    let labels =
        parse(&std::fs::read_to_string(data.join("labels/final-tolls.jsonl")).expect("labels"));
    let (mut right, mut wild) = (0, 0);
    for label in &labels {
        let [folder, event] = ["folder", "event"].map(|key| label[key].as_str().expect("a name"));
        let paths = ["", "train", "dev"].map(|part| {
            data.join(folder)
                .join(part)
                .join(format!("{event}.jsonl.gz"))
        });
        let stream = paths.iter().find(|path| path.exists()).expect("the event");
        let brief = &parse(&printed("brief", stream, &["--format", "json"]))[0];
        let [dead, low, high] = [
            &brief["tolls"]["dead"]["count"],
            &label["dead"][0],
            &label["dead"][1],
        ]
        .map(|count| count.as_u64().unwrap_or(0));
        right += usize::from((low..=high).contains(&dead) || (dead, low) == (0, 1));
        wild += usize::from(2 * dead > 3 * high);
    }
    assert!(
        100 * right >= 85 * labels.len() && 100 * wild <= 3 * labels.len(),
        "{right} right, {wild} far too high"
    );
}

/// These too were partly learned from.
#[test]
fn the_default_model_keeps_its_scores_on_real_events() {
    let Some(data) = shared_data() else { return };
    let judgments = data.join("trec-judgments");
    assert_floors(
        "facts",
        &data.join("trec"),
        Some(&judgments),
        30,
        &[("f1", 0.32), ("h", 0.26)],
    );
    assert_floors(
        "facts",
        &data.join("events/headlines"),
        None,
        0,
        &[("f1", 0.255)],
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
