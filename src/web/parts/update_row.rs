//! One delivered update.

use std::ops::Range;

use yew::prelude::*;

use super::Badges;
use crate::{
    stream::Time,
    updater::RunSpec,
    web::{
        base::{SourceLink, format, same::Same},
        state::{Action, context::use_dispatch, view::Selection},
        worker::record::Run,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub run: Same<Run>,
    /// The update's place in the run.
    pub index: usize,
    pub onset: Time,
    /// The run's spec, if it is not Play's.
    #[prop_or_default]
    pub other_run: Option<RunSpec>,
    #[prop_or_default]
    pub superseded_by: Option<usize>,
    #[prop_or_default]
    pub highlighted: bool,
    #[prop_or_default]
    pub onpoint: Callback<Option<usize>>,
}

/// A list item with the update's time, its text with the new words marked, and its source.
#[component]
pub(crate) fn UpdateRow(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let index = props.index;
    let Some(entry) = props.run.entries.get(index) else {
        return Html::default();
    };
    let update = &entry.update;
    let selection = Selection::of(update, props.other_run.clone());
    let class = classes!(
        "update",
        props.highlighted.then_some("highlighted"),
        props.superseded_by.map(|_| "superseded"),
    );
    html! {
        <div
            {class}
            id={format!("update-{index}")}
            role="listitem"
            data-testid="update"
            onpointerenter={props.onpoint.reform(move |_| Some(index))}
            onpointerleave={props.onpoint.reform(|_| None)}
            onfocusin={props.onpoint.reform(move |_| Some(index))}
            onfocusout={props.onpoint.reform(|_| None)}
        >
            <time class="num" datetime={update.time.to_string()} title={format::date_time(update.time)}>
                {format::elapsed(update.time.seconds_since(props.onset))}
            </time>
            <div class="body">
                <p class="prose update-text">{marked(&update.text, &entry.fresh)}</p>
                <div class="byline">
                    <SourceLink source={update.source.clone()} url={update.url.clone()}/>
                    if update.source.is_none() {
                        <span>{format!("Article {}", format::count(update.doc_index + 1))}</span>
                    }
                    <Badges run={props.run.clone()} {index} superseded_by={props.superseded_by}/>
                    <button class="why-button" onclick={dispatch.on(move |_| Action::Select(Some(selection.clone())))}>
                        {"Why?"}
                    </button>
                </div>
            </div>
        </div>
    }
}

fn marked(text: &str, stretches: &[Range<usize>]) -> Html {
    let part = |bytes: Range<usize>| text.get(bytes).unwrap_or_default();
    let mut at = 0;
    let parts = stretches.iter().map(|stretch| {
        let before = part(std::mem::replace(&mut at, stretch.end)..stretch.start);
        html! { <>{before}<mark>{part(stretch.clone())}</mark></> }
    });
    let parts: Html = parts.collect();
    html! { <>{parts}{part(at..text.len())}</> }
}
