//! Work kept in the browser's store. Nothing here deletes anything of the user's unasked.
//!
//! | Key | Value |
//! |---|---|
//! | `recent/ID` | A piece of work, less its files |
//! | `stream/ID` | A stream's files by their SHA-256, an experiment's events, or a follow's journal |
//! | `labels` | The sheet being labelled |
//!
//! Several tabs may write at once. Each writes only what it has changed since it last read or wrote,
//! in a transaction that merges this with whatever is there.

pub(crate) mod archive;
mod entry;
mod keeper;
mod labels;
mod rescue;
mod saving;
pub(super) mod shelf;

pub(super) use entry::Entry;
pub(super) use rescue::recover;
pub(super) use saving::{Saving, Status, use_saving};

const ENTRY: &str = "recent/";
const STREAM: &str = "stream/";
