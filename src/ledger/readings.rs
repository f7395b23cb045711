//! A strength that is measured again and again, such as a storm's. Only its peak and its latest matter.

use super::fact::Fact;
use crate::claim::{Quantity, Subject};

const MEASURED: [Subject; 2] = [Subject::Strength, Subject::Forecast];

/// For each unit, the highest reading and the latest.
pub(super) struct Readings(Vec<[Quantity; 2]>);

impl Readings {
    /// A forecast is no reading, though it is outdated by one.
    pub fn of(facts: &[Fact]) -> Self {
        let mut series: Vec<[Quantity; 2]> = Vec::new();
        let measured = facts
            .iter()
            .filter(|fact| fact.subject == Subject::Strength && fact.replaced.is_none());
        for &reading in measured.flat_map(quantities) {
            match series
                .iter_mut()
                .find(|[peak, _]| peak.unit == reading.unit)
            {
                Some([peak, latest]) => {
                    (peak.value, *latest) = (peak.value.max(reading.value), reading)
                }
                None => series.push([reading; 2]),
            }
        }
        Self(series)
    }

    /// Whether a fact gives a reading that is neither.
    pub fn outdate(&self, fact: &Fact) -> bool {
        let is_outdated = |own: &Quantity| {
            (self.0.iter()).any(|ends| ends[0].unit == own.unit && !ends.contains(own))
        };
        MEASURED.contains(&fact.subject) && quantities(fact).next().is_some_and(is_outdated)
    }
}

fn quantities(fact: &Fact) -> impl Iterator<Item = &Quantity> {
    fact.sketches
        .iter()
        .take(1)
        .flat_map(|sketch| &sketch.quantities)
}
