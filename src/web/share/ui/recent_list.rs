//! Recent work, to open again or delete.

use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use crate::web::{
    base::{Icon, dom, format, icon, store::StoreError},
    share::{
        provider::Sharing,
        saved::{
            Entry, Status,
            shelf::{self, Deleted, Listed},
        },
    },
    state::{
        context::{App, use_app},
        view::{Tab, revisions::Pane},
        work::Id,
    },
};

/// How many words of a target tell it from another.
const TARGET_WORDS: usize = 6;

/// The start page's section.
#[component]
pub(crate) fn Recent() -> Html {
    html! { <WorkList makes_room=false/> }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Whether it only deletes, and for good, since what could be undone would still take room.
    pub makes_room: bool,
}

#[component]
pub(super) fn WorkList(&Props { makes_room }: &Props) -> Html {
    let (app, sharing) = (use_app(), use_context::<Sharing>());
    let listed = use_state(|| Ok::<_, StoreError>(Vec::new()));
    let undoable = use_state(|| None::<(String, Rc<Deleted>)>);
    let (setter, status) = (listed.setter(), use_context::<Status>());
    use_effect_with(status.map(|status| status.changes), move |_| {
        spawn_local(async move { setter.set(shelf::list(dom::now()).await) });
    });
    let Some(Sharing { opener, .. }) = sharing else {
        return Html::default();
    };
    let entries = match &*listed {
        Ok(entries) => entries
            .iter()
            .filter(|listed| !makes_room || listed.entry.id != app.id),
        Err(error) => return html! { <p class="small muted">{error.to_string()}</p> },
    };

    let (saving, dispatch, remember) = (
        Rc::clone(&opener.saving),
        app.dispatch.clone(),
        undoable.setter(),
    );
    // Takes a name for what goes, and its ids, or `None` for all.
    let delete = Callback::from(move |(name, ids): (String, Option<Vec<Id>>)| {
        let (saving, dispatch, remember) = (Rc::clone(&saving), dispatch.clone(), remember.clone());
        saving.keeper.forget(ids.as_deref());
        spawn_local(async move {
            match shelf::delete(ids.as_deref()).await {
                Ok(deleted) => remember.set((!makes_room).then(|| (name, Rc::new(deleted)))),
                Err(_) => dispatch.complain(
                    "The browser refused to delete that. Its settings can clear this site's data.",
                ),
            }
            saving.retry();
        });
    });
    let undo = undoable.as_ref().map(|(name, deleted)| {
        let (saving, dispatch) = (Rc::clone(&opener.saving), app.dispatch.clone());
        let (deleted, forget) = (Rc::clone(deleted), undoable.setter());
        let onclick = move |_| {
            let (saving, dispatch, deleted, forget) = (Rc::clone(&saving), dispatch.clone(), Rc::clone(&deleted), forget.clone());
            spawn_local(async move {
                match deleted.restore().await {
                    Ok(()) => forget.set(None),
                    Err(error) => dispatch.complain(error),
                }
                saving.announce();
            });
        };
        html! { <div class="notice" role="status"><p>{format!("Deleted {name}.")}</p><button {onclick}>{"Undo"}</button></div> }
    });
    let open = Callback::from(move |id: Id| {
        let opener = opener.clone();
        spawn_local(async move { opener.open_recent(&id).await });
    });
    let rows: Vec<_> = entries
        .map(|listed| row(listed, (!makes_room).then_some(&open), &delete))
        .collect();
    if makes_room {
        return html! { if rows.is_empty() { <p class="empty">{"No other work is kept in this browser."}</p> } else { <ul>{rows}</ul> } };
    }
    let (has_rows, has_labels) = (!rows.is_empty(), !app.desk.sheet.pairs.is_empty());
    html! {
        <>
            {undo}
            if has_rows || has_labels {
                <section class="recent" aria-labelledby="recent-title">
                    <div class="spread">
                        <h2 id="recent-title">{"Recent work"}</h2>
                        if has_rows {
                            <button class="link small" onclick={delete.reform(|_| ("all recent work".to_owned(), None))}>{"Delete all"}</button>
                        }
                    </div>
                    <ul><>{rows}</>if has_labels { {labels_row(&app)} }</ul>
                    <p class="small muted">{"Kept in this browser only, until you delete it."}</p>
                </section>
            }
        </>
    }
}

fn row(
    listed: &Listed,
    open: Option<&Callback<Id>>,
    delete: &Callback<(String, Option<Vec<Id>>)>,
) -> Html {
    let Listed { entry, ids, size } = listed;
    let origin = entry.value("demo").map(|_| "Demo");
    let origin = origin.or(entry.value("file")).or(entry.value("feed"));
    let title = Some(entry.title.as_str()).filter(|title| !title.is_empty());
    let title = title
        .or(entry.value("query"))
        .or(origin)
        .unwrap_or("Untitled event");
    let size = (*size > 0).then(|| format::file_size(*size));
    let details: Vec<_> = origin
        .map(str::to_owned)
        .into_iter()
        .chain(size)
        .chain(additions(entry))
        .collect();
    let content = html! {
        <>
            <strong>{title}</strong>
            <span class="origin muted">{details.join(" · ")}</span>
            <span class="muted num">{format::date_time(entry.changed)}</span>
        </>
    };
    let (id, going) = (entry.id.clone(), (format!("“{title}”"), Some(ids.clone())));
    html! {
        <li key={entry.id.0.as_str()}>
            if let Some(open) = open {
                <button class="quiet" onclick={open.reform(move |_| id.clone())}>{content}</button>
            } else {
                <div>{content}</div>
            }
            <button class="icon quiet" aria-label={format!("Delete {title}")} title="Delete" onclick={delete.reform(move |_| going.clone())}>
                <Icon name={icon::CLOSE}/>
            </button>
        </li>
    }
}

/// What tells this work from other work on the same stream.
fn additions(entry: &Entry) -> impl Iterator<Item = String> {
    const NAMED: [(&str, &str); 8] = [
        ("paused", "paused"),
        ("compare.runs", "your runs"),
        ("judgments", "judgments"),
        ("events", "experiment"),
        ("model", "your models"),
        ("revisions.old", "two versions"),
        ("revisions.statistics", "a folder’s figures"),
        ("revisions.labels", "label files"),
    ];
    let target = entry
        .value("options.target")
        .filter(|text| !text.is_empty())
        .map(|text| {
            let opening: Vec<_> = text.split_whitespace().take(TARGET_WORDS).collect();
            let is_cut = text.split_whitespace().nth(TARGET_WORDS).is_some();
            format!(
                "target “{}{}”",
                opening.join(" "),
                if is_cut { "…" } else { "" }
            )
        });
    let named = NAMED
        .into_iter()
        .filter(|(key, _)| entry.value(key).is_some());
    named.map(|(_, name)| name.to_owned()).chain(target)
}

/// The labels belong to all of this browser's work, and only "Start over" removes them.
fn labels_row(app: &App) -> Html {
    let onclick = app
        .dispatch
        .on_edit(|view, _| (view.tab, view.revisions.pane) = (Tab::Revisions, Pane::Label));
    let sheet = &app.desk.sheet;
    html! {
        <li>
            <button class="quiet" {onclick}>
                <strong>{"Your labels"}</strong>
                <span class="origin muted">{format!("{} of {}", format::count(sheet.labelled()), format::plural(sheet.pairs.len(), "pair"))}</span>
            </button>
        </li>
    }
}
