//! The other figures that a reader should see beside the toll.

use super::{Figure, Tracker};
use crate::{claim::Toll, stream::Time};

const MOST_RIVALS: usize = 3;
/// A rival lapses when the toll has been reported for this long without it.
const RIVAL_SECONDS: f64 = 86_400.0;
/// One report this many times larger than a toll that has several is of another event.
const STRAY: u32 = 10;

impl Figure {
    /// Whether, as the toll, it keeps one side's other figure as a rival: it is no mere claim, and is still being reported.
    pub(super) fn holds_against_a_claim(&self, now: Time) -> bool {
        self.is_impartial
            && self.toll.count > 0
            && !self.toll.is_feared()
            && now.seconds_since(self.last) < RIVAL_SECONDS
    }
}

impl Tracker {
    /// The figures given for the whole toll since `toll` was, each with its sources. The best backed come first.
    pub fn rivals(&self, toll: &Figure) -> Vec<(u32, u32)> {
        let is_rival = |other: &&Figure| {
            let (count, sources) = (other.toll.count, other.support.sources);
            let is_stray =
                count / STRAY >= toll.toll.count.max(1) && sources == 1 && toll.support.sources > 1;
            other.rank > toll.rank
                && other.whole >= 0.5
                && sources > 0
                && !(other.was_shown || other.withdrawn || other.is_national || is_stray)
                && !(other.is_a_floor && count < toll.toll.count)
                && !other.toll.rounds(toll.toll.count)
                && !Toll::is_far_below(count, toll.toll.count)
                && self.elsewhere(count) < other.evidence
                && toll.last.seconds_since(other.last) < RIVAL_SECONDS
        };
        let rivals = self.figures.iter().filter(is_rival);
        let mut rivals: Vec<_> = rivals
            .map(|rival| (rival.toll.count, rival.support.sources))
            .collect();
        rivals.sort_by_key(|&(count, sources)| std::cmp::Reverse((sources, count)));
        rivals.truncate(MOST_RIVALS);
        rivals
    }
}
