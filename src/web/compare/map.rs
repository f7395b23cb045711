//! The map of a run's two thresholds against F1: asking the lab for it, and applying a pair.

use yew::prelude::*;

use super::heat::Heat;
use crate::{
    model::Thresholds,
    updater::RunSpec,
    web::{
        base::{Progress, same::Same},
        state::context::use_app,
        worker::{
            lab::{Grid, MapThresholds},
            record::Run,
            thread::{self, Reply},
        },
    },
};

/// The map of a stream with more documents than this is drawn only when asked for.
const LARGEST_UNASKED: usize = 5000;

#[derive(Clone, PartialEq)]
enum Status {
    Waiting,
    Working(f32),
    Drawn(Same<Grid>),
    Failed(String),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub run: Same<Run>,
    pub index: usize,
}

#[component]
pub(super) fn ThresholdMap(Props { run, index }: &Props) -> Html {
    let app = use_app();
    let request = app
        .target()
        .zip(app.job.as_ref())
        .map(|(target, job)| MapThresholds {
            spec: RunSpec {
                thresholds: None,
                eagerness: 0,
                ..run.spec.clone()
            },
            input: job.input.clone(),
            target: target.to_owned(),
            subtopics: app.view.subtopics,
        });
    let status = use_state_eq(|| Status::Waiting);
    let thread = use_mut_ref(|| None);
    let start = {
        let (status, thread) = (status.setter(), thread.clone());
        let (request, files) = (request.clone(), app.files.clone());
        Callback::from(move |wanted: bool| {
            let task = request.clone().zip(files.clone()).filter(|_| wanted);
            status.set(if task.is_some() {
                Status::Working(0.0)
            } else {
                Status::Waiting
            });
            let status = status.clone();
            thread.replace(task.map(|(request, files)| {
                thread::start(request, &files, move |reply| {
                    status.set(match reply {
                        Reply::Progress(fraction) => Status::Working(fraction),
                        Reply::Done(Ok(grid)) => Status::Drawn(Same::new(grid)),
                        Reply::Done(Err(failure)) => Status::Failed(failure.message),
                    });
                })
            }));
        })
    };
    {
        let start = start.clone();
        let is_small = app
            .record
            .as_ref()
            .is_some_and(|record| record.arrivals.len() <= LARGEST_UNASKED);
        use_effect_with(
            (request.clone(), app.files.as_ref().map(Same::from)),
            move |_| {
                start.emit(is_small);
                move || drop(thread.take())
            },
        );
    }

    let index = *index;
    let onpick = use_callback(
        (app.dispatch.clone(), index),
        |thresholds: Thresholds, (dispatch, index)| {
            let index = *index;
            dispatch.edit(move |view| {
                view.compare.change(index, |spec| {
                    (spec.thresholds, spec.eagerness) = (Some(thresholds), 0)
                })
            });
        },
    );
    let draw = html! { <button onclick={start.reform(|_| true)}>{"Draw the map"}</button> };
    let body = match &*status {
        _ if request.is_none() => {
            html! { <p class="empty">{"The map needs a target summary to measure F1 against."}</p> }
        }
        Status::Waiting => {
            html! { <div class="empty"><p>{"This plays the stream once for every pair of thresholds."}</p>{draw}</div> }
        }
        Status::Working(fraction) => html! {
            <div class="empty"><Progress fraction={*fraction} label="Trying every pair" oncancel={start.reform(|()| false)}/></div>
        },
        Status::Failed(message) => {
            html! { <div class="empty"><p class="notice problem" role="alert">{message}</p>{draw}</div> }
        }
        Status::Drawn(grid) => html! {
            <>
                <p class="muted small">{"F1 of the whole stream for each pair. Click one to apply it."}</p>
                <Heat grid={grid.clone()} color={index} current={run.about.thresholds} {onpick}/>
                <p class="muted small">{"A pair picked here is tuned on this target, so expect less of it on other events."}</p>
            </>
        },
    };
    html! { <section class="threshold-map"><h3>{"Thresholds"}</h3>{body}</section> }
}
