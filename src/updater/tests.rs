//! What only the crate can see: explanations, and runs that share an engine.

use super::{Engine, RunSpec, Settings};
use crate::{
    model::Model,
    stream::{Bytes, Document, ReadOptions, Stream},
};

fn quake() -> (Vec<String>, Vec<Document>) {
    let file = std::fs::read(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/www/demos/brenno-earthquake.jsonl"
    ))
    .unwrap();
    let stream = Stream::open(
        vec![Box::new(Bytes::new("quake.jsonl", file))],
        &ReadOptions::default(),
    )
    .unwrap();
    (stream.event().queries.clone(), stream.documents().unwrap())
}

fn shipped(model: &str) -> Settings {
    RunSpec {
        model: model.to_owned(),
        ..RunSpec::default()
    }
    .resolve()
    .unwrap()
}

#[test]
fn runs_that_share_an_engine_deliver_what_they_would_alone() {
    let (queries, documents) = quake();
    let runs = Model::NAMES.map(shipped);
    for (settings, together) in runs
        .iter()
        .zip(Engine::new(&runs, &queries).play(&documents))
    {
        assert!(!together.is_empty());
        assert_eq!(
            vec![together],
            Engine::new(std::slice::from_ref(settings), &queries)
                .with_ledger()
                .play(&documents)
        );
    }
}

#[test]
fn every_candidate_gets_an_explanation_whose_shares_add_up() {
    const WATCHED: usize = 12;
    let (queries, documents) = quake();
    for settings in ["lexical", "all"].map(shipped) {
        let mut engine = Engine::new(std::slice::from_ref(&settings), &queries);
        engine.watch(WATCHED);
        let updates: Vec<_> = documents
            .iter()
            .flat_map(|document| engine.push(document))
            .collect();
        assert!(engine.watch_done());
        let calls = engine.watched(0);
        assert_eq!(
            calls.len(),
            settings.pool.candidates(&documents[WATCHED]).len()
        );
        for (position, explanation) in calls {
            let delivered = updates
                .iter()
                .any(|(_, update)| (update.doc_index, update.position) == (WATCHED, position));
            assert_eq!(explanation.delivered, delivered);
            for score in explanation.scores {
                let parts = score.base + score.shares.iter().map(|share| share.share).sum::<f32>();
                assert!((parts - score.value).abs() < 1e-3, "{}", score.label);
            }
        }
    }
}

#[test]
fn each_judge_was_trained_on_the_inputs_that_it_is_given() {
    for judge in crate::model::Judge::ALL {
        assert_eq!(judge.inputs(), super::inputs_of(judge), "run scripts/teach");
        assert_eq!(judge.network().weights.len(), judge.inputs().len());
    }
}
