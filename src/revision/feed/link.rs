//! How an update differs from the one that it supersedes.

use serde::{Deserialize, Serialize};

use super::relation::revision;
use crate::{
    claim::{Claim, Family, FigureChange, Hedge, How, Measure, Overlap, Toll},
    revision::strength::{Cue, Strength, wording},
    text::Language,
};

/// Which way a revision goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shift {
    Firmer,
    Softer,
    Changed,
}

/// What an update does to an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    /// The update superseded, counting from 0 in the order delivered.
    pub earlier: usize,
    /// Other updates that said the same, and are superseded with it.
    pub also: Vec<usize>,
    pub how: How,
    pub shift: Shift,
    pub figures: Vec<FigureChange>,
    pub cues: Vec<Cue>,
}

impl Link {
    /// `confirms` if the new text states as fact what the old one gave as a rumour.
    pub fn new(
        earlier: usize,
        also: Vec<usize>,
        how: How,
        confirms: bool,
        texts: [&str; 2],
    ) -> Self {
        let [old, new] = texts.map(|text| Claim::new(text, Language::of(text), None));
        let overlap = Overlap::new(old.fact(), new.fact());
        let (strength, cues, figures) = match (overlap.tolls(), revision(&old, &new, overlap)) {
            // Two reports of a toll differ in much wording that has no bearing on it.
            (Some((before, after)), _) => {
                let (mut cues, mut figures) = (
                    wording::changes(&old, &new),
                    old.fact().changed_figures(new.fact()),
                );
                let strength = firmness(before, after, &cues);
                let sign = f32::from(strength == Strength::Stronger)
                    - f32::from(strength == Strength::Weaker);
                cues.retain(|cue| cue.family.is_about_certainty() && cue.weight * sign > 0.0);
                figures.retain(|(measure, _)| matches!(measure, Measure::Toll(_)));
                (strength, cues, figures)
            }
            (None, Some(revision)) => (revision.strength, revision.cues, revision.figures),
            // In words so unlike, only figures of one unit can be set side by side.
            (None, None) => {
                let mut figures = old.fact().changed_figures(new.fact());
                figures.retain(|(measure, _)| matches!(measure, Measure::Count(_)));
                (Strength::NoChange, Vec::new(), figures)
            }
        };
        let shift = match strength {
            _ if confirms => Shift::Firmer,
            Strength::Stronger => Shift::Firmer,
            Strength::Weaker => Shift::Softer,
            Strength::NoChange | Strength::CantTell => Shift::Changed,
        };
        let figures = figures.into_iter().map(|(_, change)| change).collect();
        Self {
            earlier,
            also,
            how,
            shift,
            figures,
            cues,
        }
    }

    /// Every update superseded.
    pub fn superseded(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::once(self.earlier).chain(self.also.iter().copied())
    }
}

/// How much surer the later count is.
fn firmness(before: Toll, after: Toll, cues: &[Cue]) -> Strength {
    let is_unsure = |toll: Toll| matches!(toll.hedge, Hedge::Feared | Hedge::Vague);
    let confirmed = cues
        .iter()
        .any(|cue| cue.family == Family::Hedge && cue.new.is_some() && cue.weight > 0.0);
    match (is_unsure(before), is_unsure(after)) {
        (true, false) => Strength::Stronger,
        (false, true) => Strength::Weaker,
        (false, false) if confirmed => Strength::Stronger,
        _ => Strength::NoChange,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(old: &str, new: &str) -> Link {
        Link::new(0, Vec::new(), How::Updated, false, [old, new])
    }

    #[test]
    fn a_confirmed_toll_firms_up_a_feared_one() {
        let link = link(
            "At least 12 people are feared dead.",
            "Officials confirmed that 29 people died.",
        );
        assert_eq!(link.shift, Shift::Firmer);
        assert_eq!(
            link.figures,
            [FigureChange {
                old: "12".into(),
                new: "29".into()
            }]
        );
    }

    #[test]
    fn unlike_wordings_are_not_compared_cue_by_cue() {
        let link = link(
            "The airport may stay shut on Monday.",
            "Planes landed again at 6 on Friday.",
        );
        assert_eq!(
            (link.shift, link.figures.len(), link.cues.len()),
            (Shift::Changed, 0, 0)
        );
    }
}
