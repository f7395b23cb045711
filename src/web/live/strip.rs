//! The strip under the masthead, on every tab: whom the page is contacting, and the controls.

use std::{cell::RefCell, rc::Rc};

use futures::{channel::mpsc, future::abortable};
use gloo::{events::EventListener, timers::callback::Interval, utils::window};
use yew::{platform::spawn_local, prelude::*};

use super::{
    notify::NotifyButton,
    session::{Command, Session, Status},
    troubles::Troubles,
    wikipedia,
};
use crate::{
    follow::Watch,
    stream::Time,
    web::{
        base::{
            dom,
            download::{download, file_stem},
            format,
        },
        state::{
            Action,
            context::{App, use_app},
        },
        worker::{
            engine::ExportStream,
            thread::{self, Failure},
        },
    },
};

/// Follows the feed that the view names, for as long as it names it.
#[component]
pub(crate) fn Strip() -> Html {
    let app = use_app();
    html! { if app.is_following() { <Following/> } }
}

#[component]
fn Following() -> Html {
    let app = use_app();
    let (status, command) = use_session(&app);
    let is_over = status.poller.is_over();
    let (state, label) = match (status.paused, status.problems().is_empty()) {
        _ if status == Status::default() => ("idle", "Starting"),
        (_, true) if is_over => ("idle", "Finished"),
        (_, false) if is_over => ("idle", "Stopped"),
        (true, _) => ("idle", "Paused"),
        (false, true) => ("live", "Live"),
        (false, false) => ("retrying", "Retrying"),
    };
    let toggle = app
        .dispatch
        .on(|_| Action::Edit(Box::new(|work| work.paused ^= true)));
    let toggle_label = if status.paused {
        "Resume following"
    } else {
        "Pause following"
    };
    let save = {
        let app = app.clone();
        move |_| spawn_local(save_stream(app.clone()))
    };
    html! {
        <section class="live-strip" aria-label="Following" data-state={state}>
            <div class="live-summary">
                <strong class="live-state">{label}</strong>
                {activity(&status, &app)}
                if !app.view.embed {
                    <div class="live-controls">
                        if !is_over {
                            <button class="quiet" disabled={status.paused} onclick={command.reform(|_| Command::CheckNow)}>{"Check now"}</button>
                            <button class="quiet" onclick={toggle}>{toggle_label}</button>
                            <NotifyButton/>
                        }
                        if app.files.is_some() { <button class="quiet" onclick={save}>{"Save stream"}</button> }
                    </div>
                }
            </div>
            <Troubles {status} onretry={command.reform(|()| Command::CheckNow)}/>
        </section>
    }
}

/// Runs a session, and gives its status and the way to command it.
#[hook]
fn use_session(app: &App) -> (Status, Callback<Command>) {
    let status = use_state_eq(Status::default);
    let command = use_state(Callback::noop);
    let options = use_memo((), |()| RefCell::new(app.view.options.clone()));
    if *options.borrow() != app.view.options {
        options.replace(app.view.options.clone());
    }
    let (dispatch, set_status, set_command) =
        (app.dispatch.clone(), status.setter(), command.setter());
    let work = app.work.clone();
    use_effect_with(
        (work.view.source.clone(), work.journal.clone()),
        move |_| {
            set_status.set(Status::default());
            let (sender, commands) = mpsc::unbounded();
            // A session that has finished takes no commands.
            let send =
                Callback::from(move |command| sender.unbounded_send(command).unwrap_or_default());
            set_command.set(send.clone());
            let online =
                EventListener::new(&window(), "online", move |_| send.emit(Command::CheckNow));
            let onstatus = Callback::from(move |status| set_status.set(status));
            let session = Session::new(&work, Rc::clone(&options), dispatch, onstatus);
            let (running, handle) = abortable(async {
                if let Some(session) = session {
                    session.run(commands).await;
                }
            });
            spawn_local(async { running.await.unwrap_or_default() });
            move || {
                handle.abort();
                drop(online);
            }
        },
    );
    let send = (*command).clone();
    use_effect_with((app.paused, send), |(paused, send)| {
        send.emit(if *paused {
            Command::Pause
        } else {
            Command::Resume
        });
    });
    ((*status).clone(), (*command).clone())
}

fn activity(status: &Status, app: &App) -> Html {
    let watches = status.poller.watches();
    let due = status.poller.next_due().filter(|_| !status.paused);
    let verb = if !status.paused && !status.poller.is_over() {
        "Contacting "
    } else {
        "No longer contacting "
    };
    let reading = watches.iter().filter_map(Watch::reading_from).min();
    let search = app.view.feed().and_then(|feed| feed.gdelt.as_ref());
    html! {
        <p class="live-activity">
            if !watches.is_empty() { <span>{verb}<b>{hosts(watches).join(", ")}</b></span> }
            if let Some(gdelt) = search { <span>{"GDELT’s search: "}<code>{&gdelt.search.query}</code></span> }
            if let Some(time) = reading {
                <span>
                    {format!("Reading the past, from {}", format::date_time(time))}
                    if status.holding { {"; later articles wait their turn"} }
                </span>
            }
            if status.poller.is_asking() || status.gathering {
                <span>{"Checking…"}</span>
            } else if let Some(due) = due {
                <Countdown {due}/>
            }
        </p>
    }
}

fn hosts(watches: &[Watch]) -> Vec<&str> {
    let each = watches
        .iter()
        .flat_map(|watch| [Some(watch.address.host()), watch.redirected.as_deref()]);
    let mut hosts: Vec<_> = each.flatten().collect();
    hosts.sort_unstable();
    hosts.dedup();
    hosts
}

#[derive(PartialEq, Properties)]
struct CountdownProps {
    due: Time,
}

#[component]
fn Countdown(props: &CountdownProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(1000, move || redraw.force_update()));
    let left = match props.due.seconds_since(dom::now()).ceil() {
        seconds @ ..120.0 => format!("{:.0} s", seconds.max(1.0)),
        seconds => format::duration(seconds),
    };
    html! { <span class="num">{"Next check in "}{left}</span> }
}

async fn save_stream(app: App) {
    let (Some(journal), Some(record)) = (
        app.files.as_ref().and_then(|files| files.first()),
        &app.record,
    ) else {
        return;
    };
    let credit = wikipedia::credit_line(&app);
    let options = app.view.options.clone();
    match thread::finish(
        ExportStream { options, credit },
        std::slice::from_ref(journal),
    )
    .await
    {
        Ok(text) => {
            let name = format!("{}.jsonl", file_stem(record.title()));
            download(&name, "application/jsonl", text.as_bytes());
        }
        Err(Failure { message: cause, .. }) => {
            let text = format!("The stream could not be saved: {cause}");
            app.dispatch.complain(text);
        }
    }
}
