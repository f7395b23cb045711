use std::{fs, path::Path};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    assert_close, assert_refused,
    common::{shared_data, tidings},
    demos, printed, printed_json, write,
};

fn experiment(folder: &Path, flags: &str) -> Command {
    let mut command = tidings();
    command
        .arg("experiment")
        .arg(folder)
        .args(flags.split_whitespace());
    command
}

fn rows(command: &mut Command) -> Vec<Value> {
    let printed = printed_json(command.args(["--format", "json"]));
    printed["tables"][0]["rows"]
        .as_array()
        .cloned()
        .unwrap_or_default()
}

/// What `tidings score` says of `tidings run`.
fn f1(stream: &Path, flags: &[&str]) -> f64 {
    let updates = printed(
        tidings()
            .arg("run")
            .arg(stream)
            .args(["--model", "all"])
            .args(flags),
    );
    let scores = printed_json(
        tidings()
            .arg("score")
            .arg(stream)
            .arg("-")
            .write_stdin(updates),
    );
    scores["f1"].as_f64().unwrap_or(f64::NAN)
}

#[test]
fn a_row_is_the_mean_over_queries_and_then_over_events() {
    let (mut per_query, mut joint) = (0.0, 0.0);
    for demo in [
        "brenno-earthquake",
        "skarra-ferry",
        "tamsin-valley-wildfire",
    ] {
        let stream = demos().join(format!("{demo}.jsonl"));
        let header: Value =
            serde_json::from_str(fs::read_to_string(&stream).unwrap().lines().next().unwrap())
                .unwrap();
        let queries = header["event"]["queries"].as_array().unwrap();
        let sum: f64 = queries
            .iter()
            .map(|query| f1(&stream, &["--query", query.as_str().unwrap()]))
            .sum();
        per_query += sum / queries.len() as f64 / 3.0;
        joint += f1(&stream, &[]) / 3.0;
    }
    let mean = |flags| rows(&mut experiment(&demos(), flags))[0]["means"]["f1"].clone();
    assert_close(
        &mean("--model all --candidates first-ten"),
        per_query,
        "per query",
    );
    assert_close(
        &mean("--model all --candidates first-ten --joint-queries"),
        joint,
        "joint",
    );
}

#[test]
fn text_csv_and_json_give_the_same_figures_and_marks() {
    let Some(data) = shared_data() else { return };
    let table = |format: &str| {
        let flags = format!("--model all --baselines --candidates titles {format} --judgments");
        let mut command = experiment(&data.join("trec/dev"), &flags);
        command.arg(data.join("trec-judgments"));
        command
    };
    let (rows, text, csv) = (
        rows(&mut table("")),
        printed(&mut table("")),
        printed(&mut table("--format csv")),
    );
    assert_eq!(
        rows.iter().map(|row| &row["model"]).collect::<Vec<_>>(),
        ["all", "evenly-spaced", "query-match"]
    );

    let mut lines = csv.lines().map(|line| line.split(','));
    let record: Vec<_> = lines.next().unwrap().zip(lines.next().unwrap()).collect();
    let mut marked = 0;
    for (key, mean) in rows[0]["means"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(key, _)| *key != "updates")
    {
        let differs = |rival: &&str| rows[0]["p_values"][rival][key].as_f64().unwrap() < 0.05;
        let marks: String = ["evenly-spaced", "query-match"]
            .into_iter()
            .filter(differs)
            .map(|rival| &rival[..1])
            .collect();
        let mean = mean.as_f64().unwrap();
        assert!(
            record.contains(&(key, &format!("{mean:.6}"))),
            "{key} in {record:?}"
        );
        assert!(
            record.contains(&(&format!("{key}_differs_from"), &marks)),
            "{key} in {record:?}"
        );
        assert!(
            text.replace('*', "")
                .replace('\n', " ")
                .contains(&format!("{mean:.4}{marks} ")),
            "{key} in {text}"
        );
        marked += marks.len();
    }
    assert!(marked > 0 && rows[0]["means"]["h"].as_f64() > Some(0.0));
}

#[test]
fn a_model_scored_on_its_own_training_events_is_flagged_unless_it_is_cross_validated() {
    let Some(data) = shared_data() else { return };
    let (folder, flags) = (
        data.join("headlines/train"),
        "--model stationary --candidates titles --joint-queries",
    );
    assert!(
        printed(&mut experiment(&folder, flags)).contains("Caution: stationary was trained on")
    );

    let mut both = experiment(
        &folder,
        &format!("{flags} --cross-validate --folds 2 --format json"),
    );
    let tables = printed_json(both.arg(data.join("headlines/dev")));
    assert_eq!(tables["folds"], 2);
    for (table, events) in [(0, 10), (1, 3)] {
        let table = &tables["tables"][table];
        assert_eq!(table["cautions"], json!([]));
        assert_eq!(table["rows"][0]["events"].as_array().unwrap().len(), events);
        assert!(table["rows"][0]["means"]["f1"].as_f64() > Some(0.0));
    }
}

#[test]
fn judgments_of_the_same_story_in_another_corpus_are_not_used() {
    let Some(data) = shared_data() else { return };
    let mut command = experiment(&data.join("headlines/dev"), "--judgments");
    assert_refused(
        command.arg(data.join("trec-judgments")),
        "no file under --judgments",
    );
}

#[test]
fn a_note_in_the_folder_is_left_out_but_a_damaged_stream_is_refused() {
    let folder = tempdir().unwrap();
    write(&folder, "notes.md", "# Notes");
    assert_refused(&mut experiment(folder.path(), ""), "no file is an event");

    let demo = fs::read_to_string(demos().join("skarra-ferry.jsonl")).unwrap();
    write(&folder, "ferry.jsonl", &demo);
    assert!(printed(&mut experiment(folder.path(), "--model all")).contains("events: 1"));

    write(
        &folder,
        "damaged.jsonl",
        demo.replacen('\n', "\n{\"id\": \n", 1),
    );
    assert_refused(&mut experiment(folder.path(), ""), "damaged.jsonl");
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    assert_refused(
        &mut experiment(&demos(), "--cross-validate"),
        "cannot cross-validate 3 stories",
    );
    assert_refused(
        &mut experiment(&demos(), "--model best"),
        "no file has that name",
    );
    assert_refused(&mut experiment(&demos(), "--buffer 99999999"), "buffer");
}
