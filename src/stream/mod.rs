//! Events, documents and the readers of every file format.
//!
//! A file passes through four stages. `formats` recognises it and cuts it into rows of named
//! cells. `mapping` finds the time, title and text among the cells. `load` gathers the files into
//! parts. `scan` and `play` put the parts in time order, less repeats and what the `sieve` holds back.

mod body;
mod cell;
mod clock;
mod dating;
pub(crate) mod delimited;
mod document;
mod error;
mod event;
mod fields;
mod formats;
mod header;
mod headline;
pub(crate) mod html;
mod index;
mod limits;
mod load;
mod mapping;
mod markdown;
pub(crate) mod markup;
mod name;
pub(crate) mod nist;
mod open;
mod options;
mod part;
mod play;
#[cfg(test)]
mod properties;
mod repeats;
mod report;
mod rows;
mod scan;
mod sieve;
mod source;
mod suggest;
mod tidy;
mod time;
mod times;
mod versions;
pub(crate) mod write;

pub(crate) use clock::Clock;
pub use document::Document;
pub(crate) use document::{Body, Medium, Sentence};
pub(crate) use error::{Preview, Problem, ReadError, Spot, Topic};
pub use event::Event;
pub(crate) use formats::{read_text, target_text};
pub(crate) use index::Item;
pub(crate) use name::name_and_extension;
pub(crate) use open::Stream;
pub(crate) use options::{Columns, DayOrder, Fetched, ReadOptions, Role};
pub(crate) use report::{Reason, Report, Skipped};
pub(crate) use sieve::keep_matching;
pub(crate) use source::{Bytes, Source};
pub use time::Time;
pub(crate) use times::{clock_of, parse_time, parse_time_in_order};
