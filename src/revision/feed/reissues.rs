//! Notices when a stream carries a later version of an article. Only hashes are kept.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::{
    revision::{Aligner, Comparison, Version},
    stream::{Document, Time},
};

const TRACKING: [&str; 8] = [
    "utm_",
    "fbclid=",
    "gclid=",
    "mc_cid=",
    "mc_eid=",
    "at_medium=",
    "at_campaign=",
    "ocid=",
];

/// A later version of an article.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reissue {
    pub time: Time,
    pub doc: String,
    pub title: Option<String>,
    pub source: Option<String>,
    pub url: Option<String>,
    /// The two versions, by their places in the stream.
    pub earlier: usize,
    pub later: usize,
    pub earlier_time: Time,
}

#[derive(Clone, Copy, Debug)]
struct Edition {
    index: usize,
    time: Time,
    content: u64,
    outlet: Option<u64>,
}

/// The latest edition of each article, by its address and by its id.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reissues {
    latest: FxHashMap<u64, Edition>,
}

impl Reissues {
    pub fn push(&mut self, index: usize, document: &Document) -> Option<Reissue> {
        let edition = Edition {
            index,
            time: document.time,
            content: content(document),
            outlet: document
                .source
                .as_deref()
                .map(|name| xxh3_64(name.as_bytes())),
        };
        let by_address = document
            .url
            .as_deref()
            .filter(|url| names_a_page(url))
            .map(address);
        let by_id = (!document.id.is_empty()).then(|| xxh3_64_with_seed(document.id.as_bytes(), 1));
        let [by_address, by_id] = [by_address, by_id].map(|key| self.latest.insert(key?, edition));
        // Two outlets may well number their articles alike.
        let by_id = by_id.filter(|earlier| {
            earlier
                .outlet
                .zip(edition.outlet)
                .is_none_or(|(a, b)| a == b)
        });
        let earlier = by_address
            .into_iter()
            .chain(by_id)
            .max_by_key(|earlier| earlier.index)?;
        (earlier.content != edition.content).then(|| Reissue {
            time: document.time,
            doc: document.id.clone(),
            title: document.title.clone(),
            source: document.source.clone(),
            url: document.url.clone(),
            earlier: earlier.index,
            later: index,
            earlier_time: earlier.time,
        })
    }
}

/// What was edited between two versions of an article.
pub(crate) fn article_edits(old: &Document, new: &Document) -> Comparison {
    let version = |document: &Document| {
        Version::from_sentences(
            document
                .sentences()
                .into_iter()
                .map(|sentence| straightened(&sentence.text).into_owned())
                .collect(),
        )
    };
    Comparison::new(version(old), version(new), Aligner::Default)
}

/// Some feeds give the outlet's home page as the address of everything.
fn names_a_page(url: &str) -> bool {
    let address = url.split_once("://").map_or(url, |(_, address)| address);
    address.trim_end_matches('/').contains(['/', '?'])
}

/// A hash of an address, less the parameters that only say where a reader came from.
fn address(url: &str) -> u64 {
    let is_tracking = |part: &str| TRACKING.iter().any(|name| part.starts_with(name));
    let parts = url
        .split(['?', '&'])
        .filter(|part| !part.is_empty() && !is_tracking(part));
    parts.fold(0, |seed, part| xxh3_64_with_seed(part.as_bytes(), seed))
}

/// A hash of its text, however that is spaced and its quotation marks are drawn.
fn content(document: &Document) -> u64 {
    let mut bytes = Vec::with_capacity(document.texts().map(str::len).sum());
    for text in document.texts() {
        for chunk in straightened(text).as_bytes().chunks(u8::MAX.into()) {
            // Without a branch for each byte.
            let (mut kept, mut end) = ([0; 256], 0_u8);
            for &byte in chunk {
                kept[usize::from(end)] = byte;
                end += u8::from(byte > b' ');
            }
            bytes.extend_from_slice(&kept[..end.into()]);
        }
    }
    xxh3_64(&bytes)
}

fn straightened(text: &str) -> Cow<'_, str> {
    let mut straight = String::new();
    let mut done = 0;
    for at in memchr::memmem::find_iter(text.as_bytes(), b"\xe2\x80") {
        let mark = match text.as_bytes()[at + 2] {
            0x98 | 0x99 => "'",
            0x9c | 0x9d => "\"",
            _ => continue,
        };
        straight.extend([&text[done..at], mark]);
        done = at + 3;
    }
    if done == 0 {
        text.into()
    } else {
        (straight + &text[done..]).into()
    }
}
