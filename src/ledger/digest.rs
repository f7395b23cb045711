//! Puts the brief together: the toll, the opening, the lines, and what was replaced.

use std::sync::Arc;

use super::{
    Brief, Matter, Replaced, Standing, Status, Tally, TollReport, Totals,
    accounts::Accounts,
    fact::Fact,
    facts::Facts,
    lines::choose,
    opening::Opening,
    tolls::{Figure, Tolls, Tracker},
    wording::LEAST_MERIT,
};
use crate::claim::{Casualty, Hedge, How, Toll, Topic};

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
    let tallies: Vec<_> = figures
        .iter()
        .flatten()
        .map(|(_, tally)| &**tally)
        .collect();
    let Opening {
        standing: opening,
        early,
    } = Opening::new(accounts, facts, &tallies, totals);
    let (opening, told) = opening
        .map(|(row, wording)| (Arc::new(row), wording))
        .unzip();

    let mut standing = Vec::from_iter(opening.clone());
    for (figure, tally) in figures.iter().flatten() {
        if told.is_none_or(|told| told.tolls.get(tally.toll.kind).is_none())
            && let Some(wording) = figure.support.wording(|wording| wording.stands(totals))
            && standing.iter().all(|row| row.quote != wording.quote)
        {
            standing.push(Arc::new(
                tally.as_standing(Topic::Casualties, &wording.quote),
            ));
        }
    }
    let opening = opening.map(|row| row.matter);
    choose(facts, totals, opening.zip(told), &mut standing);
    standing.sort_by_key(|row| (row.topic, Some(row.matter) != opening, row.quote.place()));
    Brief {
        tolls: figures.map(|figure| Some(figure?.1)),
        replaced: replaced(facts.all(), tolls, &standing, early.as_ref()),
        early: early.map(Arc::new),
        standing,
    }
}

fn tally(tracker: &Tracker, figure: &Figure, running: &TollReport, totals: Totals) -> Tally {
    let rivals = tracker.rivals(figure);
    let (support, sources) = (&figure.support, figure.support.sources.max(1));
    let wording = support
        .wording(|wording| wording.stands(totals))
        .or(support.wording(|_| true));
    // The figure is as firm as the sentence beside it makes it.
    let hedge = (wording.and_then(|wording| wording.hedges[figure.toll.kind as usize]))
        .filter(|_| !figure.toll.is_feared())
        .unwrap_or(figure.toll.hedge);
    // The injured were counted when fewer dead were known.
    let is_early = figure.toll.kind == Casualty::Injured
        && wording.is_some_and(|wording| wording.is_outgrown(totals));
    let disputes = |&(count, theirs): &(u32, u32)| {
        theirs >= sources
            && tracker
                .figure(count)
                .is_some_and(|rival| !rival.support.is_rumour())
    };
    Tally {
        toll: Toll {
            hedge: match hedge {
                Hedge::Stated if is_early || tracker.may_exceed(figure) => Hedge::AtLeast,
                hedge => hedge,
            },
            ..figure.toll
        },
        status: match () {
            () if rivals.iter().any(disputes) => Status::Disputed,
            () if figure.toll.is_feared() && support.status() == Status::Confirmed => {
                Status::Reported
            }
            () => support.status(),
        },
        sources,
        rivals,
        quote: Arc::clone(wording.map_or(&running.quote, |wording| &wording.quote)),
        changed: support.changed,
    }
}

/// Beside any `early` account, the latest replacements of what mattered: denials and corrections, then endings, then updates.
fn replaced(
    facts: &[Fact],
    tolls: &Tolls,
    standing: &[Arc<Standing>],
    early: Option<&Replaced>,
) -> Vec<Arc<Replaced>> {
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
    rows.retain(|row| early.is_none_or(|early| row.quote != early.quote));
    rows.truncate(MOST_REPLACED - usize::from(early.is_some()));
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
