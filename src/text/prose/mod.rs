//! Whether a sentence can stand alone in a feed, and where it really starts.

mod dateline;
mod objection;

pub(crate) use dateline::start;
pub(crate) use objection::{Objection, is_shouted, objection};
