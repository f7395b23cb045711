//! Words, sentences, the vocabulary and sparse vectors.

pub(crate) mod lexicon;
pub(crate) mod sentences;
pub(crate) mod sheet;
pub(crate) mod vector;
pub(crate) mod vocabulary;
pub(crate) mod words;
