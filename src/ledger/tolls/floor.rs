//! Whether the toll is to be shown as "at least", though its sentence gives it outright.

use super::{Figure, Tracker};
use crate::claim::Casualty;

/// A toll less likely than this to be the whole may be a part.
const WHOLE: f32 = 0.5;
/// A higher figure this likely to be the whole may yet prove right.
const CREDIBLE: f32 = 0.3;

impl Tracker {
    /// Whether there may well be more than `toll` counts. The missing may as well be fewer.
    pub fn may_exceed(&self, toll: &Figure) -> bool {
        let is_higher = |other: &Figure| {
            other.toll.count > toll.toll.count
                && !other.withdrawn
                && other.whole >= CREDIBLE
                && other.last >= toll.first
                && self.elsewhere(other.toll.count) < other.evidence
        };
        toll.toll.kind != Casualty::Missing
            && !toll.corrects
            && (self.has_grown
                || toll.is_limited
                || toll.whole < WHOLE
                || self.figures.iter().any(is_higher))
    }
}
