//! Words, sentences, the vocabulary and sparse vectors.

pub(crate) mod lexicon;
pub(crate) mod prose;
pub(crate) mod sentences;
#[cfg(feature = "readers")]
pub(crate) mod sheet;
pub(crate) mod vector;
pub(crate) mod vocabulary;
pub(crate) mod words;
