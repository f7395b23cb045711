//! Words, sentences, the vocabulary and sparse vectors.

pub(crate) mod sentences;
pub(crate) mod sheet;
pub(crate) mod words;
