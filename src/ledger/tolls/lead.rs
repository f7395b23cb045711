//! The toll that an article leads with. The other figures in its body are mostly parts of that, or other events'.

use std::cmp::Ordering;

use crate::{
    claim::{Count, Past, Toll},
    features::Candidate,
    ledger::{Totals, marks::DOUBTED, story::Verdict},
};

/// A count in the body that is this many times the lead's needs a reason to be this event's.
const DWARFS: u32 = 4;

/// For each kind, the highest.
#[derive(Clone, Copy, Default)]
pub(in crate::ledger) struct Lead([Option<u32>; 3]);

impl Lead {
    /// One far below the toll that is `standing` gives only the latest casualties, and is passed over.
    pub fn note(&mut self, toll: Toll, standing: Totals) {
        if !Toll::is_far_below(toll.count, standing.get(toll.kind).unwrap_or(0)) {
            let own = &mut self.0[toll.kind as usize];
            *own = (*own).max(Some(toll.count));
        }
    }

    /// How `toll` stands to its count of that kind, if it has one.
    pub(super) fn order(self, toll: Toll) -> Option<Ordering> {
        let own = self.0[toll.kind as usize].filter(|&count| count > 0)?;
        Some(toll.count.cmp(&own))
    }

    /// Its count of that kind, unless that is one: such an article is often about that one alone.
    fn several(self, toll: Toll) -> Option<u32> {
        self.0[toll.kind as usize].filter(|&own| own > 1)
    }

    /// Whether a higher `count` in the body is a mere claim, or has no word to tie it to this event.
    pub(super) fn outranks(self, count: &Count, sentence: &Candidate, verdict: &Verdict) -> bool {
        let is_a_claim = || {
            verdict.doubt >= DOUBTED
                || count.is_partisan
                || count.toll.is_feared()
                || sentence.claim.is_a_guess()
        };
        let is_tied = count.refers_back
            || count.is_in_all
            || count.rises
            || verdict.signals.query_in_sentence >= 1.0;
        self.order(count.toll) == Some(Ordering::Greater)
            && ((!is_tied && self.several(count.toll).is_some()) || is_a_claim())
    }

    /// Whether a `count` in the body is of an earlier event, or of many. Its `sentence` has the share `named` of the query,
    /// and `known` is the toll that stands.
    pub(super) fn is_background(
        self,
        count: &Count,
        sentence: &Candidate,
        named: f32,
        known: Option<u32>,
    ) -> bool {
        let order = self.order(count.toll);
        let is_over = order == Some(Ordering::Greater);
        let is_dwarfing = self
            .several(count.toll)
            .is_some_and(|own| count.toll.count / DWARFS >= own)
            && !count.is_in_all
            && sentence.claim.authority() < 0.5;
        let is_apart = match sentence.claim.past() {
            Some(Past::Distant | Past::Year(_)) => {
                self.0.iter().any(Option::is_some) && order != Some(Ordering::Equal)
            }
            Some(Past::Recent) => is_over,
            None => is_over && (count.is_an_aggregate || count.is_recalled || is_dwarfing),
        };
        let dwarfs = known.is_some_and(|known| Toll::is_far_below(known, count.toll.count));
        !count.refers_back
            && named < 1.0
            && (is_apart || (count.is_an_aggregate && sentence.position > 1 && dwarfs))
    }
}
