//! The event's name and particulars, and the choice of run.

use yew::prelude::*;

use crate::{
    stream::Report,
    web::{
        base::{Icon, dom, format, icon, same::Same},
        parts::RunControls,
        state::context::use_app,
        worker::record::Record,
    },
};

/// An article on Wikipedia may bring dozens.
const NAMED_QUERIES: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub record: Same<Record>,
    pub onedit: Callback<MouseEvent>,
}

#[component]
pub(super) fn Heading(Props { record, onedit }: &Props) -> Html {
    let app = use_app();
    let queries = record.event.queries.iter().take(NAMED_QUERIES);
    let mut queries: Vec<_> = queries.map(|query| format!("“{query}”")).collect();
    let unnamed = record.event.queries.len() - queries.len();
    queries.extend((unnamed > 0).then(|| format!("and {unnamed} more")));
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
                        {for report.map(|report| tally(report))}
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

/// The report in a few words, leading to the rest of it.
fn tally(report: &Report) -> Html {
    let skipped: u64 = report.skipped.iter().map(|skipped| skipped.count).sum();
    let left_out = skipped + report.read.saturating_sub(report.kept);
    html! {
        <button class="link" onclick={|_| dom::find("#report").iter().for_each(dom::reveal)}>
            {format!("{} read", format::plural(report.kept, "article"))}
            if left_out > 0 { <span class="badge warn">{format!("{} left out", format::count(left_out))}</span> }
        </button>
    }
}
