//! How statements change: between two versions of a text, and from one update to the next.

mod feed;
mod numbers;
mod strength;
mod tokens;
mod tolls;

pub(crate) use feed::{FigureChange, Link, Linker, Shift};
pub(crate) use strength::{Cue, Strength};
pub(crate) use tolls::{Casualty, Hedge, Role, Scope, Toll, TollLog, TollReport, roles, tolls};

/// Makes a property test repeatable.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    }
}
