//! The work of the Experiment tab, which runs in the lab.

use std::{collections::BTreeSet, error::Error};

use serde::{Deserialize, Serialize};

use crate::{
    experiment::{
        self, Case, Kind, Recipe,
        results::{
            Baseline, Contender, DEFAULT_FOLDS, Folds, Outcome, Protocol, Table, evaluate, events,
        },
    },
    model::{Model, Pool},
    stream::Source,
    updater::Settings,
};

type Failure = Box<dyn Error>;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// Measures the shipped models, the baselines and the user's own models.
    Tabulate(Vec<OwnModel>),
    /// Trains a cascade on the features with these keys, and measures it.
    Train {
        name: String,
        features: Vec<String>,
        pool: Pool,
    },
    /// Measures the model in the last of the files.
    Load,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Response {
    Progress(String, f32),
    Tabulated(Results),
    Measured(OwnModel, Vec<Outcome>),
    Failed(String),
}

/// The table, and what it was made from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    pub table: Table,
    /// For each event, the name of its file.
    pub files: Vec<String>,
    pub stories: usize,
    /// Why each other file was not used.
    pub left_out: Vec<String>,
}

/// A model that the user trained or loaded.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnModel {
    pub name: String,
    pub pool: Pool,
    pub json: String,
    pub origin: String,
    /// Into how many folds the events were dealt for its row, if they were.
    pub folds: Option<usize>,
}

pub(crate) fn serve(
    request: Request,
    files: Vec<Box<dyn Source>>,
    reply: &mut dyn FnMut(Response),
) {
    let mut lab = Lab { reply };
    let answer = match request {
        Request::Tabulate(own) => lab.tabulate(files, &own),
        Request::Train {
            name,
            features,
            pool,
        } => lab.train(files, name, &features, pool),
        Request::Load => lab.load(files),
    };
    reply(answer.unwrap_or_else(|error| Response::Failed(error.to_string())));
}

struct Lab<'a> {
    reply: &'a mut dyn FnMut(Response),
}

impl Lab<'_> {
    fn tabulate(
        &mut self,
        files: Vec<Box<dyn Source>>,
        own: &[OwnModel],
    ) -> Result<Response, Failure> {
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
            contenders.push(Contender::Model(Settings::new(Model::from_json(
                &model.json,
            )?)));
        }
        let by_event = self.measure(&cases, |_| &contenders);
        results.table = Table::new(
            String::new(),
            &cases.iter().collect::<Vec<_>>(),
            rows,
            by_event,
        );
        Ok(Response::Tabulated(results))
    }

    /// The model is trained on every event. Its row comes from models that each left some out,
    /// if there are enough stories to leave any out.
    fn train(
        &mut self,
        files: Vec<Box<dyn Source>>,
        name: String,
        features: &[String],
        pool: Pool,
    ) -> Result<Response, Failure> {
        let (cases, _) = self.read(files)?;
        let all: Vec<_> = cases.iter().collect();
        let mut recipe = Recipe::named("all", pool)?;
        recipe.name = name;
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
            features.len(),
            cases.len()
        );
        let model = OwnModel {
            name: recipe.name,
            pool,
            json,
            origin,
            folds: folds.map(|folds| folds.count()),
        };
        Ok(Response::Measured(model, outcomes.concat()))
    }

    fn load(&mut self, mut files: Vec<Box<dyn Source>>) -> Result<Response, Failure> {
        let file = files.pop().ok_or("No model file was chosen.")?;
        let json = crate::stream::read_text(&*file)?;
        let model = Model::from_json(&json).map_err(|error| format!("{}: {error}", file.name()))?;
        let own = OwnModel {
            name: model.name().to_owned(),
            pool: model.pool(),
            json: model.to_json(),
            origin: format!("from {}", file.name()),
            folds: None,
        };
        let (cases, _) = self.read(files)?;
        let contender = [Contender::Model(Settings::new(model))];
        Ok(Response::Measured(
            own,
            self.measure(&cases, |_| &contender).concat(),
        ))
    }

    fn read(&mut self, files: Vec<Box<dyn Source>>) -> Result<(Vec<Case>, Results), Failure> {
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
            evaluate(case, contenders(case), Protocol::default())
        };
        cases.iter().enumerate().map(measure).collect()
    }

    fn progress(&mut self, stage: &str, done: f32, total: usize) {
        (self.reply)(Response::Progress(stage.to_owned(), done / total as f32));
    }
}
