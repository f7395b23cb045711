//! The measures of TREC Temporal Summarization 2014, from human judgments.
//!
//! An update gains the worth of each nugget that it is first to state, discounted for lateness, and
//! costs more the more of its words state none. An update that was never judged is a miss of one
//! word. Words are counted between spaces, exactly as the track's scorer counts them.

use std::{collections::BTreeSet, f64::consts::FRAC_2_PI, ops::Range};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Judgments, harmonic_mean, ratio};
use crate::stream::{
    Time,
    nist::{Match, Nugget},
};

const TOP_IMPORTANCE: f64 = 3.0;
/// The delay that halves a nugget's worth.
const SIX_HOURS: f64 = 6.0 * 3600.0;

/// The track's main measures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judged {
    pub expected_gain: f64,
    pub normalised_latency_gain: f64,
    pub comprehensiveness: f64,
    pub latency_comprehensiveness: f64,
    pub h: f64,
}

/// What one update, or a sum of updates, gained and cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Credit {
    pub gain: f64,
    pub timely_gain: f64,
    /// The sum of the latency discounts of the nuggets gained.
    pub latency: f64,
    pub verbosity: f64,
}

impl Credit {
    pub(super) fn add(&mut self, other: Self, weight: f64) {
        self.gain += weight * other.gain;
        self.timely_gain += weight * other.timely_gain;
        self.latency += weight * other.latency;
        self.verbosity += weight * other.verbosity;
    }
}

/// The measures of a whole run: each update's time, document and position, in any order.
pub(crate) fn judged<'a>(
    judgments: &Judgments,
    updates: impl IntoIterator<Item = (Time, &'a str, u32)>,
) -> Judged {
    judged_steps(judgments, updates).pop().unwrap_or_default()
}

/// The measures after each update, in time order.
pub(crate) fn judged_steps<'a>(
    judgments: &Judgments,
    updates: impl IntoIterator<Item = (Time, &'a str, u32)>,
) -> Vec<Judged> {
    let mut updates: Vec<_> = updates.into_iter().collect();
    updates.sort_by_key(|(time, ..)| *time);
    let mut judge = Judge::new(judgments);
    (updates.into_iter())
        .map(|(time, doc, position)| {
            judge.push(time, doc, position);
            judge.measures()
        })
        .collect()
}

/// What a reader gains, counted in facts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Facts {
    /// The share of the updates that are first to state a nugget.
    pub useful: f64,
    /// The share that they state of the nuggets that the candidates do.
    pub reached: f64,
}

/// Each sentence is a document's id and a position. The updates are in the order delivered.
pub(crate) fn facts<'a>(
    judgments: &Judgments,
    candidates: impl Iterator<Item = (&'a str, u32)>,
    updates: impl ExactSizeIterator<Item = (&'a str, u32)>,
) -> Facts {
    let [mut reachable, mut run] = [(); 2].map(|()| Judge::new(judgments));
    for (doc, position) in candidates {
        reachable.push(Time::default(), doc, position);
    }
    let count = updates.len();
    let useful = updates
        .filter(|&(doc, position)| run.push(Time::default(), doc, position).gain > 0.0)
        .count();
    let all = reachable.worths.len() - reachable.unclaimed.len();
    let missed = run
        .unclaimed
        .keys()
        .filter(|nugget| !reachable.unclaimed.contains_key(*nugget))
        .count();
    Facts {
        useful: super::share(useful, count),
        reached: super::share(all - missed, all),
    }
}

/// Credits updates one at a time, in time order.
pub(crate) struct Judge<'a> {
    judgments: &'a Judgments,
    matches: FxHashMap<&'a str, Vec<&'a Match>>,
    /// The nuggets that no update has stated yet.
    unclaimed: FxHashMap<&'a str, &'a Nugget>,
    /// The worth of every nugget, greatest first.
    worths: Vec<f64>,
    mean_nugget_words: f64,
    pub(super) total: Credit,
    updates: usize,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(judgments: &'a Judgments) -> Self {
        let mut matches = FxHashMap::<_, Vec<_>>::default();
        for found in &judgments.matches {
            matches
                .entry(found.update.as_str())
                .or_default()
                .push(found);
        }
        let unclaimed: FxHashMap<_, _> = (judgments.nuggets.iter())
            .filter(|nugget| nugget.importance > 0.0)
            .map(|nugget| (nugget.id.as_str(), nugget))
            .collect();
        let mut worths: Vec<_> = unclaimed.values().map(|nugget| worth(nugget)).collect();
        worths.sort_by(|a, b| b.total_cmp(a));
        let words = unclaimed
            .values()
            .map(|nugget| word_count(&nugget.text))
            .sum();
        Self {
            judgments,
            matches,
            mean_nugget_words: super::share(words, unclaimed.len()),
            unclaimed,
            worths,
            total: Credit::default(),
            updates: 0,
        }
    }

    /// Delivers an update, and returns what it gained and cost.
    pub(crate) fn push(&mut self, time: Time, doc: &str, position: u32) -> Credit {
        let (key, text) = self.judged_as(doc, position).unwrap_or_default();
        let mut credit = Credit::default();
        let mut useful_words = BTreeSet::new();
        for found in self.matches.get(key).into_iter().flatten() {
            let Some(nugget) = self.unclaimed.remove(found.nugget.as_str()) else {
                continue;
            };
            let delay = time.seconds_since(Time::default()) - nugget.time;
            let discount = 1.0 - FRAC_2_PI * libm::atan(delay / SIX_HOURS);
            credit.gain += worth(nugget);
            credit.timely_gain += worth(nugget) * discount;
            credit.latency += discount;
            useful_words.extend(matched_words(text, found));
        }
        let wasted = word_count(text).saturating_sub(useful_words.len());
        credit.verbosity = 1.0 + ratio(wasted as f64, self.mean_nugget_words);
        self.total.add(credit, 1.0);
        self.updates += 1;
        credit
    }

    /// Whether the assessors matched this sentence to a nugget that is still unclaimed.
    pub(crate) fn finds_news(&self, doc: &str, position: u32) -> bool {
        let matches = self
            .judged_as(doc, position)
            .and_then(|(key, _)| self.matches.get(key));
        matches
            .into_iter()
            .flatten()
            .any(|found| self.unclaimed.contains_key(found.nugget.as_str()))
    }

    /// The measures of the updates so far.
    pub(crate) fn measures(&self) -> Judged {
        self.measures_of(self.total)
    }

    /// The measures of the updates so far, had they earned this credit.
    pub(super) fn measures_of(&self, credit: Credit) -> Judged {
        let all_worth = self.worths.iter().sum();
        let gain = self.normalised(ratio(credit.timely_gain, credit.verbosity));
        let coverage = ratio(credit.timely_gain, all_worth);
        Judged {
            expected_gain: ratio(credit.gain, credit.verbosity),
            normalised_latency_gain: gain,
            comprehensiveness: ratio(credit.gain, all_worth),
            latency_comprehensiveness: coverage,
            h: harmonic_mean(gain, coverage),
        }
    }

    /// An expected gain as a share of the most that as many updates of one nugget each could gain.
    pub(super) fn normalised(&self, expected_gain: f64) -> f64 {
        let best = self.worths.iter().take(self.updates);
        ratio(expected_gain, ratio(best.clone().sum(), best.len() as f64))
    }

    /// The key and text under which the assessors saw a sentence.
    fn judged_as(&self, doc: &str, position: u32) -> Option<(&'a str, &'a str)> {
        let pool = &self.judgments.updates;
        let own = pool.get_key_value(&format!("{doc}-{position}"))?;
        let original = own
            .1
            .duplicate_of
            .as_ref()
            .and_then(|key| pool.get_key_value(key));
        let (key, sentence) = original.unwrap_or(own);
        Some((key, &sentence.text))
    }
}

fn worth(nugget: &Nugget) -> f64 {
    libm::exp(nugget.importance - TOP_IMPORTANCE)
}

fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

/// The words that a match covers. Like the track's scorer, this starts and ends one word early.
fn matched_words(text: &str, found: &Match) -> Range<usize> {
    let spaces_before = |end| text.chars().take(end).filter(|&c| c == ' ').count();
    spaces_before(found.start.saturating_add(1)).saturating_sub(1)..spaces_before(found.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judgments() -> Judgments {
        let json = r#"{
            "nuggets": [{"id": "n", "time": 0, "importance": 3, "text": "dam broke"}],
            "updates": {"a-0": {"duplicate_of": null, "text": "The dam broke"},
                        "b-4": {"duplicate_of": "a-0", "text": "The dam broke"}},
            "matches": [{"update": "a-0", "nugget": "n", "start": 0, "end": 13}]}"#;
        Judgments::from_json("judgments.json", json).unwrap()
    }

    #[test]
    fn a_nugget_six_hours_late_is_worth_half() {
        let late = Time::default().plus_seconds(SIX_HOURS);
        let measures = judged(&judgments(), [(late, "a", 0)]);
        assert_eq!(measures.comprehensiveness, 1.0);
        assert!((measures.latency_comprehensiveness - 0.5).abs() < 1e-12);
    }

    #[test]
    fn a_duplicate_is_credited_like_its_original_and_a_nugget_only_once() {
        let (judgments, now) = (judgments(), Time::default());
        let mut judge = Judge::new(&judgments);
        let credits =
            [("b", 4), ("a", 0), ("unjudged", 0)].map(|(doc, at)| judge.push(now, doc, at));
        assert_eq!(credits.map(|credit| credit.gain), [1.0, 0.0, 0.0]);
        assert_eq!(credits.map(|credit| credit.verbosity), [1.5, 2.5, 1.5]);
    }
}
