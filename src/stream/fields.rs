//! The names under which exports keep a document's time, title and text.
//!
//! Names are compared by their letters and digits alone, so `publishedAt`, `published_at` and
//! `Published At` are one name. Earlier names are preferred. The time of a crawl is left out on
//! purpose: it is not when the news appeared. A name also counts inside an object that wraps a
//! record, as `data.legacy.full_text` does, and with a zone after it, as `Date (CET)` does.

use std::collections::BTreeMap;

use super::{Columns, Role, times::zones};

const NAMES: [(Role, &str); 7] = [
    (
        Role::Time,
        "time publishedat published datepublished datepublish publishdate publisheddate pubdate \
        publicationdate webpublicationdate publishedtime publishtime publishedon datetime \
        timestamp unixtimestamp seendate date dateoriginal datecreated createdat created createdtime postedat posted issued \
        dateunixtime datum fecha day epoch ts uhrzeit updated updatedat datemodified modified",
    ),
    (
        Role::Title,
        "title headline headlinemain webtitle articletitle heading hed subject titel titre titulo",
    ),
    (
        Role::Text,
        "sentences text maintext contenttext fulltext storytext articletext articlebody bodytext body \
        content rawcontent contenthtml contentencoded bodyhtml paragraphs rawtext article story selftext message tweet html \
        leadparagraph description summary abstract standfirst trailtext snippet excerpt",
    ),
    (
        Role::Source,
        "accountdisplayname accountacct authordisplayname authorhandle userdisplayname username userscreenname screenname \
        sourcename sourcetitle medianame sourcetype source outlet publisher publication origintitle sitename channeltitle \
        sourcehostname sourcedomain domain hostname from subreddit",
    ),
    (
        Role::Url,
        "url link weburl articleurl sourceurl permalink externalurl canonical alternate uri",
    ),
    (
        Role::Id,
        "id idstr docid documentid articleid storiesid streamid guid uuid",
    ),
    (
        Role::Hour,
        "hour timeofday clock clocktime localtime posttime heure hora zeit",
    ),
];
/// From this name on, a text is only a summary of the article.
const FIRST_SUMMARY: &str = "leadparagraph";

/// Objects that hold the record itself, or more of it.
const WRAPPERS: &str = "data record post object fields attributes properties tweet legacy reblog retweetedstatus \
    extendedtweet notetweet node article item doc document payload value snippet message status result group";
/// What the value is called, in an object that also says how it is written.
const LEAVES: &str = "rendered content text value plain html t";
/// Objects and columns that are about something else.
const FOREIGN: &str = "source origin author authors byline user account profile quoted quote reply parent embed card media image images \
    thumbnail entities caption keywords tags categories category notes note comment comments copyright rights license bio";
/// The last word of a column such as "Tweet Text".
const TEXTS: &str = "text body content";
const ZONES: &str = "timezone tz zone utcoffset";

/// What each wrapper adds to a rank, and what one of unknown name does.
const WRAPPED: usize = 100;
const STRAYING: usize = 10_000;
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
        let meaning = self.look_up(name);
        if self.known.len() < REMEMBERED {
            self.known.insert(name.to_owned(), meaning);
        }
        meaning
    }

    /// Whether the user has named the column for this role, or said that there is none.
    pub(super) fn is_chosen(&self, role: Role) -> bool {
        self.chosen.iter().any(|chosen| chosen.0 == role)
    }

    /// The user's choice comes first; the usual names still serve the other files of a stream.
    fn look_up(&self, name: &str) -> Option<Meaning> {
        let own = key(name);
        match (self.chosen.iter()).find(|(_, name)| !own.is_empty() && *name == own) {
            Some((role, _)) => Some((*role, 0)),
            None => usual(name).filter(|(role, _)| !self.chosen.contains(&(*role, String::new()))),
        }
    }
}

/// What a name means where the user has not said.
pub(super) fn usual(name: &str) -> Option<Meaning> {
    // Elasticsearch's wrapper is spelt like an outlet's name.
    let name = name.strip_prefix("_source.").unwrap_or(name);
    if let Some(meaning) = plain(name) {
        return Some(meaning);
    }
    let Some(end) = name.find(['.', ':']) else {
        let mut words = name.rsplit(|letter: char| !letter.is_alphanumeric());
        let is_text =
            words.next().is_some_and(|last| is_among(last, TEXTS)) || name.ends_with("Text");
        return (is_text && !is_foreign(name)).then_some((Role::Text, rank_of(FIRST_SUMMARY) - 1));
    };
    let (outer, inner) = (&name[..end], &name[end + 1..]);
    let (role, rank) = usual(inner)?;
    match () {
        // A colon ends the prefix of an XML namespace.
        () if name[end..].starts_with(':') => Some((role, rank + WRAPPED)),
        () if is_among(outer, WRAPPERS) => Some((role, rank + WRAPPED)),
        () => (!is_foreign(outer)).then_some((role, rank + STRAYING)),
    }
}

/// A listed name, perhaps with a zone or one of the [`LEAVES`] after it.
fn plain(name: &str) -> Option<Meaning> {
    let listed = |name: &str| {
        let key = key(name);
        let rank = |names: &str| names.split(' ').position(|name| name == key);
        NAMES
            .iter()
            .find_map(|(role, names)| Some((*role, rank(names)? + 1)))
    };
    let zoned =
        || listed(with_zone(name)?.0).filter(|(role, _)| matches!(role, Role::Time | Role::Hour));
    let leafed = || {
        listed(
            name.rsplit_once('.')
                .filter(|(_, leaf)| is_among(leaf, LEAVES))?
                .0,
        )
    };
    listed(name).or_else(zoned).or_else(leafed)
}

fn rank_of(text: &str) -> usize {
    plain(text).map_or(0, |(_, rank)| rank)
}

pub(super) fn is_summary(rank: usize) -> bool {
    static FIRST: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| rank_of(FIRST_SUMMARY));
    rank % WRAPPED >= *FIRST
}

/// Whether a source of this rank is an account on a social network.
pub(super) fn is_account(rank: usize) -> bool {
    static OUTLET: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| rank_of("sourcename"));
    (1..*OUTLET).contains(&(rank % WRAPPED))
}

/// Whether it lies in an object of unknown name. It then counts only if the time lies there too.
pub(super) fn strays(rank: usize) -> bool {
    rank >= STRAYING
}

/// Whether a name of these usually holds a time.
pub(super) fn names_a_time<'a>(mut names: impl Iterator<Item = &'a str>) -> bool {
    names.any(|name| usual(name).is_some_and(|(role, _)| role == Role::Time))
}

pub(super) fn is_foreign(name: &str) -> bool {
    (name.split(|letter: char| !letter.is_alphanumeric())).any(|word| is_among(word, FOREIGN))
}

/// Whether a column says which zone its row's time is in.
pub(super) fn is_zone(name: &str) -> bool {
    name.len() <= 10 && is_among(name, ZONES)
}

/// A name such as `date_gmt` or `Time (UTC+1)` without its zone, and the zone.
pub(super) fn with_zone(name: &str) -> Option<(&str, &str)> {
    let name = name.trim_end_matches([')', ']', ' ']);
    let (stem, zone) = (name.rsplit_once(['(', '[']))
        .or_else(|| name.rsplit_once([' ', '_']))
        .or_else(|| {
            name.split_at_checked(name.len().checked_sub(3)?)
                .filter(|(_, end)| is_among(end, "utc gmt"))
        })?;
    (zones::abbreviated(zone).is_some() || zone.contains('/')).then_some((stem, zone))
}

fn is_among(name: &str, names: &str) -> bool {
    let key = key(name);
    names.split(' ').any(|name| name == key)
}

/// A name's letters and digits in lower case.
pub(super) fn key(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
