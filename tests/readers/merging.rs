//! Order, repeats, the window, the query filter and targets.

use serde_json::{Value, json};

use crate::support::{inspect, inspect_files, json_lines};

fn at(day: u8, title: &str) -> Value {
    json!({"time": format!("2031-01-{day:02}"), "title": title})
}

#[test]
fn files_merge_by_time_with_ties_in_file_order_and_repeats_once() {
    let (a, b) = (
        json_lines(&[at(3, "C"), at(2, "B2"), at(2, "B1")]),
        "date,title\n2031-01-02,B0\n2031-01-03,C\n2031-01-01,A\n",
    );
    let read = inspect_files(&[("b.csv", b.as_bytes()), ("a.jsonl", a.as_bytes())], &[]);
    assert_eq!(
        read.says("1 exact repeat").column("title"),
        ["A", "B2", "B1", "B0", "C"]
    );
}

#[test]
fn edits_under_one_id_and_wire_copy_in_two_outlets_are_all_kept() {
    let row = |title, url| json!({"id": "a", "time": "2031-01-14", "title": title, "url": url});
    let rows = [
        row("12 dead", "https://a.example"),
        row("29 dead", "https://a.example"),
        row("29 dead", "https://b.example"),
    ];
    assert_eq!(
        inspect("a.jsonl", json_lines(&rows), &[]).column("id"),
        ["a", "a", "a"]
    );
}

#[test]
fn a_document_needs_more_than_sixty_percent_of_one_query() {
    let file = json_lines(&[
        at(1, "Brenno DAM"),
        at(2, "Dams of Brenno"),
        at(3, "a b c"),
        at(4, "a b c d"),
        at(5, "昨天地震了"),
    ]);
    let flags = [
        "--query",
        "brenno dam failure",
        "--query",
        "a b c d e",
        "--query",
        "地震",
    ];
    let read = inspect("a.jsonl", &file, &flags);
    assert_eq!(
        read.says("2 documents not matching").column("title"),
        ["Brenno DAM", "a b c d", "昨天地震了"]
    );
    inspect("a.jsonl", &file, &["--query", "volcano"])
        .refused()
        .says("volcano");
}

#[test]
fn a_header_sets_the_window_and_turns_the_filter_off() {
    let header = json!({"event": {"onset": "2031-01-02T00:00:00Z", "queries": ["dam"]}});
    let file = json_lines(&[
        header,
        at(1, "Early"),
        at(2, "Onset"),
        at(12, "Tenth day"),
        at(13, "Late"),
    ]);
    let read = inspect("a.jsonl", &file, &["--query", "flood"]);
    assert_eq!(
        read.says("1 document outside").column("title"),
        ["Onset", "Tenth day", "Late"]
    );
    assert_eq!(
        inspect("a.jsonl", &file, &["--onset", "12 Jan 2031"]).column("title"),
        ["Tenth day", "Late"]
    );
}

#[test]
fn with_no_query_one_is_suggested_and_nothing_is_filtered() {
    let file = json_lines(&[
        at(1, "The Brenno dam fails"),
        at(2, "Crews reach the Brenno dam"),
        at(3, "Cup final tonight"),
    ]);
    assert_eq!(
        inspect("a.jsonl", file, &[])
            .says("suggest \"brenno dam\"")
            .documents
            .len(),
        3
    );
}

#[test]
fn a_markdown_file_among_the_others_is_the_target_and_strays_are_reported() {
    let stream = json_lines(&[at(1, "A"), at(2, "B")]);
    let files: [(&str, &[u8]); 4] = [
        ("a.jsonl", stream.as_bytes()),
        (
            "dam.md",
            b"# The dam\n\nIt *failed* at [night](https://wiki.example/night).",
        ),
        ("README.txt", b"Exported on Monday."),
        ("photo.png", b"\x89PNG\0\0\0\x01"),
    ];
    let read = inspect_files(&files, &["--event"]);
    assert_eq!(
        read.says("Skipped 2 files").column("target"),
        ["The dam\n\nIt failed at night."]
    );
}

#[test]
fn sentences_that_came_split_keep_their_text_and_positions() {
    let row =
        json!({"time": "2031-01-14", "sentences": ["One. Two", "<b>x</b>"], "positions": [4, 17]});
    let read = inspect("a.jsonl", json_lines(&[row]), &[]);
    assert_eq!(read.column("sentences"), [json!(["One. Two", "<b>x</b>"])]);
    assert_eq!(read.column("positions"), [json!([4, 17])]);
}
