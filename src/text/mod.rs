//! Words, sentences, the vocabulary and sparse vectors, and what each language's words mean to a rule.

pub(crate) mod abridged;
mod class;
mod classifier;
mod detect;
mod dictionary;
mod english;
pub(crate) mod escape;
pub(crate) mod figures;
mod glossary;
mod keyed;
mod language;
mod learned;
mod lexicon;
#[cfg(feature = "web")]
pub(crate) mod pattern;
pub(crate) mod sentences;
#[cfg(feature = "readers")]
pub(crate) mod sheet;
mod tagged;
pub(crate) mod vector;
pub(crate) mod vocabulary;
pub(crate) mod words;

pub(crate) use self::{
    class::Class,
    classifier::{Classifier, Note, likeliest, one_of},
    glossary::Gloss,
    keyed::keyed,
    language::Language,
    learned::learned,
    lexicon::Lexicon,
    tagged::Tagged,
};
