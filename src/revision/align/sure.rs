//! Matches that need no context, found through an index of rare words instead of a table.

use rustc_hash::FxHashMap;

use super::{Texts, similarity::Corpus, table::Stretch};

/// Sentences this alike, and each other's best, are one sentence wherever they stand.
pub(super) const SURE: f32 = 0.75;
/// How many of a sentence's rarest words are looked up.
const PROBES: usize = 6;
/// A word in more sentences than this singles none out.
const COMMON: usize = 40;

/// The best score offered to a sentence, and by whom, unless two offered it.
#[derive(Clone, Copy, Default)]
struct Best(f32, Option<usize>);

impl Best {
    fn offer(&mut self, score: f32, by: usize) {
        if score >= self.0 {
            *self = Self(score, (score > self.0).then_some(by));
        }
    }
}

/// The pairs that are at least `least` alike and each other's only best, in the old order.
pub(super) fn pairs(
    texts: Texts,
    corpus: &Corpus,
    among: Stretch,
    least: f32,
) -> Vec<(usize, usize)> {
    let mut by_word: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
    let mut by_text: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for &j in among.new {
        corpus.new[j]
            .distinct()
            .for_each(|word| by_word.entry(word).or_default().push(j));
        by_text.entry(&texts.new[j]).or_default().push(j);
    }
    let mut best_for_new: FxHashMap<usize, Best> = FxHashMap::default();
    let mut proposals = Vec::new();
    for &i in among.old {
        let mut lists: Vec<_> = corpus.old[i]
            .distinct()
            .filter_map(|word| by_word.get(&word))
            .collect();
        lists.sort_by_key(|list| list.len());
        let lists = lists
            .into_iter()
            .take(PROBES)
            .chain(by_text.get(texts.old[i].as_str()));
        let mut candidates: Vec<usize> = lists
            .filter(|list| list.len() <= COMMON)
            .flatten()
            .copied()
            .collect();
        candidates.sort_unstable();
        candidates.dedup();
        let mut best = Best::default();
        for j in candidates {
            // The same text outranks the same words.
            let score = corpus.dice(&corpus.old[i], &corpus.new[j])
                * if texts.are_equal(i, j) { 2.0 } else { 1.0 };
            best.offer(score, j);
            best_for_new.entry(j).or_default().offer(score, i);
        }
        proposals.extend(best.1.filter(|_| best.0 >= least).map(|j| (i, j)));
    }
    proposals.retain(|(i, j)| best_for_new.get(j).is_some_and(|best| best.1 == Some(*i)));
    proposals
}

/// The most of `pairs`, which are in the old order, that are also in the new order: a longest
/// increasing subsequence, by patience sorting.
pub(super) fn in_order(pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut tails: Vec<usize> = Vec::new();
    let mut before = Vec::with_capacity(pairs.len());
    for (at, &(_, j)) in pairs.iter().enumerate() {
        let length = tails.partition_point(|&tail| pairs[tail].1 < j);
        before.push(length.checked_sub(1).map(|shorter| tails[shorter]));
        match tails.get_mut(length) {
            Some(tail) => *tail = at,
            None => tails.push(at),
        }
    }
    let mut chain: Vec<_> = std::iter::successors(tails.last().copied(), |&at| before[at])
        .map(|at| pairs[at])
        .collect();
    chain.reverse();
    chain
}
