//! "Changes since": a time, or the last visit.

use yew::prelude::*;

use crate::web::{
    base::Entry,
    state::context::{use_app, use_clock},
};

#[component]
pub(super) fn Since() -> Html {
    let (app, clock) = (use_app(), use_clock());
    let (since, last_visit) = (app.view.since, app.last_visit());
    let set = |time| {
        app.dispatch
            .on_edit(move |view, _: MouseEvent| view.since = time)
    };
    let onchange = {
        let clock = clock.clone();
        app.dispatch
            .on_edit(move |view, typed: String| view.since = clock.moment(&typed))
    };
    let value = since.map(|time| clock.reading(time)).unwrap_or_default();
    let day_before = app.now().plus_seconds(-86_400.0);
    html! {
        <div class="since row">
            <label class="row">{"Changes since"}<Entry kind="datetime-local" {value} {onchange}/></label>
            <button
                disabled={last_visit.is_none()}
                title={last_visit.map_or("This is your first visit.".to_owned(), |time| format!("You had read up to {}", clock.date_time(time)))}
                onclick={set(last_visit)}
            >{"Last visit"}</button>
            <button onclick={set(Some(day_before))}>{"24 hours"}</button>
            if let Some(since) = since {
                <button class="link" onclick={set(None)}>{"Show the whole brief"}</button>
                if since > app.now() { <p class="small muted">{"That time is after the playhead."}</p> }
            }
        </div>
    }
}
