//! The Experiment tab: the paper's table on a folder of events, and retraining on other features.

mod actions;
mod bench;
mod plot;
mod scale;
mod table;
mod trainer;

use std::rc::Rc;

use yew::prelude::*;

use self::{actions::Actions, bench::Bench, plot::Plot};
use crate::{
    features::Feature,
    metrics::Measure,
    model::Pool,
    web::{
        base::{Choice, Progress, format},
        parts::{DropZone, FilePicker},
        state::{context::use_app, view::Tab},
        worker::lab::OwnModel,
    },
};

/// With fewer stories than this, the page warns that little can be concluded.
const FEW_STORIES: usize = 8;

#[component]
pub(crate) fn Page() -> Html {
    let actions = Actions {
        app: use_app(),
        bench: use_reducer(Bench::default),
        running: use_mut_ref(|| None),
    };
    let (app, bench) = (&actions.app, &actions.bench);
    // Other work has been opened, whose table is made when it is first looked at.
    let is_stale = bench.files.is_none()
        || (&app.events, &app.models, &app.tables) != (&bench.events, &bench.models, &bench.tables);
    let is_due = is_stale && (app.view.tab == Tab::Experiment || bench.progress.is_some());
    {
        let actions = actions.clone();
        let wanted = is_due.then(|| {
            (
                app.events.clone(),
                Rc::clone(&app.models),
                app.tables.clone(),
            )
        });
        use_effect_with(wanted, move |wanted| {
            if let Some((events, ..)) = wanted {
                actions.tabulate(events.clone());
            }
        });
    }
    if actions.app.view.tab != Tab::Experiment {
        // Nothing is drawn at each tick of another tab's clock.
        return Html::default();
    }
    html! {
        <div class="page stack experiment">
            {events(&actions, !is_stale)}
            if !is_stale {
                {table::results(&actions)}
                {by_event(&actions)}
                {retraining(&actions)}
            }
            <div class="experiment-status" role="status">{status(&actions)}</div>
        </div>
    }
}

fn events(actions: &Actions, is_current: bool) -> Html {
    let results = &actions.bench.results;
    let (are_demos, are_own) = (
        is_current && actions.app.events.is_none(),
        is_current && actions.app.events.is_some(),
    );
    let count = format::plural(results.files.len(), "event");
    html! {
        <section class="experiment-start">
            <div class="stack">
                <h1>{"Which features matter?"}</h1>
                <p class="muted">{"Every model plays every event and is measured against that event’s target summary, as in Table 1 of Guo, Diaz and Yom-Tov."}</p>
                if are_demos {
                    <p class="caution" data-testid="experiment-events">{
                        "These are the three fictional demos. Three events can show very little: a difference must be huge to be \
                         significant, and a model trained here can be measured only on what it learned from. Drop real events to learn more."
                    }</p>
                } else {
                    <div class="row">
                        if are_own { <strong data-testid="experiment-events">{format!("Your {count}")}</strong> }
                        <button class="link" onclick={actions.on(|actions, _| actions.tabulate(None))}>{"Use the demos"}</button>
                    </div>
                    if are_own && results.stories < FEW_STORIES {
                        <p class="caution">{"So few stories can show very little: a difference must be large to be significant."}</p>
                    }
                }
                if is_current && !results.left_out.is_empty() {
                    <details class="small">
                        <summary>{format!("{} left out", format::plural(results.left_out.len(), "file"))}</summary>
                        <ul>for cause in &results.left_out { <li>{cause}</li> }</ul>
                    </details>
                }
            </div>
            <DropZone
                label="Drop a folder of events"
                hint="One stream a file, each with a target summary in its header. Runs that you made of these events can be dropped here too."
                onfiles={actions.on(|actions, files| actions.take(files))}
            />
        </section>
    }
}

/// The task under way or what went wrong, kept in sight wherever the page is scrolled.
fn status(actions: &Actions) -> Html {
    let stop = actions.on(|actions, ()| actions.cancel());
    html! {
        if let Some((stage, fraction)) = &actions.bench.progress {
            <div class="card"><Progress label={stage.clone()} fraction={*fraction} oncancel={stop}/></div>
        } else if let Some(problem) = &actions.bench.problem {
            <div class="notice problem spread"><p>{problem}</p><button onclick={stop.reform(|_| ())}>{"Dismiss"}</button></div>
        }
    }
}

fn pool_choice(actions: &Actions) -> Html {
    let choices = Pool::ALL
        .map(|pool| (pool, table::pool_label(pool).into()))
        .to_vec();
    let onchange = actions
        .app
        .dispatch
        .on_edit(|view, pool| view.experiment.pool = pool);
    html! { <Choice<Pool> label="Candidates" {choices} value={actions.app.view.experiment.pool} {onchange}/> }
}

fn by_event(actions: &Actions) -> Html {
    let view = &actions.app.view.experiment;
    let measures = actions.bench.results.table.measures();
    let measure = measures
        .iter()
        .copied()
        .find(|measure| measure.key == view.measure)
        .unwrap_or(Measure::F1);
    let choices: Vec<_> = measures
        .iter()
        .map(|measure| (*measure, measure.label.into()))
        .collect();
    let onchange = actions
        .app
        .dispatch
        .on_edit(|view, measure: Measure| view.experiment.measure = measure.key.to_owned());
    let onopen = actions.on(|actions, (event, spec)| actions.open(event, spec));
    html! {
        <section class="card">
            <div class="spread">
                <h2>{"Event by event"}</h2>
                <div class="row"><Choice<Measure> label="Measure" {choices} value={measure} {onchange}/>{pool_choice(actions)}</div>
            </div>
            <p class="muted small">{format!("{}. Each event is played with all its queries, as it opens when you click a point. A baseline or a cross-validated model has no run to open.", measure.about)}</p>
            <Plot bench={Bench::clone(&actions.bench)} pool={view.pool} {measure} {onopen}/>
        </section>
    }
}

fn retraining(actions: &Actions) -> Html {
    let (app, bench) = (&actions.app, &*actions.bench);
    let keys = Feature::ALL
        .iter()
        .map(|feature| feature.key())
        .chain(bench.results.outside.iter().map(String::as_str));
    let chosen = keys.filter(|key| app.view.experiment.uses(key)).count();
    let oncompare = actions.on(|actions, model: OwnModel| actions.compare(&model));
    html! {
        <section class="card stack retraining">
            <h2>{"Train your own"}</h2>
            <p class="muted small">{"Both linear models and both thresholds are trained anew on these events, from the ticked features alone."}</p>
            {trainer::features(&app.view.experiment, &bench.results.outside, &app.dispatch)}
            if let Some(unfit) = &bench.results.unfit { <p class="caution small">{format!("Your own features do not fit these events. {unfit}.")}</p> }
            <div class="row">
                <button class="primary" disabled={chosen == 0 || bench.progress.is_some()} onclick={actions.on(|actions, _| actions.train())}>
                    {format!("Retrain with {}", format::plural(chosen, "feature"))}
                </button>
                {pool_choice(actions)}
                <FilePicker testid="model-input" onfiles={actions.on(|actions, files| actions.load(&files))}>{"Load a model file"}</FilePicker>
                <FilePicker testid="features-input" onfiles={actions.on(|actions, files| actions.add_features(files))}>{"Add a table of your own features"}</FilePicker>
            </div>
            {trainer::models(bench, &app.view.compare, &oncompare)}
        </section>
    }
}
