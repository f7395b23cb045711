//! Writes files to a scratch folder and inspects them.

use std::{fs, io::Write, path::Path};

use flate2::{Compression, write::GzEncoder};
use serde_json::Value;

use crate::common::tidings;

/// What `tidings inspect` printed.
pub struct Inspected {
    pub succeeded: bool,
    pub documents: Vec<Value>,
    pub messages: String,
}

impl Inspected {
    /// One key of every document.
    #[track_caller]
    pub fn column(&self, key: &str) -> Vec<Value> {
        assert!(self.succeeded, "{}", self.messages);
        self.documents
            .iter()
            .map(|document| document[key].clone())
            .collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.messages.contains(words),
            "no \"{words}\" in: {}",
            self.messages
        );
        self
    }

    #[track_caller]
    pub fn refused(&self) -> &Self {
        assert!(
            !self.succeeded && self.documents.is_empty(),
            "{}",
            self.messages
        );
        assert!(!self.messages.contains("panicked"), "{}", self.messages);
        self
    }
}

pub fn inspect_path(path: &Path, flags: &[&str]) -> Inspected {
    let output = tidings()
        .arg("inspect")
        .arg(path)
        .args(flags)
        .output()
        .unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    Inspected {
        succeeded: output.status.success(),
        documents: lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Inspects a folder that holds these files.
pub fn inspect_files(files: &[(&str, &[u8])], flags: &[&str]) -> Inspected {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    inspect_path(folder.path(), flags)
}

pub fn inspect(name: &str, content: impl AsRef<[u8]>, flags: &[&str]) -> Inspected {
    inspect_files(&[(name, content.as_ref())], flags)
}

pub fn json_lines(rows: &[Value]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
