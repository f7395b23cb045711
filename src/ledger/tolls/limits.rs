//! The limits that keep one stray or stale sentence from moving the toll, whatever the judge would say.

use super::{CORRECTS, Figure, Heard, Setting, Tracker, lapse::OUTGROWN};
use crate::{
    claim::{Casualty, Hedge, Scope, Toll},
    features::maths::ln_count,
    ledger::marks::DOUBTED,
};

/// A report moves the toll only if it is this likely to bear on it, or if its figure has this much evidence.
pub(super) const CLEAR: f32 = 0.25;
pub(super) const BACKED: f32 = 1.6;
/// A number less likely than this to count the dead at all needs as much as a leap does, and lowers nothing.
const SURE: f32 = 0.85;
/// To raise the toll, this is enough if the sentence names the event.
const FAIRLY_SURE: f32 = 0.65;
/// A mere part, or a sentence that leans on the one before, needs as much as a leap does to raise the toll this many times.
const STRIDE: u32 = 3;
/// Evidence that a count is another event's weighs this many times as much as evidence for it.
const ELSEWHERE: f32 = 2.0;
/// A plain report is this likely to give the whole toll.
pub(super) const PLAINLY: f32 = 0.65;
/// Only a plain report or a backed figure makes a leap of this many times and to 100 or more (1,000 from none), or
/// raises the toll from the body of an article once there have been so many.
const LEAP: u32 = 10;
pub(super) const WELL_COVERED: u32 = 60;
/// A leap to this many needs both, unless it is announced as the toll.
const THOUSANDS: u32 = 5000;
/// The toll goes back a small step only on this many times the evidence that it has had since.
const OUTWEIGHS: f32 = 3.0;
/// The dead and the injured fall with no word of why only on this much evidence in a row, and from
/// a well backed figure only to one with half as much.
const SILENT_FALL: f32 = 0.6;
/// A fall is steep from a figure that is this many times the new one.
const STEEP: f32 = 1.5;
/// From this a sentence is taken to name another disaster or another story's place.
const FOREIGN: f32 = 0.3;
/// The last position of an article's lead.
const LEAD: u32 = 3;
/// Past this sentence, and after this many articles, a lone count needs this share of the query.
const FAR_DOWN: u32 = 10;
const UNDER_WAY: u32 = 10;
const NAMED: f32 = 0.7;
/// With less of the query than this, a sentence does not so much as allude to the event.
const UNNAMED: f32 = 0.3;
/// Fewer injured or missing than this are most often those of one incident. So are those whom no word calls that.
const HANDFUL: u32 = 5;

impl Tracker {
    pub(super) fn may_rise(&self, heard: &Heard, figure: &Figure, setting: &Setting) -> bool {
        let (count, standing) = (heard.toll.count, self.standing.unwrap_or(0));
        let (is_backed, backing) = (figure.evidence >= BACKED, self.backing(count));
        let is_elsewhere = !heard.rises && ELSEWHERE * self.elsewhere(count) >= figure.evidence;
        if is_elsewhere || heard.toll.hedge == Hedge::Forecast {
            return false;
        }

        if setting.is_beside_more_dead && standing > 0 && count / LEAP >= standing && !is_backed {
            return false;
        }
        // Far down an article, pages list other stories. A first toll is not tied to this one by being called the toll.
        if heard.toll.kind == Casualty::Dead
            && setting.place.1 > FAR_DOWN
            && heard.articles > ln_count(UNDER_WAY)
            && heard.names_query < NAMED
            && (standing == 0 || !is_announced(heard))
            && !is_backed
        {
            return false;
        }
        // One country's people stand for the whole only as the story opens.
        if heard.is_national && heard.whole < CLEAR && !heard.opens && is_well_covered(heard) {
            return false;
        }
        // A first toll does not come from a sentence that names another story, unless it plainly names this one too.
        if standing == 0
            && heard.foreign > FOREIGN
            && (heard.names_query < 0.5 || heard.clutter > 0.3)
        {
            return false;
        }
        // Thousands more than were known, said in passing, are most often of another event.
        if count >= THOUSANDS
            && leaps(count, standing)
            && !(heard.is_title || heard.opens || is_announced(heard))
        {
            return is_plain(heard) && backing >= 2.0 * PLAINLY;
        }
        // A story that has gone so long with no toll most likely has none.
        if standing == 0 && is_one_of_many(heard) {
            let is_named = is_plain(heard) && heard.names_query >= 0.5 && is_backed;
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
            || is_one_of_many(heard);
        is_clear(heard, figure)
            && (heard.rises || !(figure.withdrawn || (figure.was_shown && heard.weight < 1.0)))
            && (!is_suspect || is_plain(heard) || is_backed)
    }

    pub(super) fn may_fall(&self, heard: &Heard, figure: &Figure, setting: &Setting) -> bool {
        let (count, standing) = (heard.toll.count, self.standing.unwrap_or(0));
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
        let is_a_part = Toll::is_a_part(count, standing);
        // That most of the missing have been found would lead its article, or be given as a tally of all.
        let is_a_detail = setting.place.1 > LEAD
            && !setting.is_beside_the_toll
            && (heard.is_of_a_group || !heard.toll.lowered);
        match heard.toll.kind {
            Casualty::Missing
                if count > 0 && is_a_part && is_a_detail && figure.evidence < BACKED =>
            {
                false
            }
            Casualty::Missing if count > 0 && setting.is_beside_fewer_dead => false,
            Casualty::Dead | Casualty::Injured if count == 0 => heard.corrects >= 0.5 && is_thin,
            _ if heard.corrects >= CORRECTS
                && (is_thin || heard.corrects.min(heard.whole) >= 0.5) =>
            {
                true
            }
            _ if figure.withdrawn || figure.is_national || !is_clear(heard, figure) => false,
            Casualty::Injured if setting.is_beside_another => false,
            Casualty::Missing if !figure.was_shown => true,
            _ if heard.chance < SURE || heard.clutter > 0.5 || heard.is_a_sum => false,
            _ if figure.was_shown && standing < count + count / 4 + 2 => {
                figure.since_move >= OUTWEIGHS * (1.0 + figure.against)
            }
            _ if is_a_guess
                && heard.rises
                && is_plain(heard)
                && !Toll::is_far_below(count, standing) =>
            {
                true
            }
            _ if heard.is_a_floor && figure.since_move < OUTWEIGHS * BACKED => false,
            _ if (is_a_part || is_one_of_many(heard)) && figure.since_move < BACKED => false,
            // One report is not enough against several sources, to halve the toll, or unless it gives the toll as such.
            _ if (Toll::is_far_below(count, standing)
                || sources > 1
                || !(is_announced(heard) || heard.is_title))
                && figure.evidence < BACKED
                && self.lower < 2.0 * SILENT_FALL =>
            {
                false
            }
            _ => self.lower >= SILENT_FALL && (is_thin || figure.evidence >= old / 2.0),
        }
    }
}

/// Whether no toll at all would be nearer the truth than this lone report.
pub(super) fn is_too_thin(
    heard: &Heard,
    figure: &Figure,
    standing: u32,
    setting: &Setting,
) -> bool {
    let Toll { kind, count, .. } = heard.toll;
    if figure.evidence >= BACKED || setting.is_beside_the_toll || heard.corrects >= CORRECTS {
        return false;
    }
    let is_first = standing == 0 && count > 0;
    let is_background = is_first
        && setting.place.1 > 2 * FAR_DOWN
        && heard.names_query < UNNAMED
        && !is_announced(heard);
    let is_of_an_incident = is_first
        && kind != Casualty::Dead
        && (count < HANDFUL || !heard.is_bare)
        && heard.whole < PLAINLY;
    let is_dwarfed = kind == Casualty::Injured
        && count < setting.dead / OUTGROWN
        && !(setting.article_has_toll && heard.whole >= PLAINLY);
    is_background || (setting.place.0 > 0 && (is_of_an_incident || is_dwarfed))
}

pub(super) fn leaps(count: u32, standing: u32) -> bool {
    count / LEAP
        >= if standing == 0 {
            LEAP * LEAP
        } else {
            standing.max(LEAP)
        }
}

/// Whether a report is likely to give the whole toll, and says so or names the event.
pub(super) fn is_plain(heard: &Heard) -> bool {
    heard.whole >= PLAINLY
        && heard.clutter < 0.5
        && heard.doubt < DOUBTED
        && ((is_announced(heard) && !heard.is_foreign) || heard.names_query >= 0.5)
}

fn is_announced(heard: &Heard) -> bool {
    heard.rises || heard.toll.scope == Scope::Overall
}

fn is_clear(heard: &Heard, figure: &Figure) -> bool {
    heard.whole + heard.part >= CLEAR || figure.evidence >= BACKED
}

fn is_well_covered(heard: &Heard) -> bool {
    heard.articles > ln_count(WELL_COVERED)
}

/// Whether it is in the body of an article, in a story so well covered that stray and stale counts abound.
fn is_one_of_many(heard: &Heard) -> bool {
    is_well_covered(heard) && !heard.is_title
}
