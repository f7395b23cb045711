//! How each word fared in the training events.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

/// One word's record, each figure in tenths so that the model file stays small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[i8; 4]", into = "[i8; 4]")]
pub(crate) struct Prior {
    /// The log odds that it reaches the target of a story that uses it, beside an unknown word's.
    pub reach: f32,
    /// The logarithm of how much more often it reached the target than its frequency foretold.
    pub lift: f32,
    /// The logarithm of how much more common it is in news than an unknown word.
    pub commonness: f32,
    /// The log odds that assessors found news in a sentence with it, beside any sentence's.
    pub salience: f32,
}

impl From<[i8; 4]> for Prior {
    fn from(tenths: [i8; 4]) -> Self {
        let [reach, lift, commonness, salience] = tenths.map(|tenths| f32::from(tenths) / 10.0);
        Self {
            reach,
            lift,
            commonness,
            salience,
        }
    }
}

impl From<Prior> for [i8; 4] {
    fn from(prior: Prior) -> Self {
        [prior.reach, prior.lift, prior.commonness, prior.salience]
            .map(|value| libm::roundf(value * 10.0) as i8)
    }
}

/// The words that several training stories used. Any other word has the default record.
pub(crate) type Priors = Arc<BTreeMap<String, Prior>>;
