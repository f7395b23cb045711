//! A piece of work as the store holds it, and a tab's change to one.

use serde::{Deserialize, Serialize};

use super::{ENTRY, STREAM};
use crate::{
    stream::Time,
    web::{
        base::store::{StoreError, Table},
        share::{
            fields::{self, is_made},
            link::parts::Part,
        },
        state::work::{Id, Work},
    },
};

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::web::share) struct Entry {
    version: u32,
    pub id: Id,
    /// Empty until the stream has been read.
    pub title: String,
    /// By the wall clock.
    pub changed: Time,
    #[serde(rename = "view")]
    pub parts: Vec<Part>,
}

impl Entry {
    pub fn of(work: &Work, title: &str, changed: Time) -> Self {
        Self {
            version: VERSION,
            id: work.id.clone(),
            title: title.to_owned(),
            changed,
            parts: fields::of(work),
        }
    }

    /// `None` for one that is damaged or from a newer release, which is left where it is.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let mut entry: Self = serde_json::from_slice(bytes).ok()?;
        if entry.version == 1 {
            // It is named after its stream: the hash of the files, or of what is followed.
            let is_follow = entry.id.0.starts_with("feed-");
            let key = entry
                .value("file")
                .map(|_| "sha256")
                .or(is_follow.then_some("journal"));
            entry
                .parts
                .extend(key.map(|key| (key.to_owned(), entry.id.0.clone())));
            entry.version = VERSION;
        }
        (entry.version == VERSION).then_some(entry)
    }

    pub(super) fn key(id: &Id) -> String {
        format!("{ENTRY}{}", id.0)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        values(&self.parts, key).first().copied()
    }

    pub fn made(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| is_made(part))
    }

    /// Whether there is anything to come back to. Runs with no stream are not.
    pub(super) fn holds_work(&self) -> bool {
        self.made()
            .any(|(key, _)| !key.starts_with("run.") && !key.starts_with("compare."))
    }

    /// Whether it holds more than a look at a demo.
    pub(super) fn is_precious(&self) -> bool {
        self.holds_work() && self.made().any(|(key, _)| key != "demo")
    }

    /// What tells its stream from any other.
    pub fn stream(&self) -> Option<&str> {
        ["sha256", "journal", "demo"]
            .iter()
            .find_map(|key| self.value(key))
    }

    /// The keys under which its files are stored.
    pub(super) fn file_keys(&self) -> impl Iterator<Item = String> {
        let ids = ["sha256", "journal", "events"]
            .into_iter()
            .filter_map(|key| self.value(key));
        ids.map(|id| format!("{STREAM}{id}"))
    }
}

/// What one tab has made of the parts that it last read or wrote.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Change {
    pub base: Vec<Part>,
    pub entry: Entry,
}

/// Where a change went.
pub(super) enum Stored {
    /// Into an entry of its own, as there was none.
    Anew,
    Merged,
    /// Into a copy with this id, as another tab had changed the same thing.
    Copied(Id),
}

impl Change {
    pub async fn commit(&self) -> Result<Stored, StoreError> {
        let table = Table::to_change().await?;
        let mut entry = self.entry.clone();
        let stored = match table.bytes(&Entry::key(&entry.id)).await? {
            None => Stored::Anew,
            Some(bytes) => match Entry::parse(&bytes).and_then(|theirs| self.merged(theirs)) {
                Some(merged) => {
                    entry = merged;
                    Stored::Merged
                }
                None => {
                    entry.id = Id::default();
                    Stored::Copied(entry.id.clone())
                }
            },
        };
        table.put_json(&Entry::key(&entry.id), &entry).await?;
        table.commit().await?;
        Ok(stored)
    }

    /// The stored entry with this change; `None` if that would overwrite what another tab made.
    fn merged(&self, theirs: Entry) -> Option<Entry> {
        let mut entry = self.entry.clone();
        let mut keys: Vec<_> = entry
            .parts
            .iter()
            .chain(&theirs.parts)
            .map(|(key, _)| key)
            .collect();
        keys.sort_unstable();
        keys.dedup();
        let mut parts = Vec::new();
        for key in keys {
            let [base, own, other] =
                [&self.base, &entry.parts, &theirs.parts].map(|parts| values(parts, key));
            let part = |value: &&str| (key.clone(), (*value).to_owned());
            if own != base
                && other != base
                && other != own
                && other.iter().any(|value| is_made(&part(value)))
            {
                return None;
            }
            parts.extend(if own == base { other } else { own }.iter().map(part));
        }
        entry.parts = parts;
        if entry.title.is_empty() {
            entry.title = theirs.title;
        }
        Some(entry)
    }
}

fn values<'a>(parts: &'a [Part], key: &str) -> Vec<&'a str> {
    let found = parts.iter().filter(|part| part.0 == key);
    found.map(|part| part.1.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/recent-v1.json");

    fn parts(text: &str) -> Vec<Part> {
        let pairs = text
            .split_whitespace()
            .filter_map(|pair| pair.split_once('='));
        pairs
            .map(|(key, value)| (key.to_owned(), value.to_owned()))
            .collect()
    }

    fn merged(base: &str, mine: &str, theirs: &str) -> Option<Vec<Part>> {
        let entry = |text| Entry {
            parts: parts(text),
            ..Entry::of(&Work::default(), "", Time::default())
        };
        let change = Change {
            base: parts(base),
            entry: entry(mine),
        };
        Some(change.merged(entry(theirs))?.parts)
    }

    #[test]
    fn an_entry_of_version_1_still_opens_and_a_newer_one_is_left_alone() {
        let entry = Entry::parse(VERSION_1.as_bytes()).unwrap();
        let (work, skipped) = fields::apply(&entry.parts);
        assert_eq!((work.view.run.model.as_str(), skipped), ("all", vec![]));
        let newer = VERSION_1.replace(r#""version":1"#, r#""version":3"#);
        assert_eq!(Entry::parse(newer.as_bytes()), None);
    }

    #[test]
    fn two_tabs_keep_each_others_changes_and_the_last_playhead_stands() {
        assert_eq!(
            merged(
                "query=a playhead=1",
                "query=a query=b playhead=2",
                "options.target=t query=a playhead=3"
            ),
            Some(parts("options.target=t playhead=2 query=a query=b"))
        );
        assert_eq!(merged("query=a tab=x", "tab=x", "query=a"), Some(vec![]));
    }

    #[test]
    fn a_tab_never_overwrites_or_removes_what_another_has_made() {
        assert_eq!(
            merged("", "options.target=mine", "options.target=theirs"),
            None
        );
        assert_eq!(
            merged("options.target=old", "", "options.target=theirs"),
            None
        );
    }
}
