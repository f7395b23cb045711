//! What the ledger made of each sentence of an article.

use std::sync::Arc;

use super::{
    FactId, Matter, Replaced, Status, TollReport, Totals,
    tolls::{CORRECTS, Heard},
};
use crate::claim::{Casualty, How};

/// One sentence, as it stood when it was filed.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// The chances that it is about this event, and that a brief would hold it.
    pub on_story: f32,
    pub key: f32,
    /// The chance, by its words alone, that it tells of another event or time.
    pub(super) strays: f32,
    pub(super) counts: Vec<Heard>,
    /// The counts that it gives as the whole toll, rightly or not.
    pub tolls: Totals,
    pub fact: Option<FactId>,
    /// Its fact's.
    pub status: Status,
    pub reports: u32,
    pub sources: u32,
    /// The facts that it is most like, each with the chance that it states that one.
    pub alike: Vec<(FactId, f32)>,
    /// It states a fact that has been replaced.
    pub is_stale: bool,
    /// The facts that its own has replaced.
    pub replaces: Vec<(FactId, How)>,
}

impl Report {
    /// Its fact, and then each figure that it gives as the toll.
    pub fn matters(&self) -> impl Iterator<Item = Matter> {
        let toll = |kind| Some(Matter::Toll(kind, self.tolls.get(kind)?));
        (self.fact.map(Matter::Fact).into_iter()).chain(Casualty::ALL.into_iter().filter_map(toll))
    }

    /// Whether it gives its count of this kind in place of a higher one. The missing just fall.
    pub fn corrects(&self, kind: Casualty) -> bool {
        kind != Casualty::Missing
            && self
                .counts
                .iter()
                .any(|heard| heard.toll.kind == kind && heard.corrects >= CORRECTS)
    }
}

#[derive(Clone)]
pub(crate) enum Filing {
    /// Coverage is too heavy to read so far down.
    Unread,
    /// The same words have come before.
    Reprint(Arc<Report>),
    Fresh(Arc<Report>),
}

impl Filing {
    pub fn report(&self) -> Option<&Arc<Report>> {
        match self {
            Self::Unread => None,
            Self::Reprint(report) | Self::Fresh(report) => Some(report),
        }
    }
}

/// What one article did to the ledger.
pub(crate) struct Filed {
    /// For each of [`Article::sentences`], with its position.
    pub filings: Vec<(u32, Filing)>,
    pub is_skimmed: bool,
    /// The facts that it shows to be replaced.
    pub replaced: Vec<FactId>,
    /// Those that it is the first to replace.
    pub replacements: Vec<Replaced>,
    /// The toll after it.
    pub tolls: Totals,
    /// Its counts that are new, or that are now the toll.
    pub counts: Vec<TollReport>,
}
