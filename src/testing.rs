//! What tests share: the evaluation data, and a seed.

use std::{io::Write, path::PathBuf};

/// The data folder beside the checkout. Without it a test skips visibly, or fails in CI.
pub(crate) fn shared_data() -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    if folder.is_dir() {
        return Some(folder);
    }
    assert!(
        std::env::var_os("CI").is_none(),
        "{} is missing",
        folder.display()
    );
    // Written past the test harness's capture, so that the skip shows.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    writeln!(
        std::io::stderr(),
        "SKIPPED {test}: {} is absent",
        folder.display()
    )
    .ok();
    None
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
