//! Searches for the thresholds and bonuses that give the best whole runs.
//!
//! A run's merit jumps about as single sentences go in or out, so the search follows the average
//! slope of many nearby policies (an evolution strategy) rather than the best one found.

use std::sync::Arc;

use super::Lesson;
use crate::{
    experiment::Recipe,
    features::lexical::BONUSES,
    metrics::{self, share},
    model::Thresholds,
    text::vocabulary::IdMap,
    updater::lexical::{Appraisal, Editor, Policy, Ruling},
};

const DIMENSIONS: usize = 2 + BONUSES.len();
/// Where the search starts, and how far it looks along each axis: cost, margin, then the bonuses.
const START: [f32; DIMENSIONS] = [0.33, 1.0, 1.0, 0.2, -0.2, -0.02, 0.03, 0.1, 0.6];
const REACH: [f32; DIMENSIONS] = [0.02, 0.15, 0.4, 0.3, 0.06, 0.006, 0.004, 0.04, 0.2];
const ROUNDS: usize = 20;
/// Pairs of opposite policies tried in a round.
const PAIRS: usize = 6;
/// What H counts for beside F1, in events that were judged.
const JUDGED_WEIGHT: f32 = 0.5;

/// An event and its appraised candidates, article by article.
pub(super) type Trial<'a> = (&'a Lesson<'a>, Vec<Vec<Arc<Appraisal>>>);

pub(super) fn search(
    trials: &[Trial<'_>],
    recipe: &Recipe,
    progress: &mut dyn FnMut(f32),
) -> Policy {
    let mut random = fastrand::Rng::with_seed(1);
    let mut centre = START;
    for round in 0..ROUNDS {
        let (mut slope, mut spread) = ([0.0; DIMENSIONS], 0.0);
        for _ in 0..PAIRS {
            let offset = REACH.map(|reach| if random.bool() { reach } else { -reach });
            let merit_at = |sign: f32| {
                let policy = policy(std::array::from_fn(|axis| {
                    centre[axis] + sign * offset[axis]
                }));
                trials
                    .iter()
                    .map(|trial| merit(trial, policy, recipe))
                    .sum::<f64>() as f32
            };
            let rise = merit_at(1.0) - merit_at(-1.0);
            slope
                .iter_mut()
                .zip(offset)
                .for_each(|(slope, offset)| *slope += rise * offset);
            spread += rise.abs();
        }
        let stride = 1.0 - round as f32 / ROUNDS as f32;
        centre
            .iter_mut()
            .zip(slope)
            .for_each(|(centre, slope)| *centre += stride * slope / spread.max(f32::MIN_POSITIVE));
        progress((round + 1) as f32 / ROUNDS as f32);
    }
    policy(centre)
}

fn policy([cost, margin, bonuses @ ..]: [f32; DIMENSIONS]) -> Policy {
    Policy {
        thresholds: Thresholds(cost, margin),
        bonuses,
    }
}

/// The F1 of one run, plus some of its H.
fn merit((lesson, articles): &Trial<'_>, policy: Policy, recipe: &Recipe) -> f64 {
    let mut editor = Editor::new(policy, recipe.pool, recipe.buffer);
    let (mut said, mut words, mut hits, mut delivered) =
        (IdMap::<_, bool>::default(), 0, 0, Vec::new());
    let mut record = |ruling: &Ruling<'_>| {
        if ruling.verdict.delivers() {
            for word in &ruling.appraisal.words {
                let new = !std::mem::replace(said.at(word.id), true);
                words += usize::from(new);
                hits += usize::from(new && lesson.in_target.get(word.id));
            }
            let article = &lesson.articles[ruling.appraisal.article.index];
            delivered.push((
                ruling.time,
                article.origin.id.as_str(),
                article.candidates[ruling.appraisal.index].position,
            ));
        }
    };
    for (article, candidates) in lesson.articles.iter().zip(articles) {
        editor.consider(candidates, article.origin.time, &mut record);
    }
    editor.settle(
        lesson
            .articles
            .last()
            .map(|last| last.origin.time)
            .unwrap_or_default(),
        &mut record,
    );
    let h = lesson
        .case
        .judgments
        .as_ref()
        .map_or(0.0, |judgments| metrics::judged(judgments, delivered).h);
    share(2 * hits, words + lesson.target_words) + f64::from(JUDGED_WEIGHT) * h
}
