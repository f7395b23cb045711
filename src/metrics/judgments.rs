//! Human judgments of one event: its nuggets of information, and the sentences that state them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What the assessors of TREC Temporal Summarization recorded about one event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgments {
    pub nuggets: Vec<Nugget>,
    /// The sentences that were judged, by `DOC-POSITION`.
    pub updates: BTreeMap<String, Pooled>,
    pub matches: Vec<Match>,
}

/// One fact about the event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nugget {
    pub id: String,
    /// When Wikipedia first had it, in seconds since the Unix epoch.
    pub time: f64,
    /// From 1 to 3; a nugget rated 0 does not count.
    pub importance: f64,
    pub text: String,
}

/// A sentence that was judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pooled {
    /// The key of an identical sentence that was judged in its place.
    pub duplicate_of: Option<String>,
    pub text: String,
}

/// The characters of a sentence that state a nugget.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub update: String,
    pub nugget: String,
    pub start: usize,
    pub end: usize,
}

/// Why judgments could not be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgmentsError {
    #[error("{file} is not a file of judgments: {cause}")]
    Json {
        file: String,
        cause: serde_json::Error,
    },
}

impl Judgments {
    /// Reads the JSON form.
    pub(crate) fn from_json(file: &str, text: &str) -> Result<Self, JudgmentsError> {
        serde_json::from_str(text).map_err(|cause| JudgmentsError::Json {
            file: file.to_owned(),
            cause,
        })
    }
}
