//! Telling the user of new updates: in the tab's title, above the feed, and by notification.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use xxhash_rust::xxh3::xxh3_64;
use yew::{html::ChildrenProps, prelude::*};

use super::{notify::notify, preferences::Preferences, unread::Unread};
use crate::web::{
    base::{Icon, dom, format, icon},
    parts::credit::When,
    state::{
        Action, Control,
        context::{App, use_app},
    },
};

/// Any of these shows that the user is there, or was until now.
const SIGNS_OF_LIFE: [&str; 4] = ["pointerdown", "keydown", "focus", "visibilitychange"];

/// The run that is followed, by a hash that names it, and what has been seen of it.
type Tracked = Rc<RefCell<Option<(String, Unread)>>>;

#[derive(Clone, PartialEq)]
struct Attention {
    unread: Option<Unread>,
    dismiss: Callback<MouseEvent>,
}

/// Counts unread updates on every tab, for the [`Bar`] inside it.
#[component]
pub(crate) fn Provider(props: &ChildrenProps) -> Html {
    let app = use_app();
    let tracked: Tracked = use_mut_ref(|| None);
    let unread = use_state_eq(|| None);
    let change = {
        let (tracked, unread) = (Rc::clone(&tracked), unread.setter());
        use_callback((), move |change: fn(&mut Unread), ()| {
            let mut tracked = tracked.borrow_mut();
            if let Some((run, unread)) = &mut *tracked {
                change(unread);
                Preferences::change(|preferences| preferences.set_look(run, unread.last));
            }
            let changed = tracked.as_ref().map(|(_, unread)| *unread);
            drop(tracked);
            unread.set(changed);
        })
    };
    let is_following = app.is_following();
    let settled = app.run().filter(|_| is_following && app.is_ready());
    let job = app.job.as_ref().map(|job| job.id);
    {
        let (app, change) = (app.clone(), change.clone());
        use_effect_with(
            (is_following, job, settled.map(|run| run.entries.len())),
            move |(is_following, _, total)| {
                match total {
                    Some(total) => track(&app, &tracked, *total),
                    None if !is_following => drop(tracked.take()),
                    None => {}
                }
                change.emit(|_| ());
            },
        );
    }
    use_memo((), |()| {
        SIGNS_OF_LIFE.map(|name| {
            let change = change.clone();
            EventListener::new(&window(), name, move |_| {
                change.emit(|unread| unread.look(dom::now()))
            })
        })
    });
    let title = app
        .record
        .as_ref()
        .filter(|_| is_following)
        .map(|record| record.title());
    use_title(
        title.map(|title| match unread.map_or(0, |unread| unread.count()) {
            0 => format!("{title} · Tidings"),
            count => format!("({count}) {title} · Tidings"),
        }),
    );
    let attention = Attention {
        unread: *unread,
        dismiss: use_callback(change, |_, change| {
            change.emit(|unread| unread.dismiss(dom::now()))
        }),
    };
    html! { <ContextProvider<Attention> context={attention}>{props.children.clone()}</ContextProvider<Attention>> }
}

/// Takes the run's number of updates. Another query or model is another run, with no news yet.
fn track(app: &App, tracked: &Tracked, total: usize) {
    let options = app.job.as_ref().map(|job| &job.input.options);
    let json = serde_json::to_vec(&(&app.view.source, options, &app.view.run));
    let name = format!("{:x}", xxh3_64(&json.unwrap_or_default()));
    match &mut *tracked.borrow_mut() {
        Some((run, unread)) if *run == name => notify(app, unread.arrive(total)),
        other => {
            let unread = Unread::new(total, Preferences::read().look(&name), dom::now());
            *other = Some((name, unread));
        }
    }
}

/// Gives the tab a title, and its own back afterwards.
#[hook]
fn use_title(title: Option<String>) {
    use_effect_with(title, |title| {
        let own = title.as_ref().map(|_| document().title());
        title.iter().for_each(|title| document().set_title(title));
        move || own.iter().for_each(|own| document().set_title(own))
    });
}

/// Above the feed: what is new, and the way back to the present.
#[component]
pub(crate) fn Bar() -> Html {
    let app = use_app();
    let Some(Attention {
        unread: Some(unread),
        dismiss,
    }) = use_context()
    else {
        return Html::default();
    };
    html! {
        <>
            if unread.count_since() > 0 {
                <div class="notice live-line" role="status">
                    <p>
                        <strong>{format::plural(unread.count_since(), "new update")}</strong>
                        {" since you last looked, "}<When time={unread.since.at}/>
                    </p>
                    <button class="icon quiet" aria-label="Mark as read" title="Mark as read" onclick={dismiss}><Icon name={icon::CLOSE}/></button>
                </div>
            }
            if app.view.playhead.is_some() {
                <div class="notice live-line past">
                    <p>{"You are looking at the past. New updates are still collected."}</p>
                    <button onclick={app.dispatch.on(|_| Action::Control(Control::ToEnd))}>{"Back to live"}</button>
                </div>
            }
        </>
    }
}
