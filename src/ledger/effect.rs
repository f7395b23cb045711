//! What a sentence does to an earlier fact. To call a true report denied is the worst mistake, so
//! that needs the most evidence.

use super::{fact::Fact, likeness::Relation};
use crate::claim::{Gist, How};

/// From this chance a sentence is taken to deny, correct or end something.
const REVERSES: f32 = 0.45;
/// The least chances of replacing a fact: by an update or a correction, by an ending, and by the
/// denial of a rumour or of anything else.
const UPDATES: f32 = 0.6;
const ENDS: f32 = 0.62;
const DENIES_A_RUMOUR: f32 = 0.5;
const DENIES: f32 = 0.7;
/// An ending needs up to this much less as it names what it ends, and the denial of a rumour half as
/// much less. Nothing is replaced on a chance below `FAINT`.
const NAMING: f32 = 0.5;
const FAINT: f32 = 0.22;
/// An outright denial that has this much of a fact's wording is aimed at it, and with this much
/// leaves it disputed.
const AIMED: f32 = 0.3;
const DISPUTES: f32 = 0.6;
/// With this much it does so however faint the chance.
const SPELLED_OUT: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Replaces(How),
    /// Both stand, and the reader must weigh them.
    Disputes,
}

/// Whether a sentence denies this very fact, in so many words.
pub(super) fn is_aimed(relation: Relation) -> bool {
    relation.is_outright && relation.denied >= AIMED
}

pub(super) fn effect(gist: &Gist, old: &Fact, relation: Relation) -> Option<Effect> {
    let is_aimed = is_aimed(relation);
    // What answers a rumour is likelier to be a denial than its own words show.
    let denies = gist.denies * if old.is_rumour() { 3.0 } else { 1.0 };
    let ways = [
        (How::Denied, denies.max(f32::from(is_aimed))),
        (How::Corrected, gist.corrects),
        (
            How::Ended,
            gist.ends.max(relation.ended) * f32::from(!relation.goes_on),
        ),
    ];
    let how = (ways.into_iter().filter(|way| way.1 > REVERSES))
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map_or(How::Updated, |way| way.0);
    // That a road has reopened does not end "the crash was on that road".
    if how == How::Ended && !old.may_end() {
        return None;
    }
    let least = match how {
        How::Denied if old.is_rumour() && is_aimed => {
            DENIES_A_RUMOUR - NAMING / 2.0 * relation.denied
        }
        How::Denied if old.is_rumour() => DENIES_A_RUMOUR,
        How::Denied => DENIES,
        How::Ended => ENDS - NAMING * relation.ended,
        How::Updated | How::Corrected => UPDATES,
    };
    // A mere "not" is often part of the news itself.
    let is_oblique = how == How::Denied
        && !relation.is_outright
        && (relation.denied < AIMED || gist.denies < 0.5);
    // A denial that spells out what it denies is easily taken for a repeat of it.
    let is_spelled_out = is_aimed && relation.denied >= SPELLED_OUT && relation.same >= FAINT;
    match relation.replaces {
        _ if relation.flips => Some(Effect::Replaces(how)),
        chance if chance < FAINT && is_spelled_out => Some(Effect::Disputes),
        chance if chance < FAINT || (chance < relation.same && !is_aimed) => None,
        chance if chance >= least && is_oblique => Some(Effect::Replaces(How::Updated)),
        chance if chance >= least => Some(Effect::Replaces(how)),
        _ => (is_aimed && relation.denied >= DISPUTES).then_some(Effect::Disputes),
    }
}
