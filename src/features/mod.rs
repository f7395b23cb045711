//! What the models know about a sentence.
//!
//! A document is tokenised once ([`Tokenizer`]) and analysed once ([`Analyzer`]) into an
//! [`Article`] with its stationary features. The [`InputBuffer`] and each run's [`Delivered`]
//! keep the rest up to date as articles come and go. [`Feature`] names and explains them all.

mod article;
mod bm25f;
mod buffer;
mod delivered;
mod elsewhere;
mod graph;
pub(crate) mod lexical;
mod lexrank;
pub(crate) mod maths;
mod outside;
mod row;
mod signal;
mod stationary;
mod sumcf;
mod table;
mod tokens;

pub(crate) use article::{Article, Candidate};
pub(crate) use buffer::InputBuffer;
pub(crate) use delivered::Delivered;
pub(crate) use outside::Outside;
pub(crate) use row::Row;
pub(crate) use signal::{Signal, signals};
pub(crate) use stationary::Analyzer;
pub(crate) use table::{Family, Feature, FeatureSet};
pub(crate) use tokens::{MOST_CANDIDATES, Query, Tokenized, Tokenizer};
