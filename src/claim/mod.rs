//! What one sentence says.

pub(crate) mod cues;
pub(crate) mod fitness;
pub(crate) mod milestone;
pub(crate) mod numbers;
pub(crate) mod past;
pub(crate) mod tokens;
pub(crate) mod tolls;
