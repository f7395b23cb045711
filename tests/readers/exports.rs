//! The JSON and the feeds that services and scrapers write.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{gzipped, inspect, json_lines};

const TIME: &str = "2031-01-14T03:05:00Z";

#[test]
fn one_story_reads_the_same_in_every_form_plain_or_gzipped() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/readers/formats");
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let expected: Vec<Value> = expected
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let forms: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    assert_eq!(forms.len(), 13);
    for form in forms {
        let (name, bytes) = (
            form.file_name().into_string().unwrap(),
            fs::read(form.path()).unwrap(),
        );
        for read in [
            inspect(&name, &bytes, &[]),
            inspect(&format!("{name}.gz"), gzipped(&bytes), &[]),
        ] {
            assert_eq!(read.documents.len(), 3, "{name}: {}", read.messages);
            for (document, wanted) in read.documents.iter().zip(&expected) {
                let sentences: Vec<String> =
                    serde_json::from_value(document["sentences"].clone()).unwrap();
                let text = if name.starts_with("gdelt") {
                    &json!("")
                } else {
                    &wanted["text"]
                };
                let got = (
                    &document["time"],
                    &document["title"],
                    &json!(sentences.join(" ")),
                );
                assert_eq!(got, (&wanted["time"], &wanted["title"], text), "{name}");
            }
        }
    }
}

#[test]
fn scrapers_and_archives_are_read_by_their_own_field_names() {
    let text = "The dam failed.";
    for (row, source) in [
        (
            json!({"date": TIME, "filedate": "2031-03-01", "raw_text": "Menu", "text": text, "source": "https://www.wire.example/1"}),
            "wire.example",
        ),
        (
            json!({"stories_id": 7, "publish_date": "2031-01-14 03:05:00", "indexed_date": "2031-03-01", "story_text": text, "media_name": "Wire"}),
            "Wire",
        ),
        (
            json!({"event": "CrisisFACTS-001", "streamID": "s1", "unixTimestamp": 1926126300, "text": text, "sourceType": "News", "source": "{}"}),
            "News",
        ),
        (
            json!({"time": "2031-01-14T03:05:00+00:00", "sentences": [{"raw": text, "tokens": ["The"]}], "outlet": "Wire"}),
            "Wire",
        ),
        (
            json!({"Published At": TIME, "Body": [text], "source": {"name": "Wire"}}),
            "Wire",
        ),
    ] {
        let read = inspect("rows.jsonl", json_lines(&[row]), &[]);
        assert_eq!(read.column("time"), [TIME]);
        assert_eq!(read.column("sentences"), [json!([text])]);
        assert_eq!(read.column("source"), [source]);
    }
}

#[test]
fn articles_are_found_however_the_json_wraps_them() {
    let (a, b) = (
        json!({"time": TIME, "title": "A"}),
        json!({"time": TIME, "title": "B"}),
    );
    for file in [
        json!([a, b]).to_string(),
        format!("{a:#}\n{b:#}"),
        format!("[\n{a},\n{b}\n]"),
        json!({"status": "ok", "response": {"docs": [a, b]}}).to_string(),
        json!({"clippings": [a, b]}).to_string(),
        json_lines(&[json!({"articles": [a]}), json!({"articles": [b]})]),
        format!("\u{feff}{a}\r\n\r\n{b}\r\n"),
    ] {
        assert_eq!(
            inspect("news.json", &file, &[]).column("title"),
            ["A", "B"],
            "{file}"
        );
    }
}

#[test]
fn the_faults_that_exporters_put_into_json_are_mended() {
    let row = r#"{"seendate": "20310114T030500Z", "title": "Mayor\'s C:\dam \ud83d\ude00\ud83d", "tone": [NaN, -Infinity, -1],}"#;
    for file in [row.to_owned(), format!("{{\"articles\": [{row}]}}")] {
        assert_eq!(
            inspect("gdelt.json", file, &[]).column("title"),
            [r"Mayor's C:\dam 😀"]
        );
    }
}

#[test]
fn a_cut_off_sentence_is_dropped_and_the_description_stands_in_for_nothing() {
    let article =
        |content| json!({"publishedAt": TIME, "description": "In short.", "content": content});
    let rows = [
        "It fell. Aid came from the U.S.… [+12 chars]",
        "It rose.… [+9 chars]",
        "The only sente… [+1,840 chars]",
    ]
    .map(article);
    let read = inspect("newsapi.json", json!({"articles": rows}).to_string(), &[]);
    assert_eq!(
        read.column("sentences"),
        [
            json!(["It fell."]),
            json!(["It rose."]),
            json!(["In short."])
        ]
    );
}

#[test]
fn a_wcep_event_brings_its_summary_as_the_target() {
    let cluster = |id, summary| json!({"id": id, "date": "2031-01-14", "summary": summary, "articles": [{"title": summary, "text": "Yes.", "time": null}]});
    let file = json_lines(&[cluster(4, "A dam fails."), cluster(9, "A ship sinks.")]);
    let listed = json!([cluster(4, "A dam fails.")]).to_string();
    assert_eq!(
        inspect("wcep.json", listed, &["--event"]).column("target"),
        ["A dam fails."]
    );
    inspect("wcep.jsonl", &file, &[])
        .refused()
        .says("4 (A dam fails.), 9 (A ship sinks.)")
        .says("--topic");
    assert_eq!(
        inspect("wcep.jsonl", &file, &["--topic", "9"]).column("time"),
        ["2031-01-14T00:00:00Z"]
    );
    assert_eq!(
        inspect("wcep.jsonl", &file, &["--topic", "9", "--event"]).column("target"),
        ["A ship sinks."]
    );
}

#[test]
fn a_careless_feed_is_read_in_its_declared_encoding_and_the_users_zone() {
    let feed = b"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><rss version=\"2.0\"><channel><title>W</title>\
        <item><title>Pe\xF1a&nbsp;Alta & Q&amp;A</title><pubDate>14 Jan 2031 04:05</pubDate></item>\
        <item><title>Undated</title><pubDate>soon</pubDate></item></channel></rss>";
    let read = inspect("feed.xml", feed, &["--zone", "Europe/Madrid"]);
    assert_eq!(read.column("title"), ["Peña Alta & Q&A"]);
    assert_eq!(read.column("time"), [TIME]);
    read.says("no zone were read as Europe/Madrid")
        .says("item 2: \"soon\"");
}

#[test]
fn markup_becomes_text_and_an_address_is_only_passed_on() {
    let row = json!({"time": TIME, "title": "Dam <img src=x onerror=alert(1)>fails", "url": "javascript:alert(1)",
        "text": "<p>Water rose<script>alert(1)</script></p><p>Type &lt;b&gt; here.</p>"});
    let read = inspect("a.jsonl", json_lines(&[row]), &[]);
    assert_eq!(read.column("title"), ["Dam fails"]);
    assert_eq!(
        read.column("sentences"),
        [json!(["Water rose", "Type <b> here."])]
    );
    assert_eq!(read.column("url"), ["javascript:alert(1)"]);
}
