//! Following an event while it happens, for both the page and the command line.
//!
//! Nothing here has a clock or a network. A front end asks the [`Poller`] which requests are due,
//! makes them, and reads each [`Reply`] into a [`Harvest`]. The [`Holding`] gathers those, and the
//! [`Journal`] turns what is new into lines of a stream file, and [`Playback`] turns those lines into documents for the updater. The
//! updater only ever sees the journal, so a follow that is resumed from it repeats itself exactly.

mod address;
mod bookmark;
pub(crate) mod gdelt;
mod harvest;
mod holding;
mod http;
mod journal;
mod playback;
mod poller;
pub(crate) mod posts;
mod reading;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod wikipedia;

pub(crate) use address::{Address, AddressError, AddressParts};
pub(crate) use bookmark::{Bookmark, is_stream_file};
pub(crate) use harvest::Harvest;
pub(crate) use holding::Holding;
pub(crate) use http::{Origin, Reply, Request, SIZE_LIMIT, TIME_LIMIT_SECONDS, Trouble};
pub(crate) use journal::{Journal, Reached, stream_file};
pub(crate) use playback::Playback;
pub(crate) use poller::{DEFAULT_PAUSE_SECONDS, Poller, Watch};
pub(crate) use reading::Reading;
pub(crate) use source::Subscription;
