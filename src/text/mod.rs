//! Words, sentences, the vocabulary and sparse vectors, and what each language's words mean to a rule.

mod class;
mod english;
mod glossary;
mod keyed;
mod language;
mod lexicon;
pub(crate) mod sentences;
#[cfg(feature = "readers")]
pub(crate) mod sheet;
mod tagged;
pub(crate) mod vector;
pub(crate) mod vocabulary;
pub(crate) mod words;

pub(crate) use self::{
    class::Class, glossary::Gloss, keyed::keyed, language::Language, lexicon::Lexicon,
    tagged::Tagged,
};
