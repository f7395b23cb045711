//! Offers the work that was done on a stream before, when that stream is opened anew.

use yew::{platform::spawn_local, prelude::*};

use crate::web::{
    base::{Icon, dom, format, icon},
    share::{
        provider::Sharing,
        saved::{Entry, shelf},
    },
    state::{context::use_app, view::Source},
};

/// What is worth going back for.
const KEYS: [&str; 5] = [
    "options.target",
    "query",
    "compare.runs",
    "run.thresholds",
    "judgments",
];

#[component]
pub(super) fn Earlier() -> Html {
    let (app, sharing) = (use_app(), use_context::<Sharing>());
    let found = use_state_eq(|| None::<Entry>);
    let demo = match &app.view.source {
        Some(Source::Demo(slug)) => Some(slug.as_str()),
        _ => None,
    };
    let stream = app
        .sha256()
        .or(app.journal.as_ref().map(|id| id.0.as_str()))
        .or(demo);
    let stream = stream.filter(|_| !app.view.embed).map(str::to_owned);
    let (setter, opened) = (found.setter(), app.clone());
    use_effect_with((stream.clone(), app.openings), move |(stream, _)| {
        setter.set(None);
        if stream.is_some() {
            let own = Entry::of(&opened, "", dom::now());
            spawn_local(async move {
                let has_more = |entry: &Entry| {
                    KEYS.iter()
                        .any(|key| entry.value(key).is_some() && own.value(key).is_none())
                };
                let listed = shelf::list(dom::now()).await.unwrap_or_default();
                let mut others = listed
                    .into_iter()
                    .map(|listed| listed.entry)
                    .filter(|entry| entry.id != own.id);
                setter.set(others.find(|entry| entry.stream() == own.stream() && has_more(entry)));
            });
        }
    });
    let entry = found
        .as_ref()
        .filter(|entry| entry.stream() == stream.as_deref());
    let (Some(entry), Some(Sharing { opener, .. })) = (entry, sharing) else {
        return Html::default();
    };
    let (id, dismiss) = (entry.id.clone(), found.setter());
    let open = move |_| {
        let (opener, id) = (opener.clone(), id.clone());
        spawn_local(async move { opener.open_recent(&id).await });
    };
    html! {
        <div class="notice" role="status">
            <p>{format!("You last worked on this stream on {}. That work is kept apart.", format::date_time(entry.changed))}</p>
            <button onclick={open}>{"Open it"}</button>
            <button class="icon quiet" aria-label="Dismiss" onclick={move |_| dismiss.set(None)}><Icon name={icon::CLOSE}/></button>
        </div>
    }
}
