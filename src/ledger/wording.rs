//! One way that a fact or a toll has been put, and whether its figures still hold.

use std::sync::Arc;

use super::{
    Quote, Totals, figures::Figures, marks::DOUBTED, phases::Phases, statement::Statement,
};
use crate::claim::{Casualty, Hedge, Quantity, Situations, Subject, Toll};

/// A wording of less merit is not fit to show.
pub(super) const LEAST_MERIT: f32 = 0.15;
/// "Hundreds" means up to this many times a hundred.
const VAGUENESS: u32 = 10;
/// A wording loses up to this share of its worth as its figures are overtaken, and past the second all of it.
const OVERTAKEN: f32 = 0.5;
const LEFT_BEHIND: f32 = 0.7;

pub(super) struct Wording {
    pub quote: Arc<Quote>,
    pub merit: f32,
    /// The toll that it gives, which may since have changed.
    pub tolls: Totals,
    /// How firmly it gives each of those counts, unless it only fears it.
    pub hedges: [Option<Hedge>; 3],
    /// The chance that it counts casualties by some other figure, or by one that could not be read.
    pub other_count: f32,
    /// The tolls past which it is out of date: what it gives as feared, the most that "dozens" can
    /// mean, or 0 if it speaks of the toll with no figure.
    bounds: Totals,
    pub quantities: Vec<Quantity>,
    pub under_way: Situations,
}

impl Wording {
    /// The merit that a statement's wording would have. A fact that has firmed up is no longer told as a rumour.
    pub fn merit_of(statement: &Statement<'_>) -> f32 {
        match statement.verdict.doubt >= DOUBTED {
            true => statement.merit() / 2.0,
            false => statement.merit(),
        }
    }

    /// `merit` is that of [`Self::merit_of`].
    pub fn new(statement: &Statement<'_>, merit: f32) -> Self {
        let (claim, tolls) = (&statement.sentence.claim, statement.tolls);
        let counts = claim.counts().iter();
        let bound = |kind| {
            let of_kind = |toll: &Toll| toll.kind == kind;
            let feared = (counts.clone().map(|count| count.toll).chain(claim.tolls()))
                .find(|toll| of_kind(toll) && toll.is_feared());
            let vague = (claim.tolls()).find(|toll| of_kind(toll) && toll.hedge == Hedge::Vague);
            let unstated = (kind == Casualty::Dead && claim.withholds_the_toll())
                || (kind != Casualty::Missing && claim.knows_of_no_casualties() && !tolls.any());
            (feared.map(|toll| toll.count))
                .or(vague.map(|toll| toll.count.saturating_mul(VAGUENESS)))
                .or(unstated.then_some(0))
        };
        let others = counts
            .clone()
            .filter(|count| tolls.get(count.toll.kind) != Some(count.toll.count));
        let is_unread = claim.counts().is_empty() && claim.values().next().is_some();
        let unread = f32::from(is_unread) * claim.gist().is_about(&[Subject::Toll]);
        let hedge = |kind| {
            let mut given = counts.clone().map(|count| count.toll);
            given
                .find(|toll| toll.kind == kind && Some(toll.count) == tolls.get(kind))
                .filter(|toll| !toll.is_feared())
                .map(|toll| toll.hedge)
        };
        Self {
            hedges: Casualty::ALL.map(hedge),
            quote: statement.quote(),
            merit,
            tolls,
            other_count: others.map(|count| count.chance).fold(unread, f32::max),
            bounds: Totals(Casualty::ALL.map(bound)),
            quantities: claim.quantities().to_vec(),
            under_way: claim.gist().phase.under_way,
        }
    }

    /// The share of its worth that is left now that later reports have given other `figures`.
    pub fn currency(&self, figures: &Figures) -> f32 {
        let overtaken = figures.overtaken(&self.quantities);
        (1.0 - OVERTAKEN * overtaken) * f32::from(overtaken < LEFT_BEHIND)
    }

    /// The chance that it tells of a situation that has since ended.
    pub fn has_ended(&self, phases: &Phases) -> f32 {
        phases.ended(self.under_way, self.quote.time)
    }

    /// Whether these tolls have passed one of its counts, exact or vague.
    pub fn is_outgrown(&self, totals: Totals) -> bool {
        self.tolls.are_outgrown(totals) || self.bounds.are_outgrown(totals)
    }

    /// Whether all that is amiss with it is that the toll has risen since, or that some of its missing have been found.
    pub fn is_early(&self, totals: Totals) -> bool {
        let missing = self.tolls.get(Casualty::Missing);
        (self.tolls.are_outgrown(totals) || missing > totals.get(Casualty::Missing))
            && self.tolls.get(Casualty::Dead) <= totals.get(Casualty::Dead)
            && self.merit >= LEAST_MERIT
    }

    /// Whether it is fit to show beside these tolls.
    pub fn stands(&self, totals: Totals) -> bool {
        self.tolls.agree(totals) && !self.bounds.are_outgrown(totals) && self.merit >= LEAST_MERIT
    }
}
