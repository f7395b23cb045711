//! The paper's Table 1: each model and pool over a set of events, with significance marks.
//!
//! The work comes in independent pieces, a [`Fold`] to train on and an event to [`evaluate`], so
//! that the command line can run them in parallel and the page one by one.

mod baseline;
mod evaluate;
pub(crate) mod events;
mod folds;
pub(crate) mod print;
mod table;

pub(crate) use baseline::Baseline;
pub(crate) use evaluate::{Contender, Outcome, Protocol, evaluate};
pub(crate) use folds::{DEFAULT_FOLDS, Folds};
pub(crate) use table::{Row, Table};
