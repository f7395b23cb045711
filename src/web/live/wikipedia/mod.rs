//! A target and queries from Wikipedia, and the credit that goes with them.

mod credit;
mod picker;

pub(super) use credit::{credit, credit_line};
pub(super) use picker::{Picked, Picker};
use yew::prelude::*;

use crate::{
    follow::Origin,
    web::state::{Replaced, context::use_app},
};

/// Under the target: whose text it is, and the way to take one from Wikipedia.
#[component]
pub(crate) fn TargetSource() -> Html {
    let app = use_app();
    let picking = use_state_eq(|| false);
    let Some(record) = &app.record else {
        return Html::default();
    };
    let dispatch = app.dispatch.clone();
    let onpick = move |picked: Picked| {
        let notice = "The queries and the target now come from Wikipedia.".to_owned();
        dispatch.replace(Replaced::Event, notice, |view| {
            view.options.queries = picked.queries;
            view.options.target = Some(picked.target);
            view.borrowed = Some(picked.source);
        });
    };
    let mut subscriptions = app
        .view
        .feed()
        .into_iter()
        .flat_map(|feed| &feed.subscriptions);
    let is_a_source = record
        .report
        .as_ref()
        .is_some_and(|report| report.has_wiki_edits)
        || subscriptions.any(|subscription| subscription.service == Origin::Wikipedia);
    let (open, close) = (picking.setter(), picking.setter());
    html! {
        <div class="small muted target-source">
            if let Some(borrowed) = credit::borrowed(&app.view) {
                <p>{credit(borrowed)}</p>
            } else if let Some(credit) = credit_line(&app) {
                <p>{credit}</p>
            }
            if is_a_source {
                <p>{"Wikipedia is a source of this stream, and so cannot be its target."}</p>
            } else {
                <button class="link" onclick={move |_| open.set(true)}>{"Use a Wikipedia article"}</button>
            }
            if *picking {
                <Picker name={record.title().to_owned()} onset={record.start().map(|start| start.to_string()).unwrap_or_default()} {onpick} onclose={move |()| close.set(false)}/>
            }
        </div>
    }
}
