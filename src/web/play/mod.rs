//! The Play tab: one run of one stream, as its reader would have met it.

mod aside;
mod brief;
mod event_form;
mod heading;
mod listing;
mod measures;
mod reissues;
mod search;
mod target;
mod toll_chart;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    aside::Aside,
    brief::{BriefView, Dossier, LatestRuling, Tolls},
    event_form::EventForm,
    heading::Heading,
    listing::ListingBar,
    measures::Measures,
    search::Results,
    target::Target,
};
use crate::{
    metrics::{Coverage, Subtopics},
    stream::Time,
    web::{
        base::same::Same,
        live,
        parts::{
            Curve, Eagerness, Feed, Lane, Mark, RunControls, Timeline, Transport,
            import::LoadReport,
        },
        state::{
            Action, Control,
            context::use_app,
            edited::{EditedBrief, EditedFeed},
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
    // The start page may have been scrolled down to a demo.
    use_effect_with((), |()| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0)
    });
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
    let rulings = Same::from(&app.view.rulings);
    let feed = use_memo(
        (record.clone(), run.clone(), rulings.clone()),
        |(record, run, rulings)| EditedFeed::new(record, &run.0, rulings),
    );
    let (listing, at) = (app.view.listing, record.arrivals.latest(app.now()));
    let since = app.view.since.filter(|_| listing == Listing::Standing);
    let edited = use_memo(
        (record.clone(), at, rulings.clone(), since),
        |(record, at, rulings, since)| EditedBrief::new(record, *at, rulings, *since),
    );
    let query = use_state_eq(String::new);
    let onquery = use_callback(query.setter(), |typed, query| query.set(typed));
    let opened = use_state_eq(|| None);
    let onopen = use_callback(
        (opened.setter(), app.dispatch.clone()),
        |matter, (opened, dispatch)| {
            dispatch.dispatch(Action::Control(Control::Pause));
            opened.set(Some(matter));
        },
    );
    let onclose = use_callback(opened.setter(), |(), opened| opened.set(None));
    // A new record numbers its facts anew, and "Why?" must not open behind the dialog.
    let closing = onclose.clone();
    use_effect_with(
        (
            app.job.as_ref().map(|job| job.id),
            rulings,
            app.view.selection.clone(),
        ),
        move |_| closing.emit(()),
    );
    let clearing = onquery.clone();
    use_effect_with((app.openings, listing), move |_| {
        clearing.emit(String::new())
    });

    let lanes = vec![Lane {
        label: "Updates".into(),
        color: COLOR,
        run: Same::from(&feed.run),
    }];
    let recall = measured.iter().map(|measured| Curve {
        label: "Recall".into(),
        color: COLOR,
        dashed: false,
        points: measured.recall.clone(),
    });
    let (embed, is_searching) = (app.view.embed, !query.trim().is_empty());
    let scoring = html! {
        <key="scoring">
            <Measures run={run.clone()} measured={(*measured).clone()}/>
            <Target run={run.clone()} measured={(*measured).clone()} pointed={*pointed} onpoint={&onpoint} onedit={&onedit}/>
        </>
    };
    let tolls = (edited.brief.tolls.each_ref()).map(|tally| Some(tally.as_ref()?.toll));
    let mut cards = [scoring, html! { <Aside key="aside" {tolls}/> }];
    if measured.is_none() || listing == Listing::Standing {
        cards.reverse();
    }
    html! {
        <div class={classes!("page", "play", (listing == Listing::Side && !is_searching).then_some("side-shown"))} data-run={app.run().map(|run| run.label())}>
            <Heading record={record.clone()} {onedit}/>
            if !embed || listing == Listing::Standing {
                <Tolls tolls={edited.brief.tolls.clone()} {since} onopen={&onopen}/>
            }
            <Timeline {lanes} curves={recall.collect::<Vec<_>>()}/>
            <Transport/>
            <div class="play-columns">
                <section class="feed" aria-label="Feed">
                    <live::Bar/>
                    <ListingBar query={(*query).clone()} {onquery}/>
                    <div class="listed">
                        if is_searching {
                            <Results record={record.clone()} run={run.clone()} query={(*query).clone()}/>
                        } else if listing == Listing::Standing {
                            <BriefView {edited} is_partial={since.is_some()} onopen={&onopen}/>
                        } else {
                            <Feed record={record.clone()} feed={Same(feed)} pointed={*pointed} {onpoint}/>
                        }
                    </div>
                </section>
                if !embed {
                    <div class="side">
                        {for cards}
                        <Choosing/>
                        <Reading/>
                    </div>
                }
            </div>
            <LatestRuling/>
            if let Some(opened) = Option::clone(&opened) {
                <Dossier record={record.clone()} {at} {opened} {onopen} {onclose}/>
            }
            if *editing {
                <EventForm record={record.clone()} onclose={move |()| editing.set(false)}/>
            }
            if app.refused_event().is_some() {
                <EventForm record={record.clone()} onclose={app.dispatch.on(|()| Action::DismissFailure)}/>
            }
        </div>
    }
}

/// The choice of run.
#[component]
fn Choosing() -> Html {
    let app = use_app();
    let onchange = app.dispatch.on_edit(|view, run| view.run = run);
    html! {
        <section class="card choosing">
            <h2>{"How updates are chosen"}</h2>
            <Eagerness spec={app.view.run.clone()} onchange={&onchange}/>
            <RunControls spec={app.view.run.clone()} {onchange}/>
        </section>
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
