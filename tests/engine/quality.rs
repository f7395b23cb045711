//! The paper's shipped model keeps its quality on events that it was not trained on.

use serde_json::Value;

use crate::{
    common::{shared_data, tidings},
    support::{file_of, run},
};

#[test]
fn all_features_reach_the_expected_scores_on_the_development_events() {
    let Some(data) = shared_data() else { return };
    let mut scores = Vec::new();
    for entry in std::fs::read_dir(data.join("trec/dev")).unwrap() {
        let entry = entry.unwrap();
        let judgments = data
            .join("trec-judgments/dev")
            .join(entry.file_name().to_str().unwrap().replace("jsonl", "json"));
        let updates = file_of(&run(entry.path(), &["--model", "all"]));
        let output = tidings()
            .arg("score")
            .args([&entry.path(), updates.path()])
            .arg("--judgments")
            .arg(judgments)
            .output()
            .unwrap();
        scores.push(serde_json::from_slice::<Value>(&output.stdout).unwrap());
    }
    let mean = |key: &str| {
        scores
            .iter()
            .map(|score| score[key].as_f64().unwrap())
            .sum::<f64>()
            / scores.len() as f64
    };
    assert!(
        mean("f1") >= 0.275 && mean("h") >= 0.205,
        "F1 {}, H {}",
        mean("f1"),
        mean("h")
    );
}
