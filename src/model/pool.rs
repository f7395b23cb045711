//! Which sentences of a document may be delivered.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::ModelError;
use crate::{
    features::MOST_CANDIDATES,
    stream::{Document, Sentence},
};

/// Which sentences of a document may be delivered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pool {
    /// Its first ten sentences, the title included.
    #[default]
    FirstTen,
    /// Its title, or its first sentence if it has none.
    Titles,
}

impl Pool {
    pub(crate) const ALL: [Self; 2] = [Self::FirstTen, Self::Titles];

    pub(crate) fn per_document(self) -> usize {
        match self {
            Self::FirstTen => MOST_CANDIDATES,
            Self::Titles => 1,
        }
    }

    pub(crate) fn candidates(self, document: &Document) -> Vec<Sentence<'_>> {
        let mut sentences = document.sentences();
        sentences.truncate(self.per_document());
        sentences
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FirstTen => "first-ten",
            Self::Titles => "titles",
        })
    }
}

impl FromStr for Pool {
    type Err = ModelError;

    fn from_str(name: &str) -> Result<Self, ModelError> {
        let known = Self::ALL.into_iter().find(|pool| pool.to_string() == name);
        known.ok_or_else(|| ModelError::UnknownPool(name.to_owned()))
    }
}
