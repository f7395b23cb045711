//! The Play tab: one run of one stream, as its reader would have met it.

mod aside;
mod brief;
mod event_form;
mod heading;
mod measures;
mod reissues;
mod target;
mod toll_chart;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    aside::Aside, brief::BriefView, event_form::EventForm, heading::Heading, measures::Measures,
    target::Target,
};
use crate::{
    metrics::{Coverage, Subtopics},
    stream::Time,
    web::{
        base::{format, same::Same},
        live,
        parts::{Curve, Eagerness, Feed, Lane, Mark, Timeline, Transport, import::LoadReport},
        state::{
            Action,
            context::{App, use_app},
            view::Listing,
        },
        worker::record::{Record, Run},
    },
};

/// The colour of Play's run.
const COLOR: usize = 0;

/// A run measured against the target, for every position of the playhead.
struct Measured {
    target: AttrValue,
    coverage: Coverage,
    recall: Same<Vec<(Time, f64)>>,
    marks: Same<Vec<Mark>>,
}

impl Measured {
    fn new(run: &Run, target: &str, subtopics: Subtopics, window: (Time, Time)) -> Self {
        let updates = run.entries.iter().map(|entry| &entry.update);
        let updates = updates.map(|update| (update.time, update.text.as_str()));
        let coverage = Coverage::new(target, subtopics, window, updates);
        let steps = coverage.steps.iter();
        let recall = steps.map(|(time, measures)| (*time, measures.cumulative_recall));
        let marks = coverage.words.iter().filter_map(|word| {
            let update = word.first?;
            Some(Mark {
                range: word.span.clone(),
                time: run.entries.get(update)?.update.time,
                color: COLOR,
                update,
            })
        });
        Self {
            target: target.to_owned().into(),
            recall: Same::new(recall.collect()),
            marks: Same::new(marks.collect()),
            coverage,
        }
    }
}

#[component]
pub(crate) fn Page() -> Html {
    let app = use_app();
    html! {
        if let (Some(record), Some(run)) = (&app.record, app.run()) {
            <Player record={Same::from(record)} run={Same::from(run)}/>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    record: Same<Record>,
    run: Same<Run>,
}

#[component]
fn Player(Props { record, run }: &Props) -> Html {
    let app = use_app();
    let target = app.target().map(str::to_owned);
    let measured = use_memo(
        (run.clone(), target, app.view.subtopics, record.window()),
        |(run, target, subtopics, window)| {
            let measure = |target| Same::new(Measured::new(run, target, *subtopics, *window));
            target.as_deref().map(measure)
        },
    );
    let editing = use_state_eq(|| false);
    let onedit = use_callback(editing.setter(), |_: MouseEvent, editing| editing.set(true));
    let pointed = use_state_eq(|| None);
    let onpoint = use_callback(pointed.setter(), |update, pointed| pointed.set(update));

    let lanes = vec![Lane {
        label: "Updates".into(),
        color: COLOR,
        run: run.clone(),
    }];
    let recall = measured.iter().map(|measured| Curve {
        label: "Recall".into(),
        color: COLOR,
        dashed: false,
        points: measured.recall.clone(),
    });
    let embed = app.view.embed;
    html! {
        <div class="page play">
            <Heading record={record.clone()} onedit={&onedit}/>
            <Timeline {lanes} curves={recall.collect::<Vec<_>>()}/>
            <Transport>
                if !embed {
                    <Eagerness spec={app.view.run.clone()} onchange={app.dispatch.on_edit(|view, run| view.run = run)}/>
                }
            </Transport>
            <div class="play-columns">
                <section class="feed" aria-label="Feed">
                    <live::Bar/>
                    {feed_heading(&app, record, run)}
                    if app.view.listing == Listing::Standing {
                        <BriefView/>
                    } else {
                        <Feed run={run.clone()} pointed={*pointed} onpoint={&onpoint}/>
                    }
                </section>
                if !embed {
                    <div class="side">
                        <Measures run={run.clone()} measured={(*measured).clone()}/>
                        <Target run={run.clone()} measured={(*measured).clone()} pointed={*pointed} {onpoint} {onedit}/>
                        <Aside/>
                        <Reading/>
                    </div>
                }
            </div>
            if *editing {
                <EventForm record={record.clone()} onclose={move |()| editing.set(false)}/>
            }
            if app.refused_event().is_some() {
                <EventForm record={record.clone()} onclose={app.dispatch.on(|()| Action::DismissFailure)}/>
            }
        </div>
    }
}

fn feed_heading(app: &App, record: &Record, run: &Run) -> Html {
    let now = app.now();
    let listing = |listing: Listing, label: &'static str| {
        html! {
            <button
                data-testid={(listing == Listing::Standing).then_some("show-brief")}
                aria-pressed={(app.view.listing == listing).to_string()}
                onclick={app.dispatch.on_edit(move |view, _| view.listing = listing)}
            >{label}</button>
        }
    };
    let articles = format::plural(record.arrivals.documents_until(now), "article");
    html! {
        <div class="spread feed-heading">
            <h2 class="num">
                <strong>{format::plural(run.until(now).len(), "update")}</strong>
                {format!(" from {} in ", format::plural(record.arrivals.sentences_until(now), "sentence"))}
                <button
                    class="link"
                    title="Read the articles, and see why their sentences were passed over"
                    onclick={app.dispatch.on(|_| Action::ExplainLatestArticle)}
                >{articles}</button>
            </h2>
            <div class="segmented" role="group" aria-label="Updates to list">
                {listing(Listing::All, "All updates")}
                {listing(Listing::Standing, "What we know now")}
            </div>
        </div>
    }
}

/// The reader's report on the files.
#[component]
fn Reading() -> Html {
    let app = use_app();
    let on_change = use_callback(app.dispatch.clone(), |options, dispatch| {
        dispatch.edit(|view| view.options = options);
    });
    let report = app
        .record
        .as_ref()
        .and_then(|record| record.report.as_ref());
    html! {
        if let Some(report) = report {
            <section class="card" id="report">
                <h2>{"What was read"}</h2>
                if app.is_following() {
                    <live::Tally/>
                } else {
                    <LoadReport report={Rc::clone(report)} options={app.view.options.clone()} {on_change}/>
                }
            </section>
        }
    }
}
