//! When a count of the dead, injured or missing is news.
//!
//! Outlets lag and disagree, so a count is news only if it is clearly above the highest delivered,
//! or is announced as a correction. A count that leaps far above it waits for a second report,
//! as it may belong to another disaster. One that gets through all the same is dropped once reports
//! have stopped giving it, so that it cannot hold back the true toll for good.

use super::{Appraisal, appraisal::LEAST_SALIENCE};
use crate::{
    claim::{Casualty, Hedge, Scope, Step, Toll},
    stream::Time,
};

/// A count must pass the standing one by this share of it, for the dead and for the rest.
const LEAST_RISE: [f64; 2] = [0.04, 0.2];
/// A sentence's query match and salience must add up to this for its counts to be taken as this
/// event's. Calling a count the toll is worth part of that.
const ON_STORY: f32 = 0.8;
const CALLED_THE_TOLL: f32 = 0.35;
/// The standing count lapses when this long has passed without a report of it, and this many
/// articles have since given counts between it and the one before.
const LAPSE_SECONDS: f64 = 21_600.0;
const DISSENTERS: u32 = 5;

/// What the reader has been told of one kind of casualty.
#[derive(Default)]
struct Standing {
    count: u32,
    /// Every count delivered, so that none comes back as news.
    told: Vec<u32>,
    /// The last leap reported, and the ordinal of its article.
    leap: Option<(u32, usize)>,
    dissent: Dissent,
}

/// What has been reported since the standing count last was.
#[derive(Default)]
struct Dissent {
    since: Time,
    articles: u32,
    last_article: usize,
    highest: u32,
}

#[derive(Default)]
pub(super) struct Tolls([Standing; Casualty::ALL.len()]);

impl Tolls {
    /// Notes the counts in an arriving sentence, which may confirm a leap or undo the standing one.
    pub fn hear(&mut self, appraisal: &Appraisal) {
        for toll in totals(appraisal) {
            let standing = &mut self.0[toll.kind as usize];
            if toll.after(standing.count) == Step::Leap && !standing.confirms(toll, appraisal) {
                standing.leap = Some((toll.count, appraisal.article.index));
            }
            standing.reconsider(toll, appraisal);
        }
    }

    /// The first count in the sentence that would be news.
    pub fn news(&self, appraisal: &Appraisal) -> Option<Toll> {
        totals(appraisal).find(|&toll| self.0[toll.kind as usize].is_news(toll, appraisal))
    }

    /// Whether the sentence gives a death toll that the reader has already seen overtaken.
    pub fn is_stale(&self, appraisal: &Appraisal) -> bool {
        let standing = self.0[Casualty::Dead as usize].count;
        let dead = totals(appraisal).filter(|toll| toll.kind == Casualty::Dead && !toll.lowered);
        let highest = dead.max_by_key(|toll| toll.count);
        highest.is_some_and(|toll| toll.after(standing) == Step::Stale)
    }

    pub fn deliver(&mut self, appraisal: &Appraisal) {
        for toll in totals(appraisal) {
            let standing = &mut self.0[toll.kind as usize];
            if standing.is_news(toll, appraisal) {
                standing.count = toll.count;
                standing.dissent = Dissent::after(appraisal);
            }
            standing.told.push(toll.count);
        }
    }
}

impl Dissent {
    fn after(appraisal: &Appraisal) -> Self {
        Self {
            since: appraisal.article.origin.time,
            last_article: appraisal.article.index,
            ..Self::default()
        }
    }
}

impl Standing {
    fn reconsider(&mut self, toll: Toll, appraisal: &Appraisal) {
        let (article, dissent) = (&appraisal.article, &mut self.dissent);
        if !rises(toll.kind, toll.count, self.count) {
            *dissent = Dissent::after(appraisal);
            return;
        }
        let lower = self.told.iter().filter(|&&told| told < self.count);
        let before = lower.max().copied().unwrap_or(0);
        if toll.count <= before || toll.after(self.count) == Step::Part {
            return;
        }
        dissent.articles += u32::from(dissent.last_article != article.index);
        dissent.last_article = article.index;
        dissent.highest = dissent.highest.max(toll.count);
        if toll.count == dissent.highest
            && dissent.articles >= DISSENTERS
            && article.origin.time.seconds_since(dissent.since) >= LAPSE_SECONDS
        {
            (self.count, *dissent) = (before, Dissent::after(appraisal));
        }
    }

    fn confirms(&self, toll: Toll, appraisal: &Appraisal) -> bool {
        self.leap.is_some_and(|(count, article)| {
            article != appraisal.article.index && count.abs_diff(toll.count) <= count / 2
        })
    }

    fn is_news(&self, toll: Toll, appraisal: &Appraisal) -> bool {
        let replaces = match toll.after(self.count) {
            Step::Rise => rises(toll.kind, self.count, toll.count),
            Step::Leap => self.confirms(toll, appraisal),
            Step::Correction => true,
            Step::Level | Step::Stale | Step::Part => false,
        };
        replaces && !self.told.contains(&toll.count)
    }
}

fn rises(kind: Casualty, from: u32, to: u32) -> bool {
    let least_rise = LEAST_RISE[usize::from(kind != Casualty::Dead)];
    f64::from(to) > f64::from(from) * (1.0 + least_rise)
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
        let on_story = evidence.query_match + evidence.salience + called >= ON_STORY
            && evidence.salience + called >= LEAST_SALIENCE
            && appraisal.claim().past().is_none();
        on_story
            && toll.scope != Scope::Part
            && !matches!(toll.hedge, Hedge::Forecast | Hedge::Vague)
    };
    appraisal.claim().tolls().filter(total)
}
