//! Finding an update in the feed.

use gloo::timers::callback::Timeout;

use super::{dom, windowed};

/// Long enough for the rows around a new scroll position to be drawn.
const MILLIS_TO_SETTLE: u32 = 80;

/// Scrolls the feed to an update, even one that is too far away to have been drawn.
pub(crate) fn reveal_update(index: usize) {
    let row = move || dom::find(&format!("#update-{index}"));
    match (row(), dom::find(".windowed")) {
        (Some(row), _) => dom::reveal(&row),
        (None, Some(list)) => windowed::approach(&list, index),
        (None, None) => return,
    }
    Timeout::new(MILLIS_TO_SETTLE, move || row().iter().for_each(dom::reveal)).forget();
}
