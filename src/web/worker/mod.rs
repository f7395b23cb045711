//! The work that is done off the page's own thread, and the record that it makes of a stream.

pub(crate) mod engine;
pub(crate) mod lab;
pub(crate) mod record;
pub(crate) mod thread;
