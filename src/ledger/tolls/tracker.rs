//! Follows one kind of toll through its reports.
//!
//! Every figure reported keeps a record of the evidence for it. When a report gives another figure
//! than the toll, `moves` weighs the two records and the report's wording, and the toll moves or stays.

use std::{cmp::Ordering, collections::VecDeque};

use super::{CORRECTS, Heard, OFFERED, Setting};
use crate::{
    claim::Toll,
    ledger::{marks::DOUBTED, support::Support},
    stream::Time,
};

/// The least chance of being the toll, or a part of it, that makes a count worth hearing.
const FAINT: f32 = 0.1;
/// A smaller count is too common to be known again as another event's.
const TELLING: u32 = 20;
const MOST_FIGURES: usize = 48;
/// What is left of a figure's recent evidence after each further report.
const FADING: f32 = 0.9;

pub(in crate::ledger) struct Figure {
    pub toll: Toll,
    /// The number of reports heard up to its first, and the times of its first and its latest.
    pub rank: u32,
    pub(super) first: Time,
    pub last: Time,
    /// Its reports, and their chances of giving the whole toll: the sum, the highest, and a fading sum.
    pub(super) reports: f32,
    pub(super) evidence: f32,
    pub whole: f32,
    pub(super) recent: f32,
    /// The evidence for it since the toll last moved, and for the toll since its own first report.
    pub(super) since_move: f32,
    pub(super) against: f32,
    /// It has been the toll; it became so in place of a higher one; it was denied or corrected.
    pub was_shown: bool,
    pub corrects: bool,
    pub withdrawn: bool,
    /// It has been given as the count of one country's people.
    pub(super) is_national: bool,
    /// Every report has given it for one group or one place.
    pub(super) is_limited: bool,
    /// Every report has given it as a floor.
    pub(super) is_a_floor: bool,
    /// A report has given it that is no rumour, and does not rest on a party to the event.
    pub(super) is_impartial: bool,
    pub support: Support,
}

#[derive(Default)]
pub(in crate::ledger) struct Tracker {
    pub figures: Vec<Figure>,
    pub(super) heard: u32,
    /// The evidence for lower figures since the toll was last reported.
    pub(super) lower: f32,
    /// For the latest counts given as other events', the evidence that they are.
    elsewhere: VecDeque<(u32, f32)>,
    /// There has been word of some, so "none" needs a correction.
    pub(super) has_some: bool,
    /// More have been reported since the toll last was, with no new total.
    pub(super) has_grown: bool,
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

    /// The evidence for a count and those within a quarter of it, as a toll that creeps up leaves it.
    pub(super) fn backing(&self, count: u32) -> f32 {
        let is_near =
            |other: &&Figure| !other.withdrawn && other.toll.count.abs_diff(count) <= count / 4;
        self.figures
            .iter()
            .filter(is_near)
            .map(|other| other.evidence)
            .sum()
    }

    /// The evidence that this count is another event's.
    pub(super) fn elsewhere(&self, count: u32) -> f32 {
        self.elsewhere
            .iter()
            .find(|other| other.0 == count)
            .map_or(0.0, |other| other.1)
    }

    pub(super) fn hear(&mut self, heard: &Heard, setting: &Setting) {
        let (count, now) = (heard.toll.count, setting.now);
        if heard.withdrawn > 0.5 {
            // A figure may be denied before it is ever reported.
            self.enter(heard.toll, now);
            return self.withdraw(count);
        }
        if heard.other > 0.5 && count >= TELLING {
            let evidence = self.elsewhere(count) + heard.weight * heard.other;
            self.elsewhere.retain(|other| other.0 != count);
            self.elsewhere.truncate(MOST_FIGURES);
            self.elsewhere.push_front((count, evidence));
        }
        self.weigh(heard, setting);
        self.has_grown |= heard.is_further && heard.tells_of_some() && !setting.article_has_both;
        let is_new = self.figure(count).is_none_or(|figure| !figure.was_shown);
        if self.standing == Some(0) && heard.tells_of_some() && is_new {
            self.hear_of_some();
        }
    }

    /// Leaves no toll in place of one of none.
    pub(super) fn hear_of_some(&mut self) {
        (self.standing, self.has_some) = (None, true);
    }

    fn weigh(&mut self, heard: &Heard, setting: &Setting) {
        let (count, now) = (heard.toll.count, setting.now);
        // A part matters only as a floor under the whole.
        let is_floor = self.standing.map_or(count > 0, |standing| count > standing);
        if heard.whole + f32::from(is_floor) * heard.part < FAINT
            && !heard.were_the_missing
            && !(self.standing.is_none() && heard.is_a_first_fear())
        {
            return;
        }
        self.note(heard, now);
        let other = self.figure(count).filter(|_| Some(count) != self.standing);
        if other.is_some_and(|figure| self.moves(heard, figure, setting)) {
            self.move_to(
                count,
                self.standing > Some(count) && heard.corrects >= CORRECTS,
                now,
            );
        }
    }

    fn note(&mut self, heard: &Heard, now: Time) {
        let (count, evidence) = (heard.toll.count, heard.weight * heard.whole);
        self.heard += 1;
        let is_part_or_stale =
            heard.is_national || self.figure(count).is_some_and(|figure| figure.was_shown);
        match self.standing.map(|standing| count.cmp(&standing)) {
            Some(Ordering::Less) if is_part_or_stale => {}
            Some(Ordering::Less) => self.lower += evidence,
            Some(Ordering::Equal) => self.lower = 0.0,
            _ => {}
        }
        self.enter(heard.toll, now);
        for figure in &mut self.figures {
            figure.recent *= 1.0 - (1.0 - FADING) * evidence;
            figure.against += evidence * f32::from(Some(count) == self.standing);
            if figure.toll.count == count {
                // What was only feared is from now on quoted from a report that states it.
                if figure.toll.is_feared() && !heard.toll.is_feared() && heard.whole >= OFFERED {
                    figure.toll = heard.toll;
                    figure.support.forget_wordings();
                } else if heard.whole > figure.whole + 0.2 {
                    figure.toll = heard.toll;
                }
                (figure.last, figure.whole) = (now, figure.whole.max(heard.whole));
                figure.is_national |= heard.is_national;
                figure.is_a_floor &= heard.is_a_floor;
                figure.is_limited &= heard.is_national || heard.is_of_a_group || heard.is_local;
                figure.is_impartial |= heard.doubt < DOUBTED && !heard.is_partisan;
                figure.reports += heard.weight;
                figure.evidence += evidence;
                figure.recent += evidence;
                figure.since_move += evidence;
            }
        }
    }

    /// Starts the record of a figure, unless it has one.
    fn enter(&mut self, toll: Toll, now: Time) {
        if self.figure(toll.count).is_none() {
            self.make_room();
            self.figures.push(Figure {
                toll,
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
                is_national: false,
                is_limited: true,
                is_a_floor: true,
                is_impartial: false,
                support: Support::new(now),
            });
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
        self.has_grown = false;
        self.lower = 0.0;
        for figure in &mut self.figures {
            (figure.since_move, figure.against) = (0.0, 0.0);
            if figure.toll.count == count {
                if figure.was_shown {
                    figure.support.fade_wordings();
                }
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
}
