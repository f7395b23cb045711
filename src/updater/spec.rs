//! A run as a user asks for it, fit to be stored in a link or sent to the worker.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{
    model::{Model, ModelError, Pool, Thresholds},
    revision::TextFile,
};

/// Files that the user brought. They are shared, as a view is copied at every tick of the clock.
pub(crate) type Brought = Arc<Vec<TextFile>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunSpec {
    /// A shipped model's name, or the text of a model file. Of a run made elsewhere, its name.
    pub model: String,
    pub pool: Pool,
    pub buffer: Option<usize>,
    /// Notches towards fewer (below 0) or more updates.
    pub eagerness: i8,
    /// Exact thresholds, which override `eagerness`.
    pub thresholds: Option<Thresholds>,
    /// The tables of the outside features that the model needs.
    pub tables: Brought,
    /// The file of a run made elsewhere.
    pub made: Option<Arc<TextFile>>,
}

impl Default for RunSpec {
    fn default() -> Self {
        Self {
            model: Model::DEFAULT.to_owned(),
            pool: Pool::default(),
            buffer: None,
            eagerness: 0,
            thresholds: None,
            tables: Brought::default(),
            made: None,
        }
    }
}

impl RunSpec {
    /// Its settings, but for any outside features.
    pub fn resolve(&self) -> Result<Settings, ModelError> {
        let model = if self.model.contains('{') {
            Model::parse(&self.model)?
        } else {
            Model::shipped(&self.model, self.pool)?
        };
        let buffer = self.buffer.unwrap_or(model.buffer());
        if !(1..=Model::MOST_BUFFERED).contains(&buffer) {
            return Err(ModelError::Buffer(buffer));
        }
        Ok(Settings {
            pool: self.pool,
            buffer,
            thresholds: self.thresholds.unwrap_or(model.shifted(self.eagerness)),
            ..Settings::new(model)
        })
    }

    /// Whether it can be played on any stream.
    pub fn is_portable(&self) -> bool {
        self.made.is_none() && self.tables.is_empty()
    }
}
