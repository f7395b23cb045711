//! The command line loses no file, reads none that it was not given, and survives its own output.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;
mod latex;
mod printing;
mod writing;

use std::fs;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

/// A folder with these files in it, and under `events` the start of each demo: enough to train on.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = common::folder(files);
    let demos = concat!(env!("CARGO_MANIFEST_DIR"), "/www/demos");
    let line = format!(
        "mkdir events; for demo in '{demos}'/*.jsonl; do head -n 6 \"$demo\" >events/${{demo##*/}}; done"
    );
    common::shell(&folder, &line).success();
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn printed(outcome: &Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stdout).into_owned()
}

fn said(outcome: &Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stderr).into_owned()
}
