//! The feeds, links, tolls and brief of each demo, so that any change to them shows as a diff.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test --test engine snapshots` writes the files again.
#![allow(clippy::unwrap_used)]

use std::{env, fs, path::Path};

use serde_json::Value;

use crate::support::{in_checkout, parse, printed, run};

/// The values under `keys`, strings without their quotation marks.
fn fields(row: &Value, keys: &[&str]) -> String {
    let plain = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let values: Vec<_> = keys.iter().map(|key| plain(&row[key])).collect();
    values.join(" ")
}

fn feed(demo: &Path, flags: &[&str]) -> String {
    let mut lines = format!("\n# run {flags:?}\n");
    for update in run(demo, flags) {
        lines += &fields(&update, &["time", "doc", "position", "text"]);
        if let Some(link) = update.get("revises") {
            let keys = ["doc", "position", "also", "how", "shift", "figures", "cues"];
            lines += &format!("\n    supersedes {}", fields(link, &keys));
        }
        lines.push('\n');
    }
    lines
}

fn tolls(demo: &Path) -> String {
    let rows = parse(&printed("tolls", demo, &[]));
    let keys = [
        "doc", "role", "count", "kind", "hedge", "scope", "lowered", "text",
    ];
    let lines: String = rows.iter().map(|row| fields(row, &keys) + "\n").collect();
    format!("# tolls\n{lines}")
}

fn check(name: &str) {
    let demo = in_checkout(&format!("www/demos/{name}.jsonl"));
    let runs: [&[&str]; 4] = [
        &[],
        &["--model", "lexical"],
        &["--candidates", "titles"],
        &["--model", "all"],
    ];
    let found = tolls(&demo)
        + &runs.map(|flags| feed(&demo, flags)).concat()
        + "\n"
        + &printed("brief", &demo, &[]);
    let file = in_checkout(&format!("tests/engine/snapshots/{name}.txt"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&file, &found).unwrap();
    }
    let kept = fs::read_to_string(&file).unwrap();
    for (number, (found, kept)) in (1..).zip(found.lines().zip(kept.lines())) {
        assert_eq!(found, kept, "{}, line {number}", file.display());
    }
    assert_eq!(found.lines().count(), kept.lines().count());
}

#[test]
fn the_earthquake_reads_as_recorded() {
    check("brenno-earthquake");
}

#[test]
fn the_ferry_reads_as_recorded() {
    check("skarra-ferry");
}

#[test]
fn the_wildfire_reads_as_recorded() {
    check("tamsin-valley-wildfire");
}
