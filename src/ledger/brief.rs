//! What a desk is handed: the toll, the facts that stand, and what they replaced.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Matter, Quote, Status};
use crate::{
    claim::{How, Toll, Topic},
    stream::Time,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Brief {
    /// For each of [`Casualty::ALL`](crate::claim::Casualty).
    pub tolls: [Option<Arc<Tally>>; 3],
    /// By topic, and then by time.
    pub standing: Vec<Arc<Standing>>,
    /// An account of what happened whose toll or situation has since moved on, if that is the best.
    pub early: Option<Arc<Replaced>>,
    /// Denials and corrections first, and of each kind the latest.
    pub replaced: Vec<Arc<Replaced>>,
}

/// The toll of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub toll: Toll,
    pub status: Status,
    pub sources: u32,
    /// Other figures given for it since, each with its sources.
    pub rivals: Vec<(u32, u32)>,
    pub quote: Arc<Quote>,
    /// When it became the toll, or else when its status last changed.
    pub changed: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub matter: Matter,
    pub topic: Topic,
    pub status: Status,
    pub sources: u32,
    pub quote: Arc<Quote>,
    /// When it was first reported, or else when its status last changed.
    pub changed: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replaced {
    pub matter: Matter,
    /// None for a toll that was denied or has lapsed, and left none.
    pub successor: Option<Matter>,
    pub how: How,
    pub topic: Topic,
    pub quote: Arc<Quote>,
    pub by: Arc<Quote>,
    pub changed: Time,
}

/// One step from a brief to a later one. A list of them gives the brief at any moment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Change {
    Toll(usize, Option<Arc<Tally>>),
    Early(Option<Arc<Replaced>>),
    Standing(Edit<Standing>),
    Replaced(Edit<Replaced>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Edit<T> {
    Remove(usize),
    Insert(usize, Arc<T>),
}

impl Tally {
    /// Its row in a brief, in these words.
    pub(super) fn as_standing(&self, topic: Topic, quote: &Arc<Quote>) -> Standing {
        Standing {
            matter: Matter::Toll(self.toll.kind, self.toll.count),
            topic,
            status: self.status,
            sources: self.sources,
            quote: Arc::clone(quote),
            changed: self.changed,
        }
    }
}

/// What a reader finds under one heading.
pub(crate) struct Chapter<'a> {
    pub topic: Topic,
    /// It comes first, and tells what happened as it was known then.
    pub early: Option<&'a Replaced>,
    pub standing: &'a [Arc<Standing>],
}

impl Brief {
    pub const MOST_STANDING: usize = 20;

    pub fn chapters(&self) -> impl Iterator<Item = Chapter<'_>> {
        Topic::ALL.into_iter().filter_map(move |topic| {
            let early = self.early.as_deref().filter(|row| row.topic == topic);
            let mut topics = self.standing.chunk_by(|one, next| one.topic == next.topic);
            let standing = topics
                .find(|rows| rows[0].topic == topic)
                .unwrap_or_default();
            (early.is_some() || !standing.is_empty()).then_some(Chapter {
                topic,
                early,
                standing,
            })
        })
    }

    /// Keeps the early account and the replaced facts only if they `stay`.
    pub fn retain_replaced(&mut self, stay: impl Fn(&Replaced) -> bool) {
        self.early.take_if(|row| !stay(row));
        self.replaced.retain(|row| stay(row));
    }

    /// The same, with only the facts that changed after `time`.
    pub fn since(mut self, time: Time) -> Self {
        self.standing.retain(|fact| fact.changed > time);
        self.retain_replaced(|fact| fact.changed > time);
        self
    }

    /// The steps from this brief to `later`.
    pub fn changes(&self, later: &Self) -> Vec<Change> {
        let tolls =
            (later.tolls.iter().enumerate()).filter(|(kind, toll)| self.tolls[*kind] != **toll);
        (tolls.map(|(kind, toll)| Change::Toll(kind, toll.clone())))
            .chain((self.early != later.early).then(|| Change::Early(later.early.clone())))
            .chain(
                edits(&self.standing, &later.standing)
                    .into_iter()
                    .map(Change::Standing),
            )
            .chain(
                edits(&self.replaced, &later.replaced)
                    .into_iter()
                    .map(Change::Replaced),
            )
            .collect()
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Toll(kind, toll) => self.tolls[*kind].clone_from(toll),
            Change::Early(row) => self.early.clone_from(row),
            Change::Standing(edit) => edit.apply(&mut self.standing),
            Change::Replaced(edit) => edit.apply(&mut self.replaced),
        }
    }
}

impl<T> Edit<T> {
    fn apply(&self, rows: &mut Vec<Arc<T>>) {
        match self {
            Self::Remove(at) => drop(rows.remove(*at)),
            Self::Insert(at, row) => rows.insert(*at, Arc::clone(row)),
        }
    }
}

fn edits<T: PartialEq>(old: &[Arc<T>], new: &[Arc<T>]) -> Vec<Edit<T>> {
    let (mut edits, mut old) = (Vec::new(), old);
    for (at, row) in new.iter().enumerate() {
        match old.iter().position(|kept| kept == row) {
            Some(gone) => {
                edits.extend((0..gone).map(|_| Edit::Remove(at)));
                old = &old[gone + 1..];
            }
            None => edits.push(Edit::Insert(at, Arc::clone(row))),
        }
    }
    edits.extend(old.iter().map(|_| Edit::Remove(new.len())));
    edits
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_edits_from_one_list_give_the_other(old in prop::collection::vec(0..8_u8, 0..10), new in prop::collection::vec(0..8_u8, 0..10)) {
            let [mut old, new] = [old, new].map(|rows| rows.into_iter().map(Arc::new).collect::<Vec<_>>());
            edits(&old, &new).iter().for_each(|edit| edit.apply(&mut old));
            prop_assert_eq!(old, new);
        }
    }
}
