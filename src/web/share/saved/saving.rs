//! Ties the keepers of work and of labels to the page: its state, its closing, and other tabs.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use web_sys::BroadcastChannel;
use yew::prelude::*;

use super::{keeper::Keeper, labels::LabelKeeper, rescue::Note};
use crate::web::{
    base::{dom, store::StoreError},
    state::{
        context::{App, Dispatch},
        work::Id,
    },
};

const CHANNEL: &str = "tidings/saved";

/// How saving stands.
#[derive(Clone, Default, PartialEq)]
pub(in crate::web::share) struct Status {
    /// Counts the changes to the store, by any tab.
    pub changes: u32,
    /// Why something is not stored.
    pub trouble: Option<StoreError>,
}

pub(in crate::web::share) struct Saving {
    pub keeper: Rc<Keeper>,
    labels: Rc<LabelKeeper>,
    page: Id,
    has_left_note: Cell<bool>,
    channel: Option<BroadcastChannel>,
    changes: Cell<u32>,
    onstatus: Callback<Status>,
}

impl Saving {
    fn new(dispatch: &Dispatch, onstatus: Callback<Status>) -> Rc<Self> {
        Rc::new_cyclic(|this: &std::rc::Weak<Self>| {
            let this = this.clone();
            let onwritten =
                Callback::from(move |()| this.upgrade().iter().for_each(|this| this.announce()));
            Self {
                keeper: Rc::new(Keeper::new(dispatch.clone(), onwritten.clone())),
                labels: Rc::new(LabelKeeper {
                    dispatch: dispatch.clone(),
                    onwritten,
                    progress: Default::default(),
                }),
                page: Id::default(),
                has_left_note: Cell::new(false),
                channel: BroadcastChannel::new(CHANNEL).ok(),
                changes: Cell::new(0),
                onstatus,
            }
        })
    }

    /// Tries again to store whatever could not be.
    pub fn retry(&self) {
        self.keeper.retry();
        self.labels.refresh();
    }

    /// Tells this tab and the others that the store has changed.
    pub fn announce(&self) {
        // The page stayed open after all.
        if self.has_left_note.get() {
            self.leave_note();
        }
        for channel in self.channel.iter() {
            dom::log_failure(channel.post_message(&"".into()));
        }
        self.report();
    }

    fn report(&self) {
        self.changes.set(self.changes.get().wrapping_add(1));
        self.onstatus.emit(Status {
            changes: self.changes.get(),
            trouble: self.keeper.trouble().or(self.labels.trouble()),
        });
    }

    /// Tells whether all that is pending could be noted.
    fn leave_note(&self) -> bool {
        self.has_left_note.set(true);
        let note = Note {
            work: self.keeper.pending(),
            labels: self.labels.pending(),
        };
        note.leave(&self.page)
    }

    fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let (asked, hidden, told) = (Rc::clone(self), Rc::clone(self), Rc::clone(self));
        let options = EventListenerOptions::enable_prevent_default();
        let mut listeners = vec![
            EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
                let has_lost_labels =
                    asked.labels.trouble().is_some() && !asked.labels.pending().is_empty();
                if !asked.leave_note() || asked.keeper.is_at_risk() || has_lost_labels {
                    event.prevent_default();
                }
            }),
            EventListener::new(&window(), "pagehide", move |_| {
                hidden.leave_note();
            }),
        ];
        listeners.extend(self.channel.as_ref().map(|channel| {
            EventListener::new(channel, "message", move |_| {
                // Each failure is announced too, and two tabs must not answer each other for ever.
                if told.labels.trouble().is_none() {
                    told.labels.refresh();
                }
                told.report();
            })
        }));
        listeners
    }
}

/// Keeps labels once `is_on`, and gives the way to keep work.
#[hook]
pub(in crate::web::share) fn use_saving(app: &App, is_on: bool) -> (Rc<Saving>, Status) {
    let status = use_state(Status::default);
    let setter = status.setter();
    let saving = use_memo((), |()| {
        Saving::new(
            &app.dispatch,
            Callback::from(move |status| setter.set(status)),
        )
    });
    let (started, kept) = (Rc::clone(&*saving), Rc::clone(&*saving));
    use_effect_with(is_on, move |is_on| {
        let listeners = is_on.then(|| {
            started.labels.refresh();
            started.listen()
        });
        move || drop(listeners)
    });
    use_effect_with(app.desk.clone(), move |desk| kept.labels.keep(desk));
    (Rc::clone(&*saving), Status::clone(&status))
}
