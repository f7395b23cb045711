//! The words that a denial or an ending bears on, by which it is told what it reverses.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::figures::Magnitude;
use crate::text::{
    Class::{self, *},
    Tagged,
};

/// A word's first letters stand for it.
const STEM: usize = 5;
/// How many content words a denial bears on after it, and an ending to each side.
const DENIED: usize = 5;
const ENDED: usize = 3;
/// How many tokens from a word that may tell of an ending its state must stand.
const NEAR: usize = 5;

pub(crate) struct Hinge {
    /// The stems of its content words, in order.
    stems: Vec<u32>,
    /// Where among them a denial stands, and an ending.
    denials: Vec<usize>,
    endings: Vec<usize>,
    /// Where a comma does, past which a denial does not reach.
    commas: Vec<usize>,
    /// It calls something untrue in so many words.
    pub is_outright: bool,
    /// It says that something has not ended, or has only in part.
    pub goes_on: bool,
    /// It tells of a state that can end, such as a closure or a search.
    pub is_ongoing: bool,
    /// It tells of what may or will be.
    pub is_prospective: bool,
    /// All that it ends is yet to end.
    is_a_plan: bool,
    denies_an_end: bool,
    resumes_a_search: bool,
    pauses: bool,
    is_an_aftershock: bool,
    magnitude: Option<Magnitude>,
}

impl Hinge {
    pub(super) fn new(words: &Tagged, magnitude: Option<Magnitude>) -> Self {
        let (mut stems, mut denials, mut endings) = (Vec::new(), Vec::new(), Vec::new());
        let (mut commas, mut goes_on) = (Vec::new(), false);
        for at in words.places() {
            let is = |class: Class| words.is(at, class);
            let near = at.saturating_sub(NEAR)..at + NEAR + 1;
            let ends = is(Ending) && (!is(MayEnd) || words.any(near, Ongoing));
            if is(Gainsaying) {
                denials.push(stems.len());
            } else if ends && words.any(at.saturating_sub(3)..at, Negator) {
                goes_on = true;
            } else if ends {
                endings.push(stems.len());
            } else if is(Comma) {
                commas.push(stems.len());
            } else if is(Word) && !is(Stop) {
                let word = words.word(at);
                stems.push(xxh3_64(&word.as_bytes()[..word.floor_char_boundary(STEM)]) as u32);
            }
        }
        let count = |class: Class| words.places().filter(|&at| words.is(at, class)).count();
        let is_of_a_search = |at: usize| {
            words.is(at, Resuming) && words.any(at.saturating_sub(NEAR)..at + NEAR, Seeking)
        };
        Self {
            is_a_plan: words.has(Ending) && count(NotYet) == count(Ending),
            resumes_a_search: words.has(Resuming) && words.places().any(is_of_a_search),
            pauses: words.has(Pausing),
            is_an_aftershock: words.has(Aftershock),
            magnitude,
            goes_on: (goes_on && endings.is_empty()) || (!endings.is_empty() && words.has(InPart)),
            denies_an_end: (words.places().find(|&at| words.is(at, Denying))).is_some_and(|at| {
                let mut denied = (at..words.len()).take_while(|&at| !words.is(at, Pause));
                denied.any(|at| words.is(at, Ending))
            }),
            stems,
            denials,
            endings,
            commas,
            is_outright: words.has(Denying) || words.has(PlainlyUntrue),
            is_ongoing: words.has(Ongoing),
            is_prospective: words.has(Prospect),
        }
    }

    pub fn denies(&self) -> bool {
        !self.denials.is_empty()
    }

    pub fn ends(&self) -> bool {
        !self.endings.is_empty()
    }

    /// Whether it leaves `earlier` true, however like a reversal or an update of that it reads: it
    /// only plans an ending or denies one, resumes a search that had not paused, or tells of another quake.
    pub fn leaves(&self, earlier: &Self) -> bool {
        let is_another_quake = match (self.magnitude, earlier.magnitude) {
            _ if self.ends() => false,
            (Some(new), Some(old)) if self.is_an_aftershock => new != old,
            (Some(new), Some(old)) => new.is_apart_from(old),
            _ => self.is_an_aftershock && (earlier.is_an_aftershock || earlier.magnitude.is_some()),
        };
        (self.is_a_plan && !earlier.is_a_plan)
            || (self.resumes_a_search && !earlier.pauses)
            || (self.denies_an_end && !earlier.ends())
            || is_another_quake
    }

    /// How much of what it denies is in `earlier`, from 0 to nearly 1.
    pub fn denied_in(&self, earlier: &Self) -> f32 {
        let reach = |&at: &usize| {
            let comma = self.commas.iter().find(|&&comma| comma > at);
            at..comma.map_or(at + DENIED, |&comma| comma.min(at + DENIED))
        };
        self.found_in(earlier, self.denials.iter().map(reach))
    }

    /// The same, of what it says is over.
    pub fn ended_in(&self, earlier: &Self) -> f32 {
        let reach = |&at: &usize| at.saturating_sub(ENDED)..at + ENDED;
        self.found_in(earlier, self.endings.iter().map(reach))
    }

    fn found_in(&self, earlier: &Self, reaches: impl Iterator<Item = Range<usize>>) -> f32 {
        let share = |reach: Range<usize>| {
            let near = &self.stems[reach.start..reach.end.min(self.stems.len())];
            let found = near.iter().filter(|stem| earlier.stems.contains(stem));
            found.count() as f32 / (near.len() + 1) as f32
        };
        reaches.map(share).fold(0.0, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{claim::Claim, text::Language};

    fn hinge(text: &str) -> Hinge {
        Claim::new(text, Language::ENGLISH, None).hinge()
    }

    #[test]
    fn a_denial_bears_on_the_words_after_it() {
        let denial = hinge("The airport police denied that the governor was taken hostage.");
        assert_eq!(denial.denied_in(&hinge("Governor taken hostage")), 0.75);
        assert_eq!(denial.denied_in(&hinge("Police seal off the airport")), 0.0);
    }

    #[test]
    fn a_plan_a_resumed_search_and_another_quake_leave_the_earlier_report_true() {
        for (earlier, later, leaves) in [
            (
                "Brenno port closed",
                "Brenno port to reopen on Friday",
                true,
            ),
            ("Brenno port closed", "Brenno port reopens", false),
            (
                "Navy joins the search for the ferry",
                "Search resumes at dawn",
                true,
            ),
            (
                "Gales halt the search for the ferry",
                "Search resumes at dawn",
                false,
            ),
            (
                "Magnitude 7.1 quake hits Brenno",
                "Magnitude 6.9 aftershock hits Brenno",
                true,
            ),
            (
                "Magnitude 7.1 quake hits Brenno",
                "Magnitude 5.2 quake hits Brenno",
                true,
            ),
            (
                "Magnitude 7.1 quake hits Brenno",
                "Survey puts the quake at 6.9",
                false,
            ),
        ] {
            assert_eq!(hinge(later).leaves(&hinge(earlier)), leaves, "{later}");
        }
    }

    #[test]
    fn an_ending_bears_on_the_words_around_it() {
        let ending = hinge(
            "After the quake, officials in the capital said that car factories resumed output.",
        );
        assert!(ending.ended_in(&hinge("Car factories halt output")) > 0.5);
        assert_eq!(ending.ended_in(&hinge("Quake shuts nuclear plant")), 0.0);
    }
}
