//! What has come from the feeds, and how much of it was about the event.

use yew::prelude::*;

use crate::web::{base::format, state::context::use_app};

#[component]
pub(crate) fn Tally() -> Html {
    let app = use_app();
    let Some(report) = app
        .record
        .as_ref()
        .and_then(|record| record.report.as_ref())
    else {
        return Html::default();
    };
    let window = app
        .record
        .as_ref()
        .and_then(|record| record.event.onset.zip(record.event.end));
    html! {
        <div class="small">
            <p>{format!("Fetched {} and kept {}.", format::plural(report.read, "article"), format::count(report.kept))}</p>
            for note in report.notes() { <p class="muted">{note}</p> }
            if let Some((onset, end)) = window {
                <p class="muted">{format!("The window is from {} to {}.", format::date_time(onset), format::date_time(end))}</p>
            }
        </div>
    }
}
