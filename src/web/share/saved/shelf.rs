//! Listing, reading and deleting stored work and its files.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};
use wasm_bindgen::JsValue;

use super::{ENTRY, STREAM, entry::Entry};
use crate::{
    stream::Time,
    web::{
        base::{
            files::{Files, InputFile},
            store::{StoreError, Table},
        },
        share::{attachment::hex, extract::Parcel, fields, saved_run},
        state::{
            view::Source,
            work::{Id, Work},
        },
    },
};

/// After this many seconds no tab is expected to come back to an entry that another covers.
const GRACE_SECONDS: f64 = 30.0 * 86_400.0;

/// An entry of Recent work.
#[derive(Clone, PartialEq)]
pub(in crate::web::share) struct Listed {
    pub entry: Entry,
    /// Its own id, and those of the entries that hold nothing but some of the same.
    pub ids: Vec<Id>,
    /// Of its files, in bytes.
    pub size: u64,
}

/// Every piece of work that no other covers, the latest first.
pub(in crate::web::share) async fn list(now: Time) -> Result<Vec<Listed>, StoreError> {
    let table = Table::to_change().await?;
    let entries = entries(&table).await?;
    let mut listed = uncovered(&entries);
    for entry in &entries {
        let is_covered = listed.iter().all(|shown| shown.entry.id != entry.id);
        if is_covered && now.seconds_since(entry.changed) > GRACE_SECONDS {
            table.delete(&Entry::key(&entry.id)).await?;
        }
    }
    for Listed { entry, size, .. } in &mut listed {
        for key in entry.file_keys() {
            *size += table.blob(&key).await?.map_or(0, |blob| blob.size() as u64);
        }
    }
    Ok(listed)
}

async fn entries(table: &Table) -> Result<Vec<Entry>, StoreError> {
    let mut entries = Vec::new();
    for key in table
        .keys()
        .await?
        .iter()
        .filter(|key| key.starts_with(ENTRY))
    {
        entries.extend(table.bytes(key).await?.as_deref().and_then(Entry::parse));
    }
    entries.sort_by_key(|entry| Reverse(entry.changed));
    Ok(entries)
}

/// Of entries that hold the same, the first stands for all.
fn uncovered(entries: &[Entry]) -> Vec<Listed> {
    let made: Vec<FxHashSet<_>> = entries.iter().map(|entry| entry.made().collect()).collect();
    let places = || 0..entries.len();
    let covers = |one: usize, other: usize| made[one].is_superset(&made[other]);
    let stands = |&at: &usize| {
        !made[at].is_empty()
            && !places().any(|other| covers(other, at) && (other < at || !covers(at, other)))
    };
    let listed = |at: usize| Listed {
        entry: entries[at].clone(),
        ids: places()
            .filter(|&other| covers(at, other))
            .map(|other| entries[other].id.clone())
            .collect(),
        size: 0,
    };
    places().filter(stands).map(listed).collect()
}

pub(super) async fn entry(id: &Id) -> Option<Entry> {
    let table = Table::to_read().await.ok()?;
    Entry::parse(&table.bytes(&Entry::key(id)).await.ok()??)
}

/// The stored files with this SHA-256 or id.
pub(in crate::web::share) async fn files(id: &str) -> Option<Files> {
    let name = format!("{STREAM}{id}");
    let blob = Table::to_read().await.ok()?.blob(&name).await.ok()??;
    saved_run::read(&InputFile { name, blob })
        .await
        .ok()?
        .0
        .work
        .files
}

/// Stores files as a run file with nothing else in it.
pub(super) async fn put_files(id: &str, files: &Files) -> Result<(), StoreError> {
    let (key, mut parcel) = (format!("{STREAM}{id}"), Parcel::default());
    parcel.work.files = Some(files.clone());
    let blob = saved_run::write(&parcel).or(Err(StoreError::Full))?;
    let table = Table::to_change().await?;
    // The open files may be slices of the stored copy, which must then stay as it is.
    if table.get(&key).await?.is_none() {
        table.put(&key, &blob).await?;
    }
    table.commit().await
}

/// The journal for a follow that is starting: that of the same event on the same sources, if there
/// is one, and never another event's.
pub(in crate::web::share) async fn journal_for(work: &Work) -> Id {
    const IDENTITY: [&str; 5] = ["feed", "source", "query", "options.onset", "options.end"];
    let identity = |parts: &[(String, String)]| {
        IDENTITY.map(|key| {
            parts
                .iter()
                .filter(|part| part.0 == key)
                .cloned()
                .collect::<Vec<_>>()
        })
    };
    let stored = async { entries(&Table::to_read().await?).await };
    let (stored, wanted) = (
        stored.await.unwrap_or_default(),
        identity(&fields::of(work)),
    );
    let same = stored
        .iter()
        .filter(|entry| identity(&entry.parts) == wanted);
    if let Some(id) = same.filter_map(|entry| entry.value("journal")).next() {
        return Id(id.to_owned());
    }
    // The first is named after its sources, so that an embedded page, which has no entry, finds it.
    let Some(Source::Feed(feed)) = &work.view.source else {
        return Id::default();
    };
    let json = serde_json::to_string(feed).unwrap_or_default();
    let id = format!("feed-{}", hex(&Sha256::digest(json)));
    let is_taken = stored
        .iter()
        .any(|entry| entry.value("journal") == Some(&id));
    if is_taken && !work.view.embed {
        Id::default()
    } else {
        Id(id)
    }
}

/// What was deleted, which can be put back for as long as this is held.
pub(in crate::web::share) struct Deleted(Vec<(String, JsValue)>);

impl Deleted {
    pub async fn restore(&self) -> Result<(), StoreError> {
        let table = Table::to_change().await?;
        for (key, value) in &self.0 {
            if table.get(key).await?.is_none() {
                table.put(key, value).await?;
            }
        }
        table.commit().await
    }
}

/// Deletes these entries, and the files that no other needs. With `None`, deletes every entry, those
/// that cannot be read too, and every file.
pub(in crate::web::share) async fn delete(ids: Option<&[Id]>) -> Result<Deleted, StoreError> {
    let table = Table::to_change().await?;
    let mut keys = table.keys().await?;
    keys.retain(|key| key.starts_with(ENTRY) || key.starts_with(STREAM));
    if let Some(ids) = ids {
        let (going, staying): (Vec<_>, Vec<_>) = entries(&table)
            .await?
            .into_iter()
            .partition(|entry| ids.contains(&entry.id));
        let needed: Vec<_> = staying.iter().flat_map(Entry::file_keys).collect();
        let own = going
            .iter()
            .flat_map(|entry| entry.file_keys().chain([Entry::key(&entry.id)]));
        keys = own.filter(|key| !needed.contains(key)).collect();
    }
    let mut deleted = Vec::new();
    for key in keys {
        if let Some(value) = table.get(&key).await? {
            table.delete(&key).await?;
            deleted.push((key, value));
        }
    }
    table.commit().await?;
    Ok(Deleted(deleted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_listed_unless_another_holds_all_that_was_made_in_it() {
        let entry = |target: Option<&str>, buffer| {
            let mut work = Work::default();
            work.view.source = Some(Source::Demo("dam".into()));
            (work.view.options.target, work.view.run.buffer) =
                (target.map(str::to_owned), Some(buffer));
            Entry::of(&work, "", Time::default())
        };
        let entries = [
            entry(None, 1),
            entry(Some("a"), 2),
            entry(Some("b"), 3),
            entry(Some("a"), 4),
        ];
        let ids = |places: &[usize]| {
            places
                .iter()
                .map(|&at| entries[at].id.clone())
                .collect::<Vec<_>>()
        };
        let listed: Vec<_> = uncovered(&entries)
            .into_iter()
            .map(|listed| (listed.entry.id, listed.ids))
            .collect();
        assert_eq!(
            listed,
            [
                (entries[1].id.clone(), ids(&[0, 1, 3])),
                (entries[2].id.clone(), ids(&[0, 2]))
            ]
        );
    }
}
