//! Following an event while it happens.
//!
//! A `session` fetches on this thread, has replies read in the lab (`task`), and adds what is new
//! to a journal in the browser's store. The state holds that journal as the stream's one file, and
//! the worker plays each part that is added to it.

mod attention;
mod draft;
mod net;
mod preferences;
mod session;
mod start;
mod strip;
mod tally;
mod task;
mod troubles;
mod unread;
mod wikipedia;

pub(crate) use attention::{Bar, Provider};
use serde::{Deserialize, Serialize};
pub(crate) use start::Start;
pub(crate) use strip::Strip;
pub(crate) use tally::Tally;
pub(crate) use task::{Request, serve};
pub(crate) use wikipedia::{Borrowed, TargetSource};

use crate::follow::gdelt::Search;

/// What is followed. Its JSON names the stored journal, so a field that is not set is not written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feed {
    pub addresses: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gdelt: Option<Gdelt>,
    /// The user's own pause between fetches, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<u32>,
}

/// A search of GDELT, and the address of the API to ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gdelt {
    pub api: String,
    pub search: Search,
}
