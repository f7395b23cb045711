//! How alike two sentences are, with each word weighted by its inverse document frequency.
//!
//! The sentences of both versions are the documents, and idf(w) = ln(1 + N / df(w)). The 1 keeps a
//! word's weight above zero in a very short text.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use crate::{
    revision::Version,
    text::{Language, words},
};

/// Beyond this many word pairs, a "sentence" is a whole text, and word order is not weighed.
const LARGEST_TABLE: usize = 4_000_000;

/// A sentence, or several run together.
#[derive(Clone, Debug, Default)]
pub(in crate::revision) struct Bag {
    /// Word ids in order.
    words: Vec<u32>,
    /// The same, sorted.
    sorted: Vec<u32>,
    pub weight: f32,
}

impl Bag {
    pub fn joined<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.words.extend(&part.words);
            whole.sorted.extend(&part.sorted);
            whole.weight += part.weight;
        }
        whole.sorted.sort_unstable();
        whole
    }

    /// Each word once.
    pub fn distinct(&self) -> impl Iterator<Item = u32> {
        self.sorted.chunk_by(|a, b| a == b).map(|run| run[0])
    }
}

/// The sentences of two versions, over one vocabulary.
pub(in crate::revision) struct Corpus {
    pub old: Vec<Bag>,
    pub new: Vec<Bag>,
    idf: Vec<f32>,
}

impl Corpus {
    /// Over words, as in the paper.
    pub fn of_words(old: &Version, new: &Version) -> Self {
        Self::build(old, new, 1, |word| word.to_owned())
    }

    /// Over stems. A stem that only one sentence has weighs no more than one that a pair shares.
    pub fn of_stems(old: &Version, new: &Version) -> Self {
        Self::build(old, new, 2, |word| {
            Language::default().stem(word).into_owned()
        })
    }

    fn build(
        old: &Version,
        new: &Version,
        least_frequency: u32,
        term: impl Fn(&str) -> String,
    ) -> Self {
        let (mut by_word, mut by_term) = (FxHashMap::default(), FxHashMap::default());
        let mut id = |word: String| {
            *by_word.entry(word).or_insert_with_key(|word| {
                let next = by_term.len() as u32;
                *by_term.entry(term(word)).or_insert(next)
            })
        };
        let mut bags: Vec<Bag> = (old.sentences.iter().chain(&new.sentences))
            .map(|sentence| {
                let words: Vec<u32> = words::lowercase(sentence).map(&mut id).collect();
                let mut sorted = words.clone();
                sorted.sort_unstable();
                Bag {
                    words,
                    sorted,
                    weight: 0.0,
                }
            })
            .collect();
        let mut frequencies = vec![0; by_term.len()];
        bags.iter()
            .flat_map(Bag::distinct)
            .for_each(|word| frequencies[word as usize] += 1);
        let total = bags.len() as f32;
        let idf: Vec<f32> = frequencies
            .iter()
            .map(|&count| libm::log1pf(total / least_frequency.max(count) as f32))
            .collect();
        for bag in &mut bags {
            bag.weight = bag.words.iter().map(|&word| idf[word as usize]).sum();
        }
        let new = bags.split_off(old.sentences.len());
        Self {
            old: bags,
            new,
            idf,
        }
    }

    /// The weight of the words in both, in any order. It is never less than their weighted LCS.
    pub fn shared(&self, a: &Bag, b: &Bag) -> f32 {
        let (mut i, mut j, mut weight) = (0, 0, 0.0);
        while i < a.sorted.len() && j < b.sorted.len() {
            match a.sorted[i].cmp(&b.sorted[j]) {
                Ordering::Less => i += 1,
                Ordering::Greater => j += 1,
                Ordering::Equal => {
                    weight += self.idf[a.sorted[i] as usize];
                    (i, j) = (i + 1, j + 1);
                }
            }
        }
        weight
    }

    /// The weighted Dice coefficient, which takes no notice of order.
    pub fn dice(&self, a: &Bag, b: &Bag) -> f32 {
        ratio(2.0 * self.shared(a, b), a.weight + b.weight)
    }

    /// Tan and Lee's Sim(i, j) = Weighted-LCS(Si, Sj) / max(Σ idf(Si), Σ idf(Sj)).
    pub fn similarity(&self, a: &Bag, b: &Bag) -> f32 {
        ratio(self.weighted_lcs(a, b), a.weight.max(b.weight))
    }

    /// The heaviest common subsequence, in one row of memory.
    fn weighted_lcs(&self, a: &Bag, b: &Bag) -> f32 {
        if a.words.len().saturating_mul(b.words.len()) > LARGEST_TABLE {
            return self.shared(a, b);
        }
        let mut row = vec![0.0_f32; b.words.len()];
        for word in a
            .words
            .iter()
            .filter(|word| b.sorted.binary_search(word).is_ok())
        {
            let (mut diagonal, mut left) = (0.0, 0.0_f32);
            for (cell, other) in row.iter_mut().zip(&b.words) {
                let matched = if word == other {
                    diagonal + self.idf[*word as usize]
                } else {
                    0.0
                };
                diagonal = *cell;
                left = left.max(*cell).max(matched);
                *cell = left;
            }
        }
        row.last().copied().unwrap_or(0.0)
    }
}

pub(super) fn ratio(part: f32, whole: f32) -> f32 {
    if whole > 0.0 {
        (part / whole).min(1.0)
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn similarity_weighs_the_longest_common_subsequence_by_idf() {
        let corpus = Corpus::of_words(
            &Version::from_lines("tides rise daily"),
            &Version::from_lines("daily tides rise fast"),
        );
        let (shared, rare) = (2.0_f32.ln(), 3.0_f32.ln());
        let found = corpus.similarity(&corpus.old[0], &corpus.new[0]);
        assert!((found - 2.0 * shared / (3.0 * shared + rare)).abs() < 1e-6);
    }
}
