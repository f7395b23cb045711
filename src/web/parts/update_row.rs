//! One delivered update.

use std::sync::Arc;

use yew::prelude::*;

use super::{
    Badges,
    credit::{When, act, explain, headline, own_badge, unrule},
};
use crate::{
    ledger::Quote,
    stream::Time,
    web::{
        base::{SourceLink, format, marks::highlighted, same::Same},
        state::{
            context::{Dispatch, use_dispatch},
            edited::Remark,
            view::rulings::{Cited, Ruling},
        },
        worker::record::Run,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub run: Same<Run>,
    /// The update's place in the run.
    pub index: usize,
    pub onset: Time,
    pub remark: Option<Remark>,
    /// Told the update whose link is to be undone.
    pub onunlink: Callback<usize>,
    #[prop_or_default]
    pub superseded_by: Option<usize>,
    #[prop_or_default]
    pub highlighted: bool,
    #[prop_or_default]
    pub onpoint: Callback<Option<usize>>,
}

/// A list item with the update's time of publication, its text with the new words marked, and its source.
#[component]
pub(crate) fn UpdateRow(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let index = props.index;
    let Some(entry) = props.run.entries.get(index) else {
        return Html::default();
    };
    let update = &entry.update;
    let class = classes!(
        "update",
        props.highlighted.then_some("highlighted"),
        (props.superseded_by.is_some() || props.remark.is_some_and(|remark| remark.is_against))
            .then_some("superseded"),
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
            {published(update.published, props.onset)}
            <div class="body">
                <p class="prose update-text">{highlighted(&update.text, &entry.fresh)}</p>
                <div class="byline">
                    <SourceLink source={update.source.clone()} url={update.url.clone()}/>
                    if update.source.is_none() {
                        <span>{format!("Article {}", format::count(update.doc_index + 1))}</span>
                    }
                    <Badges run={props.run.clone()} {index} superseded_by={props.superseded_by}/>
                    {props.remark.map(|remark| own_badge(remark.verb))}
                    {headline(update.headline.as_deref())}
                    <span class="acts">
                        if entry.link.is_some() { {act("Undo link", props.onunlink.reform(move |_| index))} }
                        {explain(&dispatch, "Why?", &update.quote())}
                    </span>
                </div>
            </div>
        </div>
    }
}

/// A sentence that the user has put among the updates.
pub(super) fn promoted_row(dispatch: &Dispatch, quote: &Arc<Quote>, onset: Time) -> Html {
    html! {
        <div class="update" role="listitem" data-testid="promoted">
            {published(quote.time, onset)}
            <div class="body">
                <p class="prose">{&quote.text}</p>
                <div class="byline">
                    <SourceLink source={quote.source.clone()} url={quote.url.clone()}/>
                    {own_badge("added")}
                    <span class="acts">{unrule(dispatch, "Undo", Ruling::Promote(Cited::from(&**quote)))}{explain(dispatch, "Why?", quote)}</span>
                </div>
            </div>
        </div>
    }
}

fn published(time: Time, onset: Time) -> Html {
    html! { <p class="published"><When {time}/><span class="num">{format::elapsed(time.seconds_since(onset))}</span></p> }
}
