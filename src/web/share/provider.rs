//! Ties the address bar, the browser's store and the offline cache to the state.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use yew::{platform::spawn_local, prelude::*};

use super::{
    attachment::{Attachment, use_attachment},
    offline::use_offline_cache,
    opener::{Awaited, Opener},
    place::{Distance, Place},
    recent::Keeper,
};
use crate::web::{
    base::{files::Files, same::Same},
    state::{
        Phase,
        context::{App, use_app},
        view::Source,
    },
};

/// What the components of this folder share.
#[derive(Clone, PartialEq)]
pub(super) struct Sharing {
    pub opener: Same<Opener>,
    pub keeper: Same<Keeper>,
    pub awaited: Option<Rc<Awaited>>,
    attachment: Option<Same<Attachment>>,
}

impl Sharing {
    /// The place on screen; `None` until the user's files have been hashed.
    pub fn place(&self, app: &App) -> Option<Place> {
        let attachment = self.attachment.as_ref().map(|made| Rc::clone(&made.0));
        let waits = attachment.is_none() && matches!(app.view.source, Some(Source::Files(_)));
        (!waits).then(|| Place {
            view: app.view.clone(),
            attachment,
        })
    }

    /// Whether links hold the user's files themselves.
    pub fn carries_files(&self) -> bool {
        let attachment = self.attachment.as_ref();
        attachment.is_some_and(|attachment| attachment.data.is_some())
    }
}

/// The way to open picked or dropped files, be they a stream or a saved run.
#[hook]
pub(crate) fn use_open() -> Callback<Files> {
    let sharing = use_context::<Sharing>();
    use_callback(sharing, |files, sharing| {
        if let Some(sharing) = sharing.clone() {
            spawn_local(async move { sharing.opener.open_files(files, sharing.awaited).await });
        }
    })
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub children: Html,
}

/// Makes links, recent work and offline use work for everything inside it.
#[component]
pub(crate) fn Provider(props: &Props) -> Html {
    let app = use_app();
    let awaited = use_state(|| None);
    let arrived = use_state(|| 0);
    let opener = use_memo((), |()| {
        let (awaited, arrived) = (awaited.setter(), arrived.setter());
        Opener {
            dispatch: app.dispatch.clone(),
            set_awaited: Callback::from(move |files| awaited.set(files)),
            set_arrived: Callback::from(move |visit| arrived.set(visit)),
            attachments: Rc::default(),
            history: Rc::default(),
            shown: Default::default(),
            visits: Default::default(),
        }
    });
    let sharing = Sharing {
        attachment: use_attachment(&app, &opener.attachments).map(Same),
        keeper: Same(use_memo((), |()| Keeper::default())),
        awaited: Option::clone(&awaited),
        opener: Same(Rc::clone(&opener)),
    };
    use_offline_cache(&app);

    use_effect_with((), move |()| {
        let visit = move || {
            let opener = Rc::clone(&opener);
            spawn_local(async move { opener.visit_address().await });
        };
        visit();
        let listener = EventListener::new(&window(), "popstate", move |_| visit());
        move || drop(listener)
    });
    use_effect_with(
        (app.clone(), sharing.clone(), *arrived),
        |(app, sharing, arrived)| {
            // An effect may run late. A state from before the last visit must not overwrite history.
            if *arrived == sharing.opener.visits.get() {
                follow(app, sharing);
            }
        },
    );
    let history = Rc::clone(&sharing.opener.history);
    use_effect_with(app.playing, move |_| history.amend());

    html! {
        <ContextProvider<Sharing> context={sharing}>{props.children.clone()}</ContextProvider<Sharing>>
    }
}

/// Writes the state to the address bar and to recent work.
fn follow(app: &App, sharing: &Sharing) {
    let opener = &sharing.opener;
    let Some(place) = sharing.place(app) else {
        opener.shown.take();
        return;
    };
    let before = opener.shown.replace(place.clone());
    let Some(distance) = opener.history.distance(&place) else {
        return;
    };
    // A stream that may yet be refused, or just was, earns no entry. A feed never finishes.
    let is_followed = matches!(app.view.source, Some(Source::Feed(_)));
    let is_settled = is_followed || matches!(app.phase, Phase::Empty | Phase::Ready);
    if is_settled || distance != Distance::Stream {
        opener.history.follow(&place);
    }
    if place.view.source.is_some() && before.view.source != place.view.source {
        opener.set_awaited.emit(None);
    }
    if is_settled {
        let title = app.record.as_ref().map(|record| record.title());
        let title = title.unwrap_or(app.view.tab.label());
        sharing.keeper.0.keep(&place, title, &app.dispatch);
    }
}
