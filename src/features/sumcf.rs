//! The SumCF family of Nenkova, Vanderwende and McKeown, of which SumBasic is the mean.
//!
//! A content term's likelihood in a text is its share of the text's term counts, where a term
//! counts once a sentence. A sentence scores the sum, the mean or the product of its terms'
//! likelihoods. The product is given as a logarithm per term, since it otherwise only measures
//! length. Adding, removing or scoring a sentence costs one step per term.

use super::maths::{ln_count, ratio};
use crate::text::{
    vector::Entry,
    vocabulary::{IdMap, TermId},
};

/// The term counts of a text: one document, or the input buffer.
#[derive(Default)]
pub(super) struct Frequencies {
    /// Each term's count, and its logarithm.
    counts: IdMap<TermId, (u32, f32)>,
    total: u32,
    sum_of_squares: u64,
}

/// How typical a sentence is of a text that includes it.
pub(super) struct Typicality {
    pub sum: f32,
    pub mean: f32,
    pub log_product: f32,
    /// The cosine between the sentence and the text taken as one sentence: AGK's relevance.
    pub cosine: f32,
}

impl Frequencies {
    pub fn add(&mut self, entries: &[Entry]) {
        for &(term, _) in entries {
            let (count, log) = self.counts.at(term);
            self.sum_of_squares += 2 * u64::from(*count) + 1;
            *count += 1;
            *log = ln_count(*count);
        }
        self.total += entries.len() as u32;
    }

    /// Takes back entries that were added.
    pub fn remove(&mut self, entries: &[Entry]) {
        for &(term, _) in entries {
            let (count, log) = self.counts.at(term);
            *count -= 1;
            *log = ln_count(*count);
            self.sum_of_squares -= 2 * u64::from(*count) + 1;
        }
        self.total -= entries.len() as u32;
    }

    #[inline]
    pub fn typicality(&self, vector: &[Entry]) -> Typicality {
        let (mut counts, mut logs, mut dot) = (0, 0.0, 0.0);
        for &(term, weight) in vector {
            let (count, log) = self.counts.get(term);
            counts += count;
            logs += log;
            dot += weight * count as f32;
        }
        let terms = vector.len() as f32;
        let sum = ratio(counts as f32, self.total as f32);
        Typicality {
            sum,
            mean: ratio(sum, terms),
            log_product: ratio(logs, terms) - ln_count(self.total),
            cosine: ratio(dot, (self.sum_of_squares as f32).sqrt()),
        }
    }
}
