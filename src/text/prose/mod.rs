//! Whether a sentence can stand alone in a feed, and where it really starts.

mod dateline;
mod furniture;
mod objection;
mod run_on;
mod speech;

pub(crate) use dateline::start;
pub(crate) use objection::{Objection, is_shouted, objection};
