//! The input buffer: the last `k` documents, and the features that compare a sentence with them.

use std::{cell::OnceCell, collections::VecDeque, sync::Arc};

use super::{
    Article, Candidate, Feature, Row,
    graph::Graph,
    lexrank,
    maths::{log_hours, ratio},
    sumcf::Frequencies,
};
use crate::{stream::Time, text::vector::Entry};

/// One buffered candidate.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// Its article's place in the buffer, and its own in the article.
    place: (usize, usize),
    degree: u32,
    row: Row,
}

/// The candidates of the last few documents. A candidate's *slot* is its place among them, oldest first.
pub(crate) struct InputBuffer {
    capacity: usize,
    /// How many sentences of each document are candidates.
    per_document: usize,
    articles: VecDeque<Arc<Article>>,
    frequencies: Frequencies,
    graph: Graph,
    evicted: usize,
    slots: Vec<Slot>,
    ranks: OnceCell<Vec<f32>>,
}

impl InputBuffer {
    pub fn new(capacity: usize, per_document: usize) -> Self {
        Self {
            capacity: capacity.max(1),
            per_document,
            articles: VecDeque::new(),
            frequencies: Frequencies::default(),
            graph: Graph::default(),
            evicted: 0,
            slots: Vec::new(),
            ranks: OnceCell::new(),
        }
    }

    /// Takes in an article, drops the oldest if full, and refreshes every candidate's features as of `now`.
    pub fn push(&mut self, article: Arc<Article>, now: Time) {
        let limit = self.per_document;
        self.evicted = 0;
        if self.articles.len() == self.capacity
            && let Some(oldest) = self.articles.pop_front()
        {
            vectors(&oldest, limit).for_each(|vector| self.frequencies.remove(vector));
            self.graph.pop();
            self.evicted = oldest.pool(limit).len();
            self.slots.drain(..self.evicted);
        }
        vectors(&article, limit).for_each(|vector| self.frequencies.add(vector));
        let earlier = self.articles.iter().map(|earlier| vectors(earlier, limit));
        self.graph.push(vectors(&article, limit), earlier);
        let slot = |candidate: &Candidate| Slot {
            row: candidate.stationary,
            ..Slot::default()
        };
        self.slots.extend(article.pool(limit).iter().map(slot));
        self.articles.push_back(article);
        self.ranks.take();
        self.refresh(now);
    }

    fn refresh(&mut self, now: Time) {
        let sentences = self.graph.len();
        let mut nodes = self.graph.nodes();
        let mut rest = self.slots.as_mut_slice();
        for (place, article) in self.articles.iter().enumerate() {
            let pool = article.pool(self.per_document);
            let (own, later) = rest.split_at_mut(pool.len());
            rest = later;
            let mut novelties = 0.0;
            for (index, (slot, (novelty, degree))) in own.iter_mut().zip(&mut nodes).enumerate() {
                (slot.place, slot.degree) = ((place, index), degree);
                let typicality = self.frequencies.typicality(article.vector_of(&pool[index]));
                slot.row[Feature::SumBasicSum] = typicality.sum;
                slot.row[Feature::SumBasicMean] = typicality.mean;
                slot.row[Feature::SumBasicProduct] = typicality.log_product;
                slot.row[Feature::BufferRelevance] = typicality.cosine;
                slot.row[Feature::Novelty] = novelty;
                slot.row[Feature::Degree] = (degree - 1) as f32 / sentences as f32;
                novelties += novelty;
            }
            let age = log_hours(now.seconds_since(article.origin.time));
            for slot in own {
                slot.row[Feature::DocumentAge] = age;
                slot.row[Feature::DocumentNovelty] = ratio(novelties, pool.len() as f32);
            }
        }
    }

    /// The number of slots.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// How many slots the last arrival removed from the front.
    pub fn evicted(&self) -> usize {
        self.evicted
    }

    pub fn candidate(&self, slot: usize) -> (&Article, &Candidate) {
        let (place, index) = self.slots[slot].place;
        let article = &self.articles[place];
        (article, &article.candidates[index])
    }

    /// A candidate's stationary and input-buffer features, with LexRank left at 0.
    #[inline]
    pub fn row(&self, slot: usize) -> &Row {
        &self.slots[slot].row
    }

    /// A candidate's LexRank feature. The first call after an arrival ranks the whole buffer.
    pub fn lexrank(&self, slot: usize) -> f32 {
        libm::logf(self.ranks.get_or_init(|| self.graph.ranks())[slot])
    }

    /// The least and the most that [`Self::lexrank`] can be, at no cost.
    #[inline]
    pub fn lexrank_bounds(&self, slot: usize) -> (f32, f32) {
        lexrank::log_bounds(self.slots[slot].degree)
    }
}

fn vectors(article: &Article, limit: usize) -> impl ExactSizeIterator<Item = &[Entry]> + Clone {
    article
        .pool(limit)
        .iter()
        .map(|candidate| article.vector_of(candidate))
}
