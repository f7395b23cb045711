//! Links each delivered update to the earlier one that it supersedes.
//!
//! A wrong link hides news from the reader, so a feed asks more of a link than a lone pair does.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    figures::{FigureChange, Measure},
    relation::{Overlap, Revision, revision},
    statement::Statement,
};
use crate::revision::{
    strength::{
        Cue, Strength,
        wording::{certainty, verdict},
    },
    tolls::{Hedge, Scope},
};

/// How many of the latest standing updates a new one is set against.
const REACH: usize = 500;
/// The least closeness of two statements that are not both of the toll.
const CLOSE: f32 = 0.6;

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
    pub shift: Shift,
    pub figures: Vec<FigureChange>,
    pub cues: Vec<Cue>,
}

/// Remembers the updates that still stand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Linker {
    standing: VecDeque<(usize, Statement)>,
    pushed: usize,
}

impl Linker {
    /// Takes the next update, and says which earlier one it supersedes, if any.
    pub fn push(&mut self, text: &str) -> Option<Link> {
        let new = Statement::new(text);
        let best = (self.standing.iter().enumerate())
            .filter_map(|(place, (_, old))| {
                let overlap = Overlap::new(old, &new);
                let both_tolls = !old.tolls.is_empty() && !new.tolls.is_empty();
                if !both_tolls && overlap.closeness() < CLOSE {
                    return None;
                }
                let revision = revision(old, &new, overlap)
                    .filter(|revision| is_safe(old, &new, overlap, revision))?;
                Some((overlap.closeness(), place, revision))
            })
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let link = best
            .and_then(|(_, place, revision)| Some(link(self.standing.remove(place)?.0, revision)));
        if self.standing.len() == REACH {
            self.standing.pop_front();
        }
        self.standing.push_back((self.pushed, new));
        self.pushed += 1;
        link
    }
}

/// Whether the reader loses nothing when `new` stands in for `old`.
fn is_safe(old: &Statement, new: &Statement, overlap: Overlap, revision: &Revision) -> bool {
    let keeps_the_cause =
        old.causes.iter().all(|cause| new.causes.contains(cause)) || new.causes.is_empty();
    let Some((before, after)) = revision.toll else {
        let recounted = revision
            .figures
            .iter()
            .any(|(measure, _)| *measure != Measure::Date);
        let redated = !revision.figures.is_empty() && overlap.dropped == 0;
        let firmed = certainty(&revision.cues) != Strength::NoChange
            || overlap.dropped == 0 && revision.strength != Strength::NoChange;
        return 3 * overlap.dropped <= overlap.shared
            && (recounted || redated || firmed || revision.turned);
    };
    // A lower count is an old or partial one, unless the update says otherwise.
    let may_fall = after.lowered
        || before.hedge == Hedge::Feared && after.hedge != Hedge::Feared
        || overlap.dropped + overlap.added == 0;
    let moves = after.count > before.count && after.hedge != Hedge::Vague
        || after.count < before.count && may_fall && after.hedge != Hedge::Vague
        || after.count == before.count
            && certainty(&revision.cues) != Strength::NoChange
            && (before.hedge == Hedge::Feared) != (after.hedge == Hedge::Feared);
    let same_people = (before.scope == Scope::Part) == (after.scope == Scope::Part)
        && (before.hedge == Hedge::Forecast) == (after.hedge == Hedge::Forecast);
    let is_the_toll =
        after.scope == Scope::Overall && (before.scope == Scope::Overall || overlap.shared >= 2);
    let says_little_else = overlap.dropped <= overlap.shared + 2;
    let leads = old.tolls.first().is_some_and(|(first, _)| *first == before);
    moves
        && same_people
        && leads
        && keeps_the_cause
        && says_little_else
        && (is_the_toll || overlap.dropped <= overlap.shared)
}

fn link(earlier: usize, revision: Revision) -> Link {
    let Revision {
        mut cues,
        mut figures,
        mut strength,
        toll,
        ..
    } = revision;
    if toll.is_some() {
        // Two reports of a toll differ in much wording that has no bearing on it.
        cues.retain(|cue| cue.family.is_about_certainty());
        figures.retain(|(measure, _)| matches!(measure, Measure::Toll(_)));
        strength = verdict(&cues);
    }
    let shift = match strength {
        Strength::Stronger => Shift::Firmer,
        Strength::Weaker => Shift::Softer,
        Strength::NoChange | Strength::CantTell => Shift::Changed,
    };
    Link {
        earlier,
        shift,
        figures: figures.into_iter().map(|(_, change)| change).collect(),
        cues,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn links(updates: &[&str]) -> Vec<Option<Link>> {
        let mut linker = Linker::default();
        updates.iter().map(|text| linker.push(text)).collect()
    }

    #[test]
    fn a_confirmed_toll_firms_up_a_feared_one() {
        let found = links(&[
            "At least 12 people are feared dead.",
            "The port is closed.",
            "Officials confirmed that 29 people died.",
        ]);
        let link = found[2].as_ref().unwrap();
        assert_eq!((link.earlier, link.shift), (0, Shift::Firmer));
        assert_eq!(
            link.figures,
            [FigureChange {
                old: "12".into(),
                new: "29".into()
            }]
        );
    }

    #[test]
    fn each_toll_supersedes_the_last_and_partial_counts_stand_apart() {
        let found = links(&[
            "Brenno quake toll reaches 40",
            "Quake sets off avalanche, 6 killed",
            "Brenno earthquake death toll rises to 75: police",
            "Brenno quake injures 300",
            "Three Britons dead in Brenno quake",
            "Brenno quake toll could reach 900",
            "Death toll in Brenno quake climbs to 90",
        ]);
        let earlier: Vec<_> = found
            .iter()
            .map(|link| link.as_ref().map(|link| link.earlier))
            .collect();
        assert_eq!(earlier, [None, None, Some(0), None, None, None, Some(2)]);
    }
}
