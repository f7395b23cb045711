//! A run's updates, as their editor wants them.

use std::{rc::Rc, sync::Arc};

use rustc_hash::FxHashMap;

use super::place;
use crate::{
    ledger::{Matter, Quote},
    revision::Link,
    web::{
        state::view::rulings::{Cited, Ruling},
        worker::record::{Record, Run},
    },
};

/// What the editor did to an update, such as "dismissed", and whether that speaks against it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Remark {
    pub verb: &'static str,
    pub is_against: bool,
}

pub(crate) struct EditedFeed {
    /// Less the links that were undone.
    pub run: Rc<Run>,
    /// By the update's place in the run.
    pub remarks: FxHashMap<usize, Remark>,
    /// In time order.
    pub promoted: Vec<Arc<Quote>>,
}

impl EditedFeed {
    pub fn new(record: &Record, run: &Rc<Run>, rulings: &[Ruling]) -> Self {
        let mut feed = Self {
            run: Rc::clone(run),
            remarks: FxHashMap::default(),
            promoted: Vec::new(),
        };
        let place_of = |index: usize| {
            (
                run.entries[index].update.doc_index,
                run.entries[index].update.position,
            )
        };
        let stating = |cited: &Cited| {
            let Some(place) = place(record, cited) else {
                return Vec::new();
            };
            (0..run.entries.len())
                .filter(|&index| record.trail.agree(place, place_of(index)))
                .collect()
        };
        for ruling in rulings {
            let (verb, is_against, updates) = match ruling {
                Ruling::Pin(cited) => ("pinned", false, stating(cited)),
                Ruling::Dismiss(cited) => ("dismissed", true, stating(cited)),
                Ruling::Reject(kind, count) => {
                    let gives = |index: &usize| {
                        record
                            .trail
                            .matters(place_of(*index))
                            .contains(&Matter::Toll(*kind, *count))
                    };
                    (
                        "figure rejected",
                        true,
                        (0..run.entries.len()).filter(gives).collect(),
                    )
                }
                Ruling::Unlink(pair) => {
                    let (old, mut new) = (stating(&pair[0]), stating(&pair[1]));
                    let is_linked =
                        |link: &Link| link.superseded().any(|earlier| old.contains(&earlier));
                    new.retain(|&index| run.entries[index].link.as_ref().is_some_and(is_linked));
                    for &index in &new {
                        // What the link says of the two texts is of its first update, so it goes with that.
                        let link =
                            &mut Rc::make_mut(&mut Rc::make_mut(&mut feed.run).entries[index]).link;
                        link.take_if(|link| old.contains(&link.earlier));
                        link.iter_mut()
                            .for_each(|link| link.also.retain(|earlier| !old.contains(earlier)));
                    }
                    ("link undone", false, new)
                }
                Ruling::Promote(cited) => {
                    let is_delivered = run
                        .entries
                        .iter()
                        .any(|entry| entry.update.text == cited.text);
                    let place = place(record, cited).filter(|_| !is_delivered);
                    feed.promoted
                        .extend(place.map(|place| Arc::new(cited.quote(place.0))));
                    continue;
                }
                Ruling::Mute(_) => continue,
            };
            feed.remarks.extend(
                updates
                    .into_iter()
                    .map(|index| (index, Remark { verb, is_against })),
            );
        }
        feed.promoted
            .sort_by_key(|quote| (quote.time, quote.place()));
        feed
    }

    /// The ruling that undoes an update's link, in the ledger too.
    pub fn unlink(record: &Record, run: &Run, index: usize) -> Option<Ruling> {
        let entry = run.entries.get(index)?;
        let (old, new) = (
            run.entries
                .get(entry.link.as_ref()?.earlier)?
                .update
                .quote(),
            entry.update.quote(),
        );
        // The update may be a later report of the fact than the one that made the link.
        let mut links = record.trail.replacements(entry.update.time);
        let (old_fact, new_fact) = (
            record.trail.fact(old.place()),
            record.trail.fact(new.place()),
        );
        let link = links.find(|row| (Some(row.matter), row.successor) == (old_fact, new_fact));
        Some(Ruling::Unlink(Box::new([
            Cited::from(&old),
            Cited::from(link.map_or(&new, |row| &row.by)),
        ])))
    }
}
