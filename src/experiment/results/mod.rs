//! The paper's Table 1: each model and pool over a set of events, with significance marks.
//!
//! The work comes in independent pieces, a [`Fold`] to train on and an event to [`evaluate`], so
//! that the command line can run them in parallel and the page one by one.

mod baseline;
mod delivery;
mod evaluate;
pub(crate) mod events;
mod folds;
mod foreign;
pub(crate) mod print;
mod statistics;
mod table;
pub(crate) mod typeset;

pub(crate) use baseline::Baseline;
pub(crate) use evaluate::{Contender, Outcome, Protocol, evaluate};
pub(crate) use folds::{DEFAULT_FOLDS, Folds};
pub(crate) use foreign::ForeignRuns;
pub(crate) use statistics::{Correction, Statistics};
pub(crate) use table::{Row, Table};
