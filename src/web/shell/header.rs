//! The bar at the top: tabs, the state of the run, and opening and sharing.

use yew::prelude::*;

use crate::web::{
    base::{Icon, format, icon},
    parts::FilePicker,
    revisions, share,
    state::{Action, Phase, context::use_app, view::Tab},
};

#[component]
pub(super) fn Header() -> Html {
    let app = use_app();
    let open = share::use_open();
    if app.view.embed {
        return html! {
            <header class="masthead"><span class="brand">{"Tidings"}</span><Status/><share::FullPageLink/></header>
        };
    }
    let tab = |tab: Tab| {
        html! {
            <button
                aria-current={(tab == app.view.tab).then_some("page")}
                onclick={app.dispatch.on_edit(move |view, _| view.tab = tab)}
            >{tab.label()}</button>
        }
    };
    html! {
        <header class="masthead">
            <button class="brand" title="Back to the start" onclick={app.dispatch.on(|_| Action::Close)}>
                <Icon name={icon::LOGO}/>{"Tidings"}
            </button>
            <nav class="tabs" aria-label="Views">{for Tab::ALL.map(tab)}</nav>
            <Status/>
            <div class="actions">
                <FilePicker onfiles={open} testid="stream-input">
                    <Icon name={icon::OPEN}/>{"Open"}
                </FilePicker>
                <share::Actions><revisions::Exports/></share::Actions>
            </div>
        </header>
    }
}

#[component]
fn Status() -> Html {
    let app = use_app();
    let runs = app.shown_runs();
    let updates: usize = runs.iter().map(|run| run.entries.len()).sum();
    let extent = if runs.len() > 1 {
        format::plural(runs.len(), "run")
    } else {
        "all".to_owned()
    };
    let is_copying = share::use_is_copying(&app);
    let (state, text) = match app.phase {
        Phase::Empty => ("empty", "No stream open".to_owned()),
        Phase::Loading { .. } => ("loading", "Reading…".to_owned()),
        Phase::Ready if is_copying => ("loading", "Saving…".to_owned()),
        Phase::Ready => (
            "ready",
            format!("{} in {extent}", format::plural(updates, "update")),
        ),
        Phase::Failed { .. } => ("error", "Could not read".to_owned()),
    };
    let cause = match &app.phase {
        Phase::Failed { failure, .. } => Some(format!(": {}", failure.message)),
        _ => None,
    };
    html! {
        <p class="status" role="status" data-testid="status" data-state={state} data-updates={updates.to_string()}>
            {text}<span class="visually-hidden">{cause}</span>
        </p>
    }
}
