//! Turns events with target summaries into a model.

mod cascade;
mod least_squares;
mod lexical;
mod simulation;
mod tuning;

use serde::{Deserialize, Serialize};

use super::Case;
use crate::{
    features::{Feature, FeatureSet},
    model::{Model, ModelError, Parameters, Pool, Predictor, Thresholds},
};

/// The paper's input buffer, in documents.
const DEFAULT_BUFFER: usize = 20;
/// One story each for the two models and for the thresholds.
const FEWEST_STORIES: usize = 3;

/// Which sort of model to train.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Cascade(FeatureSet),
    /// The AGK model, with the feature that is its relevance.
    Agk(Feature),
    Lexical,
    /// The lexical model, as one of the things that is weighed beside the ledger.
    Facts,
}

/// What to train.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub name: String,
    pub kind: Kind,
    pub pool: Pool,
    pub buffer: usize,
    /// The outside features that a cascade has beside its own.
    pub outside: Vec<String>,
}

impl Recipe {
    /// The recipe of the shipped model of this name.
    pub fn named(name: &str, pool: Pool) -> Result<Self, ModelError> {
        let kind = match name {
            "facts" => Kind::Facts,
            "lexical" => Kind::Lexical,
            "stationary" => Kind::Cascade(FeatureSet::stationary()),
            "non-stationary" => Kind::Cascade(FeatureSet::non_stationary()),
            "all" => Kind::Cascade(FeatureSet::all()),
            "agk" => Kind::Agk(Feature::BufferRelevance),
            "agk-document" => Kind::Agk(Feature::DocumentRelevance),
            _ => return Err(ModelError::UnknownModel(name.to_owned())),
        };
        Ok(Self {
            name: name.to_owned(),
            kind,
            pool,
            buffer: DEFAULT_BUFFER,
            outside: Vec::new(),
        })
    }

    /// A model made to this recipe, with its thresholds still to be tuned.
    fn model(&self, predictor: Predictor, steps: Thresholds, cases: &[&Case]) -> Model {
        Model::new(Parameters {
            name: self.name.clone(),
            pool: self.pool,
            buffer: self.buffer,
            trained_on: stories(cases),
            thresholds: Thresholds::default(),
            steps,
            predictor,
        })
    }
}

/// Why no model could be trained.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainError {
    #[error(
        "training needs at least {FEWEST_STORIES} different stories, one each for the two models and the thresholds, and found {0}"
    )]
    TooFewStories(usize),
    #[error("{0} has no target summary to learn from")]
    NoTarget(String),
    #[error("choose at least one feature")]
    NoFeatures,
    #[error("these events have too few sentences to learn from")]
    TooFewExamples,
    #[error(transparent)]
    Model(#[from] ModelError),
}

/// Trains a model on `cases`. `progress` hears the fraction done.
pub(crate) fn train(
    recipe: &Recipe,
    cases: &[&Case],
    progress: &mut dyn FnMut(f32),
) -> Result<Model, TrainError> {
    if !(1..=Model::MOST_BUFFERED).contains(&recipe.buffer) {
        return Err(ModelError::Buffer(recipe.buffer).into());
    }
    if let Some(case) = cases.iter().find(|case| case.target().is_empty()) {
        return Err(TrainError::NoTarget(case.name.clone()));
    }
    let found = stories(cases).len();
    if found < FEWEST_STORIES {
        return Err(TrainError::TooFewStories(found));
    }
    match recipe.kind {
        Kind::Cascade(features) => cascade::learned(recipe, features, cases, progress),
        Kind::Lexical => lexical::train(recipe, cases, progress),
        Kind::Facts => {
            lexical::train(recipe, cases, progress).map(|model| model.keeping_facts(&recipe.name))
        }
        Kind::Agk(relevance) => cascade::agk(recipe, relevance, cases, progress),
    }
}

/// The distinct stories of `cases`, in order.
fn stories(cases: &[&Case]) -> Vec<String> {
    let mut stories: Vec<_> = cases.iter().map(|case| case.story()).collect();
    stories.sort();
    stories.dedup();
    stories
}
