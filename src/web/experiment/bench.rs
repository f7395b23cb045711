//! What the Experiment tab knows, and every change to it. A failed or cancelled task loses nothing.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    experiment::results::Row,
    model::Model,
    updater::RunSpec,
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

    /// The run that a row stands for. A baseline has none.
    pub fn spec(&self, row: &Row) -> Option<RunSpec> {
        let shipped = || RunSpec {
            model: row.model.clone(),
            pool: row.pool,
            ..RunSpec::default()
        };
        self.own(row)
            .map(OwnModel::spec)
            .or_else(|| Model::NAMES.contains(&row.model.as_str()).then(shipped))
    }
}

impl OwnModel {
    pub(super) fn spec(&self) -> RunSpec {
        RunSpec {
            model: self.json.clone(),
            pool: self.pool,
            ..RunSpec::default()
        }
    }
}
