//! Which situations have ended. A report of one under way, such as "negotiators are at the scene",
//! is then out of date, though it has no word in common with the report of the end.

use super::{marks::DOUBTED, statement::Statement};
use crate::{
    claim::{Situation, Situations},
    stream::Time,
};

/// From this chance a report is taken to end a situation.
const ENDS: f32 = 0.4;

/// For each of [`Situation::ALL`], the time of the latest report of its end.
#[derive(Default)]
pub(super) struct Phases([Option<Time>; Situation::ALL.len()]);

impl Phases {
    pub fn note(&mut self, statement: &Statement<'_>) {
        let (claim, verdict) = (&statement.sentence.claim, statement.verdict);
        for (end, over) in self.0.iter_mut().zip(claim.gist().phase.over) {
            if over * verdict.on_story >= ENDS && verdict.doubt < DOUBTED && claim.past().is_none()
            {
                *end = Some(statement.now);
            }
        }
    }

    /// The chance that what was told as `under_way` at a `time` has ended.
    pub fn ended(&self, under_way: Situations, time: Time) -> f32 {
        let has_ended = |(end, _): &(&Option<Time>, f32)| end.is_some_and(|end| time <= end);
        let ended = self.0.iter().zip(under_way).filter(has_ended);
        ended.map(|(_, chance)| chance).sum()
    }
}
