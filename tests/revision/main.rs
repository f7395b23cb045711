//! Revisions, through the built command line.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod folders;
mod revise;
mod sizes;
mod streams;
mod unseen;

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use serde_json::Value;

use common::folder;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/revision/data")
        .join(name)
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).expect("a line of JSON"))
        .collect()
}

/// What a command that succeeds prints, when run in `folder`.
fn printed(folder: impl AsRef<Path>, args: &[impl AsRef<OsStr>]) -> String {
    let run = common::tidings()
        .current_dir(&folder)
        .args(args)
        .assert()
        .success();
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

fn rows(folder: impl AsRef<Path>, args: &[impl AsRef<OsStr>]) -> Vec<Value> {
    json_lines(&printed(folder, args))
}

/// What a command that fails says.
fn refusal(folder: impl AsRef<Path>, args: &[&str]) -> String {
    let run = common::tidings()
        .current_dir(&folder)
        .args(args)
        .assert()
        .code(1);
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

/// The given fields of each row, as JSON parted by spaces.
fn fields(rows: &[Value], keys: &[&str]) -> Vec<String> {
    let line = |row: &Value| {
        keys.iter()
            .map(|key| row[key].to_string().replace('"', ""))
            .collect::<Vec<_>>()
            .join(" ")
    };
    rows.iter().map(line).collect()
}
