//! Keeps the store in step with the work that this tab has open or has had open.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use rustc_hash::FxHashSet;
use yew::{Callback, platform::spawn_local};

use super::{
    archive,
    entry::{Change, Entry, Stored},
    shelf,
};
use crate::web::{
    base::{
        dom,
        files::{Files, total_size},
        store::{self, StoreError},
    },
    share::{
        fields,
        link::parts::{self, Part},
    },
    state::{
        Action,
        context::Dispatch,
        work::{Events, Id, Work},
    },
};

/// Larger files are not copied into the store; their work asks for them again.
const FILES_LIMIT: u64 = 50 << 20;
/// A moving playhead is stored this often.
const CLOCK_MS: u32 = 1_000;
/// How many pieces of work stay in memory once they are stored. The others all do.
const REMEMBERED: usize = 12;

pub(in crate::web::share) struct Keeper {
    dispatch: Dispatch,
    /// Told after each round of writing.
    onwritten: Callback<()>,
    /// The open work is the last.
    slots: RefCell<Vec<Rc<RefCell<Slot>>>>,
    /// The SHA-256 of each stream that the store has taken or refused.
    answered: RefCell<FxHashSet<String>>,
    is_writing: Cell<bool>,
    timer: RefCell<Option<Timeout>>,
}

#[derive(Default)]
struct Slot {
    work: Work,
    title: String,
    /// The title and the parts as this tab last read or wrote them.
    base: (String, Vec<Part>),
    is_due: bool,
    under_way: Option<Change>,
    failure: Option<StoreError>,
    /// The files last offered to the store, and how that went, once it has.
    offered: Option<Bulk>,
    files_stored: Option<Result<(), StoreError>>,
}

/// The files of a stream or a journal, and those of an experiment.
type Bulk = (Option<Files>, Option<Events>);

impl Slot {
    /// What has yet to be written, if anything.
    fn change(&self) -> Option<Change> {
        let entry = Entry::of(&self.work, &self.title, dom::now());
        let (title, base) = match &self.under_way {
            Some(earlier) => (&earlier.entry.title, &earlier.entry.parts),
            None => (&self.base.0, &self.base.1),
        };
        let has_changed =
            entry.parts != *base || !(entry.title.is_empty() || entry.title == *title);
        let is_wanted = entry.holds_work() || !base.is_empty();
        (has_changed && is_wanted).then(|| Change {
            base: base.clone(),
            entry,
        })
    }

    fn bulk(&self) -> Bulk {
        let work = &self.work;
        let is_kept = |files: &Files| {
            work.is_following() || (work.sha256().is_some() && total_size(files) <= FILES_LIMIT)
        };
        (work.files.clone().filter(is_kept), work.events.clone())
    }

    fn trouble(&self) -> Option<StoreError> {
        self.failure
            .clone()
            .or(self.files_stored.clone().and_then(Result::err))
    }

    fn is_stored(&self) -> bool {
        !self.is_due && self.under_way.is_none() && self.trouble().is_none()
    }
}

impl Keeper {
    pub(super) fn new(dispatch: Dispatch, onwritten: Callback<()>) -> Self {
        Self {
            dispatch,
            onwritten,
            slots: RefCell::default(),
            answered: RefCell::default(),
            is_writing: Cell::new(false),
            timer: RefCell::default(),
        }
    }

    /// Takes the open work as it is now.
    pub fn keep(self: &Rc<Self>, work: &Work, title: &str) {
        let slot = self.bring_forward(&work.id);
        let mut slot = slot.borrow_mut();
        if slot.work == *work && slot.title == title {
            return;
        }
        let is_urgent = slot.work.differs_beyond_clock(work) || slot.title != title;
        (slot.work, slot.title, slot.is_due) = (work.clone(), title.to_owned(), true);
        if is_urgent {
            self.start();
        } else if self.timer.borrow().is_none() {
            let this = Rc::clone(self);
            self.timer.replace(Some(Timeout::new(CLOCK_MS, move || {
                this.timer.take();
                this.start();
            })));
        }
    }

    /// The work with this id: as stored, unless this tab holds more of it. It may lack its stream's files.
    pub async fn find(&self, id: &Id) -> Option<Work> {
        let held = || {
            self.slot(id)
                .map(|slot| (slot.borrow().work.clone(), slot.borrow().is_stored()))
        };
        if let Some((work, false)) = held() {
            return Some(work);
        }
        let Some(entry) = shelf::entry(id).await else {
            return Some(held()?.0);
        };
        let (mut work, skipped) = fields::apply(&entry.parts);
        if let Some(report) = parts::report("recent work", &skipped) {
            self.dispatch.complain(report);
        }
        work.id = entry.id;
        let base = (entry.title, fields::of(&work));
        if let Some(Events { id, .. }) = work.events.take() {
            work.events = shelf::files(&id.0).await.map(|files| Events { id, files });
            if work.events.is_none() {
                self.dispatch.complain(
                    "This work’s events were not kept. Drop them on the Experiment tab again.",
                );
            }
        }
        self.bring_forward(id).replace(Slot {
            work: work.clone(),
            base,
            ..Slot::default()
        });
        Some(work)
    }

    /// Whether the user's files have yet to be copied into the store.
    pub fn is_copying(&self, work: &Work) -> bool {
        let is_answered = work
            .sha256()
            .is_some_and(|sha256| self.answered.borrow().contains(sha256));
        let fits = work
            .own_files()
            .is_some_and(|files| total_size(files) <= FILES_LIMIT);
        fits && !is_answered && !work.view.embed
    }

    /// Lets go of work that was deleted, all of it with `None`, unless it is open and not stored.
    pub fn forget(&self, ids: Option<&[Id]>) {
        let mut slots = self.slots.borrow_mut();
        let open = slots.pop();
        slots.retain(|slot| ids.is_some_and(|ids| !ids.contains(&slot.borrow().work.id)));
        slots.extend(open);
    }

    /// Tries again to store whatever could not be.
    pub(super) fn retry(self: &Rc<Self>) {
        for slot in self.slots.borrow().iter() {
            let mut slot = slot.borrow_mut();
            if slot.trouble().is_some() {
                // A title that differs has the entry written again, in case it was deleted.
                slot.base.0.clear();
                (slot.is_due, slot.offered) = (true, None);
            }
        }
        self.start();
    }

    pub(super) fn trouble(&self) -> Option<StoreError> {
        self.slots
            .borrow()
            .iter()
            .find_map(|slot| slot.borrow().trouble())
    }

    /// The changes that may not have reached the store yet, in order.
    pub(super) fn pending(&self) -> Vec<Change> {
        let slots = self.slots.borrow();
        let slots = slots.iter().map(|slot| slot.borrow());
        let pending = slots.filter(|slot| slot.failure.is_none() && !slot.is_stored());
        pending
            .flat_map(|slot| [slot.under_way.clone(), slot.change()])
            .flatten()
            .collect()
    }

    /// Whether leaving the page now would lose something of the user's, whatever is noted down.
    pub(super) fn is_at_risk(&self) -> bool {
        self.slots
            .borrow()
            .iter()
            .map(|slot| slot.borrow())
            .any(|slot| {
                let is_copying = slot.offered.is_some()
                    && slot.files_stored.is_none()
                    && !slot.work.is_following();
                (is_copying || slot.trouble().is_some())
                    && Entry::of(&slot.work, "", dom::now()).is_precious()
            })
    }

    fn slot(&self, id: &Id) -> Option<Rc<RefCell<Slot>>> {
        self.slots
            .borrow()
            .iter()
            .find(|slot| slot.borrow().work.id == *id)
            .cloned()
    }

    fn bring_forward(&self, id: &Id) -> Rc<RefCell<Slot>> {
        let slot = self.slot(id).unwrap_or_default();
        let mut slots = self.slots.borrow_mut();
        slots.retain(|other| !Rc::ptr_eq(other, &slot));
        if slots.len() >= REMEMBERED
            && let Some(oldest) = slots.iter().position(|slot| slot.borrow().is_stored())
        {
            slots.remove(oldest);
        }
        slots.push(Rc::clone(&slot));
        slot
    }

    fn start(self: &Rc<Self>) {
        if self.is_writing.replace(true) {
            return;
        }
        let this = Rc::clone(self);
        let next = move |this: &Self| {
            this.slots
                .borrow()
                .iter()
                .find(|slot| slot.borrow().is_due)
                .cloned()
        };
        spawn_local(async move {
            while let Some(slot) = next(&this) {
                slot.borrow_mut().is_due = false;
                // The entry goes first, as there may be room for it alone.
                this.write_entry(&slot).await;
                let sha256 = slot.borrow().work.sha256().map(str::to_owned);
                this.write_files(&slot).await;
                this.answered.borrow_mut().extend(sha256);
            }
            this.is_writing.set(false);
            this.onwritten.emit(());
        });
    }

    async fn write_entry(&self, slot: &RefCell<Slot>) {
        let Some(change) = slot.borrow().change() else {
            slot.borrow_mut().failure = None;
            return;
        };
        slot.borrow_mut().under_way = Some(change.clone());
        let outcome = change.commit().await;
        let mut slot = slot.borrow_mut();
        (slot.under_way, slot.failure) = (None, outcome.as_ref().err().cloned());
        match outcome {
            Err(_) => return,
            Ok(Stored::Merged) => {}
            Ok(Stored::Anew) => slot.offered = None,
            Ok(Stored::Copied(id)) => self.copy(&mut slot, id, None),
        }
        if change.entry.is_precious() {
            store::request_persistence();
        }
        slot.base = (change.entry.title, change.entry.parts);
    }

    async fn write_files(&self, slot: &RefCell<Slot>) {
        let (work, bulk) = (slot.borrow().work.clone(), slot.borrow().bulk());
        let is_new = slot.borrow().offered.as_ref() != Some(&bulk);
        if !is_new || bulk == (None, None) || slot.borrow().failure.is_some() {
            return;
        }
        slot.borrow_mut().offered = Some(bulk.clone());
        slot.borrow_mut().files_stored = None;
        let outcome = put_bulk(&work, bulk).await;
        let mut slot = slot.borrow_mut();
        if outcome == Ok(false) {
            self.copy(&mut slot, Id::default(), Some(Id::default()));
            (slot.base, slot.is_due) = (Default::default(), true);
        }
        slot.files_stored = Some(outcome.map(drop));
    }

    /// Goes on in a copy of the work, since another tab has taken the stored one elsewhere.
    fn copy(&self, slot: &mut Slot, id: Id, journal: Option<Id>) {
        let old = std::mem::replace(&mut slot.work.id, id.clone());
        slot.work.journal = journal.clone().or(slot.work.journal.take());
        slot.offered = None;
        self.dispatch.dispatch(Action::Copied(old, id, journal));
        self.dispatch.complain(
            "This work was also changed in another tab. Both are kept: this tab goes on in a copy, \
             and the other is in Recent work.",
        );
    }
}

/// Tells whether all was stored, which it is not if the journal differs from the stored one.
async fn put_bulk(work: &Work, (files, events): Bulk) -> Result<bool, StoreError> {
    let mut agrees = true;
    match (files.as_ref(), &work.journal, work.sha256()) {
        (Some(files), Some(id), _) if !files.is_empty() => {
            agrees = archive::secure(id, &files[0]).await?
        }
        (Some(files), None, Some(sha256)) => shelf::put_files(sha256, files).await?,
        _ => {}
    }
    if let Some(Events { id, files }) = events {
        shelf::put_files(&id.0, &files).await?;
    }
    Ok(agrees)
}
