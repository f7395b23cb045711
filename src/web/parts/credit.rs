//! Who published a sentence, and when.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    ledger::Quote,
    stream::Time,
    web::{
        base::SourceLink,
        state::{
            Action,
            context::{Dispatch, use_clock},
            view::{Selection, rulings::Ruling},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub quote: Arc<Quote>,
}

/// For the inside of a byline.
#[component]
pub(crate) fn Credit(Props { quote }: &Props) -> Html {
    html! {
        <>
            <SourceLink source={quote.source.clone()} url={quote.url.clone()}/>
            <When time={quote.time}/>
            {headline(quote.headline.as_deref())}
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct WhenProps {
    pub time: Time,
}

/// A moment, by the clock that the user chose.
#[component]
pub(crate) fn When(&WhenProps { time }: &WhenProps) -> Html {
    let clock = use_clock();
    html! { <time class="num" datetime={time.to_string()} title={clock.date_time(time)}>{clock.short(time)}</time> }
}

pub(crate) fn headline(headline: Option<&str>) -> Html {
    html! { if let Some(headline) = headline { <cite class="headline" title={headline.to_owned()}>{headline}</cite> } }
}

/// A small button at the end of a byline.
pub(crate) fn act(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="act" {onclick}>{label}</button> }
}

pub(crate) fn rule(dispatch: &Dispatch, label: &'static str, ruling: Ruling) -> Html {
    act(label, dispatch.on(move |_| Action::Rule(ruling.clone())))
}

pub(crate) fn unrule(dispatch: &Dispatch, label: &'static str, ruling: Ruling) -> Html {
    act(label, dispatch.on(move |_| Action::Unrule(ruling.clone())))
}

/// Opens a sentence in its article, with the reason for the decision on it.
pub(crate) fn explain(dispatch: &Dispatch, label: &'static str, quote: &Quote) -> Html {
    let selection = Selection {
        doc_index: quote.doc_index,
        position: Some(quote.position),
        run: None,
    };
    act(
        label,
        dispatch.on(move |_| Action::Select(Some(selection.clone()))),
    )
}

/// Marks what the user did, such as "pinned".
pub(crate) fn own_badge(verb: &str) -> Html {
    html! { <span class="badge own" data-testid="own">{format!("{verb} by you")}</span> }
}
