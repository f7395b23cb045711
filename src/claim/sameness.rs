//! Whether two sentences bring the same news.
//!
//! [`Told`] asks it of a sentence and a whole feed, and [`Overlap`] of one pair, term by term.

use super::{Claim, fact::Fact, milestone::Milestone, term::Term, tolls::Toll};
use crate::text::vector::{Entry, Index};

/// Sentences whose vectors are more similar than this say the same.
const REWORDED: f32 = 0.5;

/// With this many terms in common, facts may also differ in their subject's wording.
const MANY_TERMS: usize = 5;

/// The news that a reader has had.
#[derive(Default)]
pub(crate) struct Told {
    vectors: Index,
    milestones: Vec<Milestone>,
    /// The years whose disasters have been recalled as background.
    recalled: Vec<i16>,
}

impl Told {
    pub fn add(&mut self, claim: &Claim, vector: &[Entry]) {
        self.vectors.push(vector);
        self.milestones.extend(claim.milestone());
        self.recalled.extend(claim.recalls());
    }

    /// The milestone that `claim` is the first to report, if any.
    pub fn new_milestone(&self, claim: &Claim) -> Option<Milestone> {
        claim
            .milestone()
            .filter(|milestone| !self.milestones.contains(milestone))
    }

    /// Whether `claim` rewords a sentence already told, or recalls the same old disaster.
    pub fn covers(&self, claim: &Claim, vector: &[Entry]) -> bool {
        let mut similarities = Vec::new();
        self.vectors.similarities(vector, &mut similarities);
        similarities.iter().any(|&similarity| similarity > REWORDED)
            || claim
                .recalls()
                .is_some_and(|year| self.recalled.contains(&year))
    }
}

/// How an earlier fact and a later one overlap.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a> {
    pub old: &'a Fact,
    pub new: &'a Fact,
    /// How many terms both have, only the old, and only the new.
    pub shared: usize,
    pub dropped: usize,
    pub added: usize,
}

impl<'a> Overlap<'a> {
    pub fn new(old: &'a Fact, new: &'a Fact) -> Self {
        let shared = old
            .terms
            .iter()
            .filter(|term| new.terms.contains(term))
            .count();
        let (dropped, added) = (old.terms.len() - shared, new.terms.len() - shared);
        Self {
            old,
            new,
            shared,
            dropped,
            added,
        }
    }

    /// How many terms gave way to others. A different fact has some; more detail has none.
    pub fn replaced(self) -> usize {
        self.dropped.min(self.added)
    }

    /// Whether they name different places, people, disasters or kinds of casualty.
    pub fn are_about_different_things(self) -> bool {
        let Self { old, new, .. } = self;
        let own = |listed: &[Term], other: &Fact| {
            listed
                .iter()
                .filter(|term| !other.terms.contains(term))
                .count()
        };
        let differ = |before: &[Term], after: &[Term]| own(before, new) > 0 && own(after, old) > 0;
        let disjoint = |before: &[Term], after: &[Term]| {
            differ(before, after) && own(before, new) == before.len()
        };
        old.is_history != new.is_history
            || differ(&old.places, &new.places)
            || disjoint(&old.names, &new.names) && !self.name_one_event()
            || disjoint(&old.causes, &new.causes)
            || !old.tolls.is_empty() && !new.tolls.is_empty() && self.tolls().is_none()
    }

    /// The earlier fact's first toll that the later one answers, and that answer.
    pub fn tolls(self) -> Option<(Toll, Toll)> {
        self.old.tolls.iter().find_map(|&(before, group)| {
            let answers = |(after, other): &&(Toll, Option<Term>)| {
                after.kind == before.kind && (group == *other || group.is_none() || other.is_none())
            };
            Some((before, self.new.tolls.iter().find(answers)?.0))
        })
    }

    /// Whether both report casualties of one kind of disaster, and have a name in common.
    pub fn name_one_event(self) -> bool {
        let Self { old, new, .. } = self;
        let kept = |term: &Term| old.terms.contains(term) && new.terms.contains(term);
        let mut named = [old, new]
            .into_iter()
            .flat_map(|side| side.places.iter().chain(&side.names));
        !old.tolls.is_empty() && old.causes.iter().any(kept) && named.any(kept)
    }

    /// Whether nearly everything agrees, as it must where only a figure changes.
    pub fn have_one_subject(self) -> bool {
        let same_start = self.old.terms.first() == self.new.terms.first();
        match self.replaced() {
            0 => self.dropped.max(self.added) <= 2 * self.shared,
            replaced => 2 * replaced < self.shared && (same_start || self.shared >= MANY_TERMS),
        }
    }
}
