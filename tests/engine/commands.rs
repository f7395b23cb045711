//! The flags of `tidings run` and `tidings train`, and model files.

use crate::{
    common::tidings,
    support::{file_of, in_checkout, parse, quake, refusal, run},
};

#[test]
fn the_titles_pool_delivers_only_titles() {
    for model in ["lexical", "all"] {
        let updates = run(quake(), &["--model", model, "--candidates", "titles"]);
        assert!(
            !updates.is_empty() && updates.iter().all(|update| update["position"] == 0),
            "{model}"
        );
    }
}

#[test]
fn eagerness_gives_fewer_or_more_updates() {
    for model in ["lexical", "all"] {
        let counts = ["-5", "0", "5"]
            .map(|notches| run(quake(), &["--model", model, "--eagerness", notches]).len());
        assert!(
            counts[0] < counts[1] && counts[1] < counts[2],
            "{model}: {counts:?}"
        );
    }
}

#[test]
fn a_trained_model_is_saved_and_runs_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("model.json");
    for flags in [
        &["--model", "all", "--without", "lexrank,degree"][..],
        &["--model", "lexical"],
    ] {
        tidings()
            .arg("train")
            .arg(in_checkout("www/demos"))
            .args(flags)
            .arg("--out")
            .arg(&file)
            .assert()
            .success();
        let saved = std::fs::read_to_string(&file).unwrap();
        assert!(
            saved.starts_with(r#"{"format":"tidings-model","version":1,"#)
                && !saved.contains("\"lexrank\"")
        );
        assert!(!run(quake(), &["--model", file.to_str().unwrap()]).is_empty());
    }
}

#[test]
fn model_files_of_version_one_still_open() {
    for name in ["cascade", "lexical"] {
        let file = in_checkout(&format!("tests/fixtures/model-v1-{name}.json"));
        assert!(
            run(quake(), &["--model", file.to_str().unwrap()]).len() > 5,
            "{name}"
        );
    }
}

#[test]
fn a_lexical_model_that_names_no_inputs_scores_as_it_did_when_it_was_saved() {
    let file = in_checkout("tests/fixtures/model-v1-lexical.json");
    let updates = run(quake(), &["--model", file.to_str().unwrap(), "--why"]);
    // The worth, the salience and the mean chance of each of the first two updates.
    let saved = [[4.99704, 0.32767, 1.23634], [3.89601, 0.56519, 0.72221]];
    for (update, saved) in updates.iter().zip(saved) {
        for (place, saved) in saved.into_iter().enumerate() {
            let found = update["why"]["scores"][place]["value"].as_f64().unwrap();
            assert!((found - saved).abs() < 1e-4, "{found} against {saved}");
        }
    }
}

#[test]
fn a_bad_choice_is_refused_with_its_cause() {
    let newer = file_of(&parse(r#"{"format": "tidings-model", "version": 3}"#));
    let damaged = file_of(&parse(r#"{"format": "tidings-model", "version": 1}"#));
    for (flags, cause) in [
        (["--model", "best"], "no model called \"best\""),
        (
            ["--model", newer.path().to_str().unwrap()],
            "format version 3",
        ),
        (
            ["--model", damaged.path().to_str().unwrap()],
            "missing field",
        ),
        (["--buffer", "0"], "from 1 to 500"),
        (["--candidates", "leads"], "first-ten and titles"),
    ] {
        assert!(
            refusal(tidings().arg("run").arg(quake()).args(flags)).contains(cause),
            "{cause}"
        );
    }
    assert!(refusal(tidings().arg("train").arg(quake())).contains("at least 3 different stories"));
}
