//! Links, exports and saved work.

use yew::prelude::*;

use super::{context::use_dispatch, files::Files, state::Action};

/// Opens whatever the user picked or dropped.
#[hook]
pub(crate) fn use_open() -> Callback<Files> {
    use_dispatch().on(Action::Open)
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub children: Html,
}

/// Keeps the address and the browser's store in step with the view.
#[component]
pub(crate) fn Provider(props: &Props) -> Html {
    props.children.clone()
}

/// A link from an embedded view to the whole page.
#[component]
pub(crate) fn FullPageLink() -> Html {
    Html::default()
}

/// Asks for the file that a link names.
#[component]
pub(crate) fn Banner() -> Html {
    Html::default()
}

/// The header's buttons.
#[component]
pub(crate) fn Actions() -> Html {
    Html::default()
}

/// Recent work, on the start page.
#[component]
pub(crate) fn Recent() -> Html {
    Html::default()
}
