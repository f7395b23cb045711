//! A document once it has been analysed: what the buffers and the decision work with.

use std::{ops::Range, sync::Arc};

use super::{Row, tokens::Origin};
use crate::{
    claim::Claim,
    text::{vector::Entry, vocabulary::Token},
};

/// An analysed document.
pub(crate) struct Article {
    /// Its ordinal in the stream.
    pub index: usize,
    pub origin: Origin,
    /// It only looks as if it were about the event.
    pub is_elsewhere: bool,
    /// Its leading sentences.
    pub candidates: Vec<Candidate>,
    /// Sentences further down that may give a toll.
    pub further: Vec<Candidate>,
    /// The tokens of the whole document.
    pub tokens: Vec<Token>,
    /// The entries of every sentence's vector, end to end.
    pub(super) entries: Vec<Entry>,
}

/// A sentence that could be delivered.
pub(crate) struct Candidate {
    pub position: u32,
    /// As published, with any dateline.
    pub text: Arc<str>,
    pub claim: Claim,
    /// Its stationary features; the other columns are 0.
    pub stationary: Row,
    pub(super) tokens: Range<usize>,
    pub(super) entries: Range<usize>,
}

impl Article {
    pub fn tokens_of(&self, candidate: &Candidate) -> &[Token] {
        &self.tokens[candidate.tokens.clone()]
    }

    /// Its tokens after any dateline.
    pub fn words_of(&self, candidate: &Candidate) -> &[Token] {
        &self.tokens_of(candidate)[candidate.claim.dateline_words()..]
    }

    /// The candidate's tf-idf vector over content terms, weighted as of its arrival.
    pub fn vector_of(&self, candidate: &Candidate) -> &[Entry] {
        &self.entries[candidate.entries.clone()]
    }

    /// The candidates, and then the sentences further down.
    pub fn sentences(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().chain(&self.further)
    }

    /// The sentence that follows this one.
    pub fn after(&self, sentence: &Candidate) -> Option<&Candidate> {
        [&self.candidates, &self.further]
            .into_iter()
            .find_map(|run| {
                run.get(run.partition_point(|other| other.position <= sentence.position))
            })
    }

    /// The one at this place among [`Self::sentences`].
    pub fn sentence(&self, place: usize) -> &Candidate {
        (self.candidates.get(place)).unwrap_or_else(|| &self.further[place - self.candidates.len()])
    }

    /// Whether this sentence is a title, and the article has another that is fit to stand in for it.
    pub fn is_mere_title(&self, candidate: &Candidate) -> bool {
        candidate.claim.is_title()
            && self.candidates[1..]
                .iter()
                .any(|other| other.claim.objection().is_none())
    }

    /// The title over one of its other sentences.
    pub fn headline_of(&self, candidate: &Candidate) -> Option<&str> {
        let title = self
            .candidates
            .first()
            .filter(|_| self.origin.titled && candidate.position > 0);
        title.map(|title| &*title.text)
    }

    /// The first `limit` candidates, or all if there are fewer.
    pub fn pool(&self, limit: usize) -> &[Candidate] {
        &self.candidates[..limit.min(self.candidates.len())]
    }
}
