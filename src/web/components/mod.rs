//! Parts that more than one tab draws. They hold no state of the run; they only show it.

mod choice;
mod dialog;
mod drop_zone;
mod feed;
pub(crate) mod icon;
mod progress;
mod run_controls;
mod source_link;
mod target_text;
mod timeline;
mod transport;
mod update_row;
mod windowed;

pub(crate) use choice::Choice;
pub(crate) use dialog::Dialog;
pub(crate) use drop_zone::{DropZone, FilePicker, use_drop_target};
pub(crate) use feed::{Feed, reveal_update};
pub(crate) use icon::Icon;
pub(crate) use progress::Progress;
pub(crate) use run_controls::{Eagerness, RunControls, model_label};
pub(crate) use source_link::SourceLink;
pub(crate) use target_text::{Mark, TargetText};
pub(crate) use timeline::{Curve, Lane, Timeline};
pub(crate) use transport::{Transport, ZOOM_STEP};
pub(crate) use update_row::UpdateRow;
pub(crate) use windowed::Windowed;

/// The CSS class that sets `--run` to one of the six colours.
pub(crate) fn run_class(color: usize) -> String {
    format!("run-{color}")
}
