//! What every integration test needs: the built command line and the data folder.

// Each test crate uses part of this.
#![allow(dead_code)]

#[path = "../../src/testing.rs"]
mod testing;

pub(crate) use testing::*;

/// The built command line.
pub(crate) fn tidings() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_tidings"))
}
