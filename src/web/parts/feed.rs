//! A run's updates up to the playhead, newest first.

use yew::prelude::*;

use super::UpdateRow;
use crate::{
    stream::Time,
    updater::RunSpec,
    web::{
        base::{Windowed, same::Same},
        state::context::use_app,
        worker::record::{Run, superseded_by},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub run: Same<Run>,
    /// The update to highlight.
    #[prop_or_default]
    pub pointed: Option<usize>,
    /// Told which update the pointer or the focus is on.
    #[prop_or_default]
    pub onpoint: Callback<Option<usize>>,
}

#[component]
pub(crate) fn Feed(props: &Props) -> Html {
    let app = use_app();
    let run = &props.run;
    let count = run.until(app.now()).len();
    if count == 0 {
        let text = match (run.entries.is_empty(), app.phase.is_loading()) {
            (false, _) => "No updates yet. Press play, or move along the timeline.",
            (true, true) => "No updates yet.",
            (true, false) => {
                "Nothing in this stream was judged worth an update. Try asking for more updates, or another model."
            }
        };
        return html! { <p class="empty">{text}</p> };
    }
    let selection = app.view.selection.as_ref();
    html! {
        <Rows
            run={run.clone()}
            {count}
            onset={app.span().0}
            other_run={(run.spec != app.view.run).then(|| run.spec.clone())}
            selected={selection.and_then(|selection| Some((selection.doc_index, selection.position?)))}
            pointed={props.pointed}
            onpoint={&props.onpoint}
        />
    }
}

#[derive(Clone, PartialEq, Properties)]
struct RowsProps {
    run: Same<Run>,
    count: usize,
    onset: Time,
    other_run: Option<RunSpec>,
    selected: Option<(usize, u32)>,
    pointed: Option<usize>,
    onpoint: Callback<Option<usize>>,
}

/// The list itself, apart from [`Feed`] so that it is not drawn again at every tick.
#[component]
fn Rows(props: &RowsProps) -> Html {
    let superseded_by = use_memo((props.run.clone(), props.count), |(run, count)| {
        superseded_by(&run.entries[..*count])
    });
    let shown = props.clone();
    let row = move |index: usize| {
        let update = shown.run.entries.get(index).map(|entry| &entry.update);
        let place = update.map(|update| (update.doc_index, update.position));
        html! {
            <UpdateRow
                key={index}
                run={shown.run.clone()}
                {index}
                onset={shown.onset}
                other_run={shown.other_run.clone()}
                superseded_by={superseded_by.get(index).copied().flatten()}
                highlighted={shown.pointed == Some(index) || shown.selected == place}
                onpoint={&shown.onpoint}
            />
        }
    };
    let run = props.run.clone();
    let bare_row = move |index: usize| {
        let text = run
            .entries
            .get(index)
            .map(|entry| entry.update.text.clone());
        html! {
            <div key={index} role="listitem" data-testid="update"><p class="prose update-text">{text}</p></div>
        }
    };
    html! {
        <>
            <Windowed count={props.count} label="Updates" {row} {bare_row}/>
            <p class="feed-key small muted"><mark>{"Marked words"}</mark>{" are new: no earlier update had them."}</p>
        </>
    }
}
