//! Opens what was shared or kept: a link, a run file, recent work, or the files that work awaits.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::utils::{document, window};
use yew::prelude::*;

use super::{
    attachment::{Attachment, Attachments},
    extract::{self, Parcel},
    history::{self, History},
    link::{
        self, Link,
        parts::{self, Skipped},
    },
    place::{self, Place},
    saved::{self, Saving, shelf},
    saved_run,
};
use crate::web::{
    base::files::{self, Files, InputFile},
    parts::brought,
    state::{
        Action,
        context::Dispatch,
        view::Source,
        work::{Id, Work},
    },
};

/// Turns links and files into work.
pub(super) struct Opener {
    pub dispatch: Dispatch,
    pub saving: Rc<Saving>,
    pub attachments: Rc<Attachments>,
    pub history: Rc<History>,
    /// Told of files that were chosen for the work with this id, and proved to be others.
    pub set_refused: Callback<(Id, Files)>,
    /// Told the number of each visit once the state shows it.
    pub set_arrived: Callback<u32>,
    /// The place on screen, once it is settled.
    pub shown: RefCell<Place>,
    /// How many addresses have been visited, so that a slow one gives way to a later one.
    pub visits: Cell<u32>,
}

impl Opener {
    /// Shows what the address bar holds: saved work if the browser has been here, else a link.
    pub async fn visit_address(&self) {
        let (hash, stamp) = (
            window().location().hash().unwrap_or_default(),
            history::stamp(),
        );
        let fragment = hash.trim_start_matches('#');
        let visit = self.visits.get() + 1;
        self.visits.set(visit);
        self.history.leave();
        if visit == 1 {
            saved::recover().await;
        }
        let Some(link) = self.read_link(fragment) else {
            return self.arrive(self.shown.borrow().clone());
        };
        let stamp =
            stamp.or_else(|| history::reloaded().filter(|_| visit == 1 && !link.view.embed));
        let saved = match &stamp {
            Some(id) => self.saving.keeper.find(id).await,
            None => None,
        };
        let is_addressed =
            |saved: &Work| !link.view.tab.has_clock() || saved.view.source == link.view.source;
        let mut work = match saved.filter(is_addressed) {
            Some(saved) => place::retraced(saved, &link.view, visit == 1),
            None => Work {
                view: link.view,
                fingerprint: link.fingerprint,
                ..Work::default()
            },
        };
        let file = |(name, bytes): &(String, Vec<u8>)| InputFile::from_bytes(name, bytes);
        work.files = work
            .files
            .or(link.files.map(|carried| carried.iter().map(file).collect()));
        let work = self.furnished(work).await;
        if visit == self.visits.get() {
            let place = Place::new(
                &work,
                extract::for_address(&work.view),
                self.attachments.of_work(&work),
            );
            self.dispatch.restore(work);
            self.arrive(place);
        }
    }

    pub async fn open_recent(&self, id: &Id) {
        match self.saving.keeper.find(id).await {
            Some(work) => self.open(work).await,
            None => self
                .dispatch
                .complain("That work is no longer in this browser."),
        }
    }

    pub async fn open(&self, work: Work) {
        self.dispatch.restore(self.furnished(work).await);
    }

    /// Opens picked or dropped files: a run file, those awaited, or any other stream.
    pub async fn open_files(&self, files: Files, awaiting: Option<Work>) {
        match (&*files, awaiting) {
            ([file], _) if saved_run::is_one(file).await => self.open_saved_run(file).await,
            ([file], None) if brought::is_run(file).await => {
                brought::add_run(&self.dispatch, &files).await
            }
            (_, Some(work)) => self.open_awaited(files, work).await,
            (_, None) => self.dispatch.dispatch(Action::Open(files)),
        }
    }

    fn arrive(&self, place: Place) {
        self.history.arrive(place);
        self.set_arrived.emit(self.visits.get());
    }

    /// `None` if the fragment holds no view, so that the one on screen should stay.
    fn read_link(&self, fragment: &str) -> Option<Link> {
        if document().get_element_by_id(fragment).is_some() {
            return None;
        }
        let link = link::read(fragment).map_err(|newer| self.dispatch.complain(newer));
        let link = link.ok()?;
        self.report("link", &link.skipped);
        (link.skipped.is_empty() || link.view != Default::default()).then_some(link)
    }

    /// The work with its journal's id, or with its files if they can be found.
    async fn furnished(&self, mut work: Work) -> Work {
        if work.is_following() && work.journal.is_none() {
            work.journal = Some(shelf::journal_for(&work).await);
        }
        let Some(names) = work.file_names().map(<[_]>::to_vec) else {
            return work;
        };
        let mut attachment = work
            .sha256()
            .and_then(|sha256| self.attachments.with_sha256(sha256));
        if attachment.is_none() {
            let files = match (&work.files, work.sha256()) {
                (None, Some(sha256)) => shelf::files(sha256).await,
                (files, _) => files.clone(),
            };
            if let Some(files) = files {
                attachment = self.attach(files).await;
            }
        }
        if let Some(attachment) = attachment {
            // The same bytes may have been opened under other names.
            let mut files = attachment.files.to_vec();
            if files.len() == names.len() {
                files
                    .iter_mut()
                    .zip(names)
                    .for_each(|(file, name)| file.name = name);
            }
            take_files(&mut work, files.into(), &attachment);
        }
        work
    }

    async fn attach(&self, files: Files) -> Option<Rc<Attachment>> {
        let made = Attachment::of(Rc::clone(&files)).await;
        self.attachments
            .add(made.map_err(|cause| self.dispatch.complain(cause)).ok()?);
        self.attachments.of_files(&files)
    }

    async fn open_saved_run(&self, file: &InputFile) {
        let (Parcel { mut work, labels }, skipped) = match saved_run::read(file).await {
            Ok(read) => read,
            Err(error) => return self.dispatch.complain(format!("{}: {error}", file.name)),
        };
        self.report("saved run", &skipped);
        if work.is_following() {
            work.journal = Some(match work.files {
                Some(_) => Id::default(),
                None => shelf::journal_for(&work).await,
            });
        }
        self.dispatch.restore(work);
        if !labels.pairs.is_empty() {
            self.dispatch.dispatch(Action::TakeLabels(labels));
        }
    }

    async fn open_awaited(&self, chosen: Files, mut work: Work) {
        let sizes = work
            .fingerprint
            .as_ref()
            .map_or(&[][..], |known| &known.sizes);
        // A folder may hold other files too.
        let is_among = |file: &&InputFile| {
            sizes.is_empty() || chosen.len() <= sizes.len() || sizes.contains(&file.size())
        };
        let files: Files = chosen.iter().filter(is_among).cloned().collect();
        let Some(attachment) = self.attach(Rc::clone(&files)).await else {
            return;
        };
        if work.sha256().is_none() || attachment.sha256() == work.sha256() {
            take_files(&mut work, files, &attachment);
            self.dispatch.restore(work);
        } else {
            self.set_refused.emit((work.id, chosen));
        }
    }

    fn report(&self, whole: &str, skipped: &[Skipped]) {
        if let Some(report) = parts::report(whole, skipped) {
            self.dispatch.complain(report);
        }
    }
}

fn take_files(work: &mut Work, files: Files, attachment: &Attachment) {
    work.view.source = Some(Source::Files(files::names(&files)));
    (work.files, work.fingerprint) = (Some(files), attachment.fingerprint.clone());
}
