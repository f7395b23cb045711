//! An article's history, as a stream of the sentences that each edit added or changed.
//!
//! Each call starts with a revision that has been read before, so a reply can be read on its own.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::{
    api::{self, Error},
    wikitext,
};
use crate::{
    follow::{Address, Harvest, Origin, harvest::Progress},
    stream::{Body, Document, Medium, Time, parse_time},
    text::{Language, sentences},
};

/// A sentence counts once it has stood for this long.
const SETTLING: f64 = 600.0;
/// An edit is set aside if the text is put back within an hour, or a day if the wiki calls it reverted.
const SOON: [f64; 2] = [3600.0, 86_400.0];
/// The updater reads only so many sentences of a document, so a larger edit makes several.
const MOST_SENTENCES: usize = 10;
const FEWEST_WORDS: usize = 4;
const ID: &str = "revision-";
const RESUME: &str = "rvstartid";

/// The place reached in a history.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::follow) struct History {
    pub title: String,
    pub reached: Time,
    /// The revision that the next call starts with.
    base: Option<String>,
}

impl History {
    /// Starts at `from`, or goes on from the time and the id of the `latest` document that it has given.
    pub fn new(title: String, from: Time, latest: Option<&(Time, String)>) -> Self {
        let base = latest.and_then(|(_, id)| id.strip_prefix(ID)?.split('-').next());
        Self {
            title,
            reached: latest.map_or(from, |latest| latest.0),
            base: base.map(str::to_owned),
        }
    }

    pub fn address(&self, api: &Address) -> Address {
        let from = api::timestamp(self.reached);
        let parameters = [
            ("titles", &*self.title),
            ("redirects", "1"),
            ("prop", "revisions|pageprops"),
            ("ppprop", "disambiguation"),
            ("rvprop", "ids|timestamp|tags|content"),
            ("rvslots", "main"),
            ("rvlimit", "50"),
            ("rvdir", "newer"),
            self.base
                .as_deref()
                .map_or(("rvstart", &*from), |base| (RESUME, base)),
        ];
        api::call(api, "query", &parameters)
    }

    pub fn turn(&mut self, page: &mut Harvest) -> Progress {
        let Some((base, time)) = page.next.take() else {
            return Progress::CaughtUp;
        };
        let has_moved = self.base.replace(base) != self.base;
        self.reached = self.reached.max(time);
        if has_moved && page.is_partial {
            Progress::Behind
        } else {
            Progress::CaughtUp
        }
    }
}

struct Revision<'a> {
    id: u64,
    time: Time,
    source: &'a str,
    is_tagged: bool,
    sentences: Vec<String>,
}

impl<'a> Revision<'a> {
    /// `None` if its text has been hidden.
    fn read(revision: &'a Value) -> Option<Self> {
        let source = revision["slots"]["main"]["content"].as_str()?;
        let paragraphs = wikitext::paragraphs(source);
        let split = paragraphs
            .iter()
            .flat_map(|text| sentences::split(text, Language::default()));
        let whole = split.filter(|sentence| sentence.split(' ').count() >= FEWEST_WORDS);
        Some(Self {
            id: revision["revid"].as_u64()?,
            time: parse_time(revision["timestamp"].as_str()?)?,
            source,
            is_tagged: revision["tags"]
                .as_array()
                .is_some_and(|tags| tags.iter().any(|tag| tag == "mw-reverted")),
            sentences: whole.map(Into::into).collect(),
        })
    }

    fn all(&self) -> FxHashSet<&str> {
        self.sentences.iter().map(String::as_str).collect()
    }
}

/// Whether the revision at `at` was soon reverted.
fn is_undone(revisions: &[Revision], at: usize) -> bool {
    let (earlier, own) = (&revisions[..at], &revisions[at]);
    let restores = |later: &&Revision| {
        later.source != own.source && earlier.iter().any(|old| old.source == later.source)
    };
    match revisions[at + 1..].iter().find(restores) {
        Some(later) => later.time.seconds_since(own.time) <= SOON[usize::from(own.is_tagged)],
        None => own.is_tagged,
    }
}

/// Reads the reply to the call at `address`.
pub(in crate::follow) fn edits(
    address: &Address,
    body: &[u8],
    now: Time,
) -> Result<Harvest, Error> {
    let reply = api::parse(body)?;
    let page = api::page(
        &reply,
        reply["query"]["pages"][0]["title"]
            .as_str()
            .unwrap_or_default(),
    )?;
    let listed = page["revisions"].as_array().map_or(&[][..], Vec::as_slice);
    let mut harvest = Harvest {
        origin: Origin::Wikipedia,
        is_partial: reply["continue"].is_object(),
        ..Harvest::default()
    };
    let resumes = address.href().contains(&format!("&{RESUME}="));
    // To know what the first edit changed, the next call starts with the revision before it.
    if let Some(parent @ 1..) = listed
        .first()
        .and_then(|first| first["parentid"].as_u64())
        .filter(|_| !resumes)
    {
        (harvest.next, harvest.is_partial) = (Some((parent.to_string(), Time::default())), true);
        return Ok(harvest);
    }
    let revisions: Vec<_> = listed.iter().filter_map(Revision::read).collect();
    let kept: Vec<_> = (0..revisions.len())
        .filter(|&at| !is_undone(&revisions, at))
        .collect();
    let horizon = revisions
        .last()
        .filter(|_| harvest.is_partial)
        .map_or(now, |last| last.time);
    // A page of quick edits may not reach far enough to show which will stand.
    let forced = revisions
        .get(revisions.len() / 2)
        .filter(|_| harvest.is_partial);
    let is_settled = |own: &Revision| {
        horizon.seconds_since(own.time) >= SETTLING
            || forced.is_some_and(|forced| own.time <= forced.time)
    };
    let mut base = revisions.first().filter(|_| resumes);
    let mut told = base.map(Revision::all).unwrap_or_default();
    for &at in kept
        .iter()
        .filter(|&&at| (at > 0 || !resumes) && is_settled(&revisions[at]))
    {
        let own = &revisions[at];
        let before = at
            .checked_sub(1)
            .map(|at| revisions[at].all())
            .unwrap_or_default();
        let within = |later: &&Revision| later.time.seconds_since(own.time) <= SETTLING;
        let standing = kept
            .iter()
            .map(|&at| &revisions[at])
            .rfind(within)
            .unwrap_or(own)
            .all();
        let added = own.sentences.iter().map(String::as_str);
        let added: Vec<_> = added
            .filter(|text| !before.contains(text) && standing.contains(text) && told.insert(text))
            .collect();
        harvest.documents.extend(
            (added.chunks(MOST_SENTENCES).zip(1..)).map(|(texts, part)| {
                let mut document = Document::new(format!("{ID}{}-{part}", own.id), own.time, "");
                document.body = Body::Sentences(
                    (0..)
                        .zip(texts.iter().map(|&text| text.to_owned()))
                        .collect(),
                );
                document.url = Some(api::index(address, "diff", own.id));
                (document.source, document.medium) = (Some("Wikipedia".to_owned()), Medium::Wiki);
                document
            }),
        );
        harvest.items += 1;
        // After a blanking, everything that is put back would seem new.
        if base.is_none_or(|base| 2 * own.sentences.len() >= base.sentences.len()) {
            base = Some(own);
        }
    }
    let is_stuck = resumes && base.map(|base| base.id) == revisions.first().map(|first| first.id);
    let base = forced.filter(|_| is_stuck).or(base).or(forced);
    harvest.next = base.map(|base| (base.id.to_string(), base.time));
    Ok(harvest)
}
