//! Runs and features from elsewhere, and tables for a paper.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    assert_close, assert_refused,
    common::{folder, shared_data, shell, tidings},
    demos, printed, printed_json, write,
};

const QUAKE: &str = "brenno-earthquake.jsonl";

fn quake() -> TempDir {
    let stream = fs::read_to_string(demos().join(QUAKE)).expect("a demo");
    folder(&[(&format!("events/{QUAKE}"), &stream)])
}

fn within(folder: &TempDir, arguments: &str) -> assert_cmd::Command {
    let mut command = tidings();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn rows(folder: &TempDir, flags: &str) -> Value {
    let arguments = format!("experiment events --candidates first-ten --format json {flags}");
    printed_json(&mut within(folder, &arguments))["tables"][0]["rows"].take()
}

/// The demos, and one of them again as another story.
fn four_stories() -> TempDir {
    let here = quake();
    let other = fs::read_to_string(demos().join(QUAKE)).expect("a demo");
    write(&here, "events/other.jsonl", other.replace("renno", "arlow"));
    for name in ["skarra-ferry.jsonl", "tamsin-valley-wildfire.jsonl"] {
        fs::copy(demos().join(name), here.path().join("events").join(name)).expect("a copy");
    }
    here
}

#[test]
fn the_commands_of_the_manual_give_a_table_and_a_model() {
    let (here, mut script) = (four_stories(), "set -eo pipefail\n".to_owned());
    for block in include_str!("../../docs/research.md").split("```") {
        if let Some(source) = block.strip_prefix("python\n# ") {
            let (name, source) = source.split_once('\n').unwrap();
            write(&here, name, source);
        }
        script += block.strip_prefix("sh\n").unwrap_or_default();
    }
    let outcome = shell(&here, &script).success();
    let tables = String::from_utf8_lossy(&outcome.get_output().stdout);
    assert!(
        tables.contains("leads") && tables.contains("all+own"),
        "{tables}"
    );
    let read = |name| fs::read_to_string(here.path().join(name)).unwrap();
    assert!(read("table.tex").contains("{leads} (l) & ") && read("table.tex").contains("Holm"));
    assert!(read("updates.jsonl").lines().count() > 3);
    let without = format!("run events/{QUAKE} --model mine.json");
    assert_refused(&mut within(&here, &without), "figures");
}

#[test]
fn our_own_run_brought_back_in_either_format_scores_as_its_model() {
    let here = quake();
    for format in ["jsonl", "trec"] {
        let run = format!("run events/{QUAKE} --model all --format {format}");
        write(&here, "run.txt", printed(&mut within(&here, &run)));
        let rows = rows(&here, "--model all --joint-queries --run back=run.txt");
        assert_eq!(rows[1]["model"], "back");
        assert_eq!(rows[1]["means"]["updates"], rows[0]["means"]["updates"]);
        let (own, back) = (&rows[0]["means"]["f1"], &rows[1]["means"]["f1"]);
        // TREC's format leaves the datelines on.
        let slack = if format == "trec" { 0.02 } else { 1e-12 };
        assert!((own.as_f64().unwrap() - back.as_f64().unwrap()).abs() < slack);
    }
}

#[test]
fn a_run_that_is_early_or_of_another_stream_is_refused_with_its_line() {
    let here = quake();
    let line = |doc, time| json!({"doc": doc, "position": 1, "time": time}).to_string() + "\n";
    let (good, stray) = (
        line("brenno-01", "2031-01-14T03:04:00Z"),
        line("x", "2031-01-14T04:00:00Z"),
    );
    let command = || within(&here, "experiment events --model all --run r=run.jsonl");
    write(
        &here,
        "run.jsonl",
        good.clone() + &line("brenno-02", "2031-01-14T03:05:00Z"),
    );
    assert_refused(&mut command(), "line 2: it delivers from \"brenno-02\"");
    write(&here, "run.jsonl", &stray);
    assert_refused(&mut command(), "line 1: there is no document \"x\"");
    write(&here, "run.jsonl", good + &stray);
    assert!(printed(&mut command()).contains("1 of the 2 updates"));
}

#[test]
fn trecs_winning_run_gets_a_row_with_the_shares_of_facts() {
    let Some(data) = shared_data() else { return };
    let (here, name) = (quake(), "14-boston-marathon-bombing");
    fs::remove_file(here.path().join("events").join(QUAKE)).unwrap();
    for (from, to) in [
        (
            format!("trec/dev/{name}.jsonl.gz"),
            format!("events/{name}.jsonl.gz"),
        ),
        (
            format!("trec-judgments/dev/{name}.json.gz"),
            format!("{name}.json.gz"),
        ),
        (
            "trec-original/run-2APSal.ssv".to_owned(),
            "run.ssv".to_owned(),
        ),
    ] {
        fs::copy(data.join(from), here.path().join(to)).unwrap();
    }
    let flags = format!("--model facts --judgments {name}.json.gz --run winner=run.ssv");
    let run = fs::read_to_string(here.path().join("run.ssv")).unwrap();
    let own = run.lines().filter(|line| line.starts_with("14")).count();
    let rows = rows(&here, &flags);
    assert_close(&rows[1]["means"]["updates"], own as f64, "updates");
    for row in rows.as_array().unwrap() {
        for share in ["useful", "reached"] {
            assert!(
                (0.001..1.0).contains(&row["means"][share].as_f64().unwrap()),
                "{row}"
            );
        }
    }
}

#[test]
fn features_has_a_row_for_each_candidate_and_a_later_document_changes_none() {
    let here = quake();
    let stream = fs::read_to_string(demos().join(QUAKE)).unwrap();
    write(
        &here,
        "start.jsonl",
        Vec::from_iter(stream.lines().take(20)).join("\n"),
    );
    let whole = printed(&mut within(&here, &format!("features events/{QUAKE}")));
    let start = printed(&mut within(&here, "features start.jsonl"));
    assert!(whole.starts_with("doc,position,time,") && whole.starts_with(&start));
    assert!(start.lines().count() > 20 && whole.len() > start.len());
    assert!(whole.lines().all(|line| line.split(',').count() == 33));
}

#[test]
fn a_feature_that_knows_the_answer_is_learned_however_its_table_is_saved() {
    let here = four_stories();
    fs::remove_file(here.path().join("events/other.jsonl")).unwrap();
    let mut table = "doc,position,hint\n".to_owned();
    for entry in fs::read_dir(here.path().join("events")).unwrap() {
        let path = entry.unwrap().path();
        let stream = fs::read_to_string(&path).unwrap();
        let target = stream.lines().next().unwrap().to_lowercase();
        for line in printed(tidings().arg("inspect").arg(path)).lines() {
            let document: Value = serde_json::from_str(line).unwrap();
            let list = |key: &str| document[key].as_array().unwrap().clone();
            for (position, text) in list("positions").iter().zip(list("sentences")) {
                let text = text.as_str().unwrap().to_lowercase();
                let known = text.split(' ').filter(|word| target.contains(word)).count();
                let share = known as f32 / text.split(' ').count() as f32;
                table += &format!("{},{position},{share}\n", document["id"].as_str().unwrap());
            }
        }
    }
    let train = |table: &str| {
        write(&here, "table.csv", table);
        printed(&mut within(&here, "train events --features table.csv"))
    };
    let model = train(&table);
    let european = table
        .replace(',', ";")
        .replace('.', ",")
        .replace('\n', "\r\n\r\n");
    assert_eq!(
        train(&european.replace("doc;position", "Doc;Position")),
        model
    );

    write(&here, "mine.json", model);
    let rows = rows(&here, "--model all --model mine.json --features table.csv");
    let precision = |row: usize| rows[row]["means"]["expected_precision"].as_f64().unwrap();
    assert!(precision(1) > precision(0), "{rows}");

    write(&here, "table.csv", "doc,position,hint\nbrenno-01,1,high\n");
    assert_refused(
        &mut within(&here, "train events --features table.csv"),
        "line 2",
    );
}

#[test]
fn a_typeset_table_has_the_figures_and_keeps_a_name_as_text() {
    let here = four_stories();
    let run = printed(&mut within(&here, &format!("run events/{QUAKE}")));
    fs::create_dir(here.path().join("runs")).unwrap();
    write(&here, &format!("runs/{QUAKE}"), run);
    let flags = "--model all --intervals --run a_b|&=runs";
    let f1 = format!(
        "{:.4}",
        rows(&here, flags)[0]["means"]["f1"].as_f64().unwrap()
    );
    for (format, name, margin) in [
        ("latex", "a\\_b", "$\\pm$"),
        ("markdown", "a\\_b\\|", " ± "),
    ] {
        let arguments =
            format!("experiment events --candidates first-ten {flags} --format {format}");
        let table = printed(&mut within(&here, &arguments));
        assert!(
            [&f1, name, margin].iter().all(|part| table.contains(part)),
            "{table}"
        );
    }
}
