//! BM25F over two fields, title and body.
//!
//! Mean field lengths are those of the stream so far. The score is divided by the query's total
//! weight, so that it lies between 0 and 1 for any query. It costs one pass per query term.

use super::{Query, maths::ratio};
use crate::text::vocabulary::{TermId, Token};

/// How much an occurrence counts in the title and in the body.
const FIELD_WEIGHTS: [f32; 2] = [2.5, 1.0];
/// `k1`: how quickly repeats of a term stop adding to the score.
const SATURATION: f32 = 1.2;
/// `b`: how much a long field is discounted.
const LENGTH_DISCOUNT: f32 = 0.75;

/// The title's tokens and the body's.
pub(super) type Fields<'a> = [&'a [Token]; 2];

#[derive(Default)]
pub(super) struct Bm25f {
    documents: u64,
    lengths: [u64; 2],
}

impl Bm25f {
    pub fn observe(&mut self, fields: Fields<'_>) {
        self.documents += 1;
        for (total, field) in self.lengths.iter_mut().zip(fields) {
            *total += field.len() as u64;
        }
    }

    pub fn score(&self, fields: Fields<'_>, query: &Query, idf: impl Fn(TermId) -> f32) -> f32 {
        let saturated = |term| {
            let frequency: f32 = (0..2)
                .map(|field| self.frequency(field, fields[field], term))
                .sum();
            frequency / (SATURATION + frequency)
        };
        let score = query.iter().map(|&term| idf(term) * saturated(term)).sum();
        ratio(score, query.iter().map(|&term| idf(term)).sum())
    }

    fn frequency(&self, field: usize, tokens: &[Token], term: TermId) -> f32 {
        let count = tokens.iter().filter(|token| token.term == term).count() as f32;
        let mean_length = ratio(self.lengths[field] as f32, self.documents as f32);
        let relative_length = ratio(tokens.len() as f32, mean_length);
        FIELD_WEIGHTS[field] * count / (1.0 - LENGTH_DISCOUNT + LENGTH_DISCOUNT * relative_length)
    }
}
