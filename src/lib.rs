//! Tidings reads a stream of news about one event and delivers only the sentences that are
//! important and new, as they arrive.

// These macros panic when the stream is full or closed; `cli::output` does not.
#![deny(clippy::print_stdout, clippy::print_stderr)]
// Each front end uses part of the crate; a build with both finds what is really unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "web")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "lessons")]
#[doc(hidden)]
pub mod lessons;
#[cfg(feature = "npm")]
#[doc(hidden)]
pub mod npm;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

mod claim;
#[cfg(feature = "readers")]
mod experiment;
mod features;
#[cfg(feature = "readers")]
mod follow;
mod ledger;
#[cfg(feature = "readers")]
mod metrics;
mod model;
#[cfg(feature = "readers")]
mod revision;
#[cfg(feature = "readers")]
mod stream;
#[cfg(test)]
mod testing;
mod text;
mod updater;

// The library alone needs only this part of the folder.
#[cfg(not(feature = "readers"))]
mod stream {
    mod clock;
    mod document;
    mod event;
    mod time;

    pub(crate) use self::clock::Clock;
    pub use self::{document::*, event::*, time::*};
}

/// The manual's Rust examples, which `cargo test` runs.
#[cfg(doctest)]
#[doc = include_str!("../docs/libraries.md")]
struct Manual;

/// What is known at one moment: [`Updater::brief`] gives it.
pub mod brief {
    pub use crate::ledger::summary::*;
}

pub use brief::Brief;
pub use model::{Model, ModelError, Pool};
pub use stream::{Document, Event, Time};
pub use updater::{Settings, Update, Updater};
