//! Does what the state asks for: fetches demos, runs the worker and ticks the clock.

use gloo::{events::EventListener, timers::callback::Interval, utils::document};
use js_sys::Date;
use yew::{html::ChildrenProps, platform::spawn_local, prelude::*};

use crate::web::{
    base::{demos, same::Same},
    parts::Reader,
    state::{
        Action, Control,
        context::{App, use_app},
        view::Source,
    },
    worker::{
        engine::FetchArticle,
        thread::{Reply, Thread},
    },
};

const MILLIS_PER_TICK: u32 = 33;
/// While a stream is being read, the processor is better spent on that.
const MILLIS_PER_TICK_WHILE_READING: u32 = 200;
/// A tab in the background ticks rarely; it should not leap ahead when it does.
const LONGEST_TICK_SECONDS: f64 = 0.25;

#[component]
pub(super) fn Runner(props: &ChildrenProps) -> Html {
    let app = use_app();
    let reader: Reader = Same(use_mut_ref(|| None));
    use_demo(&app);
    use_worker(&app, reader.clone());
    use_clock(&app);
    use_effect_with(app.dispatch.clone(), |dispatch| {
        let tell = dispatch.on(|()| Action::Away(document().hidden()));
        tell.emit(());
        let listener = EventListener::new(&document(), "visibilitychange", move |_| tell.emit(()));
        move || drop(listener)
    });
    html! { <ContextProvider<Reader> context={reader}>{props.children.clone()}</ContextProvider<Reader>> }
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
fn use_worker(app: &App, worker: Reader) {
    let job_id = app.job.as_ref().map(|job| job.id);
    {
        let (app, worker) = (app.clone(), worker.clone());
        let files = app.job.as_ref().map(|job| Same::from(&job.files));
        use_effect_with((job_id, files), move |_| {
            let earlier = worker.take();
            let Some(job) = &app.job else { return };
            // The same job with another file is a followed event that has grown.
            let earlier = earlier.filter(|(id, _)| *id == job.id);
            // A job that was gone back to has its record already.
            let is_due = earlier.is_some() || app.phase.is_loading();
            let (id, thread) = earlier.unwrap_or_else(|| (job.id, Thread::spawn()));
            if is_due {
                let heard = app.dispatch.on(move |reply| Action::Heard(id, reply));
                thread.ask(job.task(), &job.files, move |reply| heard.emit(reply));
            }
            worker.replace(Some((id, thread)));
        });
    }
    let (job, dispatch) = (app.job.clone(), app.dispatch.clone());
    let selected = app.view.selection.as_ref();
    let wanted = selected.map(|selection| selection.doc_index);
    use_effect_with((job_id, wanted), move |_| {
        if let (Some(job), Some((id, thread)), Some(doc_index)) = (job, &*worker.borrow(), wanted) {
            let (task, id) = (FetchArticle(job.input.clone(), doc_index), *id);
            thread.ask(task, &job.files, move |reply| match reply {
                Reply::Done(Ok(article)) => dispatch.dispatch(Action::Article(id, article)),
                Reply::Done(Err(failure)) => dispatch.complain(failure.message),
                Reply::Progress(()) => {}
            });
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
