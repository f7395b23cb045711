//! Tidings reads a stream of news about one event and delivers only the sentences that are
//! important and new, as they arrive.

// Each front end uses part of the crate; a build with both finds what is really unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "web")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

mod claim;
mod experiment;
mod features;
mod follow;
mod metrics;
mod model;
mod revision;
mod stream;
#[cfg(test)]
mod testing;
mod text;
mod updater;

pub use model::{Model, ModelError, Pool};
pub use stream::{Document, Event, Time};
pub use updater::{Settings, Update, Updater};
