use std::{
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    assert_close, assert_refused,
    common::{shared_data, tidings},
    demos, printed, printed_json, write,
};

const STREAM: &str = r#"{"event": {"onset": "2031-01-01T00:00:00Z", "target": "The dam broke at dawn"}}
{"id": "a", "time": "2031-01-01T00:00:00Z", "text": "The dam broke."}
{"id": "b", "time": "2031-01-06T00:00:00Z", "text": "It failed at dawn."}"#;
const UPDATES: &str = r#"{"time": "2031-01-01T00:00:00Z", "doc": "a", "position": 0, "text": "The dam broke."}
{"time": "2031-01-06T00:00:00Z", "doc": "b", "position": 0, "text": "It failed at dawn."}"#;

fn score(stream: &Path, updates: &str) -> Command {
    let mut command = tidings();
    command
        .arg("score")
        .arg(stream)
        .arg("-")
        .write_stdin(updates);
    command
}

/// What `bench/score.py` makes of a run.
fn independent_scores(stream: &Path, updates: &str, judgments: Option<&Path>) -> Value {
    let folder = tempdir().expect("a temporary folder");
    let mut scorer = Command::new("python3");
    scorer
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/bench/score.py"))
        .arg(stream)
        .arg(write(&folder, "updates", updates));
    printed_json(scorer.args(judgments))
}

/// Checks `NAME.updates.jsonl` against `NAME.scores.json`, which `bench/score.py` printed for it.
fn assert_scored_as_recorded(name: &str, stream: &Path) {
    let path = |ending: &str| recorded(&format!("{name}.{ending}"));
    let text = |ending| fs::read_to_string(path(ending)).expect("a fixture");
    let expected = text("scores.json").parse().expect("scores");
    let judgments = Some(path("judgments.json")).filter(|path| path.exists());
    assert_scored(
        stream,
        &text("updates.jsonl"),
        judgments.as_deref(),
        &expected,
    );
}

fn recorded(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/measures/scored")
        .join(name)
}

fn assert_scored(stream: &Path, updates: &str, judgments: Option<&Path>, expected: &Value) {
    let flag = judgments
        .into_iter()
        .flat_map(|path| ["--judgments".as_ref(), path]);
    let found = printed_json(score(stream, updates).args(flag));

    let keys = |object: &Value| {
        object
            .as_object()
            .map(|object| object.keys().cloned().collect::<Vec<_>>())
    };
    assert_eq!(keys(&found), keys(expected));
    for key in keys(expected).unwrap_or_default() {
        assert_close(
            &found[&key],
            expected[&key].as_f64().unwrap_or(f64::NAN),
            &key,
        );
    }
}

#[test]
fn every_measure_agrees_with_the_independent_scorer_on_real_runs() {
    let Some(data) = shared_data() else { return };
    for (stream, judgments) in [
        (
            "trec/dev/26-vauxhall-helicopter-crash.jsonl.gz",
            Some("trec-judgments/dev/26-vauxhall-helicopter-crash.json.gz"),
        ),
        (
            "trec/dev/10-tel-aviv-bus-bombing.jsonl.gz",
            Some("trec-judgments/dev/10-tel-aviv-bus-bombing.json.gz"),
        ),
        ("headlines/dev/sydney-hostage-crisis.jsonl.gz", None),
    ] {
        let (stream, judgments) = (data.join(stream), judgments.map(|path| data.join(path)));
        let updates = printed(tidings().arg("run").arg(&stream));
        assert!(!updates.is_empty());
        for updates in [updates.as_str(), ""] {
            let expected = independent_scores(&stream, updates, judgments.as_deref());
            assert_scored(&stream, updates, judgments.as_deref(), &expected);
        }
    }
}

#[test]
fn every_measure_agrees_with_the_independent_scorer_on_the_demos() {
    for name in [
        "brenno-earthquake",
        "skarra-ferry",
        "tamsin-valley-wildfire",
    ] {
        assert_scored_as_recorded(name, &demos().join(format!("{name}.jsonl")));
    }
}

#[test]
fn words_in_other_scripts_agree_with_the_independent_scorer() {
    assert_scored_as_recorded("scripts", &recorded("scripts.jsonl"));
}

#[test]
fn the_winning_run_of_2014_gets_its_official_scores_in_every_column() {
    let Some(data) = shared_data() else { return };
    let nist = data.join("trec-original");
    let official = fs::read_to_string(nist.join("official-results.tsv")).unwrap();
    let figures = |line: &str| {
        line.split('\t')
            .skip(1)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let official: Vec<_> = official.lines().map(figures).collect();
    let streams = [
        "train/11-costa-concordia",
        "train/13-queensland-floods",
        "dev/14-boston-marathon-bombing",
    ];
    for (stream, row) in streams.into_iter().zip(1..) {
        let mut command = tidings();
        command
            .arg("score")
            .arg(data.join(format!("trec/{stream}.jsonl.gz")))
            .arg(nist.join("run-2APSal.ssv"));
        let table = printed(command.args(["--format", "trec", "--judgments"]).arg(&nist));
        assert_eq!(
            table.lines().map(figures).collect::<Vec<_>>(),
            [official[0].clone(), official[row].clone()]
        );
    }
}

#[test]
fn one_of_nists_tables_judges_as_the_json_does() {
    let Some(data) = shared_data() else { return };
    let stream = data.join("trec/train/13-queensland-floods.jsonl.gz");
    let run = fs::read_to_string(data.join("trec-original/run-2APSal.ssv")).unwrap();
    let judged = |path| printed_json(score(&stream, &run).arg("--judgments").arg(data.join(path)));
    let from_json = judged("trec-judgments");
    assert_eq!(from_json["updates"], 207);
    assert_eq!(judged("trec-original/matches.tsv"), from_json);
}

#[test]
fn a_run_in_trecs_format_scores_as_it_does_in_json() {
    let folder = tempdir().unwrap();
    let stream = write(&folder, "dam.jsonl", STREAM);
    let run =
        "7 us one b 0 1925424000 1\r\n7 us one a 0 1924992000 1\r\n8 us one z 0 1924992000 1\r\n";
    assert_eq!(
        printed(&mut score(&stream, run)),
        printed(&mut score(&stream, UPDATES))
    );
}

#[test]
fn a_run_written_in_trecs_format_reads_back() {
    let stream = demos().join("skarra-ferry.jsonl");
    let run = |format| printed(tidings().arg("run").arg(&stream).args(["--format", format]));
    let scored = printed_json(&mut score(&stream, &run("trec")));
    assert_eq!(scored["updates"], run("jsonl").lines().count());
    assert!(scored["f1"].as_f64() > Some(0.1));
}

#[test]
fn the_moment_the_unit_and_the_target_can_be_chosen() {
    let folder = tempdir().unwrap();
    let stream = write(&folder, "dam.jsonl", STREAM);
    let target = write(&folder, "target.txt", "\u{feff}It rained");
    let recall = |flags: &[&str]| {
        printed_json(score(&stream, UPDATES).args(flags))["cumulative_recall"].clone()
    };
    assert_eq!(recall(&[]), json!(1.0));
    assert_eq!(recall(&["--at", "2031-01-02T00:00:00Z"]), json!(0.6));
    assert_eq!(recall(&["--subtopics", "bigrams"]), json!(0.75));
    assert_eq!(recall(&["--target", target.to_str().unwrap()]), json!(0.5));
}

#[test]
fn what_cannot_be_scored_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    let stream = write(&folder, "dam.jsonl", STREAM);
    let headless = write(
        &folder,
        "headless.jsonl",
        STREAM.split_once('\n').unwrap().1,
    );
    let with = |flag: &str, name, content| {
        let mut command = score(&stream, UPDATES);
        command.arg(flag).arg(write(&folder, name, content));
        command
    };
    assert_refused(&mut score(&headless, UPDATES), "no target summary");
    assert_refused(
        &mut score(&stream, &format!("{UPDATES}\n{{\"time\"")),
        "line 3: broken JSON",
    );
    assert_refused(
        &mut score(&stream, "1 us one a 0 5 1\n1 us two a 0 5 1"),
        "several runs",
    );
    assert_refused(&mut with("--target", "blank.txt", " …"), "has no words");
    assert_refused(
        &mut with("--judgments", "odd.json", "{}"),
        "missing field `nuggets`",
    );
    assert_refused(
        &mut with("--judgments", "notes.txt", "hello"),
        "neither judgments in JSON",
    );
    let in_milliseconds = r#"{"nuggets": [{"id": "n", "time": 1924992000000, "importance": 3, "text": "dam"}],
        "updates": {}, "matches": []}"#;
    assert_refused(
        &mut with("--judgments", "ms.json", in_milliseconds),
        "not in seconds",
    );
}
