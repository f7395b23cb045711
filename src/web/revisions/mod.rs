//! The Revisions tab.

mod feed;

pub(crate) use feed::{Annotator, Aside, Badges, Edit, Editions, Note, Standing, superseded_by};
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
    html! { <div class="page"><h1>{"Revisions"}</h1></div> }
}
