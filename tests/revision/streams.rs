//! `tidings tolls` and `tidings edits`.

use crate::{common::shared_data, fields, folder, rows};

#[test]
fn the_nepal_death_toll_follows_its_headlines_and_never_falls() {
    let Some(data) = shared_data() else { return };
    let found = rows(
        data,
        &[
            "tolls",
            "headlines/dev/april-2015-nepal-earthquake.jsonl.gz",
        ],
    );
    let dead = |role: &str| -> Vec<_> {
        found
            .iter()
            .filter(|row| row["kind"] == "dead" && row["role"] == role)
            .filter_map(|row| row["count"].as_u64())
            .collect()
    };
    assert_eq!(
        dead("running"),
        [2, 36, 688, 758, 1130, 1341, 1805, 3218, 3726, 5006, 6100]
    );
    assert_eq!(dead("aside"), [18, 3, 3200, 4, 2, 12]);
    assert_eq!(dead("forecast"), [10_000]);
}

#[test]
fn a_later_version_by_address_or_id_shows_its_edits() {
    let stream = r#"{"id": "a", "time": "2031-01-14T03:00:00Z", "url": "https://news.example/1", "text": "The dam may fail. Roads are shut."}
{"id": "b", "time": "2031-01-14T04:00:00Z", "url": "https://news.example/", "text": "Six homes flooded."}
{"id": "c", "time": "2031-01-14T05:00:00Z", "url": "https://news.example/1", "text": "The dam will fail. Roads are shut."}
{"id": "d", "time": "2031-01-14T06:00:00Z", "url": "https://news.example/", "text": "The mayor spoke."}
{"id": "b", "time": "2031-01-14T07:00:00Z", "text": "Nine homes flooded."}
{"id": "b", "time": "2031-01-14T08:00:00Z", "text": "Nine homes flooded."}
"#;
    let found = rows(folder(&[("s.jsonl", stream)]), &["edits", "s.jsonl"]);
    assert_eq!(fields(&found, &["earlier_doc", "doc"]), ["a c", "b b"]);
    assert_eq!(
        fields(
            found[0]["edits"].as_array().unwrap(),
            &["new_text", "strength"]
        ),
        ["The dam will fail. stronger"]
    );
}

#[test]
fn tracking_parameters_hide_no_edit_and_quotes_and_breaks_make_none() {
    let stream = r#"{"time": "2031-01-14T03:00:00Z", "url": "https://news.example/1?utm_source=a", "text": "\"It's shut,\" he said. Six homes flooded."}
{"time": "2031-01-14T04:00:00Z", "url": "https://news.example/1", "text": "“It’s shut,” he said.\n\nSix homes flooded."}
{"time": "2031-01-14T05:00:00Z", "url": "https://news.example/1?utm_source=b", "text": "\"It's shut,\" he said. Nine homes flooded."}
"#;
    let found = rows(folder(&[("s.jsonl", stream)]), &["edits", "s.jsonl"]);
    assert_eq!(fields(&found, &["time"]), ["2031-01-14T05:00:00Z"]);
    assert_eq!(
        fields(found[0]["edits"].as_array().unwrap(), &["new_text"]),
        ["Nine homes flooded."]
    );
}
