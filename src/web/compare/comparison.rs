//! Everything about the compared runs that does not depend on the playhead, worked out once.

use std::rc::Rc;

use yew::prelude::*;

use super::echoes::Echoes;
use crate::{
    metrics::{self, Coverage, Judged, Judgments, Overlap, Scores, Subtopics},
    stream::Time,
    updater::RunSpec,
    web::{
        base::same::Same,
        state::context::App,
        worker::record::{Record, Run},
    },
};

pub(super) struct Comparison {
    pub runs: Vec<Compared>,
    pub echoes: Echoes,
    pub target: Option<AttrValue>,
}

/// One of the runs. Its place in the list is also its colour.
pub(super) struct Compared {
    pub label: String,
    pub run: Same<Run>,
    pub coverage: Option<Coverage>,
    pub recall: Same<Vec<(Time, f64)>>,
    pub precision: Same<Vec<(Time, f64)>>,
    judged: Option<Vec<Judged>>,
}

/// A comparison at the playhead, as the properties of each panel. They change only when the
/// playhead passes an update.
#[derive(Clone, PartialEq, Properties)]
pub(super) struct Moment {
    pub comparison: Same<Comparison>,
    /// How many updates each run has delivered.
    pub counts: Vec<usize>,
}

impl Moment {
    pub fn new(comparison: &Same<Comparison>, now: Time) -> Self {
        let counts = comparison
            .runs
            .iter()
            .map(|compared| compared.run.until(now).len());
        Self {
            comparison: comparison.clone(),
            counts: counts.collect(),
        }
    }
}

impl Compared {
    /// The measures of its first `count` updates.
    pub fn scores(&self, count: usize) -> Scores {
        let overlap = self.coverage.as_ref().map(|coverage| coverage.after(count));
        Scores {
            facts: None,
            overlap: overlap.unwrap_or(Overlap {
                updates: count,
                ..Overlap::default()
            }),
            judged: (self.judged.as_ref()).map(|steps| {
                steps
                    .iter()
                    .take(count)
                    .next_back()
                    .copied()
                    .unwrap_or_default()
            }),
        }
    }
}

#[derive(PartialEq)]
struct Inputs {
    record: Option<Same<Record>>,
    specs: Vec<RunSpec>,
    target: Option<String>,
    subtopics: Subtopics,
    judgments: Option<Same<Judgments>>,
}

/// The comparison of the runs in view. While they are being recorded anew it is the one before,
/// so that the page does not jump under the pointer.
#[hook]
pub(super) fn use_comparison(app: &App) -> Option<Same<Comparison>> {
    let inputs = Inputs {
        record: app
            .record
            .as_ref()
            .filter(|_| app.is_ready())
            .map(Same::from),
        specs: app.view.compare.runs(),
        target: app.target().map(str::to_owned),
        subtopics: app.view.subtopics,
        judgments: app.judgments().cloned(),
    };
    let fresh = use_memo(inputs, |inputs| inputs.compare().map(Same::new));
    let shown = use_memo(app.view.source.clone(), |_| std::cell::RefCell::new(None));
    if fresh.is_some() {
        shown.replace(Option::clone(&fresh));
    }
    shown.borrow().clone()
}

impl Inputs {
    fn compare(&self) -> Option<Comparison> {
        let record = self.record.as_ref()?;
        let runs: Vec<_> = self
            .specs
            .iter()
            .map(|spec| record.run(spec))
            .collect::<Option<_>>()?;
        let texts: Vec<_> = runs.iter().map(|run| texts(run)).collect();
        let mut compared = Vec::new();
        for run in runs {
            compared.push(self.measure(run, unique(run.label(), &compared), record.window()));
        }
        Some(Comparison {
            runs: compared,
            echoes: Echoes::new(&texts),
            target: self.target.clone().map(AttrValue::from),
        })
    }

    fn measure(&self, run: &Rc<Run>, label: String, window: (Time, Time)) -> Compared {
        let coverage = (self.target.as_ref())
            .map(|target| Coverage::new(target, self.subtopics, window, texts(run)));
        let curve = |value: fn(&Overlap) -> f64| {
            let steps = coverage.iter().flat_map(|coverage| &coverage.steps);
            Same::new(
                steps
                    .map(|(time, overlap)| (*time, value(overlap)))
                    .collect(),
            )
        };
        let places = run
            .entries
            .iter()
            .map(|entry| &entry.update)
            .map(|update| (update.time, update.doc.as_str(), update.position));
        Compared {
            label,
            run: run.into(),
            recall: curve(|overlap| overlap.cumulative_recall),
            precision: curve(|overlap| overlap.cumulative_precision),
            judged: (self.judgments.as_ref())
                .map(|judgments| metrics::judged_steps(judgments, places)),
            coverage,
        }
    }
}

fn texts(run: &Run) -> Vec<(Time, &str)> {
    run.entries
        .iter()
        .map(|entry| (entry.update.time, entry.update.text.as_str()))
        .collect()
}

fn unique(label: String, earlier: &[Compared]) -> String {
    let is_taken = earlier.iter().any(|compared| compared.label == label);
    if is_taken {
        format!("{label} ({})", earlier.len() + 1)
    } else {
        label
    }
}
