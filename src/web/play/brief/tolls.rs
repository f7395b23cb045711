//! The toll at the playhead, at the top of the page.

use std::sync::Arc;

use yew::prelude::*;

use super::Opened;
use crate::{
    claim::Casualty,
    ledger::{Matter, Tally, rival_in_words, toll_in_words},
    stream::Time,
    web::{
        base::format,
        parts::{badges::status_badge, credit::Credit},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub tolls: [Option<Arc<Tally>>; 3],
    /// A toll that has changed after this time says so.
    pub since: Option<Time>,
    pub onopen: Callback<Opened>,
}

#[component]
pub(crate) fn Tolls(props: &Props) -> Html {
    let cell = |(kind, tally): (Casualty, &Option<Arc<Tally>>)| {
        let name = format!("toll-{}", kind.label());
        let class = classes!("tally", &name, tally.is_none().then_some("unknown"));
        html! {
            <div {class} data-testid={name} data-count={tally.as_ref().map(|tally| tally.toll.count.to_string())}>
                {match (tally, kind) {
                    (Some(tally), _) => known(props, tally),
                    (None, Casualty::Dead) => html! { <><strong>{"No death toll"}</strong><p class="byline">{"None is well enough supported to give."}</p></> },
                    (None, _) => html! { <strong>{format!("No current count of the {}", kind.label())}</strong> },
                }}
            </div>
        }
    };
    html! { <section class="tallies" aria-label="Toll">{for Casualty::ALL.into_iter().zip(&props.tolls).map(cell)}</section> }
}

fn known(props: &Props, tally: &Tally) -> Html {
    let open = |count, quote: Option<_>| {
        let opened = Opened {
            matter: Matter::Toll(tally.toll.kind, count),
            quote,
        };
        props.onopen.reform(move |_| opened.clone())
    };
    html! {
        <>
            <div class="byline">
                <button class="figure num" title="Its history and its reports" aria-haspopup="dialog" onclick={open(tally.toll.count, Some(Arc::clone(&tally.quote)))}>
                    {toll_in_words(tally.toll)}
                </button>
                {status_badge(tally.status)}
                if let Some(since) = props.since {
                    <span class={classes!("badge", (tally.changed > since).then_some("changed"))}>{if tally.changed > since { "new" } else { "unchanged" }}</span>
                }
            </div>
            <p class="wording" title={tally.quote.text.clone()}>{&tally.quote.text}</p>
            <div class="byline">
                <span>{format::plural(tally.sources, "source")}</span>
                <Credit quote={Arc::clone(&tally.quote)}/>
                for &(count, sources) in &tally.rivals {
                    <button class="link" data-testid="rival" aria-haspopup="dialog" onclick={open(count, None)}>{rival_in_words(count, sources)}</button>
                }
            </div>
        </>
    }
}
