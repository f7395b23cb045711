//! What a run is: a model, a pool, a buffer size and thresholds.

use serde::{Deserialize, Serialize};

use crate::model::{Model, ModelError, Pool, Thresholds};

/// How a run chooses its updates.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(crate) model: Model,
    pub(crate) pool: Pool,
    pub(crate) buffer: usize,
    pub(crate) thresholds: Thresholds,
}

impl Settings {
    /// The pool, buffer size and thresholds that `model` was trained with.
    pub fn new(model: Model) -> Self {
        let buffer = model.buffer().clamp(1, Model::MOST_BUFFERED);
        Self {
            pool: model.pool(),
            buffer,
            thresholds: model.thresholds(),
            model,
        }
    }
}

/// A run as a user asks for it, fit to be stored in a link or sent to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunSpec {
    /// A shipped model's name, or the text of a model file.
    pub model: String,
    pub pool: Pool,
    pub buffer: Option<usize>,
    /// Notches towards fewer (below 0) or more updates.
    pub eagerness: i8,
    /// Exact thresholds, which override `eagerness`.
    pub thresholds: Option<Thresholds>,
}

impl Default for RunSpec {
    fn default() -> Self {
        let model = Model::DEFAULT.to_owned();
        Self {
            model,
            pool: Pool::default(),
            buffer: None,
            eagerness: 0,
            thresholds: None,
        }
    }
}

impl RunSpec {
    pub fn resolve(&self) -> Result<Settings, ModelError> {
        let model = if self.model.contains('{') {
            Model::from_json(&self.model)?
        } else {
            Model::shipped(&self.model, self.pool)?
        };
        let buffer = self.buffer.unwrap_or(model.buffer());
        if !(1..=Model::MOST_BUFFERED).contains(&buffer) {
            return Err(ModelError::Buffer(buffer));
        }
        let thresholds = self.thresholds.unwrap_or(model.shifted(self.eagerness));
        Ok(Settings {
            model,
            pool: self.pool,
            buffer,
            thresholds,
        })
    }
}
