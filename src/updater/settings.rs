//! What a run is: a model, a pool, a buffer size and thresholds.

use std::sync::Arc;

use crate::{
    features::Outside,
    model::{Model, ModelError, Pool, Thresholds},
};

/// How a run chooses its updates.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(crate) model: Model,
    pub(crate) pool: Pool,
    pub(crate) buffer: usize,
    pub(crate) thresholds: Thresholds,
    pub(crate) outside: Arc<Outside>,
}

impl Settings {
    /// The pool, buffer size and thresholds that `model` was trained with.
    pub fn new(model: Model) -> Self {
        let buffer = model.buffer().clamp(1, Model::MOST_BUFFERED);
        Self {
            pool: model.pool(),
            buffer,
            thresholds: model.thresholds(),
            outside: Arc::default(),
            model,
        }
    }

    /// The same with one event's outside features, if the model needs no others.
    pub(crate) fn with_outside(self, outside: Arc<Outside>) -> Result<Self, ModelError> {
        let mut lacking = self.model.needs();
        lacking.retain(|name| !outside.names.contains(name));
        match lacking.is_empty() {
            true => Ok(Self { outside, ..self }),
            false => Err(ModelError::Needs(lacking)),
        }
    }
}
