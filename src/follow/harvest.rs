//! What one reply held.

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::stream::{Document, Event, Time};

/// What is left to do after a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Progress {
    Behind,
    CaughtUp,
    Finished,
}

/// What one reply held.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Harvest {
    pub origin: Origin,
    /// What the reply and the options say about the event; never a suggested query.
    pub event: Event,
    /// In time order.
    pub documents: Vec<Document>,
    /// How many items the reply had, those left out included.
    pub items: u64,
    /// What was skipped, a sentence for each reason.
    pub notes: Vec<String>,
    /// What a service takes to go on from this page, and the time that the page reached.
    pub(super) next: Option<(String, Time)>,
    /// Whether the service said that it has more.
    pub(super) is_partial: bool,
}
