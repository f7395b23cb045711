//! The dead, injured and missing that a sentence reports, and how one count stands to another.

mod context;
mod reading;
mod toll;

pub(super) use reading::{Mention, mentions};
pub(crate) use toll::{Casualty, Hedge, Scope, Step, Toll};
