//! Follows one kind of toll through its reports.
//!
//! Every figure reported keeps a record of the evidence for it. When a report gives another figure
//! than the toll, a judge weighs the two records and the report's wording, and the toll moves or stays.

use std::cmp::Ordering;

use super::{CORRECTS, Heard};
use crate::{
    claim::{Casualty, Hedge, Scope, Toll},
    features::{
        maths::{ln_count, log_hours, log_odds, ratio, rough_ln},
        signals,
    },
    ledger::{
        Status,
        support::{DOUBTED, Support},
    },
    model::Judge,
    stream::Time,
};

/// The least chance of being the toll, or a part of it, that makes a count worth hearing.
const FAINT: f32 = 0.1;
/// The least chance that moves the toll. Too high a toll is the worse mistake, so a first figure
/// needs more, and so does a rise, by its size.
const MOVES: f32 = 0.42;
const FIRST: f32 = 0.22;
const RISE: f32 = 0.12;
/// The toll goes back a small step only on this many times the evidence that it has had since.
const OUTWEIGHS: f32 = 3.0;
/// The dead and the injured fall with no word of why only on this much evidence in a row.
const SILENT_FALL: f32 = 1.1;
/// A report moves the toll only if it is this likely to bear on it, or if its figure has this much evidence.
const CLEAR: f32 = 0.35;
const BACKED: f32 = 1.6;
/// A lone report must be this likely to give the whole toll, and name the event or the toll, to
/// make a leap of this many times and to 100 or more, or to raise the toll after so many articles.
const PLAINLY: f32 = 0.7;
const LEAP: u32 = 10;
const WELL_COVERED: u32 = 60;
/// How many articles open a story.
const OPENING: usize = 2;
const MOST_FIGURES: usize = 48;
/// What is left of a figure's recent evidence after each further report.
const FADING: f32 = 0.9;

signals! {
    /// About a report, its figure, and the toll that stands.
    OfMove, MOVE_SIGNALS;
    chance, whole, part, forecast, doubt, official, corrects, rises, overall, hedged, reprint, names_query, clutter, on_story, foreign,
    injured, missing, is_zero, size, up, down, is_lower, is_first, from_zero, article_has_both,
    evidence, mean_whole, since_standing, is_older, was_shown, was_withdrawn,
    old_evidence, old_whole, old_corrects, old_is_part, old_since, old_silence, old_age, old_doubted,
    lower, near, near_old, above, heard, articles, age,
}

pub(in crate::ledger) struct Figure {
    pub toll: Toll,
    /// The number of reports heard up to its first, and the times of its first and its latest.
    pub rank: u32,
    first: Time,
    pub last: Time,
    /// Its reports, and their chances of giving the whole toll: the sum, the highest, and a fading sum.
    reports: f32,
    evidence: f32,
    pub whole: f32,
    recent: f32,
    /// The evidence for it since the toll last moved, and for the toll since its own first report.
    since_move: f32,
    against: f32,
    /// It has been the toll; it became so in place of a higher one; it was denied or corrected.
    pub was_shown: bool,
    pub corrects: bool,
    pub withdrawn: bool,
    pub support: Support,
}

#[derive(Default)]
pub(in crate::ledger) struct Tracker {
    pub figures: Vec<Figure>,
    heard: u32,
    /// The evidence for lower figures since the toll was last reported.
    lower: f32,
    pub standing: Option<u32>,
}

impl Tracker {
    pub fn figure(&self, count: u32) -> Option<&Figure> {
        self.figures
            .iter()
            .find(|figure| figure.toll.count == count)
    }

    pub fn figure_mut(&mut self, count: u32) -> Option<&mut Figure> {
        self.figures
            .iter_mut()
            .find(|figure| figure.toll.count == count)
    }

    /// Hears a count from the sentence at `place`. `article_has_both` if its article gives the toll too.
    pub fn hear(&mut self, heard: &Heard, place: (usize, u32), article_has_both: bool, now: Time) {
        let count = heard.toll.count;
        if heard.withdrawn > 0.5 {
            return self.withdraw(count);
        }
        // A part matters only as a floor under the whole.
        let is_floor = self.standing.map_or(count > 0, |standing| count > standing);
        if heard.whole + f32::from(is_floor) * heard.part < FAINT {
            return;
        }
        self.note(heard, now);
        let Some(figure) = self.figure(count).filter(|_| Some(count) != self.standing) else {
            return;
        };
        if !self.may_move(heard, figure) {
            return;
        }
        // The story opens with this report, so it is about the event if any is.
        if self.standing.is_none()
            && place.0 < OPENING
            && heard.whole + heard.part >= 0.5
            && heard.doubt < DOUBTED
        {
            return self.move_to(count, false, now);
        }
        let signals = OfMove {
            article_has_both: f32::from(article_has_both),
            ..self.signals(heard, figure, now)
        };
        let inputs: [f32; MOVE_SIGNALS.len()] = signals.into();
        let detail = [
            heard.toll.kind as u32,
            count,
            self.standing.map_or(0, |standing| standing + 1),
        ];
        if Judge::Moves.chance((place.0, place.1, detail), &inputs)
            >= MOVES + FIRST * signals.is_first + RISE * signals.up
        {
            self.move_to(
                count,
                self.standing > Some(count) && heard.corrects >= CORRECTS,
                now,
            );
        }
    }

    /// The limits within which the judge decides.
    fn may_move(&self, heard: &Heard, figure: &Figure) -> bool {
        let (count, standing) = (heard.toll.count, self.standing.unwrap_or(0));
        let is_clear = heard.whole + heard.part >= CLEAR || figure.evidence >= BACKED;
        if count > standing {
            let is_announced = heard.rises || heard.toll.scope == Scope::Overall;
            let is_plain = heard.whole >= PLAINLY
                && (is_announced || heard.names_query >= 0.5)
                && heard.clutter < 0.5;
            let is_plain = is_plain && !(heard.foreign > 0.5 && heard.names_query < 0.5);
            let needs_more = heard.foreign > 0.5
                || count / LEAP >= standing.max(LEAP)
                || (heard.articles > ln_count(WELL_COVERED) && !heard.is_title);
            return is_clear
                && (heard.rises || !figure.withdrawn)
                && (!needs_more || is_plain || figure.evidence >= BACKED);
        }
        let is_just_passed = figure.was_shown && standing < count + count / 4 + 2;
        match heard.toll.kind {
            _ if heard.corrects >= CORRECTS || self.standing.is_none() => true,
            _ if figure.withdrawn || !is_clear => false,
            _ if is_just_passed => figure.since_move >= OUTWEIGHS * (1.0 + figure.against),
            Casualty::Missing => true,
            _ if figure.was_shown => figure.since_move > SILENT_FALL + figure.against,
            // What has risen to less than the toll is one part of it.
            _ => {
                self.lower >= SILENT_FALL
                    && (!heard.rises || figure.evidence >= 2.0 * BACKED)
                    && (figure.since_move >= SILENT_FALL
                        || self
                            .figure(standing)
                            .is_some_and(|old| old.evidence < self.lower))
            }
        }
    }

    fn note(&mut self, heard: &Heard, now: Time) {
        let (count, evidence) = (heard.toll.count, heard.weight * heard.whole);
        self.heard += 1;
        match self.standing.map(|standing| count.cmp(&standing)) {
            Some(Ordering::Less) => self.lower += evidence,
            Some(Ordering::Equal) => self.lower = 0.0,
            _ => {}
        }
        if self.figure(count).is_none() {
            self.make_room();
            self.figures.push(Figure {
                toll: heard.toll,
                rank: self.heard,
                first: now,
                last: now,
                reports: 0.0,
                evidence: 0.0,
                whole: 0.0,
                recent: 0.0,
                since_move: 0.0,
                against: 0.0,
                was_shown: false,
                corrects: false,
                withdrawn: false,
                support: Support::new(now),
            });
        }
        for figure in &mut self.figures {
            figure.recent *= 1.0 - (1.0 - FADING) * evidence;
            figure.against += evidence * f32::from(Some(count) == self.standing);
            if figure.toll.count == count {
                if heard.whole > figure.whole + 0.2 {
                    figure.toll = heard.toll;
                }
                (figure.last, figure.whole) = (now, figure.whole.max(heard.whole));
                figure.reports += heard.weight;
                figure.evidence += evidence;
                figure.recent += evidence;
                figure.since_move += evidence;
            }
        }
    }

    fn make_room(&mut self) {
        if self.figures.len() == MOST_FIGURES {
            let spare =
                (0..MOST_FIGURES).filter(|&at| Some(self.figures[at].toll.count) != self.standing);
            let stalest = spare.min_by_key(|&at| self.figures[at].last);
            self.figures.remove(stalest.unwrap_or(0));
        }
    }

    fn move_to(&mut self, count: u32, corrects: bool, now: Time) {
        let before = self.standing.replace(count);
        self.lower = 0.0;
        for figure in &mut self.figures {
            (figure.since_move, figure.against) = (0.0, 0.0);
            if figure.toll.count == count {
                (figure.was_shown, figure.corrects, figure.withdrawn) = (true, corrects, false);
                figure.support.changed = now;
            } else if corrects && (count..=before.unwrap_or(0)).contains(&figure.toll.count) {
                figure.withdrawn = true;
            }
        }
    }

    /// If the figure denied is the toll, the last one before it stands again.
    pub fn withdraw(&mut self, count: u32) {
        if let Some(figure) = self.figure_mut(count) {
            figure.withdrawn = true;
        }
        if self.standing == Some(count) {
            let former = self
                .figures
                .iter()
                .filter(|figure| figure.was_shown && !figure.withdrawn);
            self.standing = former
                .max_by_key(|figure| figure.support.changed)
                .map(|figure| figure.toll.count);
        }
    }

    fn signals(&self, heard: &Heard, figure: &Figure, now: Time) -> OfMove {
        let Toll {
            count,
            kind,
            hedge,
            scope,
            ..
        } = heard.toll;
        let size = |count: u32| ln_count(count.saturating_add(2));
        let amount = |evidence: f32| rough_ln(1.0 + evidence.min(100.0));
        let hours = |since: Time| log_hours(now.seconds_since(since)).min(5.0);
        // Of the recent evidence for other figures: the share that lies close to a count, or above it.
        let share = |holds: &dyn Fn(f32) -> bool| {
            let others = || {
                self.figures
                    .iter()
                    .filter(|other| other.toll.count != count)
            };
            let held = others().filter(|other| holds(size(other.toll.count)));
            ratio(
                held.map(|other| other.recent).sum(),
                0.5 + others().map(|other| other.recent).sum::<f32>(),
            )
        };
        let near = |count: u32| share(&|other| (other - size(count)).abs() < 0.3);
        let signals = OfMove {
            chance: log_odds(heard.chance),
            whole: log_odds(heard.whole),
            part: heard.part,
            forecast: heard.forecast,
            doubt: heard.doubt,
            official: heard.official,
            corrects: heard.corrects,
            rises: f32::from(heard.rises),
            overall: f32::from(scope == Scope::Overall),
            hedged: f32::from(matches!(hedge, Hedge::Feared | Hedge::Forecast))
                + f32::from(hedge == Hedge::About) / 2.0,
            reprint: f32::from(heard.weight < 1.0),
            names_query: heard.names_query,
            clutter: heard.clutter,
            on_story: heard.on_story,
            foreign: heard.foreign,
            injured: f32::from(kind == Casualty::Injured),
            missing: f32::from(kind == Casualty::Missing),
            is_zero: f32::from(count == 0),
            size: size(count),
            is_first: 1.0,
            evidence: amount(figure.evidence),
            mean_whole: ratio(figure.evidence, figure.reports),
            since_standing: amount(figure.since_move),
            was_shown: f32::from(figure.was_shown),
            was_withdrawn: f32::from(figure.withdrawn),
            near: near(count),
            above: share(&|other| other > size(count)),
            heard: ln_count(self.heard.min(300)),
            articles: heard.articles,
            age: heard.age,
            ..OfMove::default()
        };
        let Some(old) = self.standing.and_then(|standing| self.figure(standing)) else {
            return signals;
        };
        let step = size(count) - size(old.toll.count);
        OfMove {
            up: step.max(0.0).sqrt(),
            down: (-step).max(0.0).sqrt(),
            is_lower: f32::from(count < old.toll.count),
            is_first: 0.0,
            from_zero: f32::from(old.toll.count == 0),
            is_older: f32::from(figure.rank < old.rank),
            old_evidence: amount(old.evidence),
            old_whole: old.whole,
            old_corrects: f32::from(old.corrects),
            old_is_part: f32::from(old.toll.scope == Scope::Part),
            old_since: amount(figure.against),
            old_silence: hours(old.last),
            old_age: hours(old.first),
            old_doubted: f32::from(old.support.status() == Status::Unconfirmed),
            lower: amount(self.lower),
            near_old: near(old.toll.count),
            ..signals
        }
    }
}
