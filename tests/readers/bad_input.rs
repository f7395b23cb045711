//! Every refusal names its cause and its place.

use std::io::{Cursor, Write};

use crate::{
    common::tidings,
    support::{gzipped, inspect},
};

const GOOD: &str = "{\"time\": \"2031-01-14\", \"text\": \"The dam failed.\"}\n";

#[test]
fn what_is_no_stream_is_named_for_what_it_is() {
    for (name, content, cause) in [
        ("a.jsonl", b"".as_slice(), "empty"),
        ("a.csv", b" \n\n", "empty"),
        ("a.jsonl", b"\x7fELF\x02\x01\0\0\0\xff", "binary"),
        ("a.pdf", b"%PDF-1.7", "a PDF"),
        (
            "a.xml",
            b"<!DOCTYPE html><html><body>Not found",
            "a web page",
        ),
        (
            "a.txt",
            b"The dam failed, and the town flooded.",
            "target summary",
        ),
        (
            "a.json",
            br#"{"status": "error", "code": "apiKeyInvalid", "message": "Bad key"}"#,
            "Bad key",
        ),
        ("a.jsonl", br#"{"event": {"title": "Dam"}}"#, "no documents"),
        (
            "a.jsonl",
            br#"{"version": 2, "event": {}}"#,
            "newer Tidings",
        ),
        (
            "a.jsonl",
            br#"{"event": {"onset": "soon"}}"#,
            "line 1: the event's onset",
        ),
        (
            "a.jsonl",
            b"{\"text\": \"A\"}\n{\"text\": \"B\"}",
            "line 1: no times",
        ),
        ("a.csv", b"date,title\nsoon,A", "\"soon\" is not a date"),
    ] {
        inspect(name, content, &[]).refused().says(name).says(cause);
    }
}

#[test]
fn a_broken_line_is_refused_by_number_or_skipped_on_request() {
    for (file, line) in [
        (format!("{GOOD}\n{{\"time\": \"20"), "line 3"),
        (format!("{{oops\n{GOOD}"), "line 1"),
    ] {
        inspect("a.jsonl", &file, &[])
            .refused()
            .says(line)
            .says("not valid JSON");
        assert_eq!(
            inspect("a.jsonl", &file, &["--skip-broken"])
                .says(line)
                .documents
                .len(),
            1
        );
    }
}

#[test]
fn a_download_that_was_cut_short_is_not_half_read() {
    let zipped = gzipped(GOOD.repeat(50).as_bytes());
    inspect("a.gz", &zipped[..zipped.len() - 12], &[])
        .refused()
        .says("cut short");
    inspect("a.json", format!("[\n{GOOD},"), &[])
        .refused()
        .says("line 3")
        .says("cut short");
    inspect("a.rss", "<rss version=\"2.0\">\n<channel><item>", &[])
        .refused()
        .says("line 2")
        .says("cut short");
}

#[test]
fn one_document_can_be_inspected_but_not_followed() {
    inspect("a.jsonl", GOOD, &[]).says("only one document");
    let run = tidings()
        .args(["run", "-"])
        .write_stdin(GOOD)
        .assert()
        .failure();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("only one document"));
}

#[test]
fn deep_nesting_is_refused() {
    let deep = "[".repeat(100_000);
    for (name, content) in [
        ("a.json", deep.clone()),
        ("a.jsonl", format!("{GOOD}{{\"text\": {deep}")),
        (
            "a.rss",
            format!("<rss version=\"2.0\">{}", "<a>".repeat(100_000)),
        ),
    ] {
        inspect(name, content, &[])
            .refused()
            .says("nested too deeply");
    }
}

#[test]
fn an_oversized_document_is_refused() {
    let file = format!(
        "{GOOD}{}",
        GOOD.replace("The dam", &"word ".repeat(1_100_000))
    );
    inspect("a.jsonl", file, &[])
        .refused()
        .says("line 2")
        .says("5 MB");
}

#[test]
fn a_gzip_bomb_is_refused_whatever_it_holds() {
    let bomb = |byte| gzipped(&vec![byte; 4_000_000]).repeat(5000);
    inspect("a.jsonl.gz", bomb(0), &[]).refused().says("binary");
    inspect("a.jsonl.gz", bomb(b' '), &[])
        .refused()
        .says("too large once decompressed");
    inspect(
        "a.jsonl.gz",
        [gzipped(GOOD.as_bytes()), bomb(b'a')].concat(),
        &[],
    )
    .refused()
    .says("line 2")
    .says("32 MB");
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let mut part = zip::ZipWriter::new(Cursor::new(Vec::new()));
    part.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default())
        .unwrap();
    part.write_all(&vec![b' '; 10_000_000]).unwrap();
    let mut part = part.finish_into_readable().unwrap();
    let mut book = zip::ZipWriter::new(Cursor::new(Vec::new()));
    book.raw_copy_file(part.by_index(0).unwrap()).unwrap();
    for copy in 0..30 {
        book.raw_copy_file_rename(part.by_index(0).unwrap(), format!("xl/{copy}.xml"))
            .unwrap();
    }
    inspect("a.xlsx", book.finish().unwrap().into_inner(), &[])
        .refused()
        .says("250 MB");
}
