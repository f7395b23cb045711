//! A run's measures at every moment, recorded once so that a playhead costs a lookup.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Overlap, Subtopics, Target, overlap::Tally};
use crate::stream::Time;

/// How a run came to cover its target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Coverage {
    /// Each update's time, and the measures of the updates up to and including it.
    pub steps: Vec<(Time, Overlap)>,
    /// Each occurrence of a subtopic in the target, in reading order.
    pub words: Vec<TargetWord>,
}

/// One subtopic where it stands in the target's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TargetWord {
    /// Its bytes. Ranges overlap where subtopics are bigrams.
    pub span: Range<usize>,
    /// The index of the first update that has it.
    pub first: Option<usize>,
}

impl Coverage {
    /// Measures updates given in time order.
    pub(crate) fn new<'a>(
        target_text: &str,
        unit: Subtopics,
        window: (Time, Time),
        updates: impl IntoIterator<Item = (Time, &'a str)>,
    ) -> Self {
        let target = Target::new(target_text, unit);
        let mut tally = Tally::new(&target, window);
        let steps = (updates.into_iter())
            .map(|(time, text)| {
                tally.push(time, text);
                (time, tally.measures())
            })
            .collect();
        let mut spans = unit.spans(target_text);
        spans.dedup_by_key(|(span, _)| span.clone());
        let words = (spans.into_iter())
            .map(|(span, subtopic)| TargetWord {
                span,
                first: tally.first_update_with(&subtopic),
            })
            .collect();
        Self { steps, words }
    }

    /// The measures of the first `count` updates, as if no more were to come.
    pub(crate) fn after(&self, count: usize) -> Overlap {
        let last = self.steps.iter().take(count).next_back();
        last.map_or_else(Overlap::default, |(_, measures)| *measures)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::metrics::overlap;

    const TEXT: &str = "([a-f] ){0,6}";

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn the_measures_at_a_moment_are_those_of_the_updates_so_far(
            target in TEXT,
            texts in prop::collection::vec(TEXT, 0..8),
            count in 0..9_usize,
        ) {
            let at = Time::from_millis;
            let window = (at(1), at(6));
            let updates = || (0..).map(at).zip(texts.iter().map(String::as_str));
            let coverage = Coverage::new(&target, Subtopics::Words, window, updates());
            let so_far = updates().take(count);
            let measures = overlap(&Target::new(&target, Subtopics::Words), window, so_far);
            prop_assert_eq!(coverage.after(count), measures);
            prop_assert!(measures.recall_auc <= measures.cumulative_recall + 1e-12);
            for word in coverage.words {
                let first = texts.iter().position(|text| text.contains(&target[word.span.clone()]));
                prop_assert_eq!(word.first, first);
            }
        }
    }
}
