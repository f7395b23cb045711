//! Recent work: the last view of each of the last few streams, kept in the browser's store.
//!
//! `recent/ID` holds an entry, and `stream/ID` the user's files or what has come from a feed.

use std::{cell::RefCell, cmp::Reverse, rc::Rc, time::Duration};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wasm_bindgen::JsCast;
use yew::platform::{spawn_local, time::sleep};

use super::{
    attachment::{hex, total_size},
    link::parts::{self, Part},
    place::Place,
    saved_run::SavedRun,
};
use crate::{
    stream::Time,
    web::{
        base::{
            files::{Files, InputFile},
            store::{self, StoreError},
        },
        state::{
            Action, Notice,
            context::Dispatch,
            view::{Source, Tab, View, feed::Feed},
        },
    },
};

const VERSION: u32 = 1;
const ENTRY: &str = "recent/";
const STREAM: &str = "stream/";
/// How many entries are kept.
const LIMIT: usize = 12;
/// Larger files are not copied into the store; their entry asks for them again.
const FILES_LIMIT: u64 = 50 << 20;
/// The least time between two writes.
const PAUSE: Duration = Duration::from_millis(500);

/// One piece of recent work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    version: u32,
    /// The SHA-256 of the user's files, or some other name for the stream.
    pub id: String,
    pub title: String,
    /// By the wall clock.
    pub changed: Time,
    pub view: Vec<Part>,
}

impl Entry {
    /// `None` for one that is damaged or from a newer release, which is left where it is.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let entry: Self = serde_json::from_slice(bytes).ok()?;
        (entry.version <= VERSION).then_some(entry)
    }
}

/// Where a feed's documents may be stored, to be deleted with its entry.
pub(crate) fn feed_key(feed: &Feed) -> String {
    format!("{STREAM}{}", feed_id(feed))
}

fn feed_id(feed: &Feed) -> String {
    let json = serde_json::to_string(feed).unwrap_or_default();
    format!("feed-{}", hex(&Sha256::digest(json)))
}

/// The entry that a place belongs to, if it holds any work.
fn id_of(place: &Place) -> Option<String> {
    let view = &place.view;
    match &view.source {
        _ if view.embed => None,
        Some(Source::Demo(slug)) => Some(format!("demo-{slug}")),
        Some(Source::Files(_)) => place.sha256().map(str::to_owned),
        Some(Source::Feed(feed)) => Some(feed_id(feed)),
        None => {
            let blank = View::default();
            let has_work = match view.tab {
                Tab::Revisions => view.revisions != blank.revisions,
                Tab::Experiment => view.experiment != blank.experiment,
                Tab::Play | Tab::Compare => false,
            };
            has_work.then(|| view.tab.label().to_lowercase())
        }
    }
}

/// Every entry, the latest first.
pub(super) async fn list() -> Result<Vec<Entry>, StoreError> {
    let mut entries = Vec::new();
    for key in store::keys().await? {
        if key.starts_with(ENTRY) {
            entries.extend(store::read(&key).await?.as_deref().and_then(Entry::parse));
        }
    }
    entries.sort_by_key(|entry| Reverse(entry.changed));
    Ok(entries)
}

/// The stored files with this SHA-256.
pub(super) async fn files(sha256: &str) -> Option<Files> {
    let name = format!("{STREAM}{sha256}");
    let blob = store::get(&name).await.ok()??.dyn_into().ok()?;
    let saved = SavedRun::read(&InputFile { name, blob }).await;
    Some(saved.ok()?.files)
}

pub(super) async fn delete(id: &str) -> Result<(), StoreError> {
    store::delete(&format!("{STREAM}{id}")).await?;
    store::delete(&format!("{ENTRY}{id}")).await
}

/// Deletes every entry, those that cannot be read too, and every stored stream.
pub(super) async fn delete_all() -> Result<(), StoreError> {
    for key in store::keys().await? {
        if key.starts_with(ENTRY) || key.starts_with(STREAM) {
            store::delete(&key).await?;
        }
    }
    Ok(())
}

/// Keeps the store in step with the page, one write at a time.
#[derive(Default)]
pub(super) struct Keeper(RefCell<Progress>);

#[derive(Default)]
struct Progress {
    /// The latest state of each entry that is still to be written.
    waiting: Vec<Work>,
    is_writing: bool,
    /// The entry last written, whose files need not be stored again.
    written: Option<String>,
    /// The failure that the user has been told of.
    told: Option<StoreError>,
}

struct Work {
    id: String,
    title: String,
    place: Place,
}

impl Keeper {
    pub fn keep(self: &Rc<Self>, place: &Place, title: &str, dispatch: &Dispatch) {
        let mut progress = self.0.borrow_mut();
        let Some(id) = id_of(place) else {
            // Anything may be deleted from the start page.
            progress.written = None;
            return;
        };
        progress.waiting.retain(|work| work.id != id);
        progress.waiting.push(Work {
            id,
            title: title.to_owned(),
            place: place.clone(),
        });
        if !std::mem::replace(&mut progress.is_writing, true) {
            spawn_local(Rc::clone(self).write_all(dispatch.clone()));
        }
    }

    /// Drops the writes that would bring a deleted entry back.
    pub fn forget(&self, id: Option<&str>) {
        let stays = |work: &Work| id.is_some_and(|id| id != work.id);
        self.0.borrow_mut().waiting.retain(stays);
    }

    async fn write_all(self: Rc<Self>, dispatch: Dispatch) {
        while let Some((work, is_new)) = self.next() {
            let failure = write(work, is_new).await.err();
            let news = failure.filter(|failure| self.0.borrow().told.as_ref() != Some(failure));
            if let Some(failure) = news {
                dispatch.dispatch(Action::Notify(Notice::problem(failure.to_string())));
                self.0.borrow_mut().told = Some(failure);
            }
            sleep(PAUSE).await;
        }
    }

    fn next(&self) -> Option<(Work, bool)> {
        let mut progress = self.0.borrow_mut();
        let next = progress.waiting.pop();
        progress.is_writing = next.is_some();
        let work = next?;
        let is_new = progress.written.replace(work.id.clone()).as_ref() != Some(&work.id);
        Some((work, is_new))
    }
}

async fn write(work: Work, is_new: bool) -> Result<(), StoreError> {
    let entry = Entry {
        version: VERSION,
        id: work.id,
        title: work.title,
        changed: Time::from_millis(js_sys::Date::now() as i64),
        view: parts::of(&work.place.view),
    };
    let key = format!("{ENTRY}{}", entry.id);
    let json = serde_json::to_vec(&entry).unwrap_or_default();
    let files = work.place.attachment.map(|made| Rc::clone(&made.files));
    let files = files.filter(|files| is_new && total_size(files) <= FILES_LIMIT);
    let (kept_files, kept_entry) =
        futures::join!(write_files(&entry.id, files), store::write(&key, &json));
    if is_new {
        for old in list().await?.iter().skip(LIMIT) {
            delete(&old.id).await?;
        }
    }
    kept_files.and(kept_entry)
}

async fn write_files(id: &str, files: Option<Files>) -> Result<(), StoreError> {
    let Some(files) = files else { return Ok(()) };
    let key = format!("{STREAM}{id}");
    // The open files may be slices of the stored copy, which must then stay as it is.
    if store::get(&key).await?.is_some() {
        return Ok(());
    }
    let saved = SavedRun {
        files,
        ..SavedRun::default()
    };
    let blob = saved.into_blob().or(Err(StoreError::Full))?;
    store::put(&key, &blob).await
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../tests/fixtures/recent-v1.json");

    #[test]
    fn an_entry_of_version_1_still_opens_and_a_newer_one_is_left_alone() {
        let entry = Entry::parse(VERSION_1.as_bytes()).unwrap();
        let (view, skipped) = parts::apply(&entry.view);
        assert_eq!((view.run.model.as_str(), skipped), ("all", vec![]));
        let newer = VERSION_1.replace(r#""version":1"#, r#""version":2"#);
        assert_eq!(Entry::parse(newer.as_bytes()), None);
    }
}
