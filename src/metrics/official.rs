//! Every column of the track's official table of results.

use super::{Judge, Judgments, judged::Credit, ratio, share};
use crate::stream::Time;

/// The track's names for what [`row`] gives.
pub(crate) const COLUMNS: [&str; 19] = [
    "# Updates",
    "E[Gain]",
    "nE[Gain]",
    "E[Latency Gain]",
    "nE[Latency Gain]",
    "Comprehensiveness",
    "Latency Comp.",
    "HM(nE[LG],Lat. Comp.)",
    "E[Verbosity]",
    "E[Latency]",
    "E[Confidence-Biased Gain]",
    "nE[Confidence-Biased Gain]",
    "E[Confidence-Biased Latency Gain]",
    "nE[Confidence-Biased Latency Gain]",
    "Confidence-Biased Comp.",
    "Confidence-Biased Latency Comp.",
    "Confidence-Biased HM(nE[LG],Lat. Comp.)",
    "E[Confidence-Biased Verbosity]",
    "E[Confidence-Biased Latency]",
];

/// Scores a run from each update's time, document and position, in the order of its file. As in the
/// track's scorer, an update's confidence is the reciprocal of its place in that order.
pub(crate) fn row(judgments: &Judgments, updates: Vec<(Time, &str, u32)>) -> Vec<f64> {
    let confidences = (1..=updates.len()).map(|place| share(1, place));
    let (count, all_confidence) = (updates.len() as f64, confidences.clone().sum::<f64>());
    let mut updates: Vec<_> = updates.into_iter().zip(confidences).collect();
    updates.sort_by_key(|((time, ..), _)| *time);
    let mut judge = Judge::new(judgments);
    let mut biased = Credit::default();
    for ((time, doc, position), confidence) in updates {
        biased.add(judge.push(time, doc, position), confidence / all_confidence);
    }
    // Gains are divided by the plain verbosity in both halves of the table.
    let verbosity = judge.total.verbosity;
    let half = |credit: Credit| {
        let measures = judge.measures_of(Credit {
            verbosity,
            ..credit
        });
        [
            measures.expected_gain,
            judge.normalised(measures.expected_gain),
            ratio(credit.timely_gain, verbosity),
            measures.normalised_latency_gain,
            measures.comprehensiveness,
            measures.latency_comprehensiveness,
            measures.h,
            ratio(credit.verbosity, count),
            ratio(credit.latency, count),
        ]
    };
    [count]
        .into_iter()
        .chain(half(judge.total))
        .chain(half(biased))
        .collect()
}
