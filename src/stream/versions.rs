//! An edited entry keeps its first time of publication, though its new text was not known until later.

use std::collections::BTreeMap;

use super::{
    Document, Time,
    part::{Part, Store},
};

/// A held document that says when it was last updated: its part, its place there, and that time.
pub(super) type Updated = (usize, usize, Time);

/// Of the versions of one article, each but the first arrives when it was updated.
pub(super) fn redate(parts: &mut [Part], mut updated: Vec<Updated>) {
    updated.sort_unstable_by_key(|&(part, at, time)| (time, part, at));
    let mut first = BTreeMap::new();
    for (part, at, time) in updated {
        let Some(Store::Held(documents)) = parts.get_mut(part).map(|part| &mut part.store) else {
            continue;
        };
        let document: &mut Document = &mut documents[at];
        let name = document.url.clone().unwrap_or_else(|| document.id.clone());
        if name.is_empty() {
            continue;
        }
        // A text that has been seen before keeps the time that it had, and so is a repeat.
        let seen: &mut Vec<(u64, Time)> = first.entry((name, document.time)).or_default();
        let print = document.fingerprint();
        document.time = match seen.iter().find(|(known, _)| *known == print) {
            Some(&(_, time)) => time,
            None if seen.is_empty() => document.time,
            None => time.max(document.time),
        };
        seen.push((print, document.time));
    }
}
