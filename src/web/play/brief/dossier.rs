//! One fact or one figure, opened: its history, and every report behind it.

use std::sync::Arc;

use yew::prelude::*;

use super::{Opened, history::History};
use crate::{
    ledger::Matter,
    stream::Time,
    web::{
        base::{Dialog, format, marks::highlighted, same::Same},
        parts::{
            credit::{Credit, explain},
            use_reports,
        },
        state::{Action, context::use_dispatch, view::rulings::Ruling},
        worker::{
            engine::Reported,
            record::{Record, Trace},
        },
    },
};

/// How many more reports are fetched at each asking.
const PAGE: usize = 40;

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct Props {
    pub record: Same<Record>,
    pub at: Time,
    pub opened: Opened,
    pub onopen: Callback<Opened>,
    pub onclose: Callback<()>,
}

#[component]
pub(crate) fn Dossier(props: &Props) -> Html {
    let title = match props.opened.matter {
        Matter::Fact(_) => "History and reports".to_owned(),
        Matter::Toll(kind, count) => format!("{} {}", format::count(count), kind.label()),
    };
    html! {
        <Dialog {title} onclose={&props.onclose}>
            {for [html! { <Body key={format!("{:?}", props.opened.matter)} ..props.clone()/> }]}
        </Dialog>
    }
}

#[component]
fn Body(
    Props {
        record,
        at,
        opened,
        onopen,
        ..
    }: &Props,
) -> Html {
    let (dispatch, listed) = (use_dispatch(), use_state(|| PAGE));
    let traces = use_memo(
        (record.clone(), *at, opened.matter),
        |(record, at, matter)| {
            Vec::from_iter(
                record
                    .trail
                    .reports(*matter, record.arrivals.documents_until(*at))
                    .copied(),
            )
        },
    );
    let reports = use_reports(
        traces
            .iter()
            .take(*listed)
            .map(|trace| trace.place)
            .collect(),
    );
    let history = History {
        record,
        at: *at,
        dispatch: &dispatch,
        onopen,
    };
    let report = |(rank, (trace, Reported { quote, fresh })): (usize, (&Trace, &Reported))| {
        html! {
            <li data-testid="report">
                <div class="byline">
                    if rank == 0 { <span class="badge good">{"first"}</span> }
                    if trace.is_reprint { <span class="badge">{"reprint"}</span> }
                    if trace.is_stale { <span class="badge warn">{"out of date"}</span> }
                    <Credit quote={Arc::clone(quote)}/>
                    <span class="acts">{explain(&dispatch, "Article", quote)}</span>
                </div>
                if !trace.is_reprint || rank == 0 || !fresh.is_empty() {
                    <p class="prose">{highlighted(&quote.text, if rank == 0 { &[] } else { fresh })}</p>
                }
            </li>
        }
    };
    let (more, shown) = (listed.setter(), *listed);
    html! {
        <div class="dossier stack" data-testid="dossier">
            <form method="dialog" class="close"><button>{"Close"}</button></form>
            if let Some(quote) = &opened.quote {
                <blockquote><p class="prose">{&quote.text}</p><div class="byline"><Credit quote={Arc::clone(quote)}/></div></blockquote>
            }
            if let Matter::Toll(kind, count) = opened.matter {
                <p class="row small muted">
                    <button onclick={dispatch.on(move |_| Action::Rule(Ruling::Reject(kind, count)))}>{"Reject this figure"}</button>
                    {"The toll is worked out again without it."}
                </p>
            }
            <section><h3>{"History"}</h3>{history.of(opened.matter, &traces)}</section>
            <section>
                <h3>{format::plural(traces.len(), "report")}</h3>
                if traces.len() > 1 { <p class="small muted"><mark>{"Marked words"}</mark>{" are in no earlier report."}</p> }
                <ol class="reports">{for traces.iter().zip(reports.iter()).enumerate().map(report)}</ol>
                if reports.len() < traces.len().min(shown) {
                    <p class="muted">{"Fetching the reports…"}</p>
                } else if traces.len() > shown {
                    <button class="link" onclick={move |_| more.set(shown + PAGE)}>{format!("{} later", format::count(traces.len() - shown))}</button>
                }
            </section>
        </div>
    }
}
