//! What the Experiment tab knows, and every change to it. A failed or cancelled task loses nothing.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    experiment::results::Row,
    model::Model,
    updater::RunSpec,
    web::{
        base::{files::Files, same::Same},
        worker::lab::{Measured, OwnModel, Results, Stage},
    },
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Bench {
    /// The events that the results are of.
    pub events: Option<Events>,
    pub results: Same<Results>,
    pub models: Vec<Same<OwnModel>>,
    /// The stage of the task under way, and how much of that stage is done.
    pub progress: Option<(String, f32)>,
    pub problem: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Events {
    pub files: Files,
    pub are_demos: bool,
}

pub(super) enum Step {
    Start,
    Progress(Stage),
    Tabulated(Events, Results),
    Measured(Measured),
    Fail(String),
    Cancel,
}

impl Reducible for Bench {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let mut bench = Self {
            progress: None,
            problem: None,
            ..Rc::unwrap_or_clone(self)
        };
        match step {
            Step::Start => bench.progress = Some(("Starting".to_owned(), 0.0)),
            Step::Cancel => {}
            Step::Fail(problem) => bench.problem = Some(problem),
            Step::Progress(stage) => bench.progress = Some(stage),
            Step::Tabulated(events, results) => {
                (bench.events, bench.results) = (Some(events), Same::new(results));
                for model in &mut bench.models {
                    Rc::make_mut(&mut model.0).folds = None;
                }
            }
            Step::Measured((mut model, outcomes)) => {
                let table = &mut Rc::make_mut(&mut bench.results.0).table;
                model.name = table.push(&model.name, model.pool, outcomes);
                bench.models.push(Same::new(model));
            }
        }
        Rc::new(bench)
    }
}

impl Bench {
    /// The user's model behind a row.
    pub fn own(&self, row: &Row) -> Option<&OwnModel> {
        self.models
            .iter()
            .map(|model| &**model)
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
