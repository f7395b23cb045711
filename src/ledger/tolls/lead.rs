//! The toll that an article leads with. The other figures in its body are mostly parts of that, or other events'.

use super::Heard;
use crate::{claim::Toll, features::Candidate, ledger::marks::DOUBTED};

/// From this chance a count in a title or a first sentence is its article's toll.
const LEADS: f32 = 0.35;

/// For each kind, the highest.
#[derive(Clone, Copy, Default)]
pub(in crate::ledger) struct Lead([Option<u32>; 3]);

impl Lead {
    pub fn note(&mut self, sentence: &Candidate, counts: &[Heard]) {
        let is_the_toll = |heard: &&Heard| {
            sentence.position <= 1
                && (heard.whole >= LEADS || heard.opens)
                && heard.doubt < DOUBTED
                && !(heard.is_national
                    || heard.is_further
                    || heard.is_partisan
                    || heard.toll.is_feared())
        };
        for Heard { toll, .. } in counts.iter().filter(is_the_toll) {
            let own = &mut self.0[toll.kind as usize];
            *own = (*own).max(Some(toll.count));
        }
    }

    pub(super) fn any(self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    /// Its count of the same kind as `toll`.
    pub(super) fn beside(self, toll: Toll) -> Option<u32> {
        self.0[toll.kind as usize].filter(|&count| count > 0)
    }
}
