//! Weighs the cues that one version of a statement has and the other lacks.

use super::{Cue, Strength};
use crate::claim::{Claim, Phrase};

/// The least net weight that counts as a change.
const NOTICEABLE: f32 = 0.45;
/// The weight of one step on a scale such as damaged, destroyed.
const STEP: f32 = 0.8;
/// With this much weight pulling each way and no clear winner, the change cannot be told.
const CONFLICTING: f32 = 1.0;

/// The cues that differ in `new`, weightiest first.
pub(in crate::revision) fn changes(old: &Claim, new: &Claim) -> Vec<Cue> {
    let (old, new) = (old.cues(), new.cues());
    let mut cues = steps(old, new);
    let (removed, mut added) = (lacking(old, new, &cues), lacking(new, old, &cues));
    for gone in removed {
        let partner = added
            .iter()
            .position(|come| come.family == gone.family)
            .map(|at| added.remove(at));
        cues.push(cue(
            gone,
            Some(gone),
            partner,
            partner.map_or(0.0, |come| come.weight) - gone.weight,
        ));
    }
    cues.extend(
        added
            .into_iter()
            .map(|come| cue(come, None, Some(come), come.weight)),
    );
    cues.retain(|cue| cue.weight != 0.0);
    cues.sort_by(|a, b| b.weight.abs().total_cmp(&a.weight.abs()));
    cues
}

fn cue(kind: &Phrase, old: Option<&Phrase>, new: Option<&Phrase>, weight: f32) -> Cue {
    Cue {
        family: kind.family,
        old: old.map(|phrase| phrase.text.clone()),
        new: new.map(|phrase| phrase.text.clone()),
        weight: (weight * 100.0).round() / 100.0,
    }
}

/// The phrases with a weight of their own that `other` does not have, each once. A word with two
/// senses counts once, among the `steps`.
fn lacking<'a>(phrases: &'a [Phrase], other: &[Phrase], steps: &[Cue]) -> Vec<&'a Phrase> {
    let mut lacking: Vec<&Phrase> = Vec::new();
    for phrase in phrases.iter().filter(|phrase| phrase.scale.is_none()) {
        let same = |other: &Phrase| {
            other.sense() == phrase.sense() && other.text.eq_ignore_ascii_case(&phrase.text)
        };
        if !other.iter().chain(lacking.iter().copied()).any(same) {
            lacking.push(phrase);
        }
    }
    let stepped = steps.iter().flat_map(|cue| cue.old.iter().chain(&cue.new));
    lacking.retain(|phrase| stepped.clone().all(|text| *text != phrase.text));
    lacking
}

/// A cue for each scale on which one word gave way to another.
fn steps(old: &[Phrase], new: &[Phrase]) -> Vec<Cue> {
    let mut scales: Vec<_> = old.iter().filter_map(|phrase| phrase.scale).collect();
    scales.sort_unstable();
    scales.dedup();
    let step = |scale| {
        let (before, after) = (top_not_in(old, new, scale)?, top_not_in(new, old, scale)?);
        let weight = STEP * (after.weight - before.weight).clamp(-2.0, 2.0);
        (weight != 0.0).then(|| cue(before, Some(before), Some(after), weight))
    };
    scales.into_iter().filter_map(step).collect()
}

fn top_not_in<'a>(phrases: &'a [Phrase], other: &[Phrase], scale: &str) -> Option<&'a Phrase> {
    (phrases.iter())
        .filter(|own| {
            own.scale == Some(scale) && other.iter().all(|kept| kept.sense() != own.sense())
        })
        .max_by(|a, b| a.weight.total_cmp(&b.weight))
}

/// What the cues add up to.
pub(in crate::revision) fn verdict<'a>(cues: impl IntoIterator<Item = &'a Cue>) -> Strength {
    let add =
        |(up, down): (f32, f32), cue: &Cue| (up + cue.weight.max(0.0), down - cue.weight.min(0.0));
    let (up, down) = cues.into_iter().fold((0.0, 0.0), add);
    if up.min(down) >= CONFLICTING && (up - down).abs() < NOTICEABLE * up.min(down) {
        Strength::CantTell
    } else if up - down >= NOTICEABLE {
        Strength::Stronger
    } else if down - up >= NOTICEABLE {
        Strength::Weaker
    } else {
        Strength::NoChange
    }
}

/// What the cues say of how sure the statement is.
pub(in crate::revision) fn certainty(cues: &[Cue]) -> Strength {
    verdict(cues.iter().filter(|cue| cue.family.is_about_certainty()))
}
