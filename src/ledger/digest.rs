//! Puts the brief together: the toll, the opening, the lines, and what was replaced.

use std::sync::Arc;

use super::{
    Brief, Matter, Replaced, Standing, Status, Tally, TollReport, Totals,
    accounts::{Account, Accounts},
    fact::Fact,
    facts::Facts,
    lines::choose,
    tolls::{Figure, Tolls, Tracker},
    wording::{LEAST_MERIT, Wording},
};
use crate::claim::{Casualty, How, Toll, Topic};

const MOST_REPLACED: usize = 20;
/// A fact of less weight goes unlisted when it is replaced.
const LEAST_WEIGHT: f32 = 0.18;

pub(super) fn brief(facts: &Facts, tolls: &Tolls, accounts: &Accounts) -> Brief {
    let totals = tolls.totals();
    let figures = Casualty::ALL.map(|kind| {
        let (tracker, running) = (
            &tolls.trackers[kind as usize],
            tolls.running[kind as usize].as_ref()?,
        );
        let figure = tracker.figure(running.toll.count)?;
        Some((figure, Arc::new(tally(tracker, figure, running, totals))))
    });
    let row_of = |account: &Account| {
        let mut tallies = figures.iter().flatten().map(|(_, tally)| tally);
        let as_toll = tallies
            .find(|tally| account.wording.tolls.get(tally.toll.kind).is_some())
            .map(|tally| toll_row(tally, Topic::Event, &account.wording));
        let Some(id) = account.fact else {
            return as_toll;
        };
        let fact = facts.get(id).filter(|fact| fact.replaced.is_none())?;
        // What was first told as a rumour is as firm as its toll has become.
        (as_toll.filter(|_| fact.is_rumour()))
            .or_else(|| Some(fact.as_standing(Topic::Event, &account.wording)))
    };
    let (opening, told) = (accounts.ranked(totals, facts))
        .find_map(|account| Some((Arc::new(row_of(account)?), &account.wording)))
        .unzip();

    let mut standing = Vec::from_iter(opening.clone());
    for (figure, tally) in figures.iter().flatten() {
        if told.is_none_or(|told| told.tolls.get(tally.toll.kind).is_none())
            && let Some(wording) = figure.support.wording(|wording| wording.stands(totals))
            && standing.iter().all(|row| row.quote != wording.quote)
        {
            standing.push(Arc::new(toll_row(tally, Topic::Casualties, wording)));
        }
    }
    let opening = opening.map(|row| row.matter);
    choose(facts, totals, opening.zip(told), &mut standing);
    standing.sort_by_key(|row| (row.topic, Some(row.matter) != opening, row.quote.place()));
    Brief {
        tolls: figures.map(|figure| Some(figure?.1)),
        replaced: replaced(facts.all(), tolls, &standing),
        standing,
    }
}

fn toll_row(tally: &Tally, topic: Topic, wording: &Wording) -> Standing {
    Standing {
        matter: Matter::Toll(tally.toll.kind, tally.toll.count),
        topic,
        status: tally.status,
        sources: tally.sources,
        quote: Arc::clone(&wording.quote),
        changed: tally.changed,
    }
}

fn tally(tracker: &Tracker, figure: &Figure, running: &TollReport, totals: Totals) -> Tally {
    let rivals = tracker.rivals(figure);
    let (support, sources) = (&figure.support, figure.support.sources.max(1));
    let wording = support
        .wording(|wording| wording.stands(totals))
        .or(support.wording(|_| true));
    Tally {
        // The figure is as firm as the sentence beside it makes it.
        toll: Toll {
            hedge: (wording.and_then(|wording| wording.hedges[figure.toll.kind as usize]))
                .filter(|_| !figure.toll.is_feared())
                .unwrap_or(figure.toll.hedge),
            ..figure.toll
        },
        status: match rivals.first() {
            Some(&(_, theirs)) if theirs >= sources => Status::Disputed,
            _ if figure.toll.is_feared() && support.status() == Status::Confirmed => {
                Status::Reported
            }
            _ => support.status(),
        },
        sources,
        rivals,
        quote: Arc::clone(wording.map_or(&running.quote, |wording| &wording.quote)),
        changed: support.changed,
    }
}

/// The latest replacements of what mattered: denials and corrections, then endings, then updates.
fn replaced(facts: &[Fact], tolls: &Tolls, standing: &[Arc<Standing>]) -> Vec<Arc<Replaced>> {
    let row = |fact: &Fact| {
        fact.as_replaced(|wording| {
            let mattered = fact.weight() >= LEAST_WEIGHT || fact.is_rumour();
            mattered && wording.merit >= LEAST_MERIT
        })
    };
    let mut rows: Vec<_> = facts
        .iter()
        .filter_map(row)
        .chain(former_tolls(tolls).cloned())
        .collect();
    let place = |row: &Replaced| (row.quote.doc_index, row.quote.position);
    rows.retain(|row| {
        standing
            .iter()
            .all(|stands| (stands.quote.doc_index, stands.quote.position) != place(row))
    });
    rows.sort_by_key(|row| (place(row), row.changed));
    rows.dedup_by_key(|row| place(row));
    let rank = |how| match how {
        How::Denied | How::Corrected => 0,
        How::Ended => 1,
        How::Updated => 2,
    };
    rows.sort_by_key(|row| (rank(row.how), std::cmp::Reverse(row.changed)));
    rows.truncate(MOST_REPLACED);
    rows.into_iter().map(Arc::new).collect()
}

/// Of the ordinary steps of each toll, only the last.
fn former_tolls(tolls: &Tolls) -> impl Iterator<Item = &Replaced> {
    let mut is_latest = [true; 3];
    tolls
        .former
        .iter()
        .rev()
        .filter(move |row| match row.matter {
            Matter::Toll(kind, _) => {
                std::mem::take(&mut is_latest[kind as usize]) || row.how != How::Updated
            }
            Matter::Fact(_) => true,
        })
}
