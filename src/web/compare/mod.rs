//! The Compare tab: up to six runs of one stream on a single clock.

mod comparison;
mod differences;
mod echoes;
mod first_words;
mod heat;
mod map;
mod measures;
mod overlap;
mod parts;
mod runs;
mod weights;

use yew::prelude::*;

use self::{
    comparison::{Comparison, Moment, use_comparison},
    differences::Differences,
    first_words::FirstWords,
    map::ThresholdMap,
    measures::Measures,
    overlap::Overlap,
    runs::Runs,
    weights::Weights,
};
use crate::web::{
    parts::{Curve, Lane, Timeline, Transport},
    state::{
        context::{App, use_app},
        view::compare::Curves,
    },
};

#[component]
pub(crate) fn Page() -> Html {
    let app = use_app();
    let Some(comparison) = use_comparison(&app) else {
        return html! { <div class="page"><p class="empty">{"The runs appear once the whole stream has been played."}</p></div> };
    };
    let view = &app.view.compare;
    let moment = Moment::new(&comparison, app.now());
    html! {
        <div class="page stack compare">
            <Runs comparison={comparison.clone()} specs={view.runs()}/>
            {clock(&app, &comparison)}
            <Measures ..moment.clone()/>
            <div class="compare-pair">
                <FirstWords ..moment.clone()/>
                <Differences moment={moment.clone()} pair={view.pair} onset={app.span().0}/>
            </div>
            <Overlap ..moment/>
            {inside(&app, &comparison)}
        </div>
    }
}

/// The lanes and curves, and the buttons that play them.
fn clock(app: &App, comparison: &Comparison) -> Html {
    let shown = app.view.compare.curves;
    let (mut lanes, mut curves) = (Vec::new(), Vec::new());
    for (color, compared) in comparison.runs.iter().enumerate() {
        lanes.push(Lane {
            label: compared.label.clone().into(),
            color,
            run: compared.run.clone(),
        });
        for (measure, points) in [
            (Curves::Recall, &compared.recall),
            (Curves::Precision, &compared.precision),
        ] {
            if comparison.target.is_some() && [Curves::Both, measure].contains(&shown) {
                curves.push(Curve {
                    label: format!("{} of {}", measure.label(), compared.label).into(),
                    color,
                    dashed: measure == Curves::Precision,
                    points: points.clone(),
                });
            }
        }
    }
    let choice = |curves: Curves| {
        let onclick = app
            .dispatch
            .on_edit(move |view, _| view.compare.curves = curves);
        html! { <button aria-pressed={(curves == shown).to_string()} {onclick}>{curves.label()}</button> }
    };
    html! {
        <>
            <Timeline {lanes} {curves} curves_label={shown.legend()}/>
            <Transport>
                if comparison.target.is_some() {
                    <div class="segmented" role="group" aria-label="Curves">
                        {for [Curves::Recall, Curves::Precision, Curves::Both].map(choice)}
                    </div>
                }
            </Transport>
        </>
    }
}

/// The thresholds and weights of the run in focus.
fn inside(app: &App, comparison: &Comparison) -> Html {
    let index = comparison.clamp(app.view.compare.focus);
    let onpick = app
        .dispatch
        .on_edit(|view, index| view.compare.focus = index);
    html! {
        if let Some(compared) = comparison.runs.get(index) {
            <section class="card">
                <div class="spread"><h2>{"Inside one run"}</h2>{comparison.picker("Look inside", index, onpick)}</div>
                if compared.run.spec.made.is_some() {
                    <p class="empty">{"This run was made elsewhere, so there are no thresholds or weights to show."}</p>
                } else {
                <div class="inside-run" data-run={compared.label.clone()}>
                    <ThresholdMap run={compared.run.clone()} {index}/>
                    <Weights run={compared.run.clone()} {index}/>
                </div>
                }
            </section>
        }
    }
}
