//! The record as the user's rulings leave it. The measures read the record itself.

mod brief;
mod feed;

pub(crate) use self::{
    brief::EditedBrief,
    feed::{EditedFeed, Remark},
};
use super::view::rulings::Cited;
use crate::web::worker::record::{Place, Record};

/// Where a cited sentence is, if its document is in the stream as that is now read.
fn place(record: &Record, cited: &Cited) -> Option<Place> {
    Some((
        record.arrivals.find(&cited.doc, cited.time)?,
        cited.position,
    ))
}
