//! The paper's choice among candidates.

use proptest::prelude::*;

use super::{
    QUERY, ROUNDING, documents,
    features::{Sentence, analyze, rows},
};
use crate::{
    model::Predictor,
    stream::{Document, Time},
    testing::seeded,
    updater::{Engine, RunSpec, Settings},
};

/// Checks that each update has the reference's features and is its best choice, and that nothing
/// which passes is left behind.
fn check(settings: &Settings, documents: &[Document]) {
    let Predictor::Cascade(cascade) = settings.model.predictor() else {
        panic!("not a cascade")
    };
    let mut engine = Engine::new(std::slice::from_ref(settings), &[QUERY.to_owned()]);
    let (mut buffer, mut delivered) = (Vec::<Sentence>::new(), Vec::<(Time, Sentence)>::new());
    for (arrival, document) in documents.iter().enumerate() {
        buffer.retain(|sentence| sentence.document + settings.buffer > arrival);
        buffer.extend(
            analyze(&documents[..=arrival], QUERY)
                .into_iter()
                .take(settings.pool.per_document()),
        );
        for update in engine
            .push(document)
            .into_iter()
            .map(|(_, update)| Some(update))
            .chain([None])
        {
            let rows = rows(&buffer, &delivered, document.time);
            let scores = |slot: usize| {
                cascade
                    .stages()
                    .map(|stage| stage.predict(&rows[slot], &[]))
            };
            let passes = |slot: usize, by: f32| {
                let new = buffer[slot].words.iter().any(|word| {
                    delivered
                        .iter()
                        .all(|(_, update)| !update.words.contains(word))
                });
                new && scores(slot)[0] >= settings.thresholds.0 + by
                    && scores(slot)[1] >= settings.thresholds.1 + by
            };
            let best = (0..buffer.len())
                .filter(|&slot| passes(slot, ROUNDING))
                .map(|slot| scores(slot)[1])
                .reduce(f32::max);
            let Some(update) = update else {
                assert_eq!(best, None, "a passing sentence was left in the buffer");
                break;
            };
            let slot = buffer
                .iter()
                .position(|sentence| {
                    (sentence.document, sentence.position) == (update.doc_index, update.position)
                })
                .unwrap();
            assert!(
                passes(slot, -ROUNDING)
                    && best.is_none_or(|best| scores(slot)[1] >= best - ROUNDING)
            );
            for (stage, score) in cascade.stages().into_iter().zip(&update.explanation.scores) {
                for (term, share) in stage.terms.iter().zip(&score.shares) {
                    assert!(
                        (share.value - rows[slot][term.feature]).abs() < ROUNDING,
                        "{:?}",
                        term.feature
                    );
                }
            }
            delivered.push((update.time, buffer[slot].clone()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_engine_agrees_with_the_plain_reference(
        documents in documents(),
        model in prop::sample::select(&["all", "all", "stationary", "non-stationary", "agk", "agk-document"][..]),
        pool in prop::sample::select(&crate::model::Pool::ALL[..]),
        buffer in 1..4_usize,
        eagerness in -5..=5_i8,
    ) {
        let spec = RunSpec { model: model.to_owned(), pool, buffer: Some(buffer), eagerness, ..RunSpec::default() };
        check(&spec.resolve().unwrap(), &documents);
    }
}
