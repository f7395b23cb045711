//! How good a run was: overlap with a target summary, human judgments, and significance.
//!
//! With training, these are the only readers of a target. A ratio over nothing is 0 throughout.

mod coverage;
mod foreign;
mod judged;
mod judgments;
mod measure;
pub(crate) mod official;
mod overlap;
pub(crate) mod run_file;
mod significance;
mod subtopics;
mod topic;

pub(crate) use coverage::{Coverage, TargetWord};
pub(crate) use foreign::{Cited, ForeignError, Found, outside_note};
pub(crate) use judged::{Facts, Judge, Judged, facts, judged, judged_steps};
pub(crate) use judgments::{Judgments, JudgmentsError};
pub(crate) use measure::{Measure, Scores};
pub(crate) use overlap::{Overlap, Target, overlap, window};
pub(crate) use significance::{SIGNIFICANCE_LEVEL, margin, paired_t_test};
pub(crate) use subtopics::Subtopics;
pub(crate) use topic::TopicHint;

/// TREC's times are in seconds since 1970. One past this, in the year 5138, must be in another unit.
const LATEST_SECOND: f64 = 1e11;

/// `part / whole`, or 0 if there is no whole.
pub(crate) fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { part / whole }
}

/// The [`ratio`] of two counts.
pub(crate) fn share(part: usize, whole: usize) -> f64 {
    ratio(part as f64, whole as f64)
}

/// The mean of the values, if there are any.
pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) =
        (values.into_iter()).fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn harmonic_mean(a: f64, b: f64) -> f64 {
    ratio(2.0 * a * b, a + b)
}
