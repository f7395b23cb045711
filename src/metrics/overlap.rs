//! The seven measures of section 3.1 of Guo, Diaz and Yom-Tov, and F1.
//!
//! Each update is read once, so a run costs time in proportion to its text. The paper leaves the
//! area under the recall curve unscaled; here it is divided by the length of the window.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Subtopics, harmonic_mean, ratio, share};
use crate::stream::{Event, Time};

/// The subtopics of a target summary.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    unit: Subtopics,
    subtopics: BTreeSet<String>,
}

impl Target {
    pub(crate) fn new(text: &str, unit: Subtopics) -> Self {
        let subtopics = unit.of(text);
        Self { unit, subtopics }
    }

    /// How many distinct subtopics it has.
    pub(crate) fn len(&self) -> usize {
        self.subtopics.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.subtopics.is_empty()
    }

    /// Whether it has this lower-case subtopic.
    pub(crate) fn contains(&self, subtopic: &str) -> bool {
        self.subtopics.contains(subtopic)
    }
}

/// How a run's updates overlap its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Overlap {
    pub updates: usize,
    pub expected_precision: f64,
    pub expected_recall: f64,
    pub incremental_precision: f64,
    pub incremental_recall: f64,
    pub cumulative_precision: f64,
    pub cumulative_recall: f64,
    pub recall_auc: f64,
    pub f1: f64,
}

/// The period that recall is averaged over. An event with no onset starts at its first document.
pub(crate) fn window(event: &Event, first_document: Time) -> (Time, Time) {
    let dated = Event {
        onset: event.onset.or(Some(first_document)),
        end: event.end,
        ..Event::default()
    };
    dated.window().unwrap_or_default()
}

/// The measures of a whole run, given in the order of delivery.
pub(crate) fn overlap<'a>(
    target: &Target,
    window: (Time, Time),
    updates: impl IntoIterator<Item = (Time, &'a str)>,
) -> Overlap {
    let mut tally = Tally::new(target, window);
    for (time, text) in updates {
        tally.push(time, text);
    }
    tally.measures()
}

/// The running sums behind the measures.
pub(super) struct Tally<'a> {
    target: &'a Target,
    window: (Time, Time),
    /// Each delivered subtopic, and the first update that had it.
    delivered: FxHashMap<String, usize>,
    covered: usize,
    updates: usize,
    precision: f64,
    recall: f64,
    incremental_precision: f64,
    incremental_recall: f64,
    area: f64,
}

impl<'a> Tally<'a> {
    pub(super) fn new(target: &'a Target, window: (Time, Time)) -> Self {
        Self {
            target,
            window,
            delivered: FxHashMap::default(),
            covered: 0,
            updates: 0,
            precision: 0.0,
            recall: 0.0,
            incremental_precision: 0.0,
            incremental_recall: 0.0,
            area: 0.0,
        }
    }

    pub(super) fn push(&mut self, time: Time, text: &str) {
        let target = self.target;
        let mut own = target.unit.of(text);
        let hits = |set: &BTreeSet<String>| set.iter().filter(|s| target.contains(s)).count();

        let relevant = hits(&own);
        self.precision += share(relevant, own.len());
        self.recall += share(relevant, target.len());

        own.retain(|subtopic| !self.delivered.contains_key(subtopic));
        let gained = hits(&own);
        self.incremental_precision += share(gained, own.len());
        self.incremental_recall += share(gained, target.len() - self.covered);

        let (onset, end) = self.window;
        self.area += share(gained, target.len()) * end.seconds_since(time.max(onset)).max(0.0);

        self.delivered
            .extend(own.into_iter().map(|subtopic| (subtopic, self.updates)));
        self.covered += gained;
        self.updates += 1;
    }

    pub(super) fn first_update_with(&self, subtopic: &str) -> Option<usize> {
        self.delivered.get(subtopic).copied()
    }

    pub(super) fn measures(&self) -> Overlap {
        let mean = |sum| ratio(sum, self.updates as f64);
        let precision = share(self.covered, self.delivered.len());
        let recall = share(self.covered, self.target.len());
        let (onset, end) = self.window;
        Overlap {
            updates: self.updates,
            expected_precision: mean(self.precision),
            expected_recall: mean(self.recall),
            incremental_precision: mean(self.incremental_precision),
            incremental_recall: mean(self.incremental_recall),
            cumulative_precision: precision,
            cumulative_recall: recall,
            recall_auc: ratio(self.area, end.seconds_since(onset).max(0.0)),
            f1: harmonic_mean(precision, recall),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worked_example_gives_every_measure() {
        let at = Time::from_millis;
        let target = Target::new("dam broke at dawn", Subtopics::Words);
        let updates = [(at(0), "Dam broke"), (at(5000), "dam failed at noon")];
        let expected = Overlap {
            updates: 2,
            expected_precision: (1.0 + 0.5) / 2.0,
            expected_recall: 0.5,
            incremental_precision: (1.0 + 1.0 / 3.0) / 2.0,
            incremental_recall: 0.5,
            cumulative_precision: 0.6,
            cumulative_recall: 0.75,
            recall_auc: 0.625,
            f1: 2.0 * 0.6 * 0.75 / (0.6 + 0.75),
        };
        assert_eq!(overlap(&target, (at(0), at(10_000)), updates), expected);
    }

    #[test]
    fn a_ratio_over_nothing_is_zero() {
        let (at, target) = (Time::default(), Target::new("", Subtopics::Words));
        let nothing = Overlap::default();
        assert_eq!(overlap(&target, (at, at), []), nothing);
        assert_eq!(
            overlap(&target, (at, at), [(at, "…")]),
            Overlap {
                updates: 1,
                ..nothing
            }
        );
    }
}
