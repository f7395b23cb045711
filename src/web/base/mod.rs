//! Drawing and browser helpers that know nothing of the page's state or of its tabs.

mod choice;
pub(crate) mod demos;
mod dialog;
pub(crate) mod dom;
pub(crate) mod download;
mod entry;
pub(crate) mod escape;
pub(crate) mod files;
pub(crate) mod format;
pub(crate) mod hooks;
pub(crate) mod icon;
pub(crate) mod marks;
pub(crate) mod measure_cell;
mod progress;
mod reveal;
pub(crate) mod same;
mod source_link;
pub(crate) mod store;
mod windowed;
pub(crate) mod zones;

pub(crate) use choice::Choice;
pub(crate) use dialog::Dialog;
pub(crate) use entry::Entry;
pub(crate) use icon::Icon;
pub(crate) use progress::Progress;
pub(crate) use reveal::reveal_update;
pub(crate) use source_link::SourceLink;
pub(crate) use windowed::Windowed;

/// The grey that follows the runs' own colours.
pub(crate) const NEUTRAL: usize = 6;

/// The CSS class that sets `--run` to one of the six colours.
pub(crate) fn run_class(color: usize) -> String {
    format!("run-{color}")
}

/// A length as an SVG attribute.
pub(crate) fn px(length: f64) -> String {
    format!("{length:.1}")
}
