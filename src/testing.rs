//! What tests share: the evaluation data, and a seed.

use std::{io::Write, path::PathBuf};

/// The folder that `TIDINGS_DATA` names, from the top of the checkout. If that is not set, the
/// test skips visibly.
pub(crate) fn shared_data() -> Option<PathBuf> {
    let Some(name) = std::env::var_os("TIDINGS_DATA").filter(|name| !name.is_empty()) else {
        // Written past the test harness's capture, so that the skip shows.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        writeln!(std::io::stderr(), "SKIPPED {test}: TIDINGS_DATA is not set").ok();
        return None;
    };
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name);
    assert!(
        folder.is_dir(),
        "TIDINGS_DATA names {}, which is not a folder",
        folder.display()
    );
    Some(folder)
}

/// Makes a property test of so many cases repeatable.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
