//! Recognises a sentence that has come before, in constant memory.

use crate::text::vocabulary::{Token, fingerprint};

/// The number of recent sentences that are remembered, as a power of two.
const BITS: u32 = 16;

/// Recent sentences by hash, and how often each came.
pub(super) struct Copies(Vec<(u64, u32)>);

impl Default for Copies {
    fn default() -> Self {
        Self(vec![(0, 0); 1 << BITS])
    }
}

impl Copies {
    /// Notes a sentence, and tells how many times its words have come before.
    pub fn count(&mut self, words: &[Token]) -> u32 {
        let hash = fingerprint(words);
        let (kept, copies) = &mut self.0[(hash >> (u64::BITS - BITS)) as usize];
        *copies = match std::mem::replace(kept, hash) == hash {
            true => copies.saturating_add(1),
            false => 0,
        };
        *copies
    }
}
