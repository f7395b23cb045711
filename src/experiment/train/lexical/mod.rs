//! Trains the lexical model: word priors, then salience, then word chances, then the policy.
//!
//! Each event is seen through priors that leave its own story out, as an unseen event will be.

mod descent;
mod lesson;
mod policy;
mod priors;

use std::sync::Arc;

use super::{Recipe, TrainError};
use crate::{
    experiment::Case,
    features::lexical::{Priors, SENTENCE_SIGNALS, WORD_SIGNALS},
    model::{Bonuses, Lexical, Model, Predictor, Thresholds},
    text::vocabulary::IdMap,
    updater::lexical::Appraisal,
};
use descent::Examples;
use lesson::Lesson;
use priors::Records;

/// One notch of "fewer or more updates": in the cost of a word, and in the margin.
const NOTCH: Thresholds = Thresholds(0.012, 0.08);
/// About how many words of each event the network of chances learns from.
const WORDS_PER_EVENT: f32 = 8000.0;

pub(super) fn train(
    recipe: &Recipe,
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Result<Model, TrainError> {
    let lessons: Vec<_> = cases.iter().map(|case| Lesson::new(case)).collect();
    let lessons: Vec<_> = lessons.iter().collect();
    let (model, priors) = networks(&lessons, &mut |done| progress(done / 2.0))?;
    let trials: Vec<_> = (lessons.into_iter().zip(priors))
        .map(|(lesson, priors)| {
            (
                lesson,
                lesson.appraise(Lexical {
                    priors,
                    ..model.clone()
                }),
            )
        })
        .collect();
    let policy = policy::search(&trials, recipe, &mut |done| progress(0.5 + done / 2.0));
    let model = Lexical {
        bonuses: policy.bonuses,
        ..model
    };
    Ok(recipe
        .model(Predictor::Lexical(Arc::new(model)), NOTCH, cases)
        .with_thresholds(policy.thresholds))
}

/// A model with its priors and both networks, and for each lesson the priors without its story.
fn networks(
    lessons: &[&Lesson<'_>],
    progress: &mut dyn FnMut(f32),
) -> Result<(Lexical, Vec<Priors>), TrainError> {
    let records = Records::new(lessons);
    let priors: Vec<_> = lessons
        .iter()
        .map(|lesson| records.priors(Some(&lesson.case.story())))
        .collect();
    let mut model = Lexical {
        bonuses: Bonuses::default(),
        salience: descent::untrained(SENTENCE_SIGNALS.len()),
        chance: descent::untrained(SENTENCE_SIGNALS.len() + WORD_SIGNALS.len()),
        priors: Priors::default(),
    };
    let appraise = |model: &Lexical, event: usize| {
        lessons[event].appraise(Lexical {
            priors: Priors::clone(&priors[event]),
            ..model.clone()
        })
    };
    progress(0.2);

    let mut examples = Examples::default();
    for (event, lesson) in lessons.iter().enumerate() {
        for appraisal in appraise(&model, event).iter().flatten() {
            examples.push(
                event,
                &[&appraisal.evidence.signals],
                lesson.salience(appraisal),
            );
        }
    }
    model.salience = examples.fit().ok_or(TrainError::TooFewExamples)?;
    progress(0.5);

    let mut examples = Examples::default();
    for (event, lesson) in lessons.iter().enumerate() {
        sample_words(event, lesson, &appraise(&model, event), &mut examples);
    }
    model.chance = examples.fit().ok_or(TrainError::TooFewExamples)?;
    progress(1.0);
    Ok((
        Lexical {
            priors: records.priors(None),
            ..model
        },
        priors,
    ))
}

/// Draws words of readable sentences. A word's later uses are drawn less, as it will most likely
/// have been delivered by then.
fn sample_words(
    event: usize,
    lesson: &Lesson<'_>,
    appraisals: &[Vec<Arc<Appraisal>>],
    examples: &mut Examples,
) {
    let mut uses = IdMap::<_, f32>::default();
    let mut pool = Vec::new();
    for appraisal in appraisals
        .iter()
        .flatten()
        .filter(|appraisal| appraisal.claim().objection().is_none())
    {
        for (place, word) in appraisal.words.iter().enumerate() {
            *uses.at(word.id) += 1.0;
            pool.push((
                appraisal,
                word.id,
                place,
                (3.0 / uses.get(word.id)).min(1.0),
            ));
        }
    }
    let thinning = WORDS_PER_EVENT / pool.iter().map(|word| word.3).sum::<f32>();
    let mut random = fastrand::Rng::with_seed(1);
    for (appraisal, word, place, weight) in pool {
        if random.f32() < weight * thinning {
            examples.push(
                event,
                &[
                    &appraisal.evidence.signals,
                    &appraisal.evidence.word_signals(place),
                ],
                f32::from(lesson.in_target.get(word)),
            );
        }
    }
}
