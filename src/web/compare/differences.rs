//! What one run delivered that another missed, or delivered hours later.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    comparison::{Comparison, Moment},
    echoes::Echo,
};
use crate::{
    stream::Time,
    web::{
        base::{Windowed, format, run_class, same::Same},
        state::{
            Action,
            context::{Dispatch, use_dispatch},
            view::{Selection, View},
        },
        worker::record::Run,
    },
};

/// A shorter delay than this, in seconds, is not worth listing.
const LATE: f64 = 3600.0;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub moment: Moment,
    pub pair: (usize, usize),
    pub onset: Time,
}

#[component]
pub(super) fn Differences(
    Props {
        moment,
        pair,
        onset,
    }: &Props,
) -> Html {
    let dispatch = use_dispatch();
    let Moment { comparison, counts } = moment;
    let (run, other) = (comparison.clamp(pair.0), comparison.clamp(pair.1));
    let echoes = comparison
        .echoes
        .between(run, other, counts)
        .into_iter()
        .enumerate();
    let has_text = |index: usize| {
        comparison
            .runs
            .get(run)
            .is_some_and(|own| !own.run.entries[index].update.text.is_empty())
    };
    let listed: Vec<_> = echoes
        .filter(|(index, _)| has_text(*index))
        .filter(|(_, echo)| echo.is_none_or(|echo| echo.delay >= LATE && run != other))
        .collect();
    let missed = listed.iter().filter(|(_, echo)| echo.is_none()).count();
    let summary = format!(
        "Of {} so far, “{}” missed {missed} and was an hour or more behind on {}.",
        format::plural(counts.get(run).copied().unwrap_or_default(), "update"),
        comparison.label(other),
        listed.len() - missed,
    );

    let count = listed.len();
    let list = Rc::new(List {
        comparison: comparison.clone(),
        pair: (run, other),
        listed,
        onset: *onset,
        dispatch: dispatch.clone(),
    });
    let row = Callback::from(move |at| list.row(at).unwrap_or_default());
    let choose = |pair: fn((usize, usize), usize) -> (usize, usize)| {
        dispatch
            .on_edit(move |view: &mut View, picked| view.compare.pair = pair((run, other), picked))
    };
    html! {
        <section class="card" id="differences">
            <h2>{"Missed or late"}</h2>
            <div class="row">
                {comparison.picker("Delivered by", run, choose(|(_, other), run| (run, other)))}
                {comparison.picker("Looked for in", other, choose(|(run, _), other| (run, other)))}
                <button class="link" onclick={choose(|(run, other), _| (other, run)).reform(|_| 0)}>{"Swap"}</button>
            </div>
            if run == other {
                <p class="empty">{"Choose two different runs."}</p>
            } else {
                <p class="muted small" data-testid="difference-summary">{summary}</p>
                <div class="differences"><Windowed {count} label="Updates missed or late" row={&row} bare_row={&row}/></div>
            }
        </section>
    }
}

/// One run's updates that the other run missed or had late.
struct List {
    comparison: Same<Comparison>,
    pair: (usize, usize),
    listed: Vec<(usize, Option<Echo>)>,
    onset: Time,
    dispatch: Dispatch,
}

impl List {
    fn row(&self, at: usize) -> Option<Html> {
        let (&(index, echo), (run, other)) = (self.listed.get(at)?, self.pair);
        let (own, theirs) = (
            self.comparison.runs.get(run)?,
            self.comparison.runs.get(other)?,
        );
        let update = &own.run.entries.get(index)?.update;
        let why = |judge: &Run| {
            let selection = Selection {
                doc_index: update.doc_index,
                position: Some(update.position),
                run: Some(judge.spec.clone()),
            };
            self.dispatch
                .on(move |_: MouseEvent| Action::Select(Some(selection.clone())))
        };
        let their_words = echo.and_then(|echo| theirs.run.entries.get(echo.index));
        Some(html! {
            <div role="listitem" key={index} class="difference" data-testid="difference">
                <div class="row small">
                    <span class="muted num">{format::elapsed(update.time.seconds_since(self.onset))}</span>
                    {verdict(echo)}
                    <button class="link" onclick={why(&own.run)}>{"Why?"}</button>
                    <button class="link" title={format!("How {} judged this sentence", theirs.label)} onclick={why(&theirs.run)}>{"Why not?"}</button>
                </div>
                <p class={classes!("said", run_class(run))}>{&update.text}</p>
                if let Some(entry) = their_words.filter(|entry| entry.update.text != update.text) {
                    <p class={classes!("said", "muted", run_class(other))}>{&entry.update.text}</p>
                }
            </div>
        })
    }
}

fn verdict(echo: Option<Echo>) -> Html {
    match echo {
        Some(echo) => {
            html! { <span class="badge warn">{format!("{} later", format::duration(echo.delay))}</span> }
        }
        None => html! { <span class="badge bad">{"missed"}</span> },
    }
}
