//! Features that were worked out elsewhere, for the sentences of one event.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Article, Candidate};
use crate::stream::Time;

/// A sentence's position, its document's time if that is needed to tell it, and its values.
pub(crate) type OutsideRow = (u32, Option<Time>, Vec<f32>);

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outside {
    pub names: Vec<String>,
    /// By the id of their document.
    pub rows: FxHashMap<String, Vec<OutsideRow>>,
}

impl Outside {
    /// A sentence's values of the features `named`. One that the table lacks is 0.
    pub fn values<'a>(
        &'a self,
        article: &Article,
        candidate: &Candidate,
        named: impl Iterator<Item = &'a String>,
    ) -> impl Iterator<Item = f32> {
        let is_own = |(position, time, _): &&OutsideRow| {
            *position == candidate.position && time.is_none_or(|time| time == article.origin.time)
        };
        let rows = (!self.names.is_empty()).then(|| self.rows.get(&article.origin.id));
        let row = rows.flatten().and_then(|rows| rows.iter().find(is_own));
        named.map(move |name| {
            let column = self.names.iter().position(|known| known == name);
            row.zip(column).map_or(0.0, |(row, column)| row.2[column])
        })
    }
}
