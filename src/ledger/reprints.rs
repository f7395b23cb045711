//! Recognises a sentence that has come before, so that wire copy is read once and counted once.

use std::sync::Arc;

use super::{Report, outlet::Outlet};
use crate::{
    features::{Article, Candidate},
    text::vocabulary::fingerprint,
};

/// The number of recent sentences that are remembered, as a power of two.
const BITS: u32 = 15;

struct Original {
    words: u64,
    outlet: Option<Outlet>,
    report: Arc<Report>,
}

pub(super) struct Reprints(Vec<Option<Original>>);

impl Default for Reprints {
    fn default() -> Self {
        Self(std::iter::repeat_with(|| None).take(1 << BITS).collect())
    }
}

impl Reprints {
    /// The report of the same words, and whether no other outlet is known to have had them first.
    pub fn find(&self, article: &Article, sentence: &Candidate) -> Option<(Arc<Report>, bool)> {
        let (slot, words) = slot(article, sentence);
        let original = self.0[slot].as_ref().filter(|kept| kept.words == words)?;
        Some((
            Arc::clone(&original.report),
            original.outlet == Outlet::of(article),
        ))
    }

    pub fn keep(&mut self, article: &Article, sentence: &Candidate, report: Arc<Report>) {
        let (slot, words) = slot(article, sentence);
        self.0[slot] = Some(Original {
            words,
            outlet: Outlet::of(article),
            report,
        });
    }
}

fn slot(article: &Article, sentence: &Candidate) -> (usize, u64) {
    let words = fingerprint(article.words_of(sentence));
    ((words >> (u64::BITS - BITS)) as usize, words)
}
