//! What every integration test needs: the built command line and the data folder.

#[path = "../../src/testing.rs"]
mod testing;

pub(crate) use testing::shared_data;

/// The built command line.
pub(crate) fn tidings() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_tidings"))
}
