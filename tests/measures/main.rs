//! `tidings score` and `tidings experiment`, through the built command line.

#[path = "../common/mod.rs"]
mod common;
mod experiment;
mod research;
mod score;

use std::{
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

fn demos() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("www/demos")
}

fn write(folder: &TempDir, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, content).expect("a temporary file");
    path
}

fn printed(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().success().get_output().stdout).into_owned()
}

fn printed_json(command: &mut Command) -> Value {
    serde_json::from_str(&printed(command)).expect("one JSON value")
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let outcome = command.assert().failure();
    let message = String::from_utf8_lossy(&outcome.get_output().stderr);
    assert!(message.contains(cause), "{message}");
}

#[track_caller]
fn assert_close(found: &Value, expected: f64, what: &str) {
    assert!(
        found
            .as_f64()
            .is_some_and(|found| (found - expected).abs() < 1e-9),
        "{what}: {found} is not {expected}"
    );
}
