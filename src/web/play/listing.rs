//! Above the feed: its size, the choice of what is listed, and the search field.

use yew::prelude::*;

use crate::web::{
    base::{dom, format},
    state::{Action, Control, context::use_app, view::Listing},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub query: AttrValue,
    pub onquery: Callback<String>,
}

#[component]
pub(super) fn ListingBar(Props { query, onquery }: &Props) -> Html {
    let app = use_app();
    let oninput = use_callback(
        (app.dispatch.clone(), onquery.clone()),
        |event: InputEvent, (dispatch, onquery)| {
            onquery.emit(dom::value(&event));
            dispatch.dispatch(Action::Control(Control::Pause));
        },
    );
    let (Some(record), Some(run), now) = (&app.record, app.run(), app.now()) else {
        return Html::default();
    };
    let listing = |listing: Listing, label: &'static str| {
        let (dispatch, onquery) = (app.dispatch.clone(), onquery.clone());
        let onclick = move |_| {
            onquery.emit(String::new());
            dispatch.edit(move |view| view.listing = listing);
        };
        html! {
            <button
                class={classes!((listing == Listing::Side).then_some("narrow-only"))}
                data-testid={(listing == Listing::Standing).then_some("show-brief")}
                aria-pressed={(app.view.listing == listing && query.trim().is_empty()).to_string()}
                {onclick}
            >{label}</button>
        }
    };
    let articles = format::plural(record.arrivals.documents_until(now), "article");
    html! {
        <div class="feed-heading">
            <div class="segmented" role="group" aria-label="Updates to list">
                {listing(Listing::Standing, "What we know now")}
                {listing(Listing::All, "All updates")}
                if !app.view.embed { {listing(Listing::Side, if app.target().is_some() { "Target" } else { "More" })} }
            </div>
            <Field {query} {oninput}/>
            <h2 class="num">
                <strong>{format::plural(run.until(now).len(), "update")}</strong>
                {format!(" from {} in ", format::plural(record.arrivals.sentences_until(now), "sentence"))}
                <button
                    class="link"
                    title="Read the articles, and see why their sentences were passed over"
                    onclick={app.dispatch.on(|_| Action::ExplainLatestArticle)}
                >{articles}</button>
            </h2>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    query: AttrValue,
    oninput: Callback<InputEvent>,
}

/// Apart, so that it is not written at every tick.
#[component]
fn Field(FieldProps { query, oninput }: &FieldProps) -> Html {
    html! { <input id="search" type="search" aria-label="Search the stream" placeholder="Search the stream" value={query} {oninput}/> }
}
