//! What the Experiment tab knows, and every change to it. A failed or cancelled task loses nothing.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    experiment::results::{ForeignRuns, Row},
    model::Model,
    updater::{Brought, RunSpec},
    web::{
        base::{files::Files, same::Same},
        state::work::Events,
        worker::lab::{Measured, OwnModel, Results, Stage},
    },
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Bench {
    /// The files that the results are of.
    pub files: Option<Files>,
    /// The user's events, unless those files are the demos.
    pub events: Option<Events>,
    pub results: Same<Results>,
    /// The user's models, each of which has a row.
    pub models: Rc<Vec<OwnModel>>,
    pub tables: Brought,
    pub progress: Option<Stage>,
    pub problem: Option<String>,
}

pub(super) enum Step {
    Progress(Stage),
    Done(Box<Bench>),
    Fail(String),
    Cancel,
}

impl Reducible for Bench {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let (bench, progress, problem) = match step {
            Step::Progress(stage) => (Rc::unwrap_or_clone(self), Some(stage), None),
            Step::Done(bench) => (*bench, None, None),
            Step::Fail(problem) => (Rc::unwrap_or_clone(self), None, Some(problem)),
            Step::Cancel => (Rc::unwrap_or_clone(self), None, None),
        };
        Rc::new(Self {
            progress,
            problem,
            ..bench
        })
    }
}

impl Bench {
    /// The same with a row for one more model.
    pub fn with(mut self, (mut model, outcomes): Measured) -> Self {
        let table = &mut Rc::make_mut(&mut self.results.0).table;
        model.name = table.push(&model.name, model.pool, outcomes);
        Rc::make_mut(&mut self.models).push(model);
        self
    }

    /// The user's model behind a row.
    pub fn own(&self, row: &Row) -> Option<&OwnModel> {
        self.models
            .iter()
            .find(|model| model.name == row.model && model.pool == row.pool)
    }

    /// The run behind a row's figure for one event. A baseline has none, nor has a model that was left out of it.
    pub fn spec(&self, row: &Row, event: &str) -> Option<RunSpec> {
        match self.own(row) {
            Some(own) => self.spec_of(own, event).filter(|_| own.held_out.is_none()),
            None => Model::NAMES.contains(&row.model.as_str()).then(|| RunSpec {
                model: row.model.clone(),
                pool: row.pool,
                ..RunSpec::default()
            }),
        }
    }

    /// `None` for runs made elsewhere that have no file for the event of this name.
    pub fn spec_of(&self, own: &OwnModel, event: &str) -> Option<RunSpec> {
        let plain = RunSpec {
            model: own.json.clone(),
            pool: own.pool,
            ..RunSpec::default()
        };
        Some(match (own.made.is_empty(), own.needs.is_empty()) {
            (true, true) => plain,
            (true, false) => RunSpec {
                tables: self.tables.clone(),
                ..plain
            },
            (false, _) => {
                let file = ForeignRuns::file_for(&own.made, event)?;
                RunSpec {
                    model: own.name.clone(),
                    made: Some(file.clone().into()),
                    ..plain
                }
            }
        })
    }
}
