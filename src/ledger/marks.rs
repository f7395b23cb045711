//! The plain values that every part of the ledger speaks in.

use serde::{Deserialize, Serialize};

use crate::{
    claim::Casualty,
    features::{Article, Candidate},
    stream::Time,
    text::keyed,
};

/// From this chance a report is taken for a rumour.
pub(super) const DOUBTED: f32 = 0.4;
/// From this chance it is taken to cite an authority.
const OFFICIAL: f32 = 0.6;
/// From this chance of leaning on what went before, a sentence is shown with its headline.
const NEEDS_CONTEXT: f32 = 0.15;

/// A fact, by the order of first report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct FactId(pub u32);

/// What a report may be a report of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Matter {
    Fact(FactId),
    /// One figure, as the whole toll.
    Toll(Casualty, u32),
}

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

impl Status {
    /// From the chances that it is a rumour and that an authority gave it.
    pub(super) fn of(doubt: f32, official: f32, sources: u32) -> Self {
        match () {
            () if doubt >= DOUBTED => Self::Unconfirmed,
            () if official >= OFFICIAL || sources > 1 => Self::Confirmed,
            () => Self::Reported,
        }
    }

    /// Posts confirm nothing, however many agree. One that names an authority is a report.
    pub(super) fn of_posts(self) -> Self {
        match self {
            Self::Confirmed => Self::Reported,
            _ => Self::Unconfirmed,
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
    /// Its article's, if it may need one to be understood.
    pub headline: Option<String>,
}

impl Quote {
    /// Its document's ordinal, and its position.
    pub fn place(&self) -> (usize, u32) {
        (self.doc_index, self.position)
    }

    pub(super) fn new(article: &Article, sentence: &Candidate) -> Self {
        Self {
            time: article.origin.time,
            doc: article.origin.id.clone(),
            doc_index: article.index,
            position: sentence.position,
            text: sentence.claim.text().to_owned(),
            source: article.origin.source.clone(),
            url: article.origin.url.clone(),
            headline: (article.headline_of(sentence))
                .filter(|_| sentence.claim.gist().leans >= NEEDS_CONTEXT)
                .map(str::to_owned),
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

    /// Whether the toll that is `standing` has passed any of its counts.
    pub fn are_outgrown(self, standing: Self) -> bool {
        (self.0.into_iter().zip(standing.0)).any(|(count, toll)| count.is_some() && count < toll)
    }

    /// Whether each of its counts is the one in `standing`.
    pub fn agree(self, standing: Self) -> bool {
        (self.0.iter().zip(standing.0)).all(|(own, standing)| own.is_none() || *own == standing)
    }
}
