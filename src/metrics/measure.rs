//! One table that names and explains the measures shown side by side.

use serde::{Deserialize, Serialize};

use super::{Facts, Judged, Overlap};

/// Everything measured about one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    pub overlap: Overlap,
    pub judged: Option<Judged>,
    #[serde(default)]
    pub facts: Option<Facts>,
}

/// A column of a table of results.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    /// Its key in JSON and CSV, and in links.
    pub key: &'static str,
    pub label: &'static str,
    /// Its short name, after the paper's symbol.
    pub symbol: &'static str,
    pub about: &'static str,
    value: fn(&Scores) -> Option<f64>,
}

impl PartialEq for Measure {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Measure {
    pub(crate) const UPDATES: Self = Self {
        key: "updates",
        label: "Updates",
        symbol: "updates",
        about: "How many updates were delivered",
        value: |scores| Some(scores.overlap.updates as f64),
    };

    pub(crate) const F1: Self = Self {
        key: "f1",
        label: "F1",
        symbol: "F1",
        about: "The harmonic mean of overall precision and overall recall",
        value: |scores| Some(scores.overlap.f1),
    };

    pub(crate) const H: Self = Self {
        key: "h",
        label: "Judged quality",
        symbol: "H",
        about: "TREC's harmonic mean of gain and comprehensiveness, discounted for lateness",
        value: |scores| Some(scores.judged?.h),
    };

    /// The count, the seven measures in the order of the paper's Table 1, F1, and those that need judgments.
    pub(crate) const ALL: [Self; 12] = [
        Self::UPDATES,
        Self {
            key: "expected_precision",
            label: "Precision per update",
            symbol: "E[P]",
            about: "The share of an update's words that are in the target, on average",
            value: |scores| Some(scores.overlap.expected_precision),
        },
        Self {
            key: "incremental_precision",
            label: "Precision of new words",
            symbol: "E[δP]",
            about: "The share of an update's new words that are in the target, on average",
            value: |scores| Some(scores.overlap.incremental_precision),
        },
        Self {
            key: "cumulative_precision",
            label: "Overall precision",
            symbol: "P",
            about: "The share of all delivered words that are in the target",
            value: |scores| Some(scores.overlap.cumulative_precision),
        },
        Self {
            key: "expected_recall",
            label: "Recall per update",
            symbol: "E[R]",
            about: "The share of the target that one update covers, on average",
            value: |scores| Some(scores.overlap.expected_recall),
        },
        Self {
            key: "incremental_recall",
            label: "Recall of new words",
            symbol: "E[δR]",
            about: "The share of the still uncovered target that one update covers, on average",
            value: |scores| Some(scores.overlap.incremental_recall),
        },
        Self {
            key: "cumulative_recall",
            label: "Overall recall",
            symbol: "R",
            about: "The share of the target that the updates cover together",
            value: |scores| Some(scores.overlap.cumulative_recall),
        },
        Self {
            key: "recall_auc",
            label: "Timely recall",
            symbol: "AUC",
            about: "Overall recall averaged over the event's window, so that sooner is better",
            value: |scores| Some(scores.overlap.recall_auc),
        },
        Self::F1,
        Self::H,
        Self {
            key: "useful",
            label: "Updates with a new fact",
            symbol: "new",
            about: "The share of updates that bring a fact that no earlier one did, by the judgments",
            value: |scores| Some(scores.facts?.useful),
        },
        Self {
            key: "reached",
            label: "Facts reached",
            symbol: "reached",
            about: "The share delivered of the judged facts that some document states in its first ten sentences",
            value: |scores| Some(scores.facts?.reached),
        },
    ];

    /// Its value, unless it needs judgments and there were none.
    pub(crate) fn of(self, scores: &Scores) -> Option<f64> {
        (self.value)(scores)
    }

    /// Whether more of it is better, so that a best run can be named.
    pub(crate) fn ranks_runs(self) -> bool {
        self != Self::UPDATES
    }

    /// Whether a value is as good as all its rivals' and better than some.
    pub(crate) fn is_best(
        self,
        value: Option<f64>,
        rivals: impl IntoIterator<Item = Option<f64>>,
    ) -> bool {
        let rivals: Vec<_> = rivals.into_iter().collect();
        self.ranks_runs()
            && rivals.iter().all(|rival| *rival <= value)
            && rivals.iter().any(|rival| *rival < value)
    }

    /// A mean of this measure, to the paper's four decimals or to a tenth of an update.
    pub(crate) fn show_mean(self, mean: f64) -> String {
        if self == Self::UPDATES {
            format!("{mean:.1}")
        } else {
            format!("{mean:.4}")
        }
    }
}
