//! What the other counts of an article say of one of them.

use super::{Heard, Lapses, OFFERED};
use crate::{
    claim::{Casualty, Toll},
    features::Candidate,
    ledger::Totals,
    stream::Time,
};

/// A smaller toll is too common to tell one event from another.
const TELLING: u32 = 3;

pub(super) struct Setting {
    /// Its article's ordinal, and its sentence's position.
    pub place: (usize, u32),
    pub now: Time,
    /// The death toll, or 0.
    pub dead: u32,
    /// How far that has risen since the injured were last counted.
    pub newly_dead: u32,
    /// Its article also gives the toll of its own kind, or one of another kind.
    pub article_has_both: bool,
    pub article_has_toll: bool,
    /// Its sentence gives the toll of another kind, or else a count of the dead that is not the toll.
    pub is_beside_the_toll: bool,
    pub is_beside_another: bool,
    /// That count is far below the toll, so the sentence is of one place or is out of date.
    pub is_beside_fewer_dead: bool,
    /// That count is above the toll and has not moved it, so the sentence may be of another event.
    pub is_beside_more_dead: bool,
}

impl Setting {
    pub fn new(
        heard: &Heard,
        place: (usize, u32),
        sentences: &[(&Candidate, Vec<Heard>)],
        (standing, lapses): (Totals, &Lapses),
        now: Time,
    ) -> Self {
        let kind = heard.toll.kind;
        let in_article = || sentences.iter().flat_map(|(_, counts)| counts);
        let own = sentences.iter().filter(|(own, _)| own.position == place.1);
        let mut in_sentence = own.flat_map(|(_, counts)| counts);
        let stands = |other: &Heard| standing.get(other.toll.kind) == Some(other.toll.count);
        // A count of the dead must stand on its own evidence.
        let vouches = |other: &Heard| {
            kind != Casualty::Dead
                && other.toll.kind != kind
                && other.toll.count >= TELLING
                && stands(other)
        };
        let is_another = |other: &Heard| other.toll.kind == Casualty::Dead && !stands(other);
        // With a greater count of the dead too, the sentence may tell of two events.
        let is_greater = |other: &Heard| {
            other.toll.kind == Casualty::Dead
                && Some(other.toll.count) > standing.get(Casualty::Dead)
        };
        let has_more_dead = in_sentence.clone().any(is_greater);
        let is_beside_the_toll = in_sentence.clone().any(vouches) && !has_more_dead;
        let dead = standing.get(Casualty::Dead).unwrap_or(0);
        let is_far_fewer = |other: &Heard| {
            other.toll.kind == Casualty::Dead
                && Toll::is_far_below(other.toll.count, dead)
                && !other.is_of_a_group
        };
        Self {
            place,
            now,
            dead,
            newly_dead: lapses.died_since_the_injured(standing.get(Casualty::Dead)),
            is_beside_more_dead: kind != Casualty::Dead && has_more_dead,
            is_beside_fewer_dead: !is_beside_the_toll && in_sentence.clone().any(is_far_fewer),
            article_has_both: in_article()
                .any(|other| other.toll.kind == kind && stands(other) && other.whole >= OFFERED),
            article_has_toll: in_article().any(vouches),
            is_beside_the_toll,
            is_beside_another: kind != Casualty::Dead
                && !is_beside_the_toll
                && in_sentence.any(is_another),
        }
    }
}
