//! Runs every contender over one event, and averages its measures over the event's queries.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Baseline, ForeignRuns, delivery::Delivery};
use crate::{
    experiment::Case,
    metrics::{self, Measure, Scores, Subtopics, Target},
    model::Pool,
    updater::{Engine, Settings, Update},
};

/// What a row of the table runs.
#[derive(Clone)]
pub(crate) enum Contender {
    Model(Settings),
    Baseline(Baseline, Pool),
    Foreign(Arc<ForeignRuns>),
}

/// How events are played and measured.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Protocol {
    pub subtopics: Subtopics,
    /// Play an event once with all its queries, as a reader would, and not once for each.
    pub joint_queries: bool,
    /// Play it so in any case, to know what a reader who opens it will see.
    pub as_opened: bool,
}

/// How one contender did on one event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// One entry for each time the event was played; none if the contender has no run of it.
    runs: Vec<Scores>,
    /// With all its queries, if that is not among the runs.
    #[serde(default)]
    joint: Option<Scores>,
    /// How many updates of a run made elsewhere are outside the stream.
    #[serde(default)]
    pub outside: usize,
    /// Whether the model was trained or tuned on this event's story.
    pub seen: bool,
}

impl Outcome {
    /// The mean over the event's queries.
    pub(crate) fn get(&self, measure: Measure) -> Option<f64> {
        metrics::mean(self.runs.iter().filter_map(|scores| measure.of(scores)))
    }

    /// With all the event's queries at once.
    pub(crate) fn as_opened(&self, measure: Measure) -> Option<f64> {
        self.joint
            .map_or_else(|| self.get(measure), |scores| measure.of(&scores))
    }

    #[cfg(test)]
    pub(super) fn with_f1(per_query: &[f64]) -> Self {
        let scores = |&f1| Scores {
            overlap: metrics::Overlap {
                f1,
                ..Default::default()
            },
            ..Scores::default()
        };
        Self {
            runs: per_query.iter().map(scores).collect(),
            ..Self::default()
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
    let judged = case.documents.iter().filter(|_| case.judgments.is_some());
    let candidates: Vec<_> = judged
        .flat_map(|document| {
            Pool::FirstTen
                .candidates(document)
                .into_iter()
                .map(|sentence| (&*document.id, sentence.position))
        })
        .collect();
    let score = |run: &[Delivery]| Scores {
        facts: (case.judgments.as_ref()).map(|judgments| {
            metrics::facts(
                judgments,
                candidates.iter().copied(),
                run.iter().map(|u| (&*u.doc, u.position)),
            )
        }),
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
            joint: None,
            outside: match contender {
                Contender::Foreign(runs) => runs.of(case).map_or(0, |(_, outside)| outside),
                _ => 0,
            },
            seen: contender
                .settings()
                .is_some_and(|settings| settings.model.trained_on().contains(&story)),
        })
        .collect();
    for queries in query_sets(&case.event.queries, protocol) {
        for (outcome, run) in outcomes.iter_mut().zip(play(case, contenders, queries)) {
            outcome.runs.extend(run.as_deref().map(score));
        }
    }
    if protocol.as_opened && query_sets(&case.event.queries, protocol).len() > 1 {
        for (outcome, run) in outcomes
            .iter_mut()
            .zip(play(case, contenders, &case.event.queries))
        {
            outcome.joint = run.as_deref().map(score);
        }
    }
    outcomes
}

impl Contender {
    fn settings(&self) -> Option<&Settings> {
        match self {
            Self::Model(settings) => Some(settings),
            Self::Baseline(..) | Self::Foreign(_) => None,
        }
    }
}

fn query_sets(queries: &[String], protocol: Protocol) -> Vec<&[String]> {
    if protocol.joint_queries || queries.is_empty() {
        vec![queries]
    } else {
        queries.chunks(1).collect()
    }
}

/// Each contender's run, unless it has none of this event, or lacks its outside features.
fn play(case: &Case, contenders: &[Contender], queries: &[String]) -> Vec<Option<Vec<Delivery>>> {
    let described = |contender: &Contender| {
        contender
            .settings()?
            .clone()
            .with_outside(Arc::clone(&case.outside))
            .ok()
    };
    let models: Vec<_> = contenders.iter().filter_map(described).collect();
    let mut model_runs = play_models(case, &models, queries).into_iter();
    (contenders.iter())
        .map(|contender| match contender {
            Contender::Model(_) => described(contender).and_then(|_| model_runs.next()),
            Contender::Foreign(runs) => runs.of(case).map(|(run, _)| run.to_vec()),
            Contender::Baseline(baseline, pool) => {
                let picks = baseline.picks(*pool, queries, &case.documents).into_iter();
                Some(Vec::from_iter(picks.map(|(document, sentence)| Delivery {
                    time: document.time,
                    doc: document.id.clone(),
                    position: sentence.position,
                    text: sentence.text.into_owned(),
                })))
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
