//! The brief at one moment, as its editor wants it.

use std::sync::Arc;

use super::place;
use crate::{
    claim::How,
    ledger::{Brief, Kept, Matter, Quote, Role},
    stream::Time,
    text::figures::{count, plural},
    web::{
        state::view::rulings::{Cited, Ruling},
        worker::record::{Place, Record},
    },
};

#[derive(Default, PartialEq)]
pub(crate) struct EditedBrief {
    pub brief: Brief,
    pub kept: Vec<Kept>,
    /// The ruling behind each of those.
    pub keepers: Vec<Ruling>,
    /// What else the editor did, for a handover.
    pub edits: Vec<String>,
}

impl EditedBrief {
    /// With `since`, it has the toll, what is kept, and only what else has changed after that time.
    pub fn new(record: &Record, at: Time, rulings: &[Ruling], since: Option<Time>) -> Self {
        let mut edited = Self {
            brief: record.brief(at),
            ..Self::default()
        };
        let documents = record.arrivals.documents_until(at);
        let arrived = |cited: &Cited| place(record, cited).filter(|place| place.0 < documents);
        let (mut dismissed, mut unlinked) = (0_usize, 0_usize);
        for ruling in rulings {
            let (verb, cited) = match ruling {
                Ruling::Pin(cited) => ("pinned", cited),
                Ruling::Promote(cited) => ("added", cited),
                Ruling::Unlink(pair) if arrived(&pair[1]).is_some() => {
                    unlinked += 1;
                    ("restored", &pair[0])
                }
                Ruling::Unlink(_) => continue,
                Ruling::Dismiss(cited) => {
                    dismissed += usize::from(arrived(cited).is_some());
                    place(record, cited)
                        .into_iter()
                        .for_each(|place| edited.leave_out(record, place));
                    continue;
                }
                Ruling::Mute(topic) => {
                    edited.brief.standing.retain(|row| row.topic != *topic);
                    edited.brief.retain_replaced(|row| row.topic != *topic);
                    edited.edits.push(format!("left out “{}”", topic.heading()));
                    continue;
                }
                Ruling::Reject(kind, figure) => {
                    edited.edits.push(format!(
                        "rejected the figure of {} {}",
                        count(*figure),
                        kind.label()
                    ));
                    continue;
                }
            };
            let Some(place) = arrived(cited) else {
                continue;
            };
            let kept = edited.follow(record, at, verb, cited.quote(place.0));
            let is_restored = kept.superseded.is_none() && record.trail.fact(place).is_some();
            let is_new = edited.kept.iter().all(|other| other.quote != kept.quote);
            if is_new && (is_restored || !ruling.corrects()) {
                edited.kept.push(kept);
                edited.keepers.push(ruling.clone());
            }
        }
        edited.make_room(record);
        edited
            .edits
            .extend((dismissed > 0).then(|| format!("dismissed {}", plural(dismissed, "fact"))));
        edited
            .edits
            .extend((unlinked > 0).then(|| format!("undid {}", plural(unlinked, "link"))));
        if let Some(since) = since {
            edited.brief = edited.brief.since(since);
        }
        edited
    }

    /// Removes the rows of a sentence's fact, or if it has none, of its tolls.
    fn leave_out(&mut self, record: &Record, place: Place) {
        let matters = record
            .trail
            .fact(place)
            .map_or_else(|| record.trail.matters(place), |fact| vec![fact]);
        let stays = |matter, quote: &Quote| !matters.contains(&matter) && quote.place() != place;
        self.brief
            .standing
            .retain(|row| stays(row.matter, &row.quote));
        self.brief
            .retain_replaced(|row| stays(row.matter, &row.quote));
    }

    /// What is kept is not listed again, unless its fact stands in other words, and counts towards the limit.
    fn make_room(&mut self, record: &Record) {
        let kept = std::mem::take(&mut self.kept);
        for Kept {
            quote, superseded, ..
        } in &kept
        {
            match superseded {
                None => self.leave_out(record, quote.place()),
                Some(_) => self
                    .brief
                    .retain_replaced(|row| !record.trail.agree(row.quote.place(), quote.place())),
            }
        }
        let standing = kept.iter().filter(|kept| kept.superseded.is_none()).count();
        self.brief
            .standing
            .truncate(Brief::MOST_STANDING.saturating_sub(standing));
        self.kept = kept;
    }

    /// What has become of a sentence by `at`.
    fn follow(&self, record: &Record, at: Time, verb: &'static str, quote: Quote) -> Kept {
        let matters = record.trail.matters(quote.place());
        let backed = |matter: Matter| {
            let row = self.brief.standing.iter().find(|row| row.matter == matter);
            let reports = || {
                record
                    .trail
                    .reports(matter, record.arrivals.documents_until(at))
            };
            let latest = || {
                reports()
                    .rfind(|trace| !trace.is_reprint)
                    .map(|trace| (matter, trace.status, trace.sources))
            };
            row.map(|row| (matter, row.status, row.sources))
                .or_else(latest)
        };
        Kept {
            verb,
            quote: Arc::new(quote),
            matter: matters.first().copied().and_then(backed),
            superseded: matters
                .iter()
                .find_map(|matter| self.successor(record, at, *matter)),
        }
    }

    /// A figure that has never been the toll is a rival to it, and is not superseded.
    fn successor(&self, record: &Record, at: Time, matter: Matter) -> Option<(How, Arc<Quote>)> {
        let Matter::Toll(kind, figure) = matter else {
            let replaced = record
                .trail
                .replacements(at)
                .find(|row| row.matter == matter)?;
            return Some((replaced.how, Arc::clone(&replaced.by)));
        };
        let mut moves = record.toll_moves(kind, at);
        moves
            .clone()
            .find(|report| report.role == Role::Running && report.toll.count == figure)?;
        match &self.brief.tolls[kind as usize] {
            Some(tally) => {
                (tally.toll.count != figure).then(|| (How::Updated, Arc::clone(&tally.quote)))
            }
            None => Some((How::Denied, Arc::clone(&moves.next_back()?.quote))),
        }
    }
}
