//! The list of what the user has ruled, and the way to undo each.

use yew::prelude::*;

use crate::web::{
    base::format,
    parts::credit::unrule,
    state::{context::use_app, view::rulings::Ruling},
};

#[component]
pub(super) fn Rulings() -> Html {
    let app = use_app();
    let row = |ruling: &Ruling| {
        let (done, text) = in_words(ruling);
        html! { <li class="byline" data-testid="ruling"><p><strong>{done}</strong>{" "}{text}</p>{unrule(&app.dispatch, "Undo", ruling.clone())}</li> }
    };
    html! {
        if !app.view.rulings.is_empty() {
            <section class="rulings" aria-label="Your changes">
                <header><h3>{"Your changes"}</h3></header>
                <ul>{for app.view.rulings.iter().rev().map(row)}</ul>
            </section>
        }
    }
}

/// Tells of a ruling for a few seconds after it is made.
#[component]
pub(crate) fn LatestRuling() -> Html {
    let app = use_app();
    let latest = app
        .view
        .rulings
        .last()
        .filter(|_| app.has_ruled && !app.phase.is_loading());
    html! {
        <div role="status">
            {for latest.map(|ruling| html! {
                <div key={app.view.rulings.len()} class="ruled" data-testid="ruled">{in_words(ruling).0}{unrule(&app.dispatch, "Undo", ruling.clone())}</div>
            })}
        </div>
    }
}

/// What was done, and to which sentence.
fn in_words(ruling: &Ruling) -> (String, &str) {
    match ruling {
        Ruling::Pin(cited) => ("Pinned.".to_owned(), &cited.text),
        Ruling::Dismiss(cited) => ("Dismissed.".to_owned(), &cited.text),
        Ruling::Promote(cited) => ("Added to the feed and the brief.".to_owned(), &cited.text),
        Ruling::Unlink(pair) => ("Link undone.".to_owned(), &pair[0].text),
        Ruling::Mute(topic) => (format!("Muted “{}”.", topic.heading()), ""),
        Ruling::Reject(kind, count) => (
            format!("Rejected {} {}.", format::count(*count), kind.label()),
            "",
        ),
    }
}
