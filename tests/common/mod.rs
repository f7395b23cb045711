//! What every integration test needs: the built command line and the data folder.

// Each test crate uses part of this.
#![allow(dead_code, unused_imports)]

#[path = "../../src/testing.rs"]
mod testing;

use std::{fs, path::Path};

use tempfile::TempDir;

pub(crate) use testing::*;

/// The built command line.
pub(crate) fn tidings() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_tidings"))
}

/// A folder with these files in it.
pub(crate) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().expect("a temporary folder");
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().expect("a parent")).expect("a folder");
        fs::write(path, text).expect("a file");
    }
    folder
}

/// Runs a line of Bash in `folder`, where `tidings` is the built command line.
pub(crate) fn shell(folder: impl AsRef<Path>, line: &str) -> assert_cmd::assert::Assert {
    let script = format!("ulimit -c 0; tidings() {{ \"$0\" \"$@\"; }}; {line}");
    assert_cmd::Command::new("bash")
        .current_dir(&folder)
        .args(["-c", &script, env!("CARGO_BIN_EXE_tidings")])
        .assert()
}

/// Put before a line of Bash, this has the system kill a program whose file passes `kilobytes`.
pub(crate) fn killed_at(kilobytes: usize) -> String {
    format!("ulimit -f {kilobytes};")
}

/// The same, but the write fails, as on a full disk.
pub(crate) fn full_at(kilobytes: usize) -> String {
    format!("trap '' XFSZ; ulimit -f {kilobytes};")
}

/// Bash's exit code for a program that [`killed_at`] stopped.
pub(crate) const KILLED: i32 = 128 + 25;
