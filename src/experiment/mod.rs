//! Training, threshold tuning and tables of results.

mod case;
pub(crate) mod results;
mod train;

pub(crate) use case::Case;
pub(crate) use train::{Kind, Recipe, train};
