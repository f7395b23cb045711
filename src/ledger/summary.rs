//! The brief as programs see it: the library's type, and the JSON of `tidings brief`.

use serde::Serialize;

use super::{Quote, Tally};
use crate::stream::Time;

/// What is known at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Brief {
    /// The moment.
    pub at: Time,
    /// The tolls.
    pub tolls: Tolls,
    /// At most 20 facts, by topic.
    pub standing: Vec<Fact>,
    /// What was updated, corrected, denied or ended. The first may be an account of what happened whose toll or situation has since moved on.
    pub replaced: Vec<Replaced>,
}

/// Each is `None` until it is known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Tolls {
    pub dead: Option<Toll>,
    pub injured: Option<Toll>,
    pub missing: Option<Toll>,
}

/// The toll of one kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Toll {
    /// 0 if the sources say that there were none.
    pub count: u32,
    /// `stated`, `at-least`, `about` or `feared`.
    pub hedge: &'static str,
    /// As of a [`Fact`].
    pub status: &'static str,
    /// How many independent reports give it.
    pub sources: u32,
    /// Other figures given since.
    pub rivals: Vec<Rival>,
    /// A sentence that gives it.
    #[serde(flatten)]
    pub sentence: Sentence,
}

/// Another figure for a toll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rival {
    /// The figure.
    pub count: u32,
    /// How many independent reports give it.
    pub sources: u32,
}

/// A fact that stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fact {
    /// Such as `casualties` or `cause`.
    pub topic: &'static str,
    /// `unconfirmed`, `reported`, `confirmed` or `disputed`.
    pub status: &'static str,
    /// How many independent reports give it.
    pub sources: u32,
    /// Its best wording.
    #[serde(flatten)]
    pub sentence: Sentence,
}

/// A fact that no longer stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Replaced {
    /// `updated`, `corrected`, `denied` or `ended`.
    pub how: &'static str,
    /// The sentence that replaced it.
    pub by: Sentence,
    /// What had been said.
    #[serde(flatten)]
    pub sentence: Sentence,
}

/// A sentence in its source's own words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sentence {
    /// When it was published.
    pub time: Time,
    /// The id of its document.
    pub doc: String,
    /// Its place in that document.
    pub position: u32,
    /// The sentence.
    pub text: String,
    /// The outlet that published it.
    pub source: Option<String>,
    /// Its document's address.
    pub url: Option<String>,
}

impl Brief {
    pub(crate) fn new(brief: &super::Brief, at: Time) -> Self {
        let toll = |tally: &Tally| Toll {
            count: tally.toll.count,
            hedge: tally.toll.shown_hedge().key(),
            status: tally.status.key(),
            sources: tally.sources,
            rivals: tally
                .rivals
                .iter()
                .map(|&(count, sources)| Rival { count, sources })
                .collect(),
            sentence: Sentence::new(&tally.quote),
        };
        let standing = brief.standing.iter().map(|fact| Fact {
            topic: fact.topic.key(),
            status: fact.status.key(),
            sources: fact.sources,
            sentence: Sentence::new(&fact.quote),
        });
        let replaced = brief
            .early
            .iter()
            .chain(&brief.replaced)
            .map(|fact| Replaced {
                how: fact.how.key(),
                by: Sentence::new(&fact.by),
                sentence: Sentence::new(&fact.quote),
            });
        let [dead, injured, missing] = brief
            .tolls
            .each_ref()
            .map(|tally| tally.as_deref().map(toll));
        Self {
            at,
            tolls: Tolls {
                dead,
                injured,
                missing,
            },
            standing: standing.collect(),
            replaced: replaced.collect(),
        }
    }
}

impl Sentence {
    fn new(quote: &Quote) -> Self {
        let Quote {
            time,
            doc,
            position,
            text,
            source,
            url,
            ..
        } = quote.clone();
        Self {
            time,
            doc,
            position,
            text,
            source,
            url,
        }
    }
}
