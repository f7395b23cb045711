//! The event's name and particulars, and the choice of zone.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    stream::Report,
    web::{
        base::{Icon, dom, format, icon, same::Same},
        parts::ZoneField,
        state::{
            context::{Dispatch, use_app, use_clock},
            view::Listing,
        },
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
    let (app, clock) = (use_app(), use_clock());
    let onzone = use_callback(app.dispatch.clone(), |zone, dispatch| {
        dispatch.edit(|view| view.clock = zone)
    });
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
                    if let Some(start) = record.start() { <span>{format!("From {}", clock.date_time(start))}</span> }
                    if !queries.is_empty() {
                        <span>{format!("{following} {}", queries.join(", "))}</span>
                    }
                    if !app.view.embed {
                        {for report.map(|report| tally(report, &app.dispatch))}
                        <button class="link" onclick={onedit}><Icon name={icon::EDIT}/>{"Edit event"}</button>
                    }
                </p>
                if let Some(unread) = report.and_then(|report| report.languages.unread()) {
                    <p class="small muted" data-testid="languages">{unread}</p>
                }
            </div>
            <ZoneField label="Times in" zone={app.view.clock.clone()} onchange={onzone}/>
        </div>
    }
}

/// The report in a few words, leading to the rest of it.
fn tally(report: &Report, dispatch: &Dispatch) -> Html {
    let skipped: u64 = report.skipped.iter().map(|skipped| skipped.count).sum();
    let left_out = skipped + report.read.saturating_sub(report.kept);
    let dispatch = dispatch.clone();
    let onclick = move |_| {
        if dom::find("#report").is_some_and(|report| report.client_height() == 0) {
            dispatch.edit(|view| view.listing = Listing::Side);
        }
        Timeout::new(0, || dom::find("#report").iter().for_each(dom::reveal)).forget();
    };
    html! {
        <button class="link" {onclick}>
            {format!("{} read", format::plural(report.kept, "article"))}
            if left_out > 0 { <span class="badge warn">{format!("{} left out", format::count(left_out))}</span> }
        </button>
    }
}
