//! `tidings follow`, against servers on the loopback interface.

#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod crashes;
mod feeds;
mod office;
mod posts;
mod real_feeds;
mod server;
mod services;

use serde_json::Value;

/// What a command printed, and whether it succeeded.
struct Outcome {
    lines: Vec<Value>,
    messages: String,
    succeeded: bool,
}

fn tidings(args: &[&str]) -> Outcome {
    let output = common::tidings()
        .args(args)
        .output()
        .expect("the program runs");
    Outcome {
        lines: json_lines(&String::from_utf8_lossy(&output.stdout)),
        messages: String::from_utf8_lossy(&output.stderr).into_owned(),
        succeeded: output.status.success(),
    }
}

fn follow_once(args: &[&str]) -> Outcome {
    tidings(&[&["follow", "--once"], args].concat())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| line.parse().expect("a line of JSON"))
        .collect()
}

/// A stream file that does not exist yet, in a folder that is deleted with it.
struct Scratch {
    path: String,
    _folder: tempfile::TempDir,
}

impl Scratch {
    fn new() -> Self {
        let folder = tempfile::tempdir().expect("a scratch folder");
        Self {
            path: folder.path().join("event.jsonl").display().to_string(),
            _folder: folder,
        }
    }

    fn lines(&self) -> Vec<Value> {
        json_lines(&std::fs::read_to_string(&self.path).expect("the stream file"))
    }
}
