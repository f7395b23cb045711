//! Whom each number of a sentence counts, and whether as the whole toll, by a classifier.
//!
//! It sees the words around the number and what the grammar of `reading` made of it.

use super::{
    antecedent::Antecedent,
    context::Context,
    name::Name,
    reading::Mention,
    roster::Roster,
    toll::{Casualty, Hedge, Scope, Toll},
};
use crate::{
    claim::{numbers::Number, time::Dates},
    text::{Class::*, Classifier, Tagged, likeliest, one_of},
};

const KINDS: [&str; 4] = ["d", "i", "m", "-"];
const ROLES: [&str; 5] = ["T", "P", "O", "F", "N"];
/// How many tokens to each side of a number are its neighbours.
pub(super) const NEAR: usize = 7;
/// A number that the grammar does not read as a count is passed over if it is less likely than this to be one.
const LEAST_UNREAD: f32 = 0.54;
const LEAST_UNREAD_MISSING: f32 = 0.6;
/// One that is called the toll, shares its casualty word with another number, is a lone victim or is plainly implied, is at least this likely.
const VOUCHED: f32 = 0.9;

/// A number of people, with the chance of each thing that it may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    pub toll: Toll,
    /// That it counts casualties of this kind at all.
    pub chance: f32,
    /// The whole toll. This and the next four add up to at most 1.
    pub whole: f32,
    pub part: f32,
    /// Another event's.
    pub other: f32,
    pub forecast: f32,
    /// Named only as denied or withdrawn.
    pub withdrawn: f32,
    /// It is said to have risen to this.
    pub rises: bool,
    /// It says nothing against a higher count, as "at least 40", "has risen to 40" and "40 bodies" do not.
    pub is_a_floor: bool,
    /// Its sentence tells of a revision upward, and so corrects no higher figure.
    pub is_raised: bool,
    /// It is given in place of an earlier figure, as in "police now say".
    pub is_restated: bool,
    /// The grammar reads it, and no word but a weekday dates it, denies it or sets it apart.
    pub is_bare: bool,
    /// It counts a named group, such as campers, and not just people.
    pub is_of_a_group: bool,
    /// It counts only those since the last figure.
    pub is_further: bool,
    /// Its sentence tells of a whole year, war or country.
    pub is_an_aggregate: bool,
    /// Its sentence speaks of "the toll" or "the crash".
    pub refers_back: bool,
    /// Its sentence says "in all" or the like.
    pub is_in_all: bool,
    /// It adds up a list.
    pub is_a_sum: bool,
    /// It counts some who died later.
    pub is_later: bool,
    /// It stands in a clause such as "days after a blast killed 19".
    pub is_recalled: bool,
    /// It counts one country's people.
    pub is_national: bool,
    /// A word denies it outright.
    pub is_denied: bool,
    /// It counts the missing, and says that they have all been found.
    pub are_found: bool,
    /// It counts the dead, and says that they had been missing.
    pub were_missing: bool,
    /// What it is said of, if it stands in a relative clause.
    pub antecedent: Option<Antecedent>,
    /// The place that it is given for, if any.
    pub place: Option<Name>,
    /// It is given on the word of a party to the event.
    pub is_partisan: bool,
}

/// A sentence whose numbers are to be read.
pub(in crate::claim) struct Counting<'a> {
    pub words: &'a Tagged,
    pub numbers: &'a [Number],
    pub mentions: &'a [Mention],
    pub dates: &'a Dates,
    pub rosters: Vec<Roster>,
}

impl<'a> Counting<'a> {
    pub fn new(
        words: &'a Tagged,
        numbers: &'a [Number],
        mentions: &'a [Mention],
        dates: &'a Dates,
    ) -> Self {
        Self {
            words,
            numbers,
            mentions,
            dates,
            rosters: Context { words, numbers }.rosters(),
        }
    }

    pub fn counts(&self, classifier: &Classifier) -> Vec<Count> {
        let count = |number: Number| {
            let log_odds: [f32; KINDS.len() + ROLES.len()] =
                classifier.log_odds(|note| self.clues(&number, note));
            let mut kinds: [f32; KINDS.len()] = one_of(&log_odds);
            let (read, framing) = (self.mention(&number), self.framing(&number));
            let vouched = match read {
                Some(toll) => (toll.scope == Scope::Overall
                    || (toll.kind == Casualty::Dead && self.context().were_missing(&number))
                    || self.context().at_risk_with(&number).is_some())
                .then_some(toll),
                None => self.partner(&number),
            };
            let lone = self.unnumbered_fate(&number);
            let implied = || read.is_none().then(|| self.context().implied(&number))?;
            let vouched = vouched.map(|toll| toll.kind).or(lone).or_else(implied);
            if let Some(kind) = vouched {
                kinds[kind as usize] = kinds[kind as usize].max(VOUCHED);
            }
            // Where the classifier doubts what the grammar reads, the grammar is right more often.
            if let Some(Toll { kind, .. }) = read {
                kinds[kind as usize] = f32::midpoint(kinds[kind as usize], 1.0);
            }
            let kind = vouched.map_or_else(
                || likeliest(&kinds[..Casualty::ALL.len()]),
                |kind| kind as usize,
            );
            let [whole, part, other, forecast, withdrawn] = match framing {
                Some(role) => ROLES.map(|own| f32::from(own == role)),
                None => one_of(&log_odds[KINDS.len()..]),
            };
            let start = number.tokens.start;
            let toll = Toll {
                kind: Casualty::ALL[kind],
                // "Two died and a third was hurt" has one injured.
                count: match kind != Casualty::Dead as usize && self.words.is(start, Ordinal) {
                    true => 1,
                    false => number.value as u32,
                },
                hedge: read.map_or_else(|| self.context().own_hedge(&number), |toll| toll.hedge),
                scope: match read {
                    _ if part > whole || self.lone_death() == Some(start) => Scope::Part,
                    Some(toll) if toll.scope == Scope::Overall => Scope::Overall,
                    _ => Scope::Plain,
                },
                lowered: read.is_some_and(|toll| toll.lowered)
                    || self.context().was_higher(&number),
            };
            let is_likely = read.is_some()
                || kinds[kind]
                    >= match toll.kind {
                        Casualty::Missing => LEAST_UNREAD_MISSING,
                        _ => LEAST_UNREAD,
                    };
            let rises = self.words.any(start.saturating_sub(NEAR)..start, Rising);
            let count = (is_likely && self.is_possible(&number, toll, whole)).then(|| Count {
                toll,
                chance: kinds[kind],
                whole,
                part,
                other,
                forecast,
                withdrawn: withdrawn * f32::from(framing.is_some() || !self.words.has(Disowning)),
                rises,
                is_a_floor: rises
                    || toll.hedge == Hedge::AtLeast
                    || (toll.kind == Casualty::Dead
                        && self
                            .words
                            .any(start.saturating_sub(3)..number.tokens.end + 2, Bodies)),
                is_restated: self.words.any(0..start, Restating),
                is_raised: self.words.has(Upward) && !self.words.has(Lowering),
                is_bare: (read.is_some() || lone.is_some())
                    && self.dates.are_of_this_week(self.words)
                    && framing.is_none(),
                is_denied: framing == Some("N"),
                are_found: toll.kind == Casualty::Missing && self.context().are_found(&number),
                is_of_a_group: read.is_some_and(|toll| toll.scope == Scope::Part),
                were_missing: toll.kind == Casualty::Dead && self.context().were_missing(&number),
                is_further: self.context().is_further(&number),
                is_an_aggregate: self.words.has(Aggregate),
                refers_back: self.context().refers_back(),
                is_in_all: self.words.has(InAll),
                is_a_sum: false,
                is_later: toll.kind == Casualty::Dead && self.words.has(LaterDeath),
                is_recalled: self.words.any(0..start, AfterAnother),
                is_national: self.context().is_national(&number),
                antecedent: self.context().antecedent(&number),
                place: self.context().place(&number),
                is_partisan: self.context().is_partisan(&number),
            })?;
            Some((number.tokens, count))
        };
        let mut found: Vec<_> = self.candidates().into_iter().filter_map(count).collect();
        found.sort_by_key(|(tokens, _)| tokens.start);
        let sums = Casualty::ALL.map(|kind| self.sum(&mut found, kind));
        found
            .into_iter()
            .map(|(_, count)| count)
            .chain(sums.into_iter().flatten())
            .collect()
    }

    pub(super) fn mention(&self, number: &Number) -> Option<Toll> {
        let found = (self.mentions.iter()).find(|mention| mention.start == number.tokens.start);
        found.map(|mention| mention.toll)
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context {
            words: self.words,
            numbers: self.numbers,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_classifier_gives_its_answers_in_this_order() {
        assert_eq!(
            Language::ENGLISH.counts().unwrap().outputs,
            [&KINDS[..], &ROLES].concat()
        );
    }
}
