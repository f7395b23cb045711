//! The dead, injured and missing that a sentence reports, and how one count stands to another.

mod context;
mod counts;
mod implied;
mod reading;
mod subject;
mod toll;

pub(super) use context::Context;
pub(crate) use counts::Count;
pub(super) use counts::Counting;
pub(super) use reading::{Mention, mentions};
pub(crate) use toll::{Casualty, Hedge, Scope, Step, Toll};
