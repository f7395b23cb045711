//! Where the ledger filed each report, and what replaced what. The reports' text stays in the files.

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::{
    ledger::{Filed, Filing, Matter, Replaced, Status},
    stream::Time,
};

/// A document's ordinal in the stream, and a position in it.
pub(crate) type Place = (usize, u32);

/// One report of one matter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trace {
    pub place: Place,
    pub matter: Matter,
    pub is_reprint: bool,
    /// Its fact had already been replaced.
    pub is_stale: bool,
    /// Its fact's, as it was first filed.
    pub status: Status,
    pub sources: u32,
}

impl Trace {
    pub fn all(doc_index: usize, filed: &Filed) -> impl Iterator<Item = Self> {
        let reports = (filed.filings.iter())
            .filter_map(|(position, filing)| Some((*position, filing, filing.report()?)));
        reports.flat_map(move |(position, filing, report)| {
            report.matters().map(move |matter| Self {
                place: (doc_index, position),
                matter,
                is_reprint: matches!(filing, Filing::Reprint(_)),
                is_stale: report.is_stale,
                status: report.status,
                sources: report.sources.max(1),
            })
        })
    }
}

#[derive(Clone, Default)]
pub(crate) struct Trail {
    pub(super) traces: Log<Trace>,
    pub(super) replacements: Log<Replaced>,
}

impl Trail {
    /// What a sentence is a report of: its fact, and then its tolls.
    pub fn matters(&self, place: Place) -> Vec<Matter> {
        let backwards = self.traces.before(move |trace| trace.place <= place).rev();
        let mut matters: Vec<_> = backwards
            .take_while(|trace| trace.place == place)
            .map(|trace| trace.matter)
            .collect();
        matters.reverse();
        matters
    }

    /// The fact that a sentence states, if it was filed under one.
    pub fn fact(&self, place: Place) -> Option<Matter> {
        self.matters(place)
            .into_iter()
            .find(|matter| matches!(matter, Matter::Fact(_)))
    }

    /// Whether two sentences are one, or state one fact.
    pub fn agree(&self, one: Place, other: Place) -> bool {
        one == other
            || self
                .fact(one)
                .is_some_and(|fact| self.fact(other) == Some(fact))
    }

    /// Its reports among the first so many documents.
    pub fn reports(
        &self,
        matter: Matter,
        documents: usize,
    ) -> impl DoubleEndedIterator<Item = &Trace> {
        let arrived = self.traces.before(move |trace| trace.place.0 < documents);
        arrived.filter(move |trace| trace.matter == matter)
    }

    /// Every replacement of a fact by `time`.
    pub fn replacements(&self, time: Time) -> impl DoubleEndedIterator<Item = &Replaced> {
        self.replacements.before(move |row| row.changed <= time)
    }
}
