//! A document once it has been analysed: what the buffers and the decision work with.

use std::{ops::Range, sync::Arc};

use super::{Row, tokens::Origin};
use crate::text::{vector::Entry, vocabulary::Token};

/// An analysed document.
pub(crate) struct Article {
    /// Its ordinal in the stream.
    pub index: usize,
    pub origin: Origin,
    /// Its leading sentences.
    pub candidates: Vec<Candidate>,
    /// The tokens of the whole document.
    pub tokens: Vec<Token>,
    /// The entries of every sentence's vector, end to end.
    pub(super) entries: Vec<Entry>,
}

/// A sentence that could be delivered.
pub(crate) struct Candidate {
    pub position: u32,
    pub text: Arc<str>,
    /// Its stationary features; the other columns are 0.
    pub stationary: Row,
    pub(super) tokens: Range<usize>,
    pub(super) entries: Range<usize>,
}

impl Article {
    pub fn tokens_of(&self, candidate: &Candidate) -> &[Token] {
        &self.tokens[candidate.tokens.clone()]
    }

    /// The candidate's tf-idf vector over content terms, weighted as of its arrival.
    pub fn vector_of(&self, candidate: &Candidate) -> &[Entry] {
        &self.entries[candidate.entries.clone()]
    }

    /// The first `limit` candidates, or all if there are fewer.
    pub fn pool(&self, limit: usize) -> &[Candidate] {
        &self.candidates[..limit.min(self.candidates.len())]
    }
}
