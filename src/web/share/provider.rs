//! Ties the address bar, the browser's store and the offline cache to the state.

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use yew::{html::ChildrenProps, platform::spawn_local, prelude::*};

use super::{
    attachment::{Attachment, use_attachment},
    extract,
    offline::use_offline_cache,
    opener::Opener,
    place::{Distance, Place},
    saved::{Status, use_saving},
};
use crate::web::{
    base::{files::Files, same::Same},
    state::{
        How,
        context::{App, use_app},
        view::{Source, View},
        work::{Id, Work},
    },
};

/// What the components of this folder share.
#[derive(Clone, PartialEq)]
pub(super) struct Sharing {
    pub opener: Same<Opener>,
    /// The files last chosen for the work with this id, which proved to be others.
    pub refused: Option<(Id, Files)>,
    /// The open work, while it awaits its files.
    awaiting: Option<Work>,
    attachment: Option<Same<Attachment>>,
}

impl Sharing {
    /// An extract of the view on screen; `None` if it shows files that have yet to be hashed.
    pub fn place(&self, app: &App, extract: fn(&View) -> View) -> Option<Place> {
        let (view, attachment) = (extract(&app.view), self.attachment.clone());
        let waits = attachment.is_none()
            && app.files.is_some()
            && matches!(view.source, Some(Source::Files(_)));
        (!waits).then(|| Place::new(app, view, attachment.map(|made| made.0)))
    }

    /// Whether links to the view on screen hold the user's files themselves.
    pub fn carries_files(&self, app: &App) -> bool {
        let attachment = self
            .attachment
            .as_ref()
            .filter(|_| app.view.tab.has_clock());
        attachment.is_some_and(|attachment| attachment.data.is_some())
    }
}

/// The way to open picked or dropped files, be they a stream or a run file.
#[hook]
pub(crate) fn use_open() -> Callback<Files> {
    let sharing = use_context::<Sharing>();
    use_callback(sharing, |files, sharing| {
        if let Some(sharing) = sharing.clone() {
            spawn_local(async move { sharing.opener.open_files(files, sharing.awaiting).await });
        }
    })
}

/// Whether a reload would still have to ask for the user's files, which are about to be stored.
#[hook]
pub(crate) fn use_is_copying(app: &App) -> bool {
    // Reading the status has the component drawn again after each write.
    let (sharing, _status) = (use_context::<Sharing>(), use_context::<Status>());
    sharing.is_some_and(
        |Sharing {
             opener, attachment, ..
         }| {
            let is_unreadable = attachment.is_some_and(|made| made.fingerprint.is_none());
            !is_unreadable && opener.saving.keeper.is_copying(app)
        },
    )
}

/// The way to open work that follows an event, which goes on from what is stored of that event.
#[hook]
pub(crate) fn use_follow() -> Callback<Work> {
    let sharing = use_context::<Sharing>();
    use_callback(sharing, |work, sharing| {
        if let Some(sharing) = sharing.clone() {
            spawn_local(async move { sharing.opener.open(work).await });
        }
    })
}

/// Makes links, recent work and offline use work for everything inside it.
#[component]
pub(crate) fn Provider(props: &ChildrenProps) -> Html {
    let app = use_app();
    let refused = use_state(|| None);
    let arrived = use_state(|| 0);
    let (saving, status) = use_saving(&app, *arrived > 0 && !app.view.embed);
    let opener = use_memo((), |()| {
        let (refused, arrived) = (refused.setter(), arrived.setter());
        Opener {
            dispatch: app.dispatch.clone(),
            saving,
            set_refused: Callback::from(move |files| refused.set(Some(files))),
            set_arrived: Callback::from(move |visit| arrived.set(visit)),
            attachments: Rc::default(),
            history: Rc::default(),
            shown: Default::default(),
            visits: Default::default(),
        }
    });
    let sharing = Sharing {
        attachment: use_attachment(&app, &opener.attachments).map(Same),
        refused: Option::clone(&refused),
        awaiting: app.awaits_files().then(|| app.work.clone()),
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
            // An effect may run late. A state from before the last visit must not overwrite anything.
            if *arrived > 0 && *arrived == sharing.opener.visits.get() {
                keep(app, sharing);
                address(app, sharing);
            }
        },
    );
    let history = Rc::clone(&sharing.opener.history);
    use_effect_with(app.playing, move |_| history.amend());

    html! {
        // Whatever was done before the work is back would be replaced by it.
        if *arrived == 0 {
            <p class="splash">{"Tidings"}</p>
        } else {
            <ContextProvider<Sharing> context={sharing}>
                <ContextProvider<Status> context={status}>{props.children.clone()}</ContextProvider<Status>>
            </ContextProvider<Sharing>>
        }
    }
}

/// Writes the work to the browser's store.
fn keep(app: &App, sharing: &Sharing) {
    let title = match (&app.record, &app.view.source) {
        (Some(record), _) => record.title(),
        (None, Some(_)) => "",
        (None, None) if app.view.revisions != Default::default() => "Revisions",
        (None, None) => "Experiment",
    };
    if !app.view.embed && !app.may_be_refused() {
        sharing.opener.saving.keeper.keep(app, title);
    }
}

/// Writes the view to the address bar.
fn address(app: &App, sharing: &Sharing) {
    let opener = &sharing.opener;
    let Some(place) = sharing.place(app, extract::for_address) else {
        return;
    };
    opener.shown.replace(place.clone());
    // A stream that may yet be refused earns no entry, and a link that just was keeps its own.
    let is_loading = app.phase.is_loading() && !app.is_following();
    let is_refused = app
        .refused()
        .is_some_and(|(_, attempt)| attempt.how == How::Restored);
    let is_other_stream = opener.history.distance(&place) == Some(Distance::Stream);
    let may_be_refused = is_loading && is_other_stream && place.view.source.is_some();
    if !is_refused && !may_be_refused {
        opener.history.follow(&place);
    }
}
