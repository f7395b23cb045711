//! The names under which exports keep a document's time, title and text.
//!
//! Names are compared by their letters and digits alone, so `publishedAt`, `published_at` and
//! `Published At` are one name. Earlier names are preferred. The time of a crawl is left out on
//! purpose: it is not when the news appeared.

use std::collections::BTreeMap;

use super::{Columns, Role};

const NAMES: [(Role, &str); 6] = [
    (
        Role::Time,
        "time publishedat published datepublished datepublish publishdate publisheddate pubdate \
        publicationdate webpublicationdate publishedtime publishtime publishedon publishedutc datetime \
        timestamp unixtimestamp seendate date createdat createdutc created postedat posted issued \
        datum fecha day epoch ts uhrzeit updated updatedat datemodified",
    ),
    (
        Role::Title,
        "title headline headlinemain webtitle titlerendered articletitle heading hed subject titel titre titulo",
    ),
    (
        Role::Text,
        "sentences text maintext contenttext fulltext storytext articletext articlebody bodytext body \
        content contenthtml contentrendered contentencoded fieldsbodytext fieldsbody rawtext article story \
        selftext message tweet html leadparagraph description summary abstract snippet excerpt",
    ),
    (
        Role::Source,
        "sourcename sourcetitle medianame sourcetype source outlet publisher publication sitename \
        sourcehostname sourcedomain domain hostname",
    ),
    (
        Role::Url,
        "url link weburl articleurl sourceurl permalink externalurl uri",
    ),
    (
        Role::Id,
        "id docid documentid articleid storiesid streamid guid uuid",
    ),
];

/// Remembering more names than this would only serve a file that never repeats one.
const REMEMBERED: usize = 1000;

/// A column's role, and its rank among the columns with that role: the lowest is preferred.
pub(super) type Meaning = (Role, usize);

/// Tells what each column of a file means, given the user's choices.
#[derive(Clone)]
pub(super) struct Fields {
    chosen: Vec<(Role, String)>,
    known: BTreeMap<String, Option<Meaning>>,
}

impl Fields {
    pub(super) fn new(columns: &Columns) -> Self {
        Self {
            chosen: columns
                .iter()
                .map(|(role, name)| (*role, key(name)))
                .collect(),
            known: BTreeMap::new(),
        }
    }

    pub(super) fn meaning(&mut self, name: &str) -> Option<Meaning> {
        if let Some(meaning) = self.known.get(name) {
            return *meaning;
        }
        let meaning = self.look_up(&key(name));
        if self.known.len() < REMEMBERED {
            self.known.insert(name.to_owned(), meaning);
        }
        meaning
    }

    /// The user's choice comes first; the usual names still serve the other files of a stream.
    fn look_up(&self, key: &str) -> Option<Meaning> {
        if let Some((role, _)) = self
            .chosen
            .iter()
            .find(|(_, name)| !key.is_empty() && name == key)
        {
            return Some((*role, 0));
        }
        let declined = |role| self.chosen.contains(&(role, String::new()));
        NAMES
            .iter()
            .filter(|(role, _)| !declined(*role))
            .find_map(|(role, names)| {
                let rank = names.split(' ').position(|name| name == key)?;
                Some((*role, rank + 1))
            })
    }
}

/// A name's letters and digits in lower case.
pub(super) fn key(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    let key: String = letters.flat_map(char::to_lowercase).collect();
    // A time column is often headed "Date (UTC)", which is also how it is read by default.
    match key.strip_suffix("utc") {
        Some(stem @ ("date" | "time" | "datetime" | "timestamp")) => stem.to_owned(),
        _ => key,
    }
}
