//! Which numbers and words of a sentence may count casualties, and which cannot.

use super::{
    counts::Counting,
    reading::{MOST_NUMBERS, Mention},
    roster::Roster,
    toll::{Casualty, Scope, Toll},
};
use crate::{claim::numbers::Number, text::Class::*};

/// How far from "a", "no" or "third" a casualty word must be for it to count someone.
const IMPLIED_REACH: usize = 6;

impl Counting<'_> {
    /// Whole numbers, and the words that imply one: "no one", "a man", "a third victim".
    pub fn candidates(&self) -> Vec<Number> {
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
        for Roster { people, .. } in self.rosters.iter().filter(|roster| roster.fate.is_some()) {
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
            && self
                .rosters
                .iter()
                .all(|roster| roster.fate != Some(Casualty::Dead))
        {
            all.push(one(at));
        }
        all.truncate(MOST_NUMBERS);
        all
    }

    /// Where "he later died" or "was pronounced dead" starts, in a sentence that counts no other dead.
    pub(super) fn lone_death(&self) -> Option<usize> {
        let words = self.words;
        let counts_more = |mention: &Mention| mention.toll.kind == Casualty::Dead;
        let is_told = |at: &usize| words.is(*at, DiesAlone) && !words.any(0..*at, Negator);
        (words.has(DiesAlone) && !words.has(Animals) && !self.mentions.iter().any(counts_more))
            .then(|| words.places().find(is_told))?
    }

    /// What befell the person or the list of people that `number` stands for, if the grammar says.
    pub(super) fn unnumbered_fate(&self, number: &Number) -> Option<Casualty> {
        let start = number.tokens.start;
        let mut own = self
            .rosters
            .iter()
            .filter(|roster| roster.people.tokens.contains(&start));
        (own.find_map(|roster| roster.fate))
            .or_else(|| self.context().lone_victim(number))
            .or_else(|| (self.lone_death() == Some(start)).then_some(Casualty::Dead))
    }

    /// Whether `number` can be the `toll` that the classifier takes it for, with this chance of being the `whole`.
    pub(super) fn is_possible(&self, number: &Number, toll: Toll, whole: f32) -> bool {
        let (words, context, start) = (self.words, self.context(), number.tokens.start);
        let (is_read, is_missing) = (
            self.mention(number).is_some(),
            toll.kind == Casualty::Missing,
        );
        let is_possible = match toll.count {
            _ if words.is(start, Everyone) => is_missing && words.has(Sought) && words.has(Found),
            // "No truth in talk of 40 deaths" denies only that figure.
            0 if words.is(start, Denying) => self.numbers.is_empty(),
            0 if words.any(start..start + 2, QualifiedNone) => false,
            0 => !(is_missing && context.misses_only_a_thing()),
            _ if start >= 2 && words.is(start - 2, RisenFrom) => false,
            _ if is_read => true,
            _ => {
                !(context.is_spared(number)
                    || (whole > 0.5 && self.yields_to_the_toll(number, toll))
                    || self.only_counts_those_aboard(number))
            }
        };
        // "Divers searching for a missing boy have found a body" does not say that he is missing still.
        let is_sought_no_more = is_missing
            && words.has(DiesAlone)
            && context.were_missing(number)
            && !words.has(Remaining);
        let holds_the_dead =
            (toll.kind == Casualty::Dead || !is_read) && context.holds_the_dead(number);
        is_possible && !(context.is_lumped(number) || is_sought_no_more || holds_the_dead)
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
}
