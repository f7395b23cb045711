//! Training, threshold tuning and tables of results.

pub(crate) mod results;
