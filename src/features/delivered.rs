//! One run's delivered updates, and the features that compare each buffered sentence with them.
//!
//! A sentence meets the earlier updates through an inverted index when it arrives, and each later
//! update once, when that is delivered.

use super::{
    Feature, InputBuffer, Row,
    maths::{dissimilarity, ln_count, log_hours, ratio},
};
use crate::{
    stream::Time,
    text::{
        vector::{Block, Index},
        vocabulary::{IdMap, WordId},
    },
};

/// How one buffered sentence stands to the updates so far.
#[derive(Clone, Copy)]
struct Standing {
    highest: f32,
    total: f32,
    /// The product of its dissimilarities; a double has the range for a hundred duplicates.
    product: f64,
    gaps: Gaps,
}

impl Standing {
    #[inline]
    fn meet(&mut self, similarity: f32) {
        self.highest = self.highest.max(similarity);
        self.total += similarity;
        self.product *= f64::from(dissimilarity(similarity));
    }
}

/// The least and the total time between an article and the updates, in milliseconds.
#[derive(Clone, Copy)]
struct Gaps {
    least: u64,
    total: u64,
}

impl Gaps {
    const NONE: Self = Self {
        least: u64::MAX,
        total: 0,
    };

    fn with(self, published: Time, delivered: Time) -> Self {
        let gap = published.millis().abs_diff(delivered.millis());
        Self {
            least: self.least.min(gap),
            total: self.total.saturating_add(gap),
        }
    }
}

/// The updates of one run. Its slots are those of the input buffer that it follows.
#[derive(Default)]
pub(crate) struct Delivered {
    index: Index,
    times: Vec<Time>,
    /// The squared length of the sum of the updates' vectors.
    centroid_square: f32,
    said: IdMap<WordId, bool>,
    standings: Vec<Standing>,
    /// Scratch space.
    similarities: Vec<f32>,
    block: Block,
}

impl Delivered {
    /// Catches up with the buffer's last arrival, and returns the first of the new slots.
    pub fn follow(&mut self, buffer: &InputBuffer) -> usize {
        self.standings.drain(..buffer.evicted());
        let first = self.standings.len();
        let mut gaps = None;
        for slot in first..buffer.len() {
            let (article, candidate) = buffer.candidate(slot);
            let gaps = *gaps.get_or_insert_with(|| {
                self.times.iter().fold(Gaps::NONE, |gaps, &time| {
                    gaps.with(article.origin.time, time)
                })
            });
            let mut standing = Standing {
                highest: 0.0,
                total: 0.0,
                product: 1.0,
                gaps,
            };
            self.index
                .similarities(article.vector_of(candidate), &mut self.similarities);
            self.similarities
                .iter()
                .for_each(|&similarity| standing.meet(similarity));
            self.standings.push(standing);
        }
        first
    }

    /// Records that the sentence in `slot` was delivered at `now`.
    pub fn deliver(&mut self, buffer: &InputBuffer, slot: usize, now: Time) {
        let (article, candidate) = buffer.candidate(slot);
        let vector = article.vector_of(candidate);
        let own_square = if vector.is_empty() { 0.0 } else { 1.0 };
        self.centroid_square += 2.0 * self.standings[slot].total + own_square;
        self.index.push(vector);
        self.times.push(now);
        for token in article.tokens_of(candidate) {
            *self.said.at(token.word) = true;
        }
        self.block.load([vector]);
        for (slot, standing) in self.standings.iter_mut().enumerate() {
            let (article, candidate) = buffer.candidate(slot);
            standing.meet(self.block.similarities(article.vector_of(candidate))[0]);
            standing.gaps = standing.gaps.with(article.origin.time, now);
        }
    }

    pub fn has_said(&self, word: WordId) -> bool {
        self.said.get(word)
    }

    /// Whether the sentence in `slot` has a word that no update has had.
    pub fn adds_a_word(&self, buffer: &InputBuffer, slot: usize) -> bool {
        let (article, candidate) = buffer.candidate(slot);
        article
            .tokens_of(candidate)
            .iter()
            .any(|token| !self.has_said(token.word))
    }

    /// The delivered-update features of the sentence in `slot`; the other columns are 0.
    pub fn row(&self, slot: usize) -> Row {
        let mut row = Row::default();
        row[Feature::DeliveredNovelty] = 1.0;
        if !self.times.is_empty() {
            let (standing, count) = (&self.standings[slot], self.times.len() as f64);
            row[Feature::DeliveredCentroid] = ratio(standing.total, self.centroid_square.sqrt());
            row[Feature::DeliveredMax] = standing.highest;
            row[Feature::DeliveredMean] = standing.total / count as f32;
            row[Feature::GapMin] = log_hours(standing.gaps.least as f64 / 1000.0);
            row[Feature::GapMean] = log_hours(standing.gaps.total as f64 / 1000.0 / count);
            row[Feature::DeliveredCount] = ln_count(self.times.len() as u32 + 1);
            row[Feature::DeliveredNovelty] = libm::exp(libm::log(standing.product) / count) as f32;
        }
        row
    }

    /// Every feature of the sentence in `slot`.
    pub fn whole_row(&self, buffer: &InputBuffer, slot: usize) -> Row {
        let mut row = self.row(slot) + buffer.row(slot);
        row[Feature::LexRank] = buffer.lexrank(slot);
        row
    }
}
