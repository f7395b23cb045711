//! Keeps the address bar in step with the view.
//!
//! Opening a stream, changing tab and changing a setting each make an entry for the back button.
//! Moving the playhead, and going on typing or sliding in one field, only amend the current entry.
//! Each entry also names its piece of work, out of sight, so that a reload finds all of that.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    timers::callback::Timeout,
    utils::{document, history, window},
};
use js_sys::Reflect;
use web_sys::{Element, Storage};

use super::place::{self, Distance, Place};
use crate::web::{base::dom, state::work::Id};

/// Browsers refuse a page that rewrites its address much more often than this.
const PAUSE_MS: u32 = 400;
/// Where the tab notes the piece of work of its current entry.
const NOTED: &str = "tidings/work";
const GRADUAL_FIELDS: &str = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/// The writer of the address bar.
#[derive(Default)]
pub(super) struct History(RefCell<Current>);

#[derive(Default)]
struct Current {
    /// What the current entry stands for; `None` while a link is being opened.
    place: Option<Place>,
    /// Whether the address bar lags behind `place`.
    is_stale: bool,
    /// Runs out when the address may be amended again.
    pause: Option<Timeout>,
    /// The field whose change made the current entry.
    field: Option<Element>,
}

impl History {
    /// Stops writing, since the user has gone to another entry.
    pub fn leave(&self) {
        self.0.take();
    }

    /// Goes on writing from a place that the address bar already shows.
    pub fn arrive(&self, place: Place) {
        if stamp().as_ref() != Some(&place.work) {
            dom::log_failure(history().replace_state(&place.work.0.as_str().into(), ""));
        }
        if let Some(notes) = tab_notes().filter(|_| !place.view.embed) {
            notes.set_item(NOTED, &place.work.0).ok();
        }
        self.0.borrow_mut().place = Some(place);
    }

    /// How far a place is from the current entry.
    pub fn distance(&self, place: &Place) -> Option<Distance> {
        Some(self.0.borrow().place.as_ref()?.distance(place))
    }

    pub fn follow(self: &Rc<Self>, place: &Place) {
        let distance = match self.distance(place) {
            None => return,
            Some(Distance::None) => return self.arrive(place.clone()),
            Some(distance) => distance,
        };
        let field = document().active_element();
        let field = field.filter(|field| field.matches(GRADUAL_FIELDS).unwrap_or_default());
        let same_field = field.is_some() && field == self.0.borrow().field;
        // An embedded page shares its host's back button, and must leave it alone.
        let amends = place.view.embed
            || distance == Distance::Clock
            || (distance == Distance::Setting && same_field);
        if amends {
            self.arrive(place.clone());
            self.0.borrow_mut().is_stale = true;
            self.amend_soon();
        } else {
            self.amend();
            let address = place::address(&place.link().fragment);
            dom::log_failure(history().push_state_with_url(
                &place.work.0.as_str().into(),
                "",
                Some(&address),
            ));
            self.arrive(place.clone());
            self.0.borrow_mut().field = field;
        }
    }

    /// Brings the address bar up to date now.
    pub fn amend(&self) {
        let mut current = self.0.borrow_mut();
        if let (true, Some(place)) = (std::mem::take(&mut current.is_stale), &current.place) {
            let address = place::address(&place.link().fragment);
            dom::log_failure(history().replace_state_with_url(
                &place.work.0.as_str().into(),
                "",
                Some(&address),
            ));
        }
    }

    fn amend_soon(self: &Rc<Self>) {
        if self.0.borrow().pause.is_some() || !self.0.borrow().is_stale {
            return;
        }
        self.amend();
        let this = Rc::clone(self);
        self.0.borrow_mut().pause = Some(Timeout::new(PAUSE_MS, move || {
            this.0.borrow_mut().pause = None;
            this.amend_soon();
        }));
    }
}

/// The piece of work that the current entry belongs to. An address that was typed or followed has none.
pub(super) fn stamp() -> Option<Id> {
    history().state().ok()?.as_string().map(Id)
}

/// The piece of work that this tab had open, if the page came by a reload. Chromium drops the stamp
/// when the address changes during one, as it may while a stream plays.
pub(super) fn reloaded() -> Option<Id> {
    let arrival = window().performance()?.get_entries_by_type("navigation");
    let kind = Reflect::get(&arrival.get(0), &"type".into()).ok()?;
    let notes = tab_notes().filter(|_| kind == "reload")?;
    notes.get_item(NOTED).ok()?.map(Id)
}

fn tab_notes() -> Option<Storage> {
    window().session_storage().ok()?
}
