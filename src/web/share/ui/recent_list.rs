//! Recent work on the start page, to open again or delete.

use yew::{platform::spawn_local, prelude::*};

use crate::web::{
    base::{Icon, format, icon},
    share::{
        provider::Sharing,
        recent::{self, Entry},
    },
    state::{Action, Notice, context::use_dispatch},
};

#[component]
pub(crate) fn Recent() -> Html {
    let dispatch = use_dispatch();
    let listed = use_state(|| Ok(Vec::new()));
    let setter = listed.setter();
    let refresh = use_callback((), move |(), ()| {
        let setter = setter.clone();
        spawn_local(async move { setter.set(recent::list().await) });
    });
    use_effect_with(refresh.clone(), |refresh| refresh.emit(()));
    let Some(Sharing { opener, keeper, .. }) = use_context::<Sharing>() else {
        return Html::default();
    };
    let entries = match &*listed {
        Ok(entries) if entries.is_empty() => return Html::default(),
        Ok(entries) => entries,
        Err(error) => return html! { <p class="small muted">{error.to_string()}</p> },
    };

    let open = Callback::from(move |entry: Entry| {
        let opener = opener.clone();
        spawn_local(async move { opener.open_recent(&entry).await });
    });
    // Takes the id of one entry, or `None` for all.
    let delete = Callback::from(move |id: Option<String>| {
        keeper.forget(id.as_deref());
        let (dispatch, refresh) = (dispatch.clone(), refresh.clone());
        spawn_local(async move {
            let deleted = match id {
                Some(id) => recent::delete(&id).await,
                None => recent::delete_all().await,
            };
            if deleted.is_err() {
                let text =
                    "The browser refused to delete that. Its settings can clear this site's data.";
                dispatch.dispatch(Action::Notify(Notice::problem(text)));
            }
            refresh.emit(());
        });
    });
    html! {
        <section class="recent" aria-labelledby="recent-title">
            <div class="spread">
                <h2 id="recent-title">{"Recent work"}</h2>
                <button class="link small" onclick={delete.reform(|_| None)}>{"Delete all"}</button>
            </div>
            <ul>for entry in entries { {row(entry, &open, &delete)} }</ul>
            <p class="small muted">{"Kept in this browser only."}</p>
        </section>
    }
}

fn row(entry: &Entry, open: &Callback<Entry>, delete: &Callback<Option<String>>) -> Html {
    let (opened, id) = (entry.clone(), entry.id.clone());
    let origin = entry
        .view
        .iter()
        .find_map(|(key, value)| match key.as_str() {
            "demo" => Some("Demo"),
            "file" | "feed" => Some(value.as_str()),
            _ => None,
        });
    html! {
        <li key={entry.id.as_str()}>
            <button class="quiet" onclick={open.reform(move |_| opened.clone())}>
                <strong>{&entry.title}</strong>
                <span class="origin muted">{origin.map(str::to_owned)}</span>
                <span class="muted num">{format::date_time(entry.changed)}</span>
            </button>
            <button
                class="icon quiet"
                aria-label={format!("Delete {}", entry.title)}
                title="Delete"
                onclick={delete.reform(move |_| Some(id.clone()))}
            ><Icon name={icon::CLOSE}/></button>
        </li>
    }
}
