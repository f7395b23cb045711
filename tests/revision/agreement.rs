//! `tidings agreement`.

use std::fs;

use serde_json::Value;

use crate::{common::shared_data, fields, fixture, folder, refusal, rows};

fn kappa(table: &str) -> f64 {
    rows(
        folder(&[("labels.csv", table)]),
        &["agreement", "labels.csv"],
    )[0]["kappa"]
        .as_f64()
        .expect("a kappa")
}

fn table(rows: &Value, line: impl Fn(usize, Vec<String>) -> String) -> String {
    let rows: Vec<Vec<u32>> = serde_json::from_value(rows.clone()).expect("a table");
    rows.iter()
        .enumerate()
        .map(|(at, row)| line(at + 1, row.iter().map(u32::to_string).collect()) + "\n")
        .collect()
}

#[test]
fn kappa_matches_the_published_tables_in_every_layout() {
    let Some(data) = shared_data() else { return };
    let published: Value =
        serde_json::from_slice(&fs::read(data.join("revisions/fleiss-kappa.json")).unwrap())
            .unwrap();
    let (ratings, counts) = (
        &published["fleiss1971"]["ratings"],
        &published["fleiss1971"]["counts"],
    );
    let long = |item, row: Vec<String>| {
        row.iter()
            .enumerate()
            .map(|(rater, label)| format!("{item},r{rater},{label}\n"))
            .collect()
    };
    for layout in [
        format!("item,annotator,label\n{}", table(ratings, long)),
        format!(
            "Diagnoses\n\nSubject;A;B;C;D;E;F\n{}",
            table(ratings, |item, row| format!("{item};{}", row.join(";")))
        ),
        format!(
            "rater1,rater2,rater3,rater4,rater5,rater6\n{}",
            table(ratings, |_, row| row.join(","))
        ),
        table(ratings, |_, row| row.join("\t")),
        format!(
            "item,1,2,3,4,5\n{}",
            table(counts, |item, row| format!("{item},{}", row.join(",")))
        ),
        table(counts, |_, row| row.join(",")),
    ] {
        assert!(
            (kappa(&layout) - published["fleiss1971"]["kappa"].as_f64().unwrap()).abs() < 1e-6,
            "{layout}"
        );
    }
    let wikipedia = kappa(&table(&published["wikipedia"]["counts"], |_, row| {
        row.join(",")
    }));
    assert!((wikipedia - published["wikipedia"]["kappa"].as_f64().unwrap()).abs() < 5e-4);
}

#[test]
fn version_one_label_files_merge_and_the_majority_is_measured_apart() {
    let first = fs::read_to_string(fixture("labels-v1.csv")).unwrap();
    let second = "Pair;Label\np1;Stronger\np2;WEAKER\np3;I can't tell\np4;No Strength Change\n";
    let files = folder(&[("a.csv", &first), ("b.csv", second)]);
    let found = rows(
        &files,
        &["agreement", "a.csv", "b.csv", "--merged", "all.csv"],
    );
    assert_eq!(
        fields(
            &found,
            &["items", "majority_items", "majority_kappa", "labelled_once"]
        ),
        ["3 2 1.0 1"]
    );
    // P = 2/3 and Pe = 10/36.
    assert!((found[0]["kappa"].as_f64().unwrap() - 7.0 / 13.0).abs() < 1e-12);
    assert!(
        fs::read_to_string(files.path().join("all.csv"))
            .unwrap()
            .contains("A: drops the hedge")
    );
    assert_eq!(rows(&files, &["agreement", "all.csv"]), found);
}

#[test]
fn one_persons_labels_or_a_newer_file_are_refused() {
    let own = fs::read_to_string(fixture("labels-v1.csv")).unwrap();
    let files = folder(&[("a.csv", &own), ("later.csv", &own.replace("\",1", "\",2"))]);
    assert!(refusal(&files, &["agreement", "a.csv", "a.csv"]).contains("at least two people"));
    assert!(
        refusal(&files, &["agreement", "later.csv"])
            .contains("line 2: the label file has version 2")
    );
}

#[test]
fn a_spreadsheets_headings_notes_and_totals_do_not_change_kappa() {
    let plain = kappa("item,stronger,weaker\na,3,0\nb,1,2\nc,0,3\n");
    let dressed = ",Votes,Votes,\nItem,Stronger,Weaker,Notes\na,3E+00,0,sure\n\nb,1,2.0,\nc,0,3,\nTotal,4,5,\n";
    assert_eq!(kappa(dressed), plain);
}

#[test]
fn each_person_counts_once_and_two_unnamed_files_are_two_people() {
    let unnamed = "pair,labeller,label\np1,,weaker\np1,,stronger\np2,,weaker\n";
    let files = folder(&[
        ("a.csv", unnamed),
        ("b.csv", unnamed),
        (
            "partly.csv",
            "pair,labeller,label\np1,Desk One,stronger\np2,,weaker\n",
        ),
        (
            "again.csv",
            "pair,labeller,label\np1,desk  one,stronger\np2,desk  one,weaker\n",
        ),
    ]);
    let found = rows(&files, &["agreement", "a.csv", "b.csv"]);
    assert_eq!(fields(&found, &["items", "kappa"]), ["2 1.0"]);
    for one_person in [["a.csv", "./a.csv"], ["partly.csv", "again.csv"]] {
        let message = refusal(&files, &[&["agreement"], &one_person[..]].concat());
        assert!(message.contains("at least two people"), "{message}");
    }
}
