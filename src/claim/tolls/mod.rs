//! The dead, injured and missing that a sentence reports, and how one count stands to another.

mod antecedent;
mod candidates;
mod clues;
mod context;
mod counts;
mod framing;
mod headline;
mod implied;
mod lists;
mod name;
mod reading;
mod roster;
mod standpoint;
mod subject;
mod subset;
mod toll;

pub(super) use context::Context;
pub(crate) use counts::Count;
pub(super) use counts::Counting;
pub(super) use reading::{Mention, mentions};
pub(crate) use toll::{Casualty, Hedge, Scope, Step, Toll};
