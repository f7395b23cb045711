//! Sparse vectors of unit length, whose dot product is the cosine similarity of two sentences.

use super::vocabulary::{IdMap, TermId};

/// One term of a sparse vector and its weight.
pub(crate) type Entry = (TermId, f32);

/// Scales `vector` to unit length.
pub(crate) fn normalize(vector: &mut [Entry]) {
    let length = vector
        .iter()
        .map(|(_, weight)| weight * weight)
        .sum::<f32>()
        .sqrt();
    if length > 0.0 {
        let scale = length.recip();
        vector.iter_mut().for_each(|(_, weight)| *weight *= scale);
    }
}

/// A bit for each term of a short vector, which rules most other terms out at a glance.
#[derive(Clone, Copy)]
pub(crate) struct Sieve(u64);

impl Sieve {
    pub fn of(vector: &[Entry]) -> Self {
        Self((vector.iter()).fold(0, |bits, entry| bits | Self::bit(entry.0)))
    }

    /// The weight of `term` in the vector that this was made of.
    #[inline]
    pub fn find(self, vector: &[Entry], term: TermId) -> Option<f32> {
        (self.0 & Self::bit(term) != 0)
            .then(|| vector.iter().find(|entry| entry.0 == term))?
            .map(|entry| entry.1)
    }

    #[inline]
    fn bit(term: TermId) -> u64 {
        1 << (usize::from(term) % 64)
    }
}

/// The similarity of two short vectors.
pub(crate) fn cosine(one: &[Entry], other: &[Entry]) -> f32 {
    let sieve = Sieve::of(other);
    let product = |&(term, weight): &Entry| Some(weight * sieve.find(other, term)?);
    one.iter().filter_map(product).sum()
}

/// How many vectors a [`Block`] holds: ten candidates, rounded up to whole SIMD registers.
pub(crate) const LANES: usize = 12;

/// A few vectors laid side by side, so that one pass over another vector compares it with them all.
pub(crate) struct Block {
    /// Each term's row; row 0 is all zeros and stands for every absent term.
    row_of: IdMap<TermId, u32>,
    terms: Vec<TermId>,
    rows: Vec<[f32; LANES]>,
}

impl Default for Block {
    fn default() -> Self {
        Self {
            row_of: IdMap::default(),
            terms: Vec::new(),
            rows: vec![[0.0; LANES]],
        }
    }
}

impl Block {
    /// Replaces the block's vectors with the first [`LANES`] of `vectors`.
    pub fn load<'a>(&mut self, vectors: impl IntoIterator<Item = &'a [Entry]>) {
        for term in self.terms.drain(..) {
            *self.row_of.at(term) = 0;
        }
        self.rows.truncate(1);
        for (lane, vector) in vectors.into_iter().take(LANES).enumerate() {
            for &(term, weight) in vector {
                let row = self.row_of.at(term);
                if *row == 0 {
                    *row = self.rows.len() as u32;
                    self.rows.push([0.0; LANES]);
                    self.terms.push(term);
                }
                self.rows[*row as usize][lane] = weight;
            }
        }
    }

    /// The similarity of `vector` to each of the block's vectors; 0 in unused lanes.
    #[inline]
    pub fn similarities(&self, vector: &[Entry]) -> [f32; LANES] {
        let mut sums = [0.0; LANES];
        for &(term, weight) in vector {
            let row = &self.rows[self.row_of.get(term) as usize];
            for (sum, other) in sums.iter_mut().zip(row) {
                *sum += weight * other;
            }
        }
        sums
    }
}

/// A growing list of vectors, indexed by term, for comparing one vector with very many.
#[derive(Default)]
pub(crate) struct Index {
    /// One more than the place of each term's list in `postings`.
    list_of: IdMap<TermId, u32>,
    postings: Vec<Vec<(u32, f32)>>,
    len: usize,
}

impl Index {
    pub fn push(&mut self, vector: &[Entry]) {
        for &(term, weight) in vector {
            let list = self.list_of.at(term);
            if *list == 0 {
                self.postings.push(Vec::new());
                *list = self.postings.len() as u32;
            }
            self.postings[*list as usize - 1].push((self.len as u32, weight));
        }
        self.len += 1;
    }

    /// Fills `similarities` with that of `vector` to each indexed vector, in the order pushed.
    pub fn similarities(&self, vector: &[Entry], similarities: &mut Vec<f32>) {
        similarities.clear();
        similarities.resize(self.len, 0.0);
        for &(term, weight) in vector {
            if let Some(list) = self.list_of.get(term).checked_sub(1) {
                for &(other, other_weight) in &self.postings[list as usize] {
                    similarities[other as usize] += weight * other_weight;
                }
            }
        }
    }
}
