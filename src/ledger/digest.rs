//! Puts the brief together: the toll, the lines, and what was replaced.

use std::sync::Arc;

use super::{
    Brief, Matter, Replaced, Standing, Status, Tally, TollReport, Totals,
    fact::Fact,
    facts::Facts,
    lines::{choose, stands},
    support::LEAST_MERIT,
    tolls::{Figure, Tolls, Tracker},
};
use crate::claim::{How, Topic};

const MOST_REPLACED: usize = 20;
/// A fact of less weight goes unlisted when it is replaced.
const LEAST_WEIGHT: f32 = 0.18;

pub(super) fn brief(facts: &Facts, tolls: &Tolls) -> Brief {
    let (totals, mut brief) = (tolls.totals(), Brief::default());
    for (kind, tracker) in tolls.trackers.iter().enumerate() {
        let Some(running) = &tolls.running[kind] else {
            continue;
        };
        let Some(figure) = tracker.figure(running.toll.count) else {
            continue;
        };
        let tally = tally(tracker, figure, running, totals);
        if let Some(wording) = figure.support.wording(|wording| stands(wording, totals))
            && brief.standing.iter().all(|row| row.quote != wording.quote)
        {
            brief.standing.push(Arc::new(Standing {
                matter: Matter::Toll(figure.toll.kind, figure.toll.count),
                topic: Topic::Casualties,
                status: tally.status,
                sources: tally.sources,
                quote: Arc::clone(&wording.quote),
                changed: figure.support.changed,
            }));
        }
        brief.tolls[kind] = Some(Arc::new(tally));
    }
    choose(facts, totals, &mut brief.standing);
    brief
        .standing
        .sort_by_key(|row| (row.topic, row.quote.doc_index, row.quote.position));
    brief.replaced = replaced(facts.all(), tolls, &brief.standing);
    brief
}

fn tally(tracker: &Tracker, figure: &Figure, running: &TollReport, totals: Totals) -> Tally {
    let rivals = tracker.rivals(figure);
    let (support, sources) = (&figure.support, figure.support.sources.max(1));
    let wording = support
        .wording(|wording| stands(wording, totals))
        .or(support.wording(|_| true));
    Tally {
        toll: figure.toll,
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
