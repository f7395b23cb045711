//! Progress, failures and notices, above whatever tab is open.

use yew::prelude::*;

use crate::web::{
    base::{Icon, Progress, format, icon},
    parts::import::ImportQuestion,
    share,
    state::{
        Action, Attempt, How, Notice, Phase,
        context::{App, use_app},
    },
    worker::thread::Failure,
};

#[component]
pub(super) fn Banner() -> Html {
    let app = use_app();
    let failure = match &app.phase {
        // The form that led to it says so itself.
        _ if app.refused_event().is_some() => None,
        Phase::Failed { failure, attempt } => Some(failed(&app, failure, attempt.as_deref())),
        _ => None,
    };
    html! {
        <>
            <div class="banner">
                {failure}
                <share::Banner/>
                for shown in &app.notices { {notice(&app, shown)} }
            </div>
            if let Phase::Loading { fraction, restarted } = app.phase {
                {loading(&app, fraction, restarted)}
            }
        </>
    }
}

fn loading(app: &App, fraction: f32, restarted: bool) -> Html {
    let read = app.record.as_ref().map(|record| record.arrivals.len());
    let label = match read.filter(|_| fraction > 0.0) {
        Some(read) => format!("Read {}", format::plural(read, "article")),
        None => "Opening the stream".to_owned(),
    };
    html! {
        <div class="toast">
            if restarted {
                <p class="restarted small" role="status">{"The file is not in time order, so it was sorted and started again."}</p>
            }
            <Progress {fraction} {label} oncancel={app.dispatch.on(|()| Action::Cancel)}/>
        </div>
    }
}

fn failed(app: &App, failure: &Failure, attempt: Option<&Attempt>) -> Html {
    let question = failure.cause.as_ref().filter(|cause| cause.needs_answer());
    if let (Some(error), Some(attempt)) = (question, attempt) {
        return html! {
            <ImportQuestion
                error={(**error).clone()}
                options={attempt.work.view.options.clone()}
                on_answer={app.dispatch.on(|options| Action::Retry(Box::new(options)))}
                on_cancel={app.dispatch.on(|_| Action::DismissFailure)}
            />
        };
    }
    let has_choices = attempt.is_some_and(|Attempt { work, how }| {
        *how == How::Restored && work.files.is_some() && work.view != work.view.plain()
    });
    html! {
        <div class="notice problem" role="alert">
            <div>
                <p><strong>{&failure.message}</strong></p>
                if app.record.is_some() { <p>{"The run that was open is still here."}</p> }
                if has_choices {
                    <button class="link" onclick={app.dispatch.on(|_| Action::RetryPlainly)}>{"Open a copy without its queries, period and runs"}</button>
                }
            </div>
            {dismiss(app.dispatch.on(|_| Action::DismissFailure))}
        </div>
    }
}

fn notice(app: &App, notice: &Notice) -> Html {
    let on = |action: fn(Notice) -> Action| {
        let notice = notice.clone();
        app.dispatch.on(move |_| action(notice.clone()))
    };
    let is_problem = notice.undo.is_none();
    html! {
        <div class={classes!("notice", if is_problem { "problem" } else { "undoable" })} role={if is_problem { "alert" } else { "status" }}>
            <p>{&notice.text}</p>
            if !is_problem { <button onclick={on(Action::Undo)}>{"Undo"}</button> }
            {dismiss(on(Action::Dismiss))}
        </div>
    }
}

fn dismiss(onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="icon quiet" aria-label="Dismiss" {onclick}><Icon name={icon::CLOSE}/></button>
    }
}
