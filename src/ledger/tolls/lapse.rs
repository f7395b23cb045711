//! When a count lapses, because reports of the dead go on without it.
//!
//! The missing are found, alive or dead, and the news seldom says when the last one is. The injured
//! drop out of the headlines as the dead mount, and their first count is then far too low. If the death
//! toll that came with them proves far too high, they were most likely another event's.

use super::{Heard, OFFERED};
use crate::{
    claim::{Casualty, Toll},
    ledger::Totals,
    stream::Time,
};

const DAY: f64 = 86_400.0;
/// The missing lapse after this long, or after a day if the dead have since risen by one in so many of them.
const LONGEST: f64 = 3.0 * DAY;
const FOUND_DEAD: u32 = 2;
/// A count so small is put out by a single body, so it lapses as soon as the dead rise without it.
const FEW: u32 = 10;
/// The injured lapse once the dead are this many times both their count and the dead at its time.
pub(super) const OUTGROWN: u32 = 4;

/// The latest report of a count.
#[derive(Clone, Copy)]
struct LastWord {
    count: u32,
    /// The death toll at that time.
    dead: u32,
    time: Time,
    has_lapsed: bool,
}

impl LastWord {
    /// Whether the dead have since risen by this very count.
    fn are_all_dead(self, dead: u32) -> bool {
        self.count > 0 && dead.checked_sub(self.dead) == Some(self.count)
    }

    fn lapses(self, kind: Casualty, dead: u32, now: Time) -> bool {
        let are_found = dead.saturating_sub(self.dead) >= self.count.div_ceil(FOUND_DEAD);
        let allowed = match are_found {
            _ if self.are_all_dead(dead) || (self.count <= FEW && dead > self.dead) => 0.0,
            true => DAY,
            false => LONGEST,
        };
        match kind {
            Casualty::Dead => false,
            Casualty::Injured => {
                dead / OUTGROWN >= self.count.max(self.dead).max(1)
                    || (self.count == 0 && dead > self.dead)
                    || (dead > 0 && Toll::is_far_below(dead, self.dead))
            }
            Casualty::Missing => {
                self.count > 0 && dead > 0 && now.seconds_since(self.time) >= allowed
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Lapses([Option<LastWord>; 3]);

impl Lapses {
    /// Those of the `standing` counts that have not lapsed.
    pub fn spare(&self, standing: Totals) -> Totals {
        let has_lapsed = |kind: Casualty| self.0[kind as usize].is_some_and(|word| word.has_lapsed);
        Totals(Casualty::ALL.map(|kind| standing.get(kind).filter(|_| !has_lapsed(kind))))
    }

    /// How far `dead` is above the death toll at the last word of the injured.
    pub fn died_since_the_injured(&self, dead: Option<u32>) -> u32 {
        let then = self.0[Casualty::Injured as usize].map(|word| word.dead);
        dead.zip(then)
            .map_or(0, |(now, then)| now.saturating_sub(then))
    }

    /// Notes which of the `standing` counts an article's `figures` give, and which they pass over.
    pub fn note<'a>(
        &mut self,
        standing: Totals,
        figures: impl Iterator<Item = &'a Heard> + Clone,
        now: Time,
    ) {
        let gives = |kind| figures.clone().any(|heard| heard.renews(kind, standing));
        let dead = standing.get(Casualty::Dead).unwrap_or(0);
        for (kind, last) in Casualty::ALL.into_iter().zip(&mut self.0) {
            let is_stale = |word: &LastWord| {
                kind == Casualty::Missing
                    && word.has_lapsed
                    && word.are_all_dead(dead)
                    && !gives(Casualty::Dead)
            };
            match last {
                Some(word)
                    if (!gives(kind) || is_stale(word))
                        && Some(word.count) == standing.get(kind) =>
                {
                    // Those who die in hospital were not missing.
                    if kind == Casualty::Missing && figures.clone().any(|heard| heard.is_later) {
                        word.dead = dead;
                    }
                    word.has_lapsed |= gives(Casualty::Dead) && word.lapses(kind, dead, now);
                }
                _ => {
                    *last = standing.get(kind).map(|count| LastWord {
                        count,
                        dead,
                        time: now,
                        has_lapsed: false,
                    });
                }
            }
        }
    }
}

impl Heard {
    /// Whether it gives the standing count of this kind, in new words.
    pub(super) fn renews(&self, kind: Casualty, standing: Totals) -> bool {
        (self.toll.kind, Some(self.toll.count)) == (kind, standing.get(kind))
            && self.whole + self.part >= OFFERED
            && self.weight >= 1.0
    }
}
