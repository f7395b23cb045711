//! Links each delivered update to the earlier one that it supersedes.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    background::Background,
    relation::{Revision, revision},
};
use crate::{
    claim::{Claim, Family, FigureChange, Hedge, Measure, Overlap, Period, Toll},
    revision::strength::{Cue, Strength},
    stream::Time,
    text::Language,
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
    /// Other updates that said the same, and are superseded with it.
    pub also: Vec<usize>,
    pub shift: Shift,
    pub figures: Vec<FigureChange>,
    pub cues: Vec<Cue>,
}

impl Link {
    /// Every update superseded.
    pub fn superseded(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::once(self.earlier).chain(self.also.iter().copied())
    }
}

/// Remembers the updates that still stand.
#[derive(Default)]
pub(crate) struct Linker {
    language: Language,
    standing: VecDeque<(usize, Claim)>,
    background: Background,
    pushed: usize,
    first_time: Option<Time>,
}

impl Linker {
    /// Takes the next update, and says which earlier ones it supersedes, if any.
    pub fn push(&mut self, text: &str, published: Time) -> Option<Link> {
        let period = Period(*self.first_time.get_or_insert(published), published);
        let new = Claim::new(text, self.language, Some(period));
        let revises = |(index, old): &(usize, Claim)| {
            let (before, after) = (old.fact(), new.fact());
            let overlap = Overlap::new(before, after);
            if (before.tolls.is_empty() || after.tolls.is_empty()) && overlap.closeness() < CLOSE {
                return None;
            }
            let revision = revision(old, &new, overlap)
                .filter(|revision| self.background.allows(before, after, revision))?;
            // Of several tolls, the latest is the one that a reader last saw.
            let rank = revision.toll.map_or(overlap.closeness(), |_| 1.0);
            Some((rank, *index, revision))
        };
        let mut revised: Vec<_> = self.standing.iter().filter_map(revises).collect();
        self.standing
            .retain(|(index, _)| revised.iter().all(|(_, gone, _)| gone != index));
        if self.standing.len() == REACH {
            self.standing.pop_front();
        }
        self.background.add(&new);
        self.standing.push_back((self.pushed, new));
        self.pushed += 1;

        revised.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (_, earlier, revision) = revised.pop()?;
        Some(link(
            earlier,
            revised.into_iter().map(|(_, index, _)| index).collect(),
            revision,
        ))
    }

    /// The death toll so far, if the latest update gives it.
    #[cfg(feature = "web")]
    pub fn death_toll(&self) -> Option<u32> {
        self.background.death_toll(&self.standing.back()?.1)
    }
}

fn link(earlier: usize, also: Vec<usize>, revision: Revision) -> Link {
    let Revision {
        mut cues,
        mut figures,
        mut strength,
        toll,
        ..
    } = revision;
    if let Some((before, after)) = toll {
        // Two reports of a toll differ in much wording that has no bearing on it.
        strength = firmness(before, after, &cues);
        let sign =
            f32::from(strength == Strength::Stronger) - f32::from(strength == Strength::Weaker);
        cues.retain(|cue| cue.family.is_about_certainty() && cue.weight * sign > 0.0);
        figures.retain(|(measure, _)| matches!(measure, Measure::Toll(_)));
    }
    let shift = match strength {
        Strength::Stronger => Shift::Firmer,
        Strength::Weaker => Shift::Softer,
        Strength::NoChange | Strength::CantTell => Shift::Changed,
    };
    Link {
        earlier,
        also,
        shift,
        figures: figures.into_iter().map(|(_, change)| change).collect(),
        cues,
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

    fn links(updates: &[&str]) -> Vec<Option<Link>> {
        let (mut linker, noon) = (Linker::default(), "2031-01-14T12:00:00Z".parse().unwrap());
        updates.iter().map(|text| linker.push(text, noon)).collect()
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

    #[test]
    fn a_new_toll_supersedes_every_telling_of_the_old_one() {
        let found = links(&[
            "At least 12 people are feared dead after a magnitude 6.8 earthquake struck the port of Brenno on Tuesday, officials said.",
            "UPDATE 2-Twelve feared dead in Brenno quake",
            "BRENNO, Jan 14 (Meridian) - Officials confirmed that 29 people died in the Brenno earthquake and that 460 were injured.",
        ]);
        assert_eq!(found[1], None);
        assert_eq!(
            found[2].as_ref().unwrap().superseded().collect::<Vec<_>>(),
            [1, 0]
        );
    }

    #[test]
    fn naming_the_same_event_is_not_revising_it() {
        let found = links(&[
            "Severe quake hits Brenno",
            "Marines begin work in quake-hit Brenno",
            "ALERT-Crew missing in Brenno",
        ]);
        assert_eq!(found, [None, None, None]);
    }

    #[test]
    fn a_feed_links_most_example_revisions_and_no_different_facts() {
        let (mut revisions, mut linked) = (0, 0);
        for line in include_str!("../../../tests/revision/data/news-examples.jsonl").lines() {
            let pair: serde_json::Value = serde_json::from_str(line).unwrap();
            let is_linked =
                links(&["old", "new"].map(|side| pair[side].as_str().unwrap()))[1].is_some();
            assert!(!is_linked || pair["supersedes"] == true, "{line}");
            revisions += usize::from(pair["supersedes"] == true);
            linked += usize::from(is_linked);
        }
        assert!(10 * linked >= 8 * revisions, "{linked} of {revisions}");
    }

    #[test]
    fn last_months_toll_is_of_another_event() {
        let found = links(&[
            "The death toll from the Brenno earthquake rose to 29, officials said.",
            "An earthquake near Brenno killed 90 people last month.",
            "The death toll from the Brenno earthquake rose to 58, officials said.",
        ]);
        assert_eq!(found[1], None);
        assert_eq!(found[2].as_ref().unwrap().earlier, 0);
    }
}
