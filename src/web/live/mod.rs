//! Following an event while it happens.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

/// What is followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feed {
    pub addresses: Vec<String>,
}

/// Polls the feed that the view names.
#[component]
pub(crate) fn Follower() -> Html {
    Html::default()
}

/// The way in, on the start page.
#[component]
pub(crate) fn Start() -> Html {
    Html::default()
}

/// The state of the feed, above the updates.
#[component]
pub(crate) fn Bar() -> Html {
    Html::default()
}
