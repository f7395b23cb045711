//! Whether a report moves the toll to its figure. A judge decides, within limits that keep one stray
//! or stale sentence from doing so.

use super::{CORRECTS, Figure, Heard, OFFERED, Setting, Tracker};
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
/// A report moves the toll only if it is this likely to bear on it, or if its figure has this much evidence.
const CLEAR: f32 = 0.25;
const BACKED: f32 = 1.6;
/// A number less likely than this to count the dead at all needs as much as a leap does, and lowers nothing.
const SURE: f32 = 0.85;
/// To raise the toll, this is enough if the sentence names the event.
const FAIRLY_SURE: f32 = 0.65;
/// A mere part, or a sentence that leans on the one before, needs as much as a leap does to raise the toll this many times.
const STRIDE: u32 = 3;
/// Evidence that a count is another event's weighs this many times as much as evidence for it.
const ELSEWHERE: f32 = 2.0;
/// A plain report is this likely to give the whole toll.
const PLAINLY: f32 = 0.65;
/// Only a plain report or a backed figure makes a leap of this many times and to 100 or more (1,000 from none), or
/// raises the toll from the body of an article once there have been so many.
const LEAP: u32 = 10;
const WELL_COVERED: u32 = 60;
/// A leap to this many needs both, unless it is announced as the toll.
const THOUSANDS: u32 = 5000;
/// The toll goes back a small step only on this many times the evidence that it has had since.
const OUTWEIGHS: f32 = 3.0;
/// The dead and the injured fall with no word of why only on this much evidence in a row, and from
/// a well backed figure only to one with half as much.
const SILENT_FALL: f32 = 0.6;
/// A fall is steep from a figure that is this many times the new one.
const STEEP: f32 = 1.5;
const OVERDUE_SECONDS: f64 = 6.0 * 3600.0;
/// From this a sentence is taken to name another disaster or another story's place.
const FOREIGN: f32 = 0.3;
/// Past this sentence, and after this many articles, a lone count needs this share of the query.
const FAR_DOWN: u32 = 10;
const UNDER_WAY: u32 = 10;
const NAMED: f32 = 0.7;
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
        if heard.toll.rounds(standing) && !heard.rises && heard.corrects < CORRECTS {
            return false;
        }
        if heard.are_found {
            return count == 0;
        }
        let old = self.figure(standing);
        let is_new_and_firm = heard.doubt < DOUBTED && !figure.was_shown && !figure.withdrawn;
        if old.is_some_and(|old| old.toll.rounds(count))
            && heard.toll.hedge == Hedge::Stated
            && heard.whole >= OFFERED
            && is_new_and_firm
            && !heard.is_foreign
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
            && count <= standing + standing / 4 + 1
            && heard.whole >= 0.5
            && is_new_and_firm
            && !heard.is_foreign
        {
            return true;
        }
        // The story opens with this report, so it is about the event if any is.
        let opens = self.standing.is_none()
            && place.0 < OPENING
            && heard.doubt < DOUBTED
            && heard.whole + heard.part >= 0.5;
        let opens_large = self.standing.is_none() && place.0 < OPENING && heard.is_only_large;
        if (opens || opens_large && heard.doubt < DOUBTED)
            && (heard.names_query >= 1.0 || heard.opens)
            && !heard.is_foreign
            && !figure.withdrawn
        {
            return true;
        }
        if self.standing.is_none() && is_first_fear(heard) && !figure.withdrawn {
            return true;
        }
        if !is_lower && is_in_passing(heard, place.1, standing) && figure.evidence < BACKED {
            return false;
        }
        if !(if is_lower {
            self.may_fall(heard, figure, standing)
        } else {
            is_vouched
                || may_rise(heard, figure, standing, self.backing(count))
                    && (heard.rises || ELSEWHERE * self.elsewhere(count) < figure.evidence)
        }) {
            return false;
        }
        if opens {
            return true;
        }
        // A plain count outweighs an earlier word that there was none.
        if self.standing == Some(0) && is_plain(heard) && !leaps(count, 0) {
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

    fn may_fall(&self, heard: &Heard, figure: &Figure, standing: u32) -> bool {
        let count = heard.toll.count;
        let (old, sources) =
            (self.figure(standing)).map_or((0.0, 0), |old| (old.evidence, old.support.sources));
        // A steep fall goes against every figure far above it, and not just the latest.
        let is_far_above =
            |other: &&Figure| other.toll.count as f32 > STEEP * count as f32 && !other.withdrawn;
        let above = self.figures.iter().filter(is_far_above);
        let old = old.max(above.map(|other| other.evidence).sum());
        let is_thin = old < 2.0 * BACKED;
        let is_rough = |old: &Figure| old.toll.hedge == Hedge::About || old.toll.is_feared();
        let is_a_guess = old < BACKED && self.figure(standing).is_some_and(is_rough);
        match heard.toll.kind {
            Casualty::Dead | Casualty::Injured if count == 0 => {
                heard.corrects >= CORRECTS && is_thin
            }
            _ if heard.corrects >= CORRECTS
                && (is_thin || heard.corrects.min(heard.whole) >= 0.5) =>
            {
                true
            }
            _ if figure.withdrawn || figure.is_national || !is_clear(heard, figure) => false,
            Casualty::Missing if !figure.was_shown => true,
            _ if heard.chance < SURE || heard.clutter > 0.5 => false,
            _ if figure.was_shown && standing < count + count / 4 + 2 => {
                figure.since_move >= OUTWEIGHS * (1.0 + figure.against)
            }
            _ if is_a_guess && heard.rises && is_plain(heard) && count >= standing / 2 => true,
            // What has risen to less than the toll is a part of it, or old.
            _ if heard.rises && figure.since_move < BACKED => false,
            // One report is not enough against several sources, or to halve the toll.
            _ if (count < standing / 2 || sources > 1)
                && figure.evidence < BACKED
                && self.lower < 2.0 * SILENT_FALL =>
            {
                false
            }
            _ => self.lower >= SILENT_FALL && (is_thin || figure.evidence >= old / 2.0),
        }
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

fn may_rise(heard: &Heard, figure: &Figure, standing: u32, backing: f32) -> bool {
    let count = heard.toll.count;
    // One country's people stand for the whole only as the story opens.
    if heard.is_national
        && heard.whole < CLEAR
        && !heard.opens
        && heard.articles > ln_count(WELL_COVERED)
    {
        return false;
    }
    // A first toll does not come from a sentence that names another story, unless it plainly names this one too.
    if standing == 0 && heard.foreign > FOREIGN && (heard.names_query < 0.5 || heard.clutter > 0.3)
    {
        return false;
    }
    // Thousands more than were known, said in passing, are most often of another event.
    if count >= THOUSANDS
        && leaps(count, standing)
        && !(heard.is_title || heard.rises || heard.opens || heard.toll.scope == Scope::Overall)
    {
        return is_plain(heard) && backing >= 2.0 * PLAINLY;
    }
    // A story that has gone so long with no toll most likely has none.
    if standing == 0 && heard.articles > ln_count(WELL_COVERED) && !heard.is_title {
        let is_named = is_plain(heard) && heard.names_query >= 0.5 && figure.evidence >= BACKED;
        return is_named || (heard.whole >= PLAINLY && backing >= 2.0 * BACKED);
    }
    let least_chance = if heard.names_query >= 0.5 && heard.whole >= CLEAR {
        FAIRLY_SURE
    } else {
        SURE
    };
    let is_suspect = heard.is_foreign
        || heard.other > 0.5
        || (heard.leans > 0.5 && count / STRIDE >= standing)
        || (heard.toll.kind == Casualty::Dead && heard.chance < least_chance)
        || (standing > 0 && heard.whole < CLEAR && count / STRIDE > standing)
        || leaps(count, standing)
        || (heard.articles > ln_count(WELL_COVERED) && !heard.is_title);
    is_clear(heard, figure)
        && (heard.rises || !(figure.withdrawn || (figure.was_shown && heard.weight < 1.0)))
        && (!is_suspect || is_plain(heard) || figure.evidence >= BACKED)
}

/// Whether a count of the dead stands far down an article, where pages list other stories, with
/// nothing to tie it to this one. A first toll is not tied by being called the toll.
fn is_in_passing(heard: &Heard, position: u32, standing: u32) -> bool {
    let is_announced = heard.rises || heard.toll.scope == Scope::Overall;
    heard.toll.kind == Casualty::Dead
        && position > FAR_DOWN
        && heard.articles > ln_count(UNDER_WAY)
        && heard.names_query < NAMED
        && (standing == 0 || !is_announced)
}

fn leaps(count: u32, standing: u32) -> bool {
    count / LEAP
        >= if standing == 0 {
            LEAP * LEAP
        } else {
            standing.max(LEAP)
        }
}

/// Whether a report says how many this event is feared to have cost, which is better than no toll.
fn is_first_fear(heard: &Heard) -> bool {
    heard.toll.hedge == Hedge::Feared
        && heard.whole >= CLEAR / 2.0
        && heard.other < CLEAR
        && heard.names_query >= 0.5
        && heard.doubt < DOUBTED
        && !leaps(heard.toll.count, 0)
}

fn is_clear(heard: &Heard, figure: &Figure) -> bool {
    heard.whole + heard.part >= CLEAR || figure.evidence >= BACKED
}

/// Whether a report is likely to give the whole toll, and says so or names the event.
fn is_plain(heard: &Heard) -> bool {
    let is_announced = (heard.rises || heard.toll.scope == Scope::Overall) && !heard.is_foreign;
    heard.whole >= PLAINLY
        && heard.clutter < 0.5
        && heard.doubt < DOUBTED
        && (is_announced || heard.names_query >= 0.5)
}
