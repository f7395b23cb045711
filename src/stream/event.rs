//! What a stream is about.

use serde::{Deserialize, Serialize};

use super::Time;

const TEN_DAYS: f64 = 10.0 * 86_400.0;

/// The header of a stream. Every field is optional.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Event {
    /// A name to show.
    pub title: Option<String>,
    /// When the event began.
    pub onset: Option<Time>,
    /// When to stop following it.
    pub end: Option<Time>,
    /// The words that someone following the event would search for.
    pub queries: Vec<String>,
    /// A summary written afterwards, against which updates are measured.
    pub target: Option<String>,
    /// Whose text the target is, and on what terms.
    pub(crate) credit: Option<String>,
}

impl Event {
    /// Its title, or else its first query.
    pub(crate) fn name(&self) -> &str {
        let named = self.title.as_ref().or(self.queries.first());
        named.map_or("Untitled event", String::as_str)
    }

    /// The period that is measured, if the event states its onset: ten days, unless it states an end.
    pub(crate) fn window(&self) -> Option<(Time, Time)> {
        let onset = self.onset?;
        Some((onset, self.end.unwrap_or(onset.plus_seconds(TEN_DAYS))))
    }
}
