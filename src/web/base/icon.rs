//! Line icons on a grid of 24, as SVG paths.

use yew::prelude::*;

pub(crate) const LOGO: &str = "M4 6h16M4 12h10M4 18h4";
pub(crate) const PLAY: &str = "M8 5l11 7-11 7z";
pub(crate) const PAUSE: &str = "M8 5v14M16 5v14";
pub(crate) const PREVIOUS: &str = "M15 6l-6 6 6 6";
pub(crate) const NEXT: &str = "M9 6l6 6-6 6";
pub(crate) const TO_START: &str = "M6 6v12M18 6l-8 6 8 6z";
pub(crate) const TO_END: &str = "M18 6v12M6 6l8 6-8 6z";
pub(crate) const PLUS: &str = "M12 6v12M6 12h12";
pub(crate) const MINUS: &str = "M6 12h12";
pub(crate) const FIT: &str = "M3 6v12M21 6v12M7 12h10M10 9l-3 3 3 3M14 9l3 3-3 3";
pub(crate) const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub(crate) const OPEN: &str = "M3 6h6l2 2h10v11H3z";
pub(crate) const DROP: &str = "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4";
pub(crate) const EDIT: &str = "M4 20l1-4L16 5l3 3L8 19z";
pub(crate) const KEYBOARD: &str = "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8";

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// One of this module's constants, or any other path.
    pub name: &'static str,
}

/// A picture beside a label; screen readers pass over it.
#[component]
pub(crate) fn Icon(props: &Props) -> Html {
    html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={props.name}/></svg> }
}
