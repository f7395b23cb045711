//! Whom each number of a sentence counts, and whether as the whole toll, by a classifier.
//!
//! It sees the words around the number and what the grammar of `reading` made of it.

use super::{
    antecedent::Antecedent,
    context::Context,
    name::Name,
    reading::{MOST_NUMBERS, Mention},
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
/// How far from "a", "no" or "third" a casualty word must be for it to count someone.
const IMPLIED_REACH: usize = 6;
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
    /// It counts only those since the last figure; it is a total for a year or a war; its sentence has no such figure, but a list.
    pub is_further: bool,
    pub is_an_aggregate: bool,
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
}

impl Counting<'_> {
    pub fn counts(&self, classifier: &Classifier) -> Vec<Count> {
        let rosters = self.context().rosters();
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
            let is_its_own = |roster: &&Roster| roster.people.tokens.contains(&number.tokens.start);
            let lone = (rosters
                .iter()
                .find(is_its_own)
                .and_then(|roster| roster.fate))
            .or_else(|| self.context().lone_victim(&number))
            .or_else(|| (self.lone_death() == Some(number.tokens.start)).then_some(Casualty::Dead));
            let implied = || read.is_none().then(|| self.context().implied(&number))?;
            if let Some(kind) = vouched.map(|toll| toll.kind).or(lone).or_else(implied) {
                kinds[kind as usize] = kinds[kind as usize].max(VOUCHED);
            }
            // Where the classifier doubts what the grammar reads, the grammar is right more often.
            if let Some(Toll { kind, .. }) = read {
                kinds[kind as usize] = f32::midpoint(kinds[kind as usize], 1.0);
            }
            let kind = likeliest(&kinds[..Casualty::ALL.len()]);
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
                    _ if part > whole => Scope::Part,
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
            let is_possible = match self.words.is(start, Everyone) {
                true => {
                    toll.kind == Casualty::Missing
                        && self.words.has(Sought)
                        && self.words.has(Found)
                }
                // "No truth in talk of 40 deaths" denies only that figure.
                false if toll.count == 0 && self.words.is(start, Denying) => {
                    self.numbers.is_empty()
                }
                false if toll.count == 0 && self.words.any(start..start + 2, QualifiedNone) => {
                    false
                }
                false if toll.count == 0 => {
                    toll.kind != Casualty::Missing || !self.context().misses_only_a_thing()
                }
                false => {
                    read.is_some()
                        || !(self.context().is_spared(&number)
                            || (whole > 0.5 && self.yields_to_the_toll(&number, toll))
                            || self.only_counts_those_aboard(&number))
                }
            };
            let is_possible = is_possible
                && !self.context().is_lumped(&number)
                // "Divers searching for a missing boy have found a body" does not say that he is missing still.
                && !(toll.kind == Casualty::Missing && self.words.has(DiesAlone) && self.context().were_missing(&number) && !self.words.has(Remaining))
                && !((toll.kind == Casualty::Dead || read.is_none()) && self.context().holds_the_dead(&number));
            let rises = self.words.any(start.saturating_sub(NEAR)..start, Rising);
            let count = (is_possible && is_likely).then(|| Count {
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
        let mut found: Vec<_> = self
            .candidates(&rosters)
            .into_iter()
            .filter_map(count)
            .collect();
        found.sort_by_key(|(tokens, _)| tokens.start);
        let sums = Casualty::ALL.map(|kind| self.sum(&mut found, kind, &rosters));
        found
            .into_iter()
            .map(|(_, count)| count)
            .chain(sums.into_iter().flatten())
            .collect()
    }

    /// Whether the sentence calls a lower figure the toll, as in "toll 98, grave fears for 226".
    fn yields_to_the_toll(&self, number: &Number, own: Toll) -> bool {
        let is_the_toll = |Mention { toll, .. }: &Mention| {
            (toll.kind, toll.scope) == (own.kind, Scope::Overall) && toll.count < own.count
        };
        !self.words.follows(number.tokens.start, ToALevel) && self.mentions.iter().any(is_the_toll)
    }

    /// The 231 of "of 231 on board, 44 are dead".
    fn only_counts_those_aboard(&self, number: &Number) -> bool {
        !self.mentions.is_empty() && self.context().counts_those_aboard(number)
    }

    /// The role that a denial or a word such as "separate" gives a count, whatever its other words.
    pub(super) fn framing(&self, number: &Number) -> Option<&'static str> {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        // The "in" of "no truth in" turns nothing.
        let is_bound =
            |at: usize| at >= 2 && words.is(at, LeadsToAPlace) && words.is(at - 2, Negator);
        let mut before = (0..start)
            .rev()
            .take_while(|&at| !words.is(at, Turn) || is_bound(at));
        let mut after = (end..words.len())
            .take_while(|&at| !words.is(at, Pause) && !self.context().starts_a_number(at));
        let is_feared = self.mention(number).is_some_and(Toll::is_feared);
        let is_denied = before.any(|at| words.is(at, Denying) && !words.is(at, Disowning))
            || after.any(|at| words.is(at, Verdict))
            || self.context().is_lowered_from(number)
            || (is_feared && self.context().turn_up(end));
        let is_apart = words.any(start.saturating_sub(2 * NEAR)..end + NEAR - 2, Apart)
            || words.opens_with(OtherStories)
            || (words.is(start, Ordinal) && words.has(Aggregate))
            || self.context().is_of_no_event(number)
            || self.context().is_of_a_forerunner(number);
        match () {
            () if number.value == 0.0 => None,
            () if is_denied => Some("N"),
            () => is_apart.then_some("O"),
        }
    }

    /// Whole numbers, and the words that imply one: "no one", "a man", "a third victim".
    pub fn candidates(&self, rosters: &[Roster]) -> Vec<Number> {
        let (words, context) = (self.words, self.context());
        let implied = |at: usize| {
            let near = at.saturating_sub(IMPLIED_REACH)..at + IMPLIED_REACH + 1;
            let is_free = |number: &Number| !number.tokens.contains(&at);
            let ordinal = words
                .word(at)
                .trim_end_matches(char::is_alphabetic)
                .parse()
                .ok()
                .filter(|_| words.is(at, OrdinalEnding));
            let is_one = words.is(at, OneMore) || context.bare_victim(at).is_some();
            let ordinal = ordinal.or(is_one.then_some(1));
            let number = ((words.is(at, ImpliesACount) || ordinal.is_some())
                && !words.is(at, NoWord)
                && self.numbers.iter().all(is_free))
            .then(|| Number {
                value: f64::from(ordinal.unwrap_or(words.value(at))),
                tokens: at..at + 1,
                vague: false,
            })?;
            let tells = |at: usize| words.is(at, OfCasualties) && !words.is(at, Sentencing);
            (near.into_iter().any(tells) || context.lone_victim(&number).is_some())
                .then_some(number)
        };
        let written = (self.numbers.iter()).filter(|number| {
            !number.vague && (number.value == 0.0 || context.could_count_people(number))
        });
        let mut all: Vec<_> = written
            .cloned()
            .chain(words.places().filter_map(implied))
            .collect();
        let one = |at: usize| Number {
            value: 1.0,
            tokens: at..at + 1,
            vague: false,
        };
        for Roster { people, .. } in rosters.iter().filter(|roster| roster.fate.is_some()) {
            if !all
                .iter()
                .any(|number| people.tokens.contains(&number.tokens.start))
            {
                all.push(one(people.tokens.start));
            }
        }
        let is_read = |number: &Number| context.lone_victim(number) == Some(Casualty::Dead);
        if let Some(at) = self.lone_death()
            && !all
                .iter()
                .any(|number| number.tokens.start == at || is_read(number))
            && rosters
                .iter()
                .all(|roster| roster.fate != Some(Casualty::Dead))
        {
            all.push(one(at));
        }
        all.truncate(MOST_NUMBERS);
        all
    }

    /// Where "he later died" or "was pronounced dead" starts, in a sentence that counts no other dead.
    fn lone_death(&self) -> Option<usize> {
        let words = self.words;
        let counts_more = |mention: &Mention| mention.toll.kind == Casualty::Dead;
        let is_told = |at: &usize| words.is(*at, DiesAlone) && !words.any(0..*at, Negator);
        (words.has(DiesAlone) && !self.mentions.iter().any(counts_more))
            .then(|| words.places().find(is_told))?
    }

    pub(super) fn mention(&self, number: &Number) -> Option<Toll> {
        let found = (self.mentions.iter()).find(|mention| mention.start == number.tokens.start);
        found.map(|mention| mention.toll)
    }

    pub fn context(&self) -> Context<'_> {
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
