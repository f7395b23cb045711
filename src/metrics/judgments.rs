//! Human judgments of one event: its nuggets of information, and the sentences that state them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{LATEST_SECOND, TopicHint, topic::TopicError};
use crate::stream::{
    ReadError, Source,
    nist::{Match, Nugget, Tables},
    read_text,
};

/// What the assessors of TREC Temporal Summarization recorded about one event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgments {
    pub nuggets: Vec<Nugget>,
    /// The sentences that were judged, by `DOC-POSITION`.
    pub updates: BTreeMap<String, Pooled>,
    pub matches: Vec<Match>,
}

/// A sentence that was judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pooled {
    /// The key of an identical sentence that was judged in its place.
    pub duplicate_of: Option<String>,
    pub text: String,
}

/// Why judgments could not be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgmentsError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{file} is not a file of judgments: {cause}")]
    Json {
        file: String,
        cause: serde_json::Error,
    },
    #[error("{0}: neither judgments in JSON nor NIST's tables of nuggets, matches and updates")]
    Unknown(String),
    #[error("{0} holds whole judgments, so give it alone")]
    NotAlone(String),
    #[error("the judgments lack NIST's table of {0}")]
    MissingTable(&'static str),
    #[error("in the judgments, {0}")]
    Topic(#[from] TopicError),
    #[error("the judgments have no nugget with an importance above 0")]
    NoNuggets,
    #[error("in the judgments, the time of nugget {0} is not in seconds since 1970")]
    Time(String),
}

impl Judgments {
    /// Reads one JSON file, or NIST's three tables, from which it takes the topic hinted at.
    pub(crate) fn read(files: &[&dyn Source], hint: TopicHint) -> Result<Self, JudgmentsError> {
        let (mut tables, mut unknown) = (Tables::default(), Vec::new());
        for file in files {
            let (name, text) = (file.name(), read_text(*file)?);
            if text.trim_start().starts_with('{') {
                return match files {
                    [_] => Self::from_json(name, &text),
                    _ => Err(JudgmentsError::NotAlone(name.to_owned())),
                };
            }
            if !tables.add(name, &text)? {
                unknown.push(name);
            }
        }
        if unknown.len() == files.len() {
            return Err(JudgmentsError::Unknown(unknown.join(", ")));
        }
        Self::from_tables(tables, hint)
    }

    /// Whether any sentence of these documents was judged.
    pub(crate) fn concern(&self, documents: &BTreeSet<&str>) -> bool {
        let mut judged = self.updates.keys().filter_map(|key| key.rsplit_once('-'));
        judged.any(|(doc, _)| documents.contains(doc))
    }

    pub(crate) fn from_json(file: &str, text: &str) -> Result<Self, JudgmentsError> {
        let refusal = |cause| JudgmentsError::Json {
            file: file.to_owned(),
            cause,
        };
        serde_json::from_str::<Self>(text)
            .map_err(refusal)?
            .checked()
    }

    fn from_tables(tables: Tables, hint: TopicHint) -> Result<Self, JudgmentsError> {
        let Tables {
            nuggets,
            matches,
            updates,
            ..
        } = tables;
        for (table, rows) in [
            ("nuggets", nuggets.len()),
            ("matches", matches.len()),
            ("updates", updates.len()),
        ] {
            if rows == 0 {
                return Err(JudgmentsError::MissingTable(table));
            }
        }
        let topic = hint.choose(
            updates
                .iter()
                .map(|row| (row.topic.as_str(), row.doc.as_str())),
        )?;
        let updates = (updates.into_iter().filter(|row| row.topic == topic)).map(|row| {
            (
                row.id,
                Pooled {
                    duplicate_of: row.duplicate_of,
                    text: row.text,
                },
            )
        });
        Self {
            nuggets: of_topic(nuggets, &topic),
            updates: updates.collect(),
            matches: of_topic(matches, &topic),
        }
        .checked()
    }

    fn checked(self) -> Result<Self, JudgmentsError> {
        if let Some(nugget) = self
            .nuggets
            .iter()
            .find(|nugget| nugget.time > LATEST_SECOND)
        {
            return Err(JudgmentsError::Time(nugget.id.clone()));
        }
        let counts = self.nuggets.iter().any(|nugget| nugget.importance > 0.0);
        if counts {
            Ok(self)
        } else {
            Err(JudgmentsError::NoNuggets)
        }
    }
}

fn of_topic<T>(rows: Vec<(String, T)>, topic: &str) -> Vec<T> {
    let own = rows.into_iter().filter(|(own, _)| own == topic);
    own.map(|(_, row)| row).collect()
}
