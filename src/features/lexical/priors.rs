//! How each word fared in the training events.

use std::{collections::BTreeMap, sync::Arc};

use super::signals::{PRIOR_FIGURES, Prior};

/// The words that several training stories used. Any other word has the default record.
pub(crate) type Priors = Arc<BTreeMap<String, Prior>>;

/// A model file keeps each figure in tenths, so that it stays small.
impl Prior {
    pub fn tenths(self) -> [i8; PRIOR_FIGURES.len()] {
        <[f32; _]>::from(self).map(|value| libm::roundf(value * 10.0) as i8)
    }

    pub fn from_tenths(tenths: &[i8]) -> Self {
        std::array::from_fn(|at| f32::from(tenths[at]) / 10.0).into()
    }
}
