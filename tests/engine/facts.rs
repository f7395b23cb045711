//! The default model keeps the facts straight: their sources, their status and what replaces them.
#![allow(clippy::unwrap_used)]

use serde_json::json;

use crate::support::{FIRST, brief, file_of, hourly, rows, run, texts, toll};

#[test]
fn a_reversal_is_delivered_and_linked_though_it_has_no_new_word() {
    let articles = [
        FIRST,
        "The Brenno dam is not in danger of collapse after the earthquake, engineers said.",
        "The Brenno dam is in danger of collapse after the earthquake, engineers said.",
    ];
    let updates = run(hourly(&articles).path(), &[]);
    assert_eq!(texts(&updates), articles);
    assert_eq!(updates[2]["supersedes"], 1);
}

const RUMOUR: &str = "A cloud of chlorine gas is drifting over Brenno after the earthquake, according to unconfirmed reports on social media.";
const DENIAL: &str = "The environment agency said there was no chlorine leak after the Brenno earthquake and that reports of a toxic cloud were false.";
const CLOSED: &str =
    "Police closed the A7 motorway to Brenno in both directions after the earthquake.";
const REOPENED: &str = "The A7 motorway to Brenno has reopened in both directions, police said.";

#[test]
fn a_rumour_is_marked_then_denied_and_a_late_copy_does_not_revive_it() {
    let late =
        "Unconfirmed reports on social media say a cloud of chlorine gas is drifting over Brenno.";
    let stream = hourly(&[FIRST, RUMOUR, DENIAL, late]);
    let updates = run(stream.path(), &[]);
    assert_eq!(texts(&updates), [FIRST, RUMOUR, DENIAL]);
    assert_eq!(
        (&updates[1]["status"], &updates[2]["revises"]["how"]),
        (&json!("unconfirmed"), &json!("denied"))
    );

    let early = brief(stream.path(), &["--at", "2031-01-14T01:30:00Z"]);
    let rumour = rows(&early, "standing")
        .iter()
        .find(|row| row["text"] == RUMOUR);
    assert_eq!(rumour.unwrap()["status"], "unconfirmed");
    let last = brief(stream.path(), &[]);
    assert!(
        rows(&last, "standing")
            .iter()
            .all(|row| row["doc"] != "a1" && row["doc"] != "a3")
    );
    let replaced = &rows(&last, "replaced")[0];
    assert_eq!(
        [&replaced["how"], &replaced["doc"], &replaced["by"]["doc"]],
        ["denied", "a1", "a2"]
    );
}

#[test]
fn a_source_with_no_name_confirms_nothing() {
    let cause = "Missing columns caused a school to collapse in the Brenno earthquake, a police official said on condition of anonymity.";
    let brief = brief(hourly(&[FIRST, cause]).path(), &[]);
    let row = rows(&brief, "standing")
        .iter()
        .find(|row| row["text"] == cause);
    assert_ne!(row.unwrap()["status"], "confirmed");
}

#[test]
fn a_reopening_ends_the_closure_and_since_shows_only_that() {
    let stream = hourly(&[FIRST, CLOSED, REOPENED]);
    assert_eq!(run(stream.path(), &[])[2]["revises"]["how"], "ended");
    let changes = brief(stream.path(), &["--since", "2031-01-14T01:30:00Z"]);
    assert_eq!(texts(rows(&changes, "standing")), [REOPENED]);
    assert_eq!(texts(rows(&changes, "replaced")), [CLOSED]);
}

#[test]
fn reprinted_wire_copy_is_one_source() {
    let own_words =
        "Twenty people have died in the earthquake at Brenno, a hospital spokesman said.";
    let sources = |articles: &[(&str, &str)]| {
        let article = |(hour, (source, text)): (usize, &(&str, &str))| json!({"time": format!("2031-01-14T0{hour}:00:00Z"), "source": source, "text": text});
        let lines: Vec<_> = articles.iter().enumerate().map(article).collect();
        brief(file_of(&lines).path(), &["--query", "brenno"])["tolls"]["dead"]["sources"].clone()
    };
    let wire = toll(20);
    assert_eq!(
        sources(&[("Wire", &wire), ("Post", &wire), ("Times", &wire)]),
        1
    );
    assert_eq!(sources(&[("Wire", &wire), ("Wire", own_words)]), 1);
    assert_eq!(
        sources(&[("Wire", &wire), ("Post", &wire), ("Times", own_words)]),
        2
    );
}

#[test]
fn a_terse_reopening_is_delivered_and_stands_in_the_brief() {
    let terse = "The A7 motorway reopened.";
    let stream = hourly(&[FIRST, CLOSED, terse]);
    let updates = run(stream.path(), &[]);
    assert_eq!(texts(&updates), [FIRST, CLOSED, terse]);
    assert_eq!(updates[2]["revises"]["how"], "ended");
    assert!(texts(rows(&brief(stream.path(), &[]), "standing")).contains(&terse));
}

#[test]
fn an_aftershock_does_not_put_the_quake_out_of_date() {
    let quake = "A magnitude 7.1 earthquake struck Brenno on Tuesday, the geological survey said.";
    let aftershock =
        "A magnitude 6.2 earthquake struck Brenno on Tuesday, the geological survey said.";
    let brief = brief(hourly(&[quake, aftershock]).path(), &[]);
    assert_eq!(brief["replaced"], json!([]));
    assert!(texts(rows(&brief, "standing")).contains(&quake));
}

/// Whether the later sentence puts the earlier out of the brief.
fn replaces(earlier: &str, later: &str) -> bool {
    let first = "A bomb exploded at the market in Brenno on Tuesday, police said.";
    let brief = brief(hourly(&[first, earlier, later]).path(), &[]);
    texts(rows(&brief, "replaced")).contains(&earlier)
}

#[test]
fn word_that_something_has_not_happened_stands_until_it_does() {
    let no_arrest = "Police said no arrests have been made over the Brenno market bombing.";
    let no_claim = "There was no immediate claim of responsibility for the Brenno market bombing.";
    let arrest = "A 24-year-old student was arrested in Brenno on suspicion of planting the bomb.";
    let claim = "The Northern Front claimed responsibility for the bomb in Brenno, in a video.";
    let expected = "A suspect is about to be arrested in Brenno for planting the bomb.";
    assert!(replaces(no_arrest, arrest));
    assert!(replaces(no_claim, claim));
    assert!(!replaces(no_claim, arrest));
    assert!(!replaces(no_arrest, expected));
}
