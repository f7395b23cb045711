//! A run's updates up to the playhead, newest first.

use yew::prelude::*;

use super::update_row::{UpdateRow, promoted_row};
use crate::{
    stream::Time,
    web::{
        base::{Windowed, same::Same},
        state::{
            Action,
            context::{use_app, use_dispatch},
            edited::EditedFeed,
        },
        worker::record::{Record, superseded_by},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub record: Same<Record>,
    pub feed: Same<EditedFeed>,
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
    let run = &props.feed.run;
    let promoted = props
        .feed
        .promoted
        .partition_point(|quote| quote.time <= app.now());
    let count = run.until(app.now()).len();
    if count == 0 && promoted > 0 {
        let rows = props.feed.promoted[..promoted].iter().rev();
        return html! { <div role="list" aria-label="Updates">{for rows.map(|quote| promoted_row(&app.dispatch, quote, app.span().0))}</div> };
    } else if count == 0 {
        let text = match (run.entries.is_empty(), app.phase.is_loading()) {
            (false, _) => "No updates yet. Press play, or move along the timeline.",
            (true, true) => "No updates yet.",
            (true, false) if app.is_following() => {
                "No updates yet. They will appear here as articles about the event arrive."
            }
            (true, false) => {
                "Nothing in this stream was judged worth an update. Try asking for more updates, or another model."
            }
        };
        return html! { <p class="empty">{text}</p> };
    }
    let selection = app.view.selection.as_ref();
    html! {
        <Rows
            record={props.record.clone()}
            feed={props.feed.clone()}
            {count}
            {promoted}
            onset={app.span().0}
            selected={selection.and_then(|selection| Some((selection.doc_index, selection.position?)))}
            pointed={props.pointed}
            onpoint={&props.onpoint}
        />
    }
}

#[derive(Clone, PartialEq, Properties)]
struct RowsProps {
    record: Same<Record>,
    feed: Same<EditedFeed>,
    /// How many updates there have been, and how many promoted sentences.
    count: usize,
    promoted: usize,
    onset: Time,
    selected: Option<(usize, u32)>,
    pointed: Option<usize>,
    onpoint: Callback<Option<usize>>,
}

/// The list itself, apart from [`Feed`] so that it is not drawn again at every tick.
#[component]
fn Rows(props: &RowsProps) -> Html {
    let (dispatch, run) = (use_dispatch(), Same::from(&props.feed.run));
    let superseded_by = use_memo((run.clone(), props.count), |(run, count)| {
        superseded_by(&run.entries[..*count])
    });
    let onunlink = use_callback(
        (props.record.clone(), run.clone(), dispatch.clone()),
        |index, (record, run, dispatch)| {
            if let Some(ruling) = EditedFeed::unlink(record, run, index) {
                dispatch.dispatch(Action::Rule(ruling));
            }
        },
    );
    let shown = props.clone();
    let row = move |index: usize| {
        let (feed, promoted) = (&shown.feed, &shown.feed.promoted[..shown.promoted]);
        let update = feed.run.entries.get(index).map(|entry| &entry.update);
        let place = update.map(|update| (update.doc_index, update.position));
        // A promoted sentence is drawn with the update before it.
        let older_than = |index: usize| match feed.run.entries[..shown.count].get(index) {
            Some(entry) => promoted.partition_point(|quote| quote.time < entry.update.time),
            None => promoted.len(),
        };
        let rows = |places: std::ops::Range<usize>| {
            Html::from_iter(
                places
                    .rev()
                    .map(|at| promoted_row(&dispatch, &promoted[at], shown.onset)),
            )
        };
        html! {
            <key={index}>
                {rows(older_than(index)..older_than(index + 1))}
                <UpdateRow
                    run={Same::from(&feed.run)}
                    {index}
                    onset={shown.onset}
                    remark={feed.remarks.get(&index).copied()}
                    onunlink={&onunlink}
                    superseded_by={superseded_by.get(index).copied().flatten()}
                    highlighted={shown.pointed == Some(index) || shown.selected == place}
                    onpoint={&shown.onpoint}
                />
                if index == 0 { {rows(0..older_than(0))} }
            </>
        }
    };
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
