//! Does what the state asks for: fetches demos, runs the worker and ticks the clock.

use gloo::timers::callback::Interval;
use js_sys::Date;
use yew::{platform::spawn_local, prelude::*};

use crate::web::{
    context::{App, use_app},
    demos,
    engine::Task,
    same::Same,
    state::{Action, Control},
    thread::Thread,
    view::Source,
};

const MILLIS_PER_TICK: u32 = 33;
/// While a stream is being read, the processor is better spent on that.
const MILLIS_PER_TICK_WHILE_READING: u32 = 200;
/// A tab in the background ticks rarely; it should not leap ahead when it does.
const LONGEST_TICK_SECONDS: f64 = 0.25;

#[component]
pub(super) fn Runner() -> Html {
    let app = use_app();
    use_demo(&app);
    use_worker(&app);
    use_clock(&app);
    Html::default()
}

#[hook]
fn use_demo(app: &App) {
    let missing = match (&app.view.source, &app.files) {
        (Some(Source::Demo(slug)), None) => Some(slug.clone()),
        _ => None,
    };
    let dispatch = app.dispatch.clone();
    use_effect_with(missing, move |missing| {
        if let Some(slug) = missing.clone() {
            spawn_local(async move {
                let files = demos::fetch(&slug).await;
                dispatch.dispatch(Action::Fetched(slug, files));
            });
        }
    });
}

/// Keeps one worker for the current job. It records the runs, then serves articles.
#[hook]
fn use_worker(app: &App) {
    let thread = use_mut_ref(|| None::<Thread>);
    let job_id = app.job.as_ref().map(|job| job.id);
    {
        let (app, thread) = (app.clone(), thread.clone());
        use_effect_with(job_id, move |_| {
            thread.replace(app.job.as_ref().map(|job| {
                let (dispatch, id) = (app.dispatch.clone(), job.id);
                let started =
                    job.spawn(move |response| dispatch.dispatch(Action::Heard(id, response)));
                // A job that was gone back to has its record already.
                if app.phase.is_loading() {
                    job.ask(&started, Task::Record(job.specs.clone()));
                }
                started
            }));
        });
    }
    {
        // The same job with another file: a followed event has grown.
        let (job, thread) = (app.job.clone(), thread.clone());
        let last_id = use_mut_ref(|| None);
        use_effect_with((job_id, app.files.as_ref().map(Same::from)), move |_| {
            let is_same_job = last_id.replace(job_id) == job_id;
            if let (true, Some(job), Some(thread)) = (is_same_job, job, &*thread.borrow()) {
                job.ask(thread, Task::Record(job.specs.clone()));
            }
        });
    }
    let job = app.job.clone();
    let selected = app.view.selection.as_ref();
    let wanted = selected.map(|selection| selection.doc_index);
    use_effect_with((job_id, wanted), move |_| {
        if let (Some(job), Some(thread), Some(doc_index)) = (job, &*thread.borrow(), wanted) {
            job.ask(thread, Task::Article(doc_index));
        }
    });
}

#[hook]
fn use_clock(app: &App) {
    let dispatch = app.dispatch.clone();
    let millis = match app.phase.is_loading() {
        true => MILLIS_PER_TICK_WHILE_READING,
        false => MILLIS_PER_TICK,
    };
    let running = app.playing && app.view.tab.has_clock();
    use_effect_with(running.then_some(millis), move |millis| {
        let mut last = Date::now();
        let tick = move || {
            let now = Date::now();
            let seconds = ((now - last) / 1000.0).clamp(0.0, LONGEST_TICK_SECONDS);
            last = now;
            dispatch.dispatch(Action::Control(Control::Tick(seconds)));
        };
        let interval = millis.map(|millis| Interval::new(millis, tick));
        move || drop(interval)
    });
}
