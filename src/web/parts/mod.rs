//! Parts that more than one tab draws, and that read or change the page's state.

pub(crate) mod badges;
pub(crate) mod brought;
mod comparing;
pub(crate) mod credit;
mod drop_zone;
mod feed;
pub(crate) mod import;
mod overview;
mod reader;
mod run_controls;
mod side_by_side;
mod target_text;
mod timeline;
mod transport;
mod update_row;
mod zone;

pub(crate) use badges::Badges;
pub(crate) use comparing::use_comparison;
pub(crate) use drop_zone::{DropZone, FilePicker, use_drop_target};
pub(crate) use feed::Feed;
pub(crate) use reader::{Reader, use_reports};
pub(crate) use run_controls::{Eagerness, RunControls, model_label};
pub(crate) use side_by_side::SideBySide;
pub(crate) use target_text::{Mark, TargetText};
pub(crate) use timeline::{Curve, Lane, Timeline};
pub(crate) use transport::{Transport, ZOOM_STEP, show_shortcuts};
pub(crate) use zone::ZoneField;
