//! What a user knows better than the ledger.

use serde::{Deserialize, Serialize};

use super::{FactId, statement::Statement};
use crate::{claim::Casualty, stream::Time};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corrections {
    /// Figures that are never the toll.
    pub rejected: Vec<(Casualty, u32)>,
    /// The fact of the second sentence does not replace that of the first.
    pub unlinked: Vec<[Citation; 2]>,
}

/// Names a sentence, whichever other documents are read with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Citation {
    pub doc: String,
    pub time: Time,
    pub position: u32,
}

/// The pairs of facts that must not be linked, as far as their sentences have been filed.
#[derive(Default)]
pub(super) struct Unlinked(Vec<[(Citation, Option<FactId>); 2]>);

impl Unlinked {
    pub fn new(pairs: &[[Citation; 2]]) -> Self {
        let unfiled = |pair: &[Citation; 2]| pair.clone().map(|sentence| (sentence, None));
        Self(pairs.iter().map(unfiled).collect())
    }

    pub fn note(&mut self, statement: &Statement<'_>, fact: FactId) {
        let (origin, position) = (&statement.article.origin, statement.sentence.position);
        for (cited, filed) in self.0.iter_mut().flatten() {
            if (cited.time, cited.position, &cited.doc) == (origin.time, position, &origin.id) {
                *filed = Some(fact);
            }
        }
    }

    pub fn parts(&self, old: FactId, new: FactId) -> bool {
        (self.0.iter()).any(|[one, other]| (one.1, other.1) == (Some(old), Some(new)))
    }
}
