//! What the lexical model knows about a sentence and each of its words.
//!
//! [`Priors`] say how words fared in the training events; a [`Witness`] adds what the stream has
//! shown so far. [`SENTENCE_SIGNALS`] and [`WORD_SIGNALS`] name and explain the results.

mod copies;
mod evidence;
mod priors;
mod signals;
mod usage;
mod witness;

pub(crate) use evidence::Evidence;
pub(crate) use priors::Priors;
pub(crate) use signals::{
    BONUSES, OfWorth, PRIOR_FIGURES, Prior, SENTENCE_SIGNALS, SentenceSignals, WORD_SIGNALS,
    WordSignals,
};
pub(crate) use witness::Witness;
