//! Measuring and training models on a folder of events.

use std::{collections::BTreeSet, error::Error, rc::Rc};

use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    experiment::{
        self, Case, Kind, Recipe,
        results::{
            Baseline, Contender, DEFAULT_FOLDS, Folds, ForeignRuns, Outcome, Protocol, Table,
            evaluate, events,
        },
    },
    metrics::Judgments,
    model::{Model, Pool},
    revision::TextFile,
    updater::{Brought, Settings, Tables},
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

type Refusal = Box<dyn Error>;

/// What is being done, and how much of that is done.
pub(crate) type Stage = (String, f32);

/// A model, and how it did on each event.
pub(crate) type Measured = (OwnModel, Vec<Outcome>);

/// Measures the shipped models, the baselines and the user's own models, with the tables of their own features.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tabulate(pub Vec<OwnModel>, pub Brought);

impl Task for Tabulate {
    type Program = Request;
    type Progress = Stage;
    type Output = Results;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, Stage>,
    ) -> Result<Self::Output, Failure> {
        Ok(Lab(reporter.send, self.1).tabulate(files, &self.0)?)
    }
}

/// Trains a cascade on the features with these keys, and measures it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Train {
    pub name: String,
    pub features: Vec<String>,
    pub outside: Vec<String>,
    pub tables: Brought,
    pub pool: Pool,
}

impl Task for Train {
    type Program = Request;
    type Progress = Stage;
    type Output = Measured;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, Stage>,
    ) -> Result<Self::Output, Failure> {
        Ok(Lab(reporter.send, self.tables.clone()).train(files, self)?)
    }
}

/// Measures the model in the last of the files.
#[derive(Serialize, Deserialize)]
pub(crate) struct LoadModel(pub Brought);

impl Task for LoadModel {
    type Program = Request;
    type Progress = Stage;
    type Output = Measured;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, Stage>,
    ) -> Result<Self::Output, Failure> {
        Ok(Lab(reporter.send, self.0).load(files)?)
    }
}

/// Measures the runs in these files, which were made elsewhere by the system of this name.
#[derive(Serialize, Deserialize)]
pub(crate) struct AddRuns(pub String, pub Brought);

impl Task for AddRuns {
    type Program = Request;
    type Progress = Stage;
    type Output = Measured;

    async fn run(
        self,
        _: &mut (),
        files: Sources,
        reporter: &mut Reporter<'_, Stage>,
    ) -> Result<Self::Output, Failure> {
        Ok(Lab(reporter.send, Brought::default()).add_runs(files, self.0, self.1)?)
    }
}

/// The table, and what it was made from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    pub table: Table,
    /// For each event, the name of its file.
    pub files: Vec<String>,
    /// And its judgments.
    pub judgments: Vec<Option<Rc<Judgments>>>,
    pub stories: usize,
    /// Why each other file was not used.
    pub left_out: Vec<String>,
    /// The names of the user's own features, or why their tables do not fit these events.
    pub outside: Vec<String>,
    pub unfit: Option<String>,
}

/// A model that the user trained or loaded, or runs that were made elsewhere.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnModel {
    pub name: String,
    pub pool: Pool,
    pub json: String,
    pub origin: String,
    /// Into how many folds the events that it was trained on were dealt, and how the models that
    /// left each out did. This is its row for as long as the events stay the same.
    pub held_out: Option<(usize, Vec<Outcome>)>,
    /// The outside features that it needs.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The files of the runs, in which case there is no model.
    #[serde(default)]
    pub made: Brought,
}

/// Where progress goes, and the tables of the user's own features.
struct Lab<'a>(&'a mut dyn FnMut(Stage), Brought);

impl Lab<'_> {
    fn tabulate(&mut self, files: Sources, own: &[OwnModel]) -> Result<Results, Refusal> {
        let (cases, mut results) = self.read(files)?;
        let (mut rows, mut contenders) = (Vec::new(), Vec::new());
        for pool in Pool::ALL {
            for name in Model::NAMES {
                rows.push((name, pool));
                let settings = Settings::new(Model::shipped(name, pool)?);
                contenders.push(Contender::Model(Settings { pool, ..settings }));
            }
            for baseline in Baseline::ALL {
                rows.push((baseline.name(), pool));
                contenders.push(Contender::Baseline(baseline, pool));
            }
        }
        for model in own {
            rows.push((&model.name, model.pool));
            contenders.push(if model.made.is_empty() {
                Contender::Model(Settings::new(Model::parse(&model.json)?))
            } else {
                let runs = ForeignRuns::read(&model.name, &model.made, &Vec::from_iter(&cases));
                let runs = runs.map_err(|error| results.left_out.push(error.to_string()));
                Contender::Foreign(runs.unwrap_or_default().into())
            });
        }
        let by_event = self.measure(&cases, |_| &contenders);
        results.table = Table::new(
            String::new(),
            &cases.iter().collect::<Vec<_>>(),
            rows,
            by_event,
        );
        for (row, model) in results.table.rows.iter_mut().rev().zip(own.iter().rev()) {
            let held_out = model.held_out.iter().map(|(_, outcomes)| outcomes);
            for outcomes in held_out.filter(|outcomes| outcomes.len() == cases.len()) {
                row.outcomes.clone_from(outcomes);
            }
        }
        Ok(results)
    }

    /// The model is trained on every event. Its row comes from models that each left some out,
    /// if there are enough stories to leave any out.
    fn train(
        &mut self,
        files: Sources,
        Train {
            name,
            features,
            outside,
            pool,
            ..
        }: Train,
    ) -> Result<Measured, Refusal> {
        let (cases, _) = self.read(files)?;
        let all: Vec<_> = cases.iter().collect();
        let mut recipe = Recipe::named("all", pool)?;
        (recipe.name, recipe.outside) = (name, outside);
        recipe.kind = Kind::Cascade(features.iter().filter_map(|key| key.parse().ok()).collect());

        let folds = Folds::new(cases.iter().map(Case::story), DEFAULT_FOLDS).ok();
        let held_out = folds
            .iter()
            .flat_map(|folds| (0..folds.count()).map(|fold| folds.training(fold, &all)));
        let sets: Vec<_> = held_out.chain([all.clone()]).collect();
        let (mut contenders, mut json) = (Vec::new(), String::new());
        for (done, set) in sets.iter().enumerate() {
            let mut progress = |part| self.progress("Training", done as f32 + part, sets.len());
            let model = experiment::train(&recipe, set, &mut progress)?;
            json = model.to_json();
            contenders.push([Contender::Model(Settings::new(model))]);
        }
        let outcomes = self.measure(&cases, |case| {
            &contenders[folds.as_ref().map_or(0, |folds| folds.of(case))]
        });
        let origin = format!(
            "{} features, trained on {} events",
            features.len() + recipe.outside.len(),
            cases.len()
        );
        let model = OwnModel {
            name: recipe.name,
            pool,
            json,
            origin,
            held_out: folds.map(|folds| (folds.count(), outcomes.concat())),
            needs: recipe.outside,
            made: Brought::default(),
        };
        Ok((model, outcomes.concat()))
    }

    fn load(&mut self, mut files: Sources) -> Result<Measured, Refusal> {
        let file = files.pop().ok_or("No model file was chosen.")?;
        let json = crate::stream::read_text(&*file)?;
        let model = Model::parse(&json).map_err(|error| format!("{}: {error}", file.name()))?;
        let own = OwnModel {
            name: model.name().to_owned(),
            pool: model.pool(),
            json: model.to_json(),
            origin: format!("from {}", file.name()),
            needs: model.needs(),
            ..OwnModel::default()
        };
        let (cases, _) = self.read(files)?;
        let settings = Settings::new(model).with_outside(cases[0].outside.clone());
        let contender =
            [Contender::Model(settings.map_err(|error| {
                format!("{}: {error}. Add that first.", file.name())
            })?)];
        Ok((own, self.measure(&cases, |_| &contender).concat()))
    }

    fn add_runs(
        &mut self,
        files: Sources,
        name: String,
        made: Brought,
    ) -> Result<Measured, Refusal> {
        let (cases, _) = self.read(files)?;
        let contender = [Contender::Foreign(
            ForeignRuns::read(&name, &made, &Vec::from_iter(&cases))?.into(),
        )];
        let is_used = |file: &&TextFile| {
            cases
                .iter()
                .any(|case| ForeignRuns::file_for(&made, &case.name) == Some(file))
        };
        let made = Vec::from_iter(made.iter().filter(is_used).cloned()).into();
        let own = OwnModel {
            name,
            origin: "made elsewhere".to_owned(),
            made,
            ..OwnModel::default()
        };
        Ok((own, self.measure(&cases, |_| &contender).concat()))
    }

    fn read(&mut self, files: Sources) -> Result<(Vec<Case>, Results), Refusal> {
        let names: Vec<_> = files.iter().map(|file| file.name().to_owned()).collect();
        let (judgments, streams): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| names.iter().any(|name| events::judges(file.name(), name)));
        let judgments: Vec<_> = judgments.iter().map(Box::as_ref).collect();
        let (mut cases, mut results, count) = (Vec::new(), Results::default(), streams.len());
        for (done, stream) in streams.into_iter().enumerate() {
            self.progress("Reading events", done as f32, count);
            let file = stream.name().to_owned();
            match events::read(stream, &judgments) {
                Ok(case) => {
                    results.judgments.push(case.judgments.clone().map(Rc::new));
                    cases.push(case);
                    results.files.push(file);
                }
                Err(error) => results.left_out.push(error.to_string()),
            }
        }
        if cases.is_empty() {
            let cause = results.left_out.first().map_or("", String::as_str);
            return Err(format!("No file is an event with a target summary. {cause}").into());
        }
        let described = Tables::read(&self.1).and_then(|tables| {
            cases
                .iter_mut()
                .try_for_each(|case| case.describe(&tables))?;
            Ok(tables.names)
        });
        results.outside = described
            .map_err(|error| results.unfit = Some(error.to_string()))
            .unwrap_or_default();
        results.stories = cases.iter().map(Case::story).collect::<BTreeSet<_>>().len();
        Ok((cases, results))
    }

    fn measure<'c>(
        &mut self,
        cases: &[Case],
        contenders: impl Fn(&Case) -> &'c [Contender],
    ) -> Vec<Vec<Outcome>> {
        let measure = |(done, case)| {
            self.progress("Playing events", done as f32, cases.len());
            evaluate(
                case,
                contenders(case),
                Protocol {
                    as_opened: true,
                    ..Protocol::default()
                },
            )
        };
        cases.iter().enumerate().map(measure).collect()
    }

    fn progress(&mut self, stage: &str, done: f32, total: usize) {
        (self.0)((stage.to_owned(), done / total as f32));
    }
}
