//! Opens what was shared or kept: a link, a saved run, recent work, or the file that a link awaits.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::utils::{document, window};
use yew::prelude::*;

use super::{
    attachment::{Attachment, Attachments},
    history::History,
    link::{
        self, Link,
        parts::{self, Skipped},
    },
    place::Place,
    recent,
    saved_run::SavedRun,
};
use crate::web::{
    base::files::{Files, InputFile},
    state::{
        Action, Notice,
        context::Dispatch,
        view::{Source, Tab, View},
    },
};

/// A view of files that the user has yet to choose.
#[derive(Clone, PartialEq)]
pub(super) struct Awaited {
    pub view: View,
    pub sha256: Option<String>,
    /// Their size in bytes, if it is known.
    pub size: Option<u64>,
    /// Files that were chosen, and proved to be others.
    pub refused: Option<Files>,
}

/// Turns links and files into views.
pub(super) struct Opener {
    pub dispatch: Dispatch,
    pub attachments: Rc<Attachments>,
    pub history: Rc<History>,
    pub set_awaited: Callback<Option<Rc<Awaited>>>,
    /// Told the number of each visit once the state shows it.
    pub set_arrived: Callback<u32>,
    /// The place on screen, once it is settled.
    pub shown: RefCell<Place>,
    /// How many addresses have been visited, so that a slow one gives way to a later one.
    pub visits: Cell<u32>,
}

impl Opener {
    /// Shows what the address bar holds.
    pub async fn visit_address(&self) {
        let hash = window().location().hash().unwrap_or_default();
        let fragment = hash.trim_start_matches('#');
        let visit = self.visits.get() + 1;
        self.visits.set(visit);
        self.history.leave();
        let Some(link) = self.read_link(fragment) else {
            return self.arrive(self.shown.borrow().clone());
        };
        let sha256 = link.fingerprint.as_ref().map(|known| known.sha256.clone());
        let attachment = self.find_files(&link, sha256.as_deref()).await;
        if visit == self.visits.get() {
            let sizes = link.fingerprint.iter().flat_map(|known| &known.sizes);
            let size = sizes.copied().reduce(u64::saturating_add);
            let place = self.show(link.view, attachment, sha256, size);
            self.arrive(place);
        }
    }

    pub async fn open_recent(&self, entry: &recent::Entry) {
        let (view, skipped) = parts::apply(&entry.view);
        self.report("recent work", &skipped);
        let attachment = self.kept_files(&entry.id).await;
        self.show(view, attachment, Some(entry.id.clone()), None);
    }

    /// Opens picked or dropped files: a saved run, those awaited, or any other stream.
    pub async fn open_files(&self, files: Files, awaited: Option<Rc<Awaited>>) {
        match (&*files, awaited) {
            ([file], _) if SavedRun::is(file).await => self.open_saved_run(file).await,
            (_, Some(awaited)) => self.open_awaited(files, &awaited).await,
            (_, None) => self.dispatch.dispatch(Action::Open(files)),
        }
    }

    /// Shows a view of these files, whatever they are called.
    pub fn restore(&self, mut view: View, files: Option<Files>) {
        if let (Some(Source::Files(names)), Some(files)) = (&mut view.source, &files) {
            *names = files.iter().map(|file| file.name.clone()).collect();
        }
        self.set_awaited.emit(None);
        let view = Box::new(view);
        self.dispatch.dispatch(Action::Restore { view, files });
    }

    fn arrive(&self, place: Place) {
        self.history.arrive(place);
        self.set_arrived.emit(self.visits.get());
    }

    /// `None` if the fragment holds no view, so that the one on screen should stay.
    fn read_link(&self, fragment: &str) -> Option<Link> {
        let is_plain_start = fragment.is_empty() && self.visits.get() == 1;
        if is_plain_start || document().get_element_by_id(fragment).is_some() {
            return None;
        }
        let link = link::read(fragment).map_err(|newer| self.complain(newer.to_string()));
        let link = link.ok()?;
        self.report("link", &link.skipped);
        (link.skipped.is_empty() || link.view != View::default()).then_some(link)
    }

    async fn find_files(&self, link: &Link, sha256: Option<&str>) -> Option<Rc<Attachment>> {
        let at_hand = sha256.and_then(|sha256| self.attachments.with_sha256(sha256));
        match (at_hand, &link.files) {
            (Some(attachment), _) => Some(attachment),
            (None, Some(carried)) => {
                let file = |(name, bytes): &(String, Vec<u8>)| InputFile::from_bytes(name, bytes);
                self.attach(carried.iter().map(file).collect()).await
            }
            (None, None) => self.kept_files(sha256?).await,
        }
    }

    async fn kept_files(&self, sha256: &str) -> Option<Rc<Attachment>> {
        match self.attachments.with_sha256(sha256) {
            Some(attachment) => Some(attachment),
            None => self.attach(recent::files(sha256).await?).await,
        }
    }

    async fn attach(&self, files: Files) -> Option<Rc<Attachment>> {
        let made = Attachment::of(Rc::clone(&files)).await;
        self.attachments
            .add(made.map_err(|cause| self.complain(cause)).ok()?);
        self.attachments.of_files(&files)
    }

    /// Shows a view, or as much of it as can be shown while its files are asked for.
    fn show(
        &self,
        view: View,
        attachment: Option<Rc<Attachment>>,
        sha256: Option<String>,
        size: Option<u64>,
    ) -> Place {
        let needs_files = matches!(view.source, Some(Source::Files(_)));
        if needs_files && attachment.is_none() {
            let meanwhile = without_stream(&view);
            self.restore(meanwhile.clone(), None);
            self.set_awaited.emit(Some(Rc::new(Awaited {
                view,
                sha256,
                size,
                refused: None,
            })));
            return Place {
                view: meanwhile,
                attachment: None,
            };
        }
        let attachment = attachment.filter(|_| needs_files);
        let place = Place { view, attachment };
        let files = place.attachment.as_ref();
        self.set_awaited.emit(None);
        self.dispatch.dispatch(Action::Restore {
            view: Box::new(place.view.clone()),
            files: files.map(|attachment| Rc::clone(&attachment.files)),
        });
        place
    }

    async fn open_saved_run(&self, file: &InputFile) {
        let saved = match SavedRun::read(file).await {
            Ok(saved) => saved,
            Err(error) => return self.complain(format!("{}: {error}", file.name)),
        };
        let (view, skipped) = parts::apply(&saved.view);
        self.report("saved run", &skipped);
        self.restore(view, Some(saved.files).filter(|files| !files.is_empty()));
        if let Some(judgments) = saved.judgments {
            self.dispatch.dispatch(Action::Judge(Rc::new(judgments)));
        }
    }

    async fn open_awaited(&self, files: Files, awaited: &Awaited) {
        let Some(attachment) = self.attach(Rc::clone(&files)).await else {
            return;
        };
        if awaited.sha256.is_none() || attachment.sha256() == awaited.sha256.as_deref() {
            self.restore(awaited.view.clone(), Some(files));
        } else {
            self.set_awaited.emit(Some(Rc::new(Awaited {
                refused: Some(files),
                ..awaited.clone()
            })));
        }
    }

    fn report(&self, whole: &str, skipped: &[Skipped]) {
        if let Some(report) = parts::report(whole, skipped) {
            self.complain(report);
        }
    }

    fn complain(&self, text: String) {
        self.dispatch
            .dispatch(Action::Notify(Notice::problem(text)));
    }
}

/// What is left of a view without its stream.
fn without_stream(view: &View) -> View {
    View {
        tab: if view.tab.has_clock() {
            Tab::Play
        } else {
            view.tab
        },
        embed: view.embed,
        experiment: view.experiment.clone(),
        revisions: view.revisions.clone(),
        ..View::default()
    }
}
