//! The event's name and particulars, and the choice of run.

use yew::prelude::*;

use crate::web::{
    components::{Icon, RunControls, icon},
    context::use_app,
    format,
    record::Record,
    same::Same,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub record: Same<Record>,
    pub onedit: Callback<MouseEvent>,
}

#[component]
pub(super) fn Heading(Props { record, onedit }: &Props) -> Html {
    let app = use_app();
    let queries = record.event.queries.iter();
    let queries: Vec<_> = queries.map(|query| format!("“{query}”")).collect();
    let report = record.report.as_ref();
    let following = match report.is_some_and(|report| report.suggested_query.is_some()) {
        true => "Seems to be about",
        false => "Following",
    };
    html! {
        <div class="event">
            <div>
                <h1>{record.title()}</h1>
                <p class="particulars">
                    <span>{format!("From {}", format::date_time(record.onset()))}</span>
                    if !queries.is_empty() {
                        <span>{format!("{following} {}", queries.join(", "))}</span>
                    }
                    if !app.view.embed {
                        <button class="link" onclick={onedit}><Icon name={icon::EDIT}/>{"Edit event"}</button>
                    }
                </p>
            </div>
            if !app.view.embed {
                <RunControls spec={app.view.run.clone()} onchange={app.dispatch.on_edit(|view, run| view.run = run)}/>
            }
        </div>
    }
}
