//! A fact is marked denied or ended only by a sentence that bears on it.
#![allow(clippy::unwrap_used)]

use serde_json::Value;

use crate::{
    common::shared_data,
    support::{FIRST, hourly, printed, run, texts},
};

/// The last brief of a story that opens and then has these articles.
fn brief(articles: &[&str]) -> Value {
    let stream = hourly(&[&[FIRST], articles].concat());
    printed("brief", stream.path(), &["--format", "json"])
        .parse()
        .unwrap()
}

fn replaced(brief: &Value) -> Vec<&str> {
    texts(brief["replaced"].as_array().unwrap())
}

#[test]
fn one_thing_resuming_does_not_end_the_closure_of_another() {
    let closed =
        "Authorities ordered the Brenno nuclear plant to stay closed after the earthquake.";
    let other = "Brenno carmakers gradually resumed output after the earthquake.";
    assert_eq!(replaced(&brief(&[closed, other])), [""; 0]);
    let own = "The Brenno nuclear plant reopened on Friday, its operator said.";
    assert_eq!(replaced(&brief(&[closed, other, own])), [closed]);
}

#[test]
fn a_mere_no_denies_nothing() {
    for [earlier, later] in [
        [
            "Airlines suspended flights to Brenno after the earthquake.",
            "Brenno airport said there would be no flights before Monday after the earthquake.",
        ],
        [
            "Investigators have taken charge of the inquiry into the Brenno earthquake.",
            "Investigators said there was no evidence that the Brenno dam was tampered with.",
        ],
    ] {
        let brief = brief(&[earlier, later]);
        let mut rows = brief["replaced"].as_array().unwrap().iter();
        assert!(rows.all(|row| row["how"] != "denied"), "{later}");
    }
}

#[test]
fn what_is_denied_outright_no_longer_stands_beside_its_denial() {
    let claim = "The regional governor was taken hostage in Brenno after the earthquake, the opposition said.";
    let denial =
        "The prime minister denied that the regional governor was taken hostage in Brenno.";
    let brief = brief(&[claim, denial]);
    let rows = brief["standing"].as_array().unwrap();
    assert!(texts(rows).contains(&denial), "{brief}");
    assert!(
        rows.iter()
            .all(|row| row["text"] != claim || row["status"] == "disputed"),
        "{brief}"
    );
}

#[test]
fn what_has_not_ended_ends_nothing() {
    let brief = brief(&[
        "A fire started by the Brenno earthquake has burned 400 hectares, and a warning is in force.",
        "The fire started by the Brenno earthquake has burned 22,000 hectares and is not contained.",
    ]);
    assert!(
        brief["replaced"]
            .as_array()
            .unwrap()
            .iter()
            .all(|row| row["how"] != "ended"),
        "{brief}"
    );
}

#[test]
fn a_cancellation_ends_no_closure() {
    let closed = "All schools in Brenno are closed on Tuesday because of the earthquake.";
    let cancelled = "All classes and sports at schools in Brenno have been cancelled because of the earthquake.";
    let brief = brief(&[closed, cancelled]);
    let mut rows = brief["replaced"].as_array().unwrap().iter();
    assert!(rows.all(|row| row["how"] != "ended"), "{brief}");
}

#[test]
fn the_whole_toll_does_not_supersede_the_count_of_one_place() {
    let Some(data) = shared_data() else { return };
    let updates = run(
        data.join("headlines/dev/april-2015-nepal-earthquake.jsonl.gz"),
        &[],
    );
    let has = |update: &Value, words| update["text"].as_str().unwrap().contains(words);
    let whole = updates.iter().position(|update| has(update, "1,341"));
    let rise = updates.iter().find(|update| has(update, "1,805")).unwrap();
    assert_eq!(rise["supersedes"], whole.unwrap(), "{rise}");
}
