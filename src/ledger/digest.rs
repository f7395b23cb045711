//! Chooses what goes into the brief.

use std::sync::Arc;

use super::{
    Brief, FactId, Matter, Replaced, Standing, Status, Tally, TollReport, Totals,
    fact::Fact,
    facts::Facts,
    readings::Readings,
    support::Wording,
    tolls::{Figure, Tolls, Tracker},
};
use crate::{
    claim::{How, Subject, Topic},
    text::vector::cosine,
};

const MOST_REPLACED: usize = 20;
const MOST_RIVALS: usize = 3;
/// How many of the weightiest facts are considered.
const CONSIDERED: usize = 5 * Brief::MOST_STANDING / 2;
/// A fact of less weight is left out even when there is room, and so is a wording of less merit.
const LEAST_WEIGHT: f32 = 0.18;
const LEAST_MERIT: f32 = 0.15;
/// Each fact chosen leaves the others on its subject this share of their weight.
const SAME_SUBJECT: f32 = 0.75;
/// Facts whose words are no more alike than this do not crowd each other out.
const SLIGHT_LIKENESS: f32 = 0.1;
/// A rumour has at least this weight while it is among the latest articles.
const RUMOUR: f32 = 0.8;
const LATEST_ARTICLES: usize = 5;
/// What it adds to a fact's weight that it has replaced another.
const REPLACING: f32 = 0.25;
/// Facts on these subjects go out of date by themselves, and lose weight for so many days unreported.
const FLEETING: &[Subject] = &[
    Subject::Forecast,
    Subject::Search,
    Subject::Toll,
    Subject::Warning,
];
const FADING_DAYS: f32 = 3.0;
/// A rival figure lapses when the toll has been reported for this long without it.
const RIVAL_SECONDS: f64 = 86_400.0;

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
    choose(facts.all(), totals, &mut brief.standing);
    brief
        .standing
        .sort_by_key(|row| (row.topic, row.quote.doc_index, row.quote.position));
    brief.replaced = replaced(facts.all(), tolls, &brief.standing);
    brief
}

fn stands(wording: &Wording, totals: Totals) -> bool {
    wording.tolls.agree(totals) && wording.merit >= LEAST_MERIT
}

fn tally(tracker: &Tracker, figure: &Figure, running: &TollReport, totals: Totals) -> Tally {
    let is_rival = |other: &&Figure| {
        other.rank > figure.rank
            && other.whole >= 0.5
            && !other.was_shown
            && !other.withdrawn
            && other.support.sources > 0
            && figure.last.seconds_since(other.last) < RIVAL_SECONDS
    };
    let rivals = tracker.figures.iter().filter(is_rival);
    let mut rivals: Vec<_> = rivals
        .map(|rival| (rival.toll.count, rival.support.sources))
        .collect();
    rivals.sort_by_key(|&(count, sources)| std::cmp::Reverse((sources, count)));
    rivals.truncate(MOST_RIVALS);
    let (support, sources) = (&figure.support, figure.support.sources.max(1));
    let wording = support
        .wording(|wording| stands(wording, totals))
        .or(support.wording(|_| true));
    Tally {
        toll: figure.toll,
        status: match rivals.first() {
            Some(&(_, theirs)) if theirs >= sources => Status::Disputed,
            _ => support.status(),
        },
        sources,
        rivals,
        quote: Arc::clone(wording.map_or(&running.quote, |wording| &wording.quote)),
        changed: support.changed,
    }
}

/// Adds the weightiest facts to `rows`, each making those like it weigh less.
fn choose(facts: &[Fact], totals: Totals, rows: &mut Vec<Arc<Standing>>) {
    let Some((latest, now)) = facts.last().map(|fact| (fact.articles.0, fact.first)) else {
        return;
    };
    let weighed = |fact: &'_ Fact| {
        let is_rumour = fact.is_rumour();
        let least = if is_rumour && fact.articles.0 + LATEST_ARTICLES > latest {
            RUMOUR
        } else {
            0.0
        };
        let toll = 1.0 - fact.gist.is_about(&[Subject::Toll, Subject::Forecast]) / 2.0;
        let days = (now.seconds_since(fact.last) as f32 / 86_400.0).clamp(0.0, FADING_DAYS);
        // Word that something is over, or untrue, stays true.
        let is_final =
            fact.gist.act().is_some() || fact.replaces.iter().any(|(_, how)| *how != How::Updated);
        let fleeting = fact.gist.is_about(FLEETING) * f32::from(!is_final);
        let lasting = (1.0 - fact.gist.colour) / (1.0 + days * fleeting);
        (toll * lasting * fact.weight() + REPLACING * f32::from(!fact.replaces.is_empty()))
            .max(least)
    };
    let readings = Readings::of(facts);
    let standing = facts.iter().filter(|fact| {
        fact.replaced.is_none()
            && !readings.outdate(fact)
            && (fact.support.is_in_full() || fact.is_rumour())
    });
    let mut left: Vec<_> = standing
        .map(|fact| (weighed(fact), fact))
        .filter(|(weight, _)| *weight >= LEAST_WEIGHT)
        .collect();
    let order = |one: &(f32, &Fact), other: &(f32, &Fact)| {
        other.0.total_cmp(&one.0).then(one.1.id.cmp(&other.1.id))
    };
    if left.len() > CONSIDERED {
        left.select_nth_unstable_by(CONSIDERED, order);
        left.truncate(CONSIDERED);
    }
    while rows.len() < Brief::MOST_STANDING
        && let Some(best) = (0..left.len()).min_by(|&one, &other| order(&left[one], &left[other]))
    {
        let (weight, fact) = left.swap_remove(best);
        let is_rumour = fact.is_rumour();
        let allowed =
            |wording: &Wording| stands(wording, if is_rumour { wording.tolls } else { totals });
        let Some(Wording { quote, .. }) = fact
            .support
            .wording(allowed)
            .filter(|_| weight >= LEAST_WEIGHT)
        else {
            continue;
        };
        if rows.iter().all(|row| row.quote != *quote) {
            rows.push(Arc::new(Standing {
                matter: Matter::Fact(fact.id),
                topic: fact.gist.topic(),
                status: fact.status(),
                sources: fact.support.sources,
                quote: Arc::clone(quote),
                changed: fact.support.changed,
            }));
        }
        for (weight, other) in &mut left {
            let same = chance_of(&fact.alike, other.id).max(chance_of(&other.alike, fact.id));
            let same = same
                .max(cosine(&fact.sketches[0].vector, &other.sketches[0].vector) - SLIGHT_LIKENESS);
            let subject = if other.subject == fact.subject {
                SAME_SUBJECT
            } else {
                1.0
            };
            *weight *= subject * (1.0 - 1.5 * same).max(0.0);
        }
    }
}

fn chance_of(alike: &[(FactId, f32)], id: FactId) -> f32 {
    alike
        .iter()
        .find(|other| other.0 == id)
        .map_or(0.0, |other| other.1)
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
