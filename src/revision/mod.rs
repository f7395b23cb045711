//! How statements change: between two versions of a text, and from one update to the next.
//!
//! `read` turns files into sentences, `align` matches them, `narrowing` keeps what is shown, and
//! `comparison` classifies each match
//! by `difference` and `strength`. `folder` sums up many comparisons, and `labels` holds what people
//! made of them. `feed` brings the same reading to a stream of updates.

mod align;
mod comparison;
mod difference;
mod error;
mod feed;
mod folder;
mod labels;
mod narrowing;
mod read;
mod records;
mod strength;
pub(crate) mod table;

pub(crate) use align::Aligner;
pub(crate) use comparison::{Comparison, Group, Row};
pub(crate) use difference::{Difference, Kind};
pub(crate) use error::FileError;
pub(crate) use feed::{Assessment, Link, Reissue, Reissues, Shift, article_edits};
pub(crate) use folder::{Folder, Mean, Statistic, Survey, statistics};
pub(crate) use labels::{Item, Merged, Pair, Sheet, kappa_in_words};
pub(crate) use narrowing::listings;
pub(crate) use read::{Part, Section, TextFile, Version, extension, leads_out, requested_inputs};
pub(crate) use records::records;
pub(crate) use strength::{Cue, Estimate, Lessons, Strength};
