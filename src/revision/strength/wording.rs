//! Weighs the cues that one version of a statement has and the other lacks.

use super::{
    Cue, Family, Strength,
    lexicon::{self, Sense},
};
use crate::claim::{
    numbers::Number,
    tokens::{Token, covered},
};

/// The least net weight that counts as a change.
const NOTICEABLE: f32 = 0.45;
/// The weight of one step on a scale such as damaged, destroyed.
const STEP: f32 = 0.8;
/// With this much weight pulling each way and no clear winner, the change cannot be told.
const CONFLICTING: f32 = 1.0;

/// The cues of one statement, each with its phrase as written.
#[derive(Clone, Debug)]
pub(in crate::revision) struct Wording(Vec<(Sense, String)>);

impl Wording {
    pub fn new(sentence: &str, tokens: &[Token], found: &[lexicon::Found]) -> Self {
        Self(
            found
                .iter()
                .map(|found| {
                    (
                        found.sense,
                        covered(sentence, &tokens[found.tokens.clone()]).to_owned(),
                    )
                })
                .collect(),
        )
    }

    pub fn of(sentence: &str, tokens: &[Token], numbers: &[Number]) -> Self {
        Self::new(sentence, tokens, &lexicon::find(tokens, numbers))
    }

    /// The cues that differ in `new`, weightiest first.
    pub fn changes(&self, new: &Self) -> Vec<Cue> {
        let mut cues = self.steps(new);
        let stepped = |text: &String| {
            cues.iter().any(|cue| {
                [&cue.old, &cue.new]
                    .into_iter()
                    .flatten()
                    .any(|used| used == text)
            })
        };
        let (mut removed, mut added) = (self.lacking_in(new), new.lacking_in(self));
        // A word with two senses counts once, on its scale.
        removed.retain(|(_, text)| !stepped(text));
        added.retain(|(_, text)| !stepped(text));
        for (sense, text) in removed {
            let partner = added
                .iter()
                .position(|(other, _)| other.family == sense.family)
                .map(|at| added.remove(at));
            cues.push(Cue {
                family: sense.family,
                old: Some(text.clone()),
                new: partner.map(|(_, text)| text.clone()),
                weight: partner.map_or(0.0, |(other, _)| other.weight) - sense.weight,
            });
        }
        cues.extend(added.into_iter().map(|(sense, text)| Cue {
            family: sense.family,
            old: None,
            new: Some(text.clone()),
            weight: sense.weight,
        }));
        cues.retain(|cue| cue.weight != 0.0);
        cues.iter_mut()
            .for_each(|cue| cue.weight = (cue.weight * 100.0).round() / 100.0);
        cues.sort_by(|a, b| b.weight.abs().total_cmp(&a.weight.abs()));
        cues
    }

    /// The cues with a weight of their own that `other` does not have, each once.
    fn lacking_in(&self, other: &Self) -> Vec<&(Sense, String)> {
        let mut lacking: Vec<&(Sense, String)> = Vec::new();
        for cue in self.0.iter().filter(|(sense, _)| sense.scale.is_none()) {
            let same =
                |other: &(Sense, String)| other.0 == cue.0 && other.1.eq_ignore_ascii_case(&cue.1);
            if !other.0.iter().any(same) && !lacking.iter().copied().any(same) {
                lacking.push(cue);
            }
        }
        lacking
    }

    /// A cue for each scale on which one word gave way to another.
    fn steps(&self, new: &Self) -> Vec<Cue> {
        let mut scales: Vec<_> = self.0.iter().filter_map(|(sense, _)| sense.scale).collect();
        scales.sort_unstable();
        scales.dedup();
        let step = |scale| {
            let ((before, old), (after, new)) =
                (self.top_not_in(new, scale)?, new.top_not_in(self, scale)?);
            let weight = STEP * (after.weight - before.weight).clamp(-2.0, 2.0);
            (weight != 0.0).then(|| Cue {
                family: before.family,
                old: Some(old.clone()),
                new: Some(new.clone()),
                weight,
            })
        };
        scales.into_iter().filter_map(step).collect()
    }

    fn top_not_in(&self, other: &Self, scale: &str) -> Option<&(Sense, String)> {
        (self.0.iter())
            .filter(|(sense, _)| {
                sense.scale == Some(scale) && other.0.iter().all(|(kept, _)| kept != sense)
            })
            .max_by(|a, b| a.0.weight.total_cmp(&b.0.weight))
    }
}

/// What the cues add up to.
pub(in crate::revision) fn verdict(cues: &[Cue]) -> Strength {
    let up: f32 = cues.iter().map(|cue| cue.weight.max(0.0)).sum();
    let down: f32 = cues.iter().map(|cue| -cue.weight.min(0.0)).sum();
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
    let bearing: Vec<_> = cues
        .iter()
        .filter(|cue| cue.family.is_about_certainty())
        .cloned()
        .collect();
    verdict(&bearing)
}

impl Family {
    /// Whether it bears on how sure a statement is, and not on how much it says.
    pub(in crate::revision) fn is_about_certainty(self) -> bool {
        matches!(self, Self::Hedge | Self::Modal | Self::Attribution)
    }
}
