//! Following an event while it happens.
//!
//! A `session` fetches on this thread, has replies read by a worker, and adds what is new
//! to a journal in the browser's store. The state holds that journal as the stream's one file, and
//! the worker plays each part that is added to it.

mod attention;
mod draft;
mod net;
mod notify;
mod preferences;
mod session;
mod start;
mod store;
mod strip;
mod tally;
mod troubles;
mod unread;
mod wikipedia;

pub(crate) use attention::{Bar, Provider};
pub(crate) use draft::searching_anew;
pub(crate) use start::Start;
pub(crate) use strip::Strip;
pub(crate) use tally::Tally;
pub(crate) use wikipedia::TargetSource;
