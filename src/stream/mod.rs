//! Events, documents and the readers of every file format.

mod document;
mod event;
mod time;

pub use document::Document;
pub(crate) use document::{Body, Sentence};
pub use event::Event;
pub use time::Time;
