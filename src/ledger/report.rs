//! What the ledger made of each sentence of an article.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    TollReport,
    tolls::{CORRECTS, Heard},
};
use crate::{
    claim::{Casualty, How},
    features::{Article, Candidate},
    stream::Time,
    text::keyed,
};

/// A fact, by the order of first report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct FactId(pub u32);

keyed! {
    /// How far a fact can be relied on.
    Status {
        /// Only rumour and unnamed sources have it.
        Unconfirmed = "unconfirmed",
        Reported = "reported",
        /// A named authority has it, or independent sources do.
        Confirmed = "confirmed",
        Disputed = "disputed",
    }
}

impl Default for Status {
    fn default() -> Self {
        Self::Reported
    }
}

impl Status {
    /// From the chances that it is a rumour and that an authority gave it.
    pub(super) fn of(doubt: f32, official: f32, sources: u32) -> Self {
        match () {
            () if doubt >= super::support::DOUBTED => Self::Unconfirmed,
            () if official >= 0.6 || sources > 1 => Self::Confirmed,
            () => Self::Reported,
        }
    }
}

/// A sentence in its source's own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quote {
    /// When it was published.
    pub time: Time,
    pub doc: String,
    pub doc_index: usize,
    pub position: u32,
    pub text: String,
    pub source: Option<String>,
    pub url: Option<String>,
}

impl Quote {
    pub(super) fn new(article: &Article, sentence: &Candidate) -> Self {
        Self {
            time: article.origin.time,
            doc: article.origin.id.clone(),
            doc_index: article.index,
            position: sentence.position,
            text: sentence.claim.text().to_owned(),
            source: article.origin.source.clone(),
            url: article.origin.url.clone(),
        }
    }
}

/// A count for each of [`Casualty::ALL`], where there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Totals(pub [Option<u32>; 3]);

impl Totals {
    pub fn get(self, kind: Casualty) -> Option<u32> {
        self.0[kind as usize]
    }

    pub fn any(self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    /// Whether each of its counts is the one in `standing`.
    pub fn agree(self, standing: Self) -> bool {
        (self.0.iter().zip(standing.0)).all(|(own, standing)| own.is_none() || *own == standing)
    }
}

/// One sentence, as it stood when it was filed.
#[derive(Clone, Debug, Default)]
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
    /// The toll after it.
    pub tolls: Totals,
    /// Its counts that are new, or that are now the toll.
    pub counts: Vec<TollReport>,
}
