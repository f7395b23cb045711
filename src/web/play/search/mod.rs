//! Searching the stream up to the playhead.

mod fate;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use self::fate::Fate;
use crate::{
    claim::How,
    web::{
        base::{Progress, format, marks::highlighted, same::Same},
        parts::credit::{Credit, explain, own_badge, rule, unrule},
        state::{
            context::{use_app, use_dispatch},
            view::rulings::{Cited, Ruling},
        },
        worker::{
            engine::{Found, Hit, Search},
            record::{Record, Run},
            thread::{self, Reply},
        },
    },
};

/// A search starts when the words and the playhead have rested this long.
const MILLIS_AT_REST: u32 = 250;
const PAGE: usize = 30;

#[derive(Clone, Default)]
struct Outcome {
    /// The words and the number of documents that it is for.
    asked: (String, usize),
    found: Same<Found>,
    /// The share that has been read, until all has.
    progress: Option<f32>,
    failure: Option<String>,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub record: Same<Record>,
    pub run: Same<Run>,
    pub query: String,
}

/// Each search has a worker of its own, which the next one stops.
#[component]
pub(super) fn Results(Props { record, run, query }: &Props) -> Html {
    let (app, outcome) = (use_app(), use_state(Outcome::default));
    let documents = record.arrivals.documents_until(app.now());
    let (job, setter, asked) = (
        app.job.clone(),
        outcome.setter(),
        (query.clone(), documents),
    );
    use_effect_with(
        (job.as_ref().map(|job| job.id), asked.clone()),
        move |(_, asked)| {
            let (worker, asked) = (Rc::new(RefCell::new(None)), asked.clone());
            let started = Rc::clone(&worker);
            let timer = job.map(|job| {
                Timeout::new(MILLIS_AT_REST, move || {
                    let task = Search(job.input.clone(), asked.0.clone(), asked.1);
                    started.replace(Some(thread::start(task, &job.files, move |reply| {
                        let (found, progress, failure) = match reply {
                            Reply::Progress((found, fraction)) => (found, Some(fraction), None),
                            Reply::Done(Ok(found)) => (found, None, None),
                            Reply::Done(Err(failure)) => {
                                (Found::default(), None, Some(failure.message))
                            }
                        };
                        setter.set(Outcome {
                            asked: asked.clone(),
                            found: Same::new(found),
                            progress,
                            failure,
                        });
                    })));
                })
            });
            move || drop((timer, worker))
        },
    );
    let progress = if outcome.asked == asked {
        outcome.progress
    } else {
        Some(0.0)
    };
    let found = &outcome.found;
    let summary = match found.total {
        0 => "No sentence up to the playhead has all these words.".to_owned(),
        total if found.has_more => format!(
            "{} up to the playhead. These are the latest {} that differ; add a word to see others.",
            format::plural(total, "sentence"),
            found.hits.len()
        ),
        total => format!(
            "{} up to the playhead, the latest first.",
            format::plural(total, "sentence")
        ),
    };
    html! {
        <div class="results" data-testid="results" aria-busy={progress.is_some().to_string()}>
            <div class="summary small muted">
                if let Some(fraction) = progress {
                    <Progress {fraction} label="Searching"/>
                } else if let Some(failure) = &outcome.failure {
                    <p class="notice problem" role="alert">{failure}</p>
                } else {
                    <p role="status">{summary}</p>
                }
            </div>
            if outcome.asked.0 == *query {
                <Hits found={found.clone()} record={record.clone()} run={run.clone()} {documents} delivered={run.until(app.now()).len()} rulings={Rc::clone(&app.view.rulings)}/>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HitsProps {
    found: Same<Found>,
    record: Same<Record>,
    run: Same<Run>,
    /// How many documents and updates there have been by the playhead.
    documents: usize,
    delivered: usize,
    rulings: Rc<Vec<Ruling>>,
}

#[component]
fn Hits(props: &HitsProps) -> Html {
    let (dispatch, listed) = (use_dispatch(), use_state(|| PAGE));
    let fates = use_memo((props.found.clone(), props.run.clone()), |(found, run)| {
        fate::of_all(&found.hits, &props.record, run)
    });
    let row = |(hit, fate): (&Hit, &Fate)| {
        let promotion = Ruling::Promote(Cited::from(&hit.quote));
        let (is_delivered, reason) = match fate {
            Fate::Delivered(index, reason) if *index < props.delivered => (true, reason.as_str()),
            Fate::Delivered(..) => (false, "It is waiting, in case a better wording comes."),
            Fate::PassedOver(reason) => (false, reason.as_str()),
        };
        html! {
            <li key={format!("{:?}", hit.quote.place())} class="fact" data-testid="hit">
                <p class="prose">{highlighted(&hit.quote.text, &hit.marks)}</p>
                <div class="byline">
                    if let Some(how) = hit.act { <span class="badge changed">{act_in_words(how)}</span> }
                    if hit.reprints > 0 { <span>{format::plural(hit.reprints, "reprint")}</span> }
                    <Credit quote={Arc::new(hit.quote.clone())}/>
                </div>
                <div class="byline">
                    <p class="fate"><span class={classes!("badge", is_delivered.then_some("good"))}>{if is_delivered { "Delivered" } else { "Not delivered" }}</span>{" "}{reason}</p>
                    <span class="acts">
                        if props.rulings.contains(&promotion) {
                            {own_badge("added")}{unrule(&dispatch, "Undo", promotion)}
                        } else if is_delivered {
                            {rule(&dispatch, "Pin", Ruling::Pin(Cited::from(&hit.quote)))}
                        } else {
                            {rule(&dispatch, "Promote", promotion)}
                        }
                        {explain(&dispatch, "Why?", &hit.quote)}
                    </span>
                </div>
            </li>
        }
    };
    let arrived = (props.found.hits.iter().zip(fates.iter()))
        .filter(|(hit, _)| hit.quote.doc_index < props.documents);
    let (more, shown, count) = (listed.setter(), *listed, arrived.clone().count());
    html! {
        <>
            <ul>{for arrived.take(shown).map(row)}</ul>
            if count > shown { <button class="link" onclick={move |_| more.set(shown + PAGE)}>{format!("{} earlier", count - shown)}</button> }
        </>
    }
}

fn act_in_words(how: How) -> &'static str {
    match how {
        How::Denied => "reads as a denial",
        How::Corrected | How::Updated => "reads as a correction",
        How::Ended => "reads as an ending",
    }
}
