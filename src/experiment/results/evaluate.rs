//! Runs every contender over one event, and averages its measures over the event's queries.

use serde::{Deserialize, Serialize};

use super::Baseline;
use crate::{
    experiment::Case,
    metrics::{self, Measure, Scores, Subtopics, Target},
    model::Pool,
    stream::Time,
    updater::{Engine, Settings, Update},
};

/// What a row of the table runs.
#[derive(Clone)]
pub(crate) enum Contender {
    Model(Settings),
    Baseline(Baseline, Pool),
}

/// How events are played and measured.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Protocol {
    pub subtopics: Subtopics,
    /// Play an event once with all its queries, as a reader would, and not once for each.
    pub joint_queries: bool,
}

/// How one contender did on one event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// One entry for each time the event was played.
    runs: Vec<Scores>,
    /// Whether the model was trained or tuned on this event's story.
    pub seen: bool,
}

impl Outcome {
    /// The mean over the event's queries.
    pub(crate) fn get(&self, measure: Measure) -> Option<f64> {
        metrics::mean(self.runs.iter().filter_map(|scores| measure.of(scores)))
    }

    #[cfg(test)]
    pub(super) fn with_f1(per_query: &[f64]) -> Self {
        let scores = |&f1| Scores {
            overlap: metrics::Overlap {
                f1,
                ..Default::default()
            },
            judged: None,
        };
        Self {
            runs: per_query.iter().map(scores).collect(),
            seen: false,
        }
    }
}

/// One outcome for each contender, in order.
pub(crate) fn evaluate(case: &Case, contenders: &[Contender], protocol: Protocol) -> Vec<Outcome> {
    let target = Target::new(
        case.event.target.as_deref().unwrap_or_default(),
        protocol.subtopics,
    );
    let first_document = case.documents.first().map(|document| document.time);
    let window = metrics::window(&case.event, first_document.unwrap_or_default());
    let score = |run: &[Delivery]| Scores {
        overlap: metrics::overlap(
            &target,
            window,
            run.iter().map(|u| (u.time, u.text.as_str())),
        ),
        judged: (case.judgments.as_ref()).map(|judgments| {
            metrics::judged(
                judgments,
                run.iter().map(|u| (u.time, u.doc.as_str(), u.position)),
            )
        }),
    };

    let story = case.story();
    let mut outcomes: Vec<_> = (contenders.iter())
        .map(|contender| Outcome {
            runs: Vec::new(),
            seen: contender
                .settings()
                .is_some_and(|settings| settings.model.trained_on().contains(&story)),
        })
        .collect();
    for queries in query_sets(&case.event.queries, protocol) {
        for (outcome, run) in outcomes.iter_mut().zip(play(case, contenders, queries)) {
            outcome.runs.push(score(&run));
        }
    }
    outcomes
}

impl Contender {
    fn settings(&self) -> Option<&Settings> {
        match self {
            Self::Model(settings) => Some(settings),
            Self::Baseline(..) => None,
        }
    }
}

/// What the measures need of an update.
struct Delivery {
    time: Time,
    doc: String,
    position: u32,
    text: String,
}

fn query_sets(queries: &[String], protocol: Protocol) -> Vec<&[String]> {
    if protocol.joint_queries || queries.is_empty() {
        vec![queries]
    } else {
        queries.chunks(1).collect()
    }
}

fn play(case: &Case, contenders: &[Contender], queries: &[String]) -> Vec<Vec<Delivery>> {
    let models: Vec<_> = contenders
        .iter()
        .filter_map(Contender::settings)
        .cloned()
        .collect();
    let mut model_runs = play_models(case, &models, queries).into_iter();
    (contenders.iter())
        .map(|contender| match contender {
            Contender::Model(_) => model_runs.next().unwrap_or_default(),
            Contender::Baseline(baseline, pool) => {
                (baseline.picks(*pool, queries, &case.documents).into_iter())
                    .map(|(document, sentence)| Delivery {
                        time: document.time,
                        doc: document.id.clone(),
                        position: sentence.position,
                        text: sentence.text.into_owned(),
                    })
                    .collect()
            }
        })
        .collect()
}

fn play_models(case: &Case, models: &[Settings], queries: &[String]) -> Vec<Vec<Delivery>> {
    if models.is_empty() {
        return Vec::new();
    }
    let delivery = |update: Update| Delivery {
        time: update.time,
        doc: update.doc,
        position: update.position,
        text: update.text,
    };
    let runs = Engine::new(models, queries)
        .unexplained()
        .play(&case.documents);
    runs.into_iter()
        .map(|updates| updates.into_iter().map(delivery).collect())
        .collect()
}
