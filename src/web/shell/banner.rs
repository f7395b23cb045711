//! Progress, failures and notices, above whatever tab is open.

use yew::prelude::*;

use crate::web::{
    base::{Icon, Progress, format, icon},
    parts::import::ImportQuestion,
    share,
    state::{
        Action, Job, Notice, Phase,
        context::{App, use_app},
    },
    worker::thread::Failure,
};

#[component]
pub(super) fn Banner() -> Html {
    let app = use_app();
    let failure = match &app.phase {
        Phase::Failed { failure, job } => Some(failed(&app, failure, job.as_deref())),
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

fn failed(app: &App, failure: &Failure, job: Option<&Job>) -> Html {
    let question = failure.cause.as_ref().filter(|cause| cause.needs_answer());
    if let (Some(error), Some(job)) = (question, job) {
        return html! {
            <ImportQuestion
                error={(**error).clone()}
                options={job.input.options.clone()}
                on_answer={app.dispatch.on(|options| Action::Retry(Box::new(options)))}
                on_cancel={app.dispatch.on(|_| Action::DismissFailure)}
            />
        };
    }
    html! {
        <div class="notice problem" role="alert">
            <div>
                <p><strong>{&failure.message}</strong></p>
                if app.record.is_some() { <p>{"The run that was open is still here."}</p> }
            </div>
            {dismiss(app.dispatch.on(|_| Action::DismissFailure))}
        </div>
    }
}

fn notice(app: &App, notice: &Notice) -> Html {
    let dismissed = notice.clone();
    html! {
        <div class="notice problem" role="alert">
            <p>{&notice.text}</p>
            {dismiss(app.dispatch.on(move |_| Action::Dismiss(dismissed.clone())))}
        </div>
    }
}

fn dismiss(onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="icon quiet" aria-label="Dismiss" {onclick}><Icon name={icon::CLOSE}/></button>
    }
}
