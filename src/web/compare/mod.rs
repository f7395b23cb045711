//! The Compare tab.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::stream::Source;

/// This tab's part of the view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {}

#[derive(Serialize, Deserialize)]
pub(crate) struct Request;

#[derive(Serialize, Deserialize)]
pub(crate) struct Response;

/// Runs a task in the lab worker.
pub(crate) fn serve(_: Request, _: Vec<Box<dyn Source>>, reply: &mut dyn FnMut(Response)) {
    reply(Response);
}

#[component]
pub(crate) fn Page() -> Html {
    html! { <div class="page"><h1>{"Compare"}</h1></div> }
}

impl View {
    /// The runs to compare.
    pub fn runs(&self) -> Vec<crate::updater::RunSpec> {
        Vec::new()
    }
}
