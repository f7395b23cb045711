//! Whether a sentence can stand alone in a feed, and where it really starts.

mod caption;
mod dateline;
mod furniture;
mod leaning;
mod objection;
mod phrases;
mod run_on;
mod speech;
mod stamp;

pub(crate) use dateline::start;
pub(crate) use objection::{Objection, is_shouted, objection};
