//! Whether a report moves the toll to its figure. A judge decides, within `limits`, unless the case is plain.

use super::{
    CORRECTS, Figure, Heard, OFFERED, Setting, Tracker,
    limits::{BACKED, CLEAR, PLAINLY, WELL_COVERED, is_plain, is_too_thin, leaps},
};
use crate::{
    claim::{Casualty, Hedge, Scope, Toll},
    features::{
        maths::{ln_count, log_hours, log_odds, ratio, rough_ln},
        signals,
    },
    ledger::{Status, marks::DOUBTED},
    model::Judge,
    stream::Time,
};

/// The least chance that moves the toll. Too high a toll is the worse mistake, so a first figure
/// needs more, and so does a rise, by its size. A plain headline needs less.
const MOVES: f32 = 0.42;
const FIRST: f32 = 0.22;
const RISE: f32 = 0.15;
const PLAIN_HEADLINE: f32 = 0.25;
/// After this long with no word of the toll, a small rise needs only this chance of being the whole.
const OVERDUE_SECONDS: f64 = 6.0 * 3600.0;
const CREEPS: f32 = 0.3;
/// A rumour of this many times a reported toll is only a claim, as is any beside a toll just confirmed.
const WILD: u32 = 3;
/// How many articles open a story.
const OPENING: usize = 2;

signals! {
    /// About a report, its figure, and the toll that stands.
    OfMove, MOVE_SIGNALS;
    chance, whole, part, forecast, doubt, official, corrects, rises, overall, hedged, reprint, names_query, clutter, on_story, foreign,
    national, at_least, core_name, backing,
    injured, missing, is_zero, size, up, down, is_lower, is_first, from_zero, article_has_both, article_has_toll, beside_toll, beside_another,
    evidence, mean_whole, elsewhere, since_standing, is_older, was_shown, was_withdrawn,
    old_evidence, old_whole, old_corrects, old_is_part, old_since, old_silence, old_age, old_doubted,
    lower, near, near_old, above, heard, articles, age,
}

impl Tracker {
    pub(super) fn moves(&self, heard: &Heard, figure: &Figure, setting: &Setting) -> bool {
        let Setting { place, now, .. } = *setting;
        let (count, standing) = (heard.toll.count, self.standing.unwrap_or(0));
        let is_lower = count < standing;
        if heard.toll.rounds(standing) && (is_lower || !heard.rises) && heard.corrects < CORRECTS {
            return false;
        }
        if heard.were_the_missing {
            return !is_lower;
        } else if heard.are_found {
            return count == 0;
        }
        let is_outdated = count == 0 && self.has_some && heard.toll.kind != Casualty::Missing;
        if heard.yields_to_the_lead
            || (is_lower && heard.is_further)
            || (is_outdated && heard.corrects < CORRECTS)
        {
            return false;
        }
        // A count of some outweighs an earlier word that there were none.
        let is_tied =
            is_plain(heard) || (heard.tells_of_some() && heard.is_bare && heard.names_query >= 0.5);
        if self.standing == Some(0) && is_tied && !figure.was_shown && !leaps(count, 0) {
            return true;
        }
        if is_too_thin(heard, figure, standing, setting) {
            return false;
        }
        let old = self.figure(standing);
        let is_official = |old: &Figure| {
            old.support.status() == Status::Confirmed
                && now.seconds_since(old.last) < OVERDUE_SECONDS
        };
        let is_wild = heard.doubt >= DOUBTED
            && (count / WILD >= standing || (!heard.rises && old.is_some_and(is_official)));
        if (heard.is_partisan || is_wild) && old.is_some_and(|old| old.holds_against_a_claim(now)) {
            return false;
        }
        // A fear does not replace a count that has been reported more than once.
        let is_firm =
            |old: &Figure| standing > 0 && !old.toll.is_feared() && old.evidence >= BACKED;
        if heard.toll.is_feared() && heard.toll.kind == Casualty::Dead && old.is_some_and(is_firm) {
            return false;
        }
        let is_new_and_firm = heard.doubt < DOUBTED && !figure.was_shown && !figure.withdrawn;
        if old.is_some_and(|old| old.toll.rounds(count))
            && heard.toll.hedge == Hedge::Stated
            && heard.whole >= OFFERED
            && is_new_and_firm
            && !heard.is_foreign
        {
            return true;
        }
        // The injured are fewer by just as many as have died.
        if heard.toll.kind == Casualty::Injured
            && is_lower
            && standing - count == setting.newly_dead
            && count >= setting.newly_dead
            && is_new_and_firm
            && heard.tells_of_some()
        {
            return true;
        }
        // Beside the toll of another kind, a count is of this event and of this moment.
        let is_vouched = setting.is_beside_the_toll
            && !is_lower
            && heard.whole >= CLEAR
            && is_new_and_firm
            && heard.clutter < 0.5;
        // A toll that has gone unreported for hours has most likely crept up.
        let is_overdue = old.is_some_and(|old| now.seconds_since(old.last) >= OVERDUE_SECONDS);
        if is_overdue
            && !is_lower
            && count <= standing + standing / 2 + 1
            && heard.whole >= CREEPS
            && is_new_and_firm
            && !heard.is_foreign
        {
            return true;
        }
        // The story opens with this report, so it is about the event if any is.
        let opens = self.standing.is_none()
            && place.0 < OPENING
            && heard.doubt < DOUBTED
            && heard.toll.hedge != Hedge::Forecast
            && heard.whole + heard.part >= 0.5;
        let opens_large = self.standing.is_none() && place.0 < OPENING && heard.is_only_large;
        if (opens || opens_large && heard.doubt < DOUBTED)
            && (heard.names_query >= 1.0 || heard.opens)
            && !heard.is_foreign
            && !figure.withdrawn
        {
            return true;
        }
        if self.standing.is_none() && heard.is_a_first_fear() && !figure.withdrawn {
            return true;
        }
        // A count takes the place of an old fear, however much lower it is.
        if is_overdue
            && is_lower
            && old.is_some_and(|old| old.toll.is_feared())
            && heard.toll.kind == Casualty::Dead
            && !heard.toll.is_feared()
            && is_new_and_firm
            && is_plain(heard)
            && count > 0
        {
            return true;
        }
        let is_allowed = match is_lower {
            true => self.may_fall(heard, figure, setting),
            false => is_vouched || self.may_rise(heard, figure, setting),
        };
        if !is_allowed {
            return false;
        }
        // One group's dead, in a headline on this very event, are better than no toll.
        let is_a_first_part = self.standing.is_none()
            && heard.toll.kind == Casualty::Dead
            && heard.is_title
            && heard.names_query >= 1.0
            && heard.whole + heard.part >= PLAINLY
            && heard.articles < ln_count(WELL_COVERED)
            && is_new_and_firm;
        if opens || is_a_first_part {
            return true;
        }
        if is_lower && heard.toll.is_revised_down() && is_new_and_firm && is_plain(heard) {
            return true;
        }
        let signals = self.signals(heard, figure, setting);
        let inputs: [f32; MOVE_SIGNALS.len()] = signals.into();
        let detail = [
            heard.toll.kind as u32,
            count,
            self.standing.map_or(0, |standing| standing + 1),
        ];
        let is_plain_headline =
            heard.is_title && !is_lower && !leaps(count, standing) && is_plain(heard);
        let least = match is_plain_headline {
            true => PLAIN_HEADLINE,
            false
                if self.standing.is_none()
                    && (heard.whole >= PLAINLY || heard.toll.kind != Casualty::Dead)
                    && heard.articles < ln_count(WELL_COVERED)
                    && !leaps(count, 0) =>
            {
                MOVES
            }
            false => MOVES + FIRST * signals.is_first + RISE * signals.up,
        };
        Judge::Moves.chance((place.0, place.1, detail), &inputs) >= least
    }

    fn signals(&self, heard: &Heard, figure: &Figure, setting: &Setting) -> OfMove {
        let Toll {
            count,
            kind,
            hedge,
            scope,
            ..
        } = heard.toll;
        let size = |count: u32| ln_count(count.saturating_add(2));
        let amount = |evidence: f32| rough_ln(1.0 + evidence.min(100.0));
        let hours = |since: Time| log_hours(setting.now.seconds_since(since)).min(5.0);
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
            hedged: f32::from(heard.toll.is_feared()) + f32::from(hedge == Hedge::About) / 2.0,
            reprint: f32::from(heard.weight < 1.0),
            names_query: heard.names_query,
            clutter: heard.clutter,
            on_story: heard.on_story,
            foreign: heard.foreign,
            national: f32::from(heard.is_national),
            at_least: f32::from(hedge == Hedge::AtLeast),
            core_name: heard.core_name,
            backing: amount(self.backing(count)),
            injured: f32::from(kind == Casualty::Injured),
            missing: f32::from(kind == Casualty::Missing),
            is_zero: f32::from(count == 0),
            size: size(count),
            is_first: 1.0,
            article_has_both: f32::from(setting.article_has_both),
            article_has_toll: f32::from(setting.article_has_toll),
            beside_toll: f32::from(setting.is_beside_the_toll),
            beside_another: f32::from(setting.is_beside_another),
            evidence: amount(figure.evidence),
            elsewhere: amount(self.elsewhere(count)),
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

impl Heard {
    /// Whether it counts some of this event's casualties, if not all.
    pub(super) fn tells_of_some(&self) -> bool {
        self.toll.count > 0
            && self.whole + self.part >= OFFERED
            && self.weight >= 1.0
            && !self.is_foreign
    }

    /// Whether it says how many this event is feared to have cost, which is better than no toll.
    pub(super) fn is_a_first_fear(&self) -> bool {
        self.toll.hedge == Hedge::Feared
            && (self.whole >= CLEAR / 2.0 || self.on_story * self.forecast >= PLAINLY)
            && self.other < CLEAR
            && self.names_query >= 0.5
            && self.doubt < DOUBTED
            && !leaps(self.toll.count, 0)
    }
}
