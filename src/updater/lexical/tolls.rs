//! When a count of the dead, injured or missing is news.
//!
//! Outlets lag and disagree, so a count is news only if it is clearly above the highest delivered,
//! or is announced as a correction. A count that leaps far above it waits for a second report,
//! as it may belong to another disaster.

use super::Appraisal;
use crate::revision::{Casualty, Hedge, Scope, Toll};

/// A count must pass the standing one by this share of it, for the dead and for the rest.
const LEAST_RISE: [f64; 2] = [0.04, 0.2];
/// A count this many times the standing one needs a second report.
const LEAP: u32 = 10;
/// A sentence's query match and salience must add up to this for its counts to be taken as this
/// event's. Calling a count the toll is worth part of that.
const ON_STORY: f32 = 0.8;
const CALLED_THE_TOLL: f32 = 0.35;

/// What the reader has been told of one kind of casualty.
#[derive(Default)]
struct Standing {
    count: u32,
    /// Every count delivered, so that none comes back as news.
    told: Vec<u32>,
    /// The last leap reported, and the ordinal of its article.
    leap: Option<(u32, usize)>,
}

#[derive(Default)]
pub(super) struct Tolls([Standing; Casualty::ALL.len()]);

impl Tolls {
    /// Notes the leaps in an arriving sentence, so that the next report can confirm them.
    pub fn hear(&mut self, appraisal: &Appraisal) {
        for toll in totals(appraisal) {
            let standing = &mut self.0[toll.kind as usize];
            if standing.leaps(toll) && !standing.confirms(toll, appraisal) {
                standing.leap = Some((toll.count, appraisal.article.index));
            }
        }
    }

    /// The first count in the sentence that would be news.
    pub fn news(&self, appraisal: &Appraisal) -> Option<Toll> {
        totals(appraisal).find(|&toll| self.0[toll.kind as usize].is_news(toll, appraisal))
    }

    /// Whether the sentence gives a death toll that the reader has already seen overtaken. A far
    /// smaller count is more likely that of one place or incident.
    pub fn is_stale(&self, appraisal: &Appraisal) -> bool {
        let standing = self.0[Casualty::Dead as usize].count;
        let dead = totals(appraisal).filter(|toll| toll.kind == Casualty::Dead && !toll.lowered);
        dead.map(|toll| toll.count)
            .max()
            .is_some_and(|count| (standing / 3..standing).contains(&count))
    }

    pub fn deliver(&mut self, appraisal: &Appraisal) {
        for toll in totals(appraisal) {
            let standing = &mut self.0[toll.kind as usize];
            if standing.is_news(toll, appraisal) {
                standing.count = toll.count;
            }
            standing.told.push(toll.count);
        }
    }
}

impl Standing {
    fn leaps(&self, toll: Toll) -> bool {
        self.count > 0 && toll.scope != Scope::Overall && toll.count / LEAP >= self.count
    }

    fn confirms(&self, toll: Toll, appraisal: &Appraisal) -> bool {
        self.leap.is_some_and(|(count, article)| {
            article != appraisal.article.index && count.abs_diff(toll.count) <= count / 2
        })
    }

    fn is_news(&self, toll: Toll, appraisal: &Appraisal) -> bool {
        let least_rise = LEAST_RISE[usize::from(toll.kind != Casualty::Dead)];
        let rises = f64::from(toll.count) > f64::from(self.count) * (1.0 + least_rise);
        let corrects = toll.lowered && toll.count < self.count;
        !self.told.contains(&toll.count)
            && (corrects || (rises && (!self.leaps(toll) || self.confirms(toll, appraisal))))
    }
}

/// The counts that a sentence gives for the event as a whole.
fn totals(appraisal: &Appraisal) -> impl Iterator<Item = Toll> {
    let evidence = &appraisal.evidence;
    let total = |toll: &Toll| {
        let called = if toll.scope == Scope::Overall {
            CALLED_THE_TOLL
        } else {
            0.0
        };
        let on_story =
            evidence.query_match + evidence.salience + called >= ON_STORY && !evidence.looks_back;
        on_story
            && toll.scope != Scope::Part
            && !matches!(toll.hedge, Hedge::Forecast | Hedge::Vague)
    };
    appraisal.tolls.iter().copied().filter(total)
}
