//! LexRank (Erkan and Radev): PageRank over the graph that links similar sentences.
//!
//! Every sentence links to itself, and ranks are scaled to average 1. The power method runs a
//! fixed number of steps from an even start, so a rank depends on the graph alone, and can be left
//! uncomputed whenever [`log_bounds`] already settles a decision. Each step costs one pass over
//! the edges.

use super::maths::ln_count;

/// The chance that the walk follows an edge rather than jumping anywhere.
pub(super) const DAMPING: f32 = 0.85;
pub(super) const STEPS: usize = 15;

/// The rank of each sentence. `degrees` count the link to itself; `edges` name each other link once.
pub(super) fn ranks(degrees: &[u32], edges: &[(u32, u32)]) -> Vec<f32> {
    let mut ranks = vec![1.0; degrees.len()];
    let mut votes = ranks.clone();
    for _ in 0..STEPS {
        for ((vote, rank), &degree) in votes.iter_mut().zip(&mut ranks).zip(degrees) {
            *vote = DAMPING * *rank / degree as f32;
            *rank = 1.0 - DAMPING + *vote;
        }
        for &(one, other) in edges {
            ranks[one as usize] += votes[other as usize];
            ranks[other as usize] += votes[one as usize];
        }
    }
    ranks
}

/// The least and the most that the logarithm of a sentence's rank can be.
///
/// Every rank gets `1 - DAMPING`, and by induction none exceeds its degree. Both ends leave room
/// for rounding.
#[inline]
pub(super) fn log_bounds(degree: u32) -> (f32, f32) {
    (-1.9, ln_count(degree) + 1e-3)
}
