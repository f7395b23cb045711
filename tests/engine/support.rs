//! Small streams, and what `tidings run` makes of them.
#![allow(clippy::unwrap_used)]

use std::{
    ffi::OsStr,
    io::Write,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::common::tidings;

pub const MODELS: [&str; 7] = [
    "facts",
    "lexical",
    "all",
    "stationary",
    "non-stationary",
    "agk",
    "agk-document",
];

pub const FIRST: &str =
    "A strong earthquake struck the port city of Brenno early on Tuesday, officials said.";

pub fn in_checkout(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn quake() -> PathBuf {
    in_checkout("www/demos/brenno-earthquake.jsonl")
}

pub fn parse(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn file_of(lines: &[Value]) -> NamedTempFile {
    let mut file = NamedTempFile::with_suffix(".jsonl").unwrap();
    lines
        .iter()
        .for_each(|line| writeln!(file, "{line}").unwrap());
    file
}

/// A stream about the Brenno earthquake with one article an hour.
pub fn hourly(texts: &[&str]) -> NamedTempFile {
    story("brenno earthquake", texts)
}

/// The same, where each article comes with its hour of the story.
pub fn by_the_hour<'a>(texts: impl IntoIterator<Item = (u32, &'a str)>) -> NamedTempFile {
    timed("brenno earthquake", "text", texts)
}

/// A stream about any event, with one article an hour.
pub fn story(query: &str, texts: &[&str]) -> NamedTempFile {
    timed(query, "text", (0..).zip(texts.iter().copied()))
}

/// A stream of titles alone, one an hour.
pub fn headlines(query: &str, titles: &[&str]) -> NamedTempFile {
    timed(query, "title", (0..).zip(titles.iter().copied()))
}

fn timed<'a>(
    query: &str,
    field: &str,
    texts: impl IntoIterator<Item = (u32, &'a str)>,
) -> NamedTempFile {
    let header = json!({"event": {"queries": [query]}});
    let article = |(hour, text): (u32, _)| {
        let time = format!("2031-01-{}T{:02}:00:00Z", 14 + hour / 24, hour % 24);
        json!({"id": format!("a{hour}"), "time": time, field: text})
    };
    let lines = [header].into_iter().chain(texts.into_iter().map(article));
    file_of(&lines.collect::<Vec<_>>())
}

/// What a subcommand prints for a stream.
pub fn printed(command: &str, stream: impl AsRef<OsStr>, flags: &[&str]) -> String {
    let output = tidings()
        .arg(command)
        .arg(stream)
        .args(flags)
        .assert()
        .success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

pub fn run(stream: impl AsRef<OsStr>, flags: &[&str]) -> Vec<Value> {
    parse(&printed("run", stream, flags))
}

pub fn texts(updates: &[Value]) -> Vec<&str> {
    updates
        .iter()
        .map(|update| update["text"].as_str().unwrap())
        .collect()
}

/// What the command says as it refuses.
pub fn refusal(command: &mut assert_cmd::Command) -> String {
    String::from_utf8_lossy(&command.assert().failure().stdout("").get_output().stderr).into_owned()
}

pub fn brief(stream: impl AsRef<OsStr>, flags: &[&str]) -> Value {
    let flags = [flags, &["--format", "json"]].concat();
    printed("brief", stream, &flags).parse().unwrap()
}

pub fn toll(count: u32) -> String {
    format!("The death toll from the Brenno earthquake rose to {count}, officials said.")
}

pub fn rows<'a>(brief: &'a Value, key: &str) -> &'a [Value] {
    brief[key].as_array().unwrap()
}

/// Each figure that the toll of one kind has stood at.
pub fn running(stream: &Path, kind: &str) -> Vec<u64> {
    let rows = parse(&printed("tolls", stream, &[]));
    let running = rows
        .iter()
        .filter(|row| row["role"] == "running" && row["kind"] == kind);
    running.filter_map(|row| row["count"].as_u64()).collect()
}

/// The brief of a story whose articles, each a "title|text", come an hour apart from as many outlets.
pub fn brief_of(query: &str, articles: &[&str]) -> Value {
    let article = |(hour, article): (u32, &&str)| {
        let (title, text) = article.split_once('|').unwrap();
        let time = format!("2031-01-14T{hour:02}:00:00Z");
        json!({"time": time, "source": format!("Outlet{hour}"), "title": title, "text": text})
    };
    let header = json!({"event": {"queries": [query]}});
    let lines = [header].into_iter().chain((0..).zip(articles).map(article));
    brief(file_of(&lines.collect::<Vec<_>>()).path(), &[])
}
