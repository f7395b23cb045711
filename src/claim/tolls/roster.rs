//! People who are named one by one, and so have no number: "the driver", "a woman and her two sons".

use std::ops::Range;

use super::{context::Context, headline::AGE_ASIDE, reading::YEARS_OLD, toll::Casualty};
use crate::{claim::numbers::Number, text::Class::*};

/// The most words in "elderly Belgian lorry driver", and in a name.
const LONGEST_NAMING: usize = 4;
const MOST_MEMBERS: usize = 6;
/// A longer text is no sentence, and is searched only this far.
const MOST_TOKENS: usize = 120;

pub(in crate::claim) struct Roster {
    /// How many they are, and their tokens.
    pub people: Number,
    /// What the grammar says befell them.
    pub fate: Option<Casualty>,
}

/// Those in one item of a list, and the token after it.
#[derive(Clone, Copy)]
struct Member {
    count: f64,
    end: usize,
    is_numbered: bool,
}

impl Context<'_> {
    /// The people who are the subject of a clause or the object of a casualty verb, but for lists of numbers alone.
    pub(super) fn rosters(&self) -> Vec<Roster> {
        let (mut found, mut at) = (Vec::new(), 0);
        while at < self.words.len().min(MOST_TOKENS) {
            let roster = self.roster(at);
            at = (roster.as_ref()).map_or(at + 1, |roster| roster.people.tokens.end);
            found.extend(roster);
        }
        found
    }

    fn roster(&self, start: usize) -> Option<Roster> {
        let words = self.words;
        let is_an_object = words.follows(start, Kills)
            || words.follows(start, Injures)
            || words.follows(start, Murdered);
        let is_a_subject = start == 0 || words.follows(start, BeforeASubject);
        if !is_an_object && !is_a_subject {
            return None;
        }
        let members = self.members(start)?;
        let (end, is_one) = (members.last()?.end, members.len() == 1);
        let people = Number {
            // "A father and husband was killed" is one man.
            value: match (!is_an_object && words.is(end, OfOne))
                || (members.len() == 2 && words.any(start..end, TwoRoles))
            {
                true => 1.0,
                false => members.iter().map(|member| member.count).sum(),
            },
            tokens: start..end,
            vague: false,
        };
        // With no article, one word is as often a verb or the start of a name.
        let is_bare = !words.is(start, Determiner) && !words.any(start..end, AgeAside);
        // "Three guests, two nurses and a doctor" spells out the first.
        let is_spelled_out = members.len() > 2 && 2.0 * members[0].count == people.value;
        if is_spelled_out || members.iter().all(|member| member.is_numbered) || (is_one && is_bare)
        {
            return None;
        }
        let fate = match is_an_object {
            // "Killed the mayor and three others were hurt" has two clauses.
            true if words.is(end, Linking) || words.is(end, PastTense) => return None,
            true if words.is(end, Word) && !words.is(end, AfterAnObject) => return None,
            true => Some(self.verb_before(&people)?),
            false => self.fate_of_a_subject(&people),
        };
        Some(Roster { people, fate })
    }

    /// The items of the list that starts here. One with no "and" is a single item, and what follows describes it.
    fn members(&self, start: usize) -> Option<Vec<Member>> {
        let (words, mut members) = (self.words, vec![self.member(start)?]);
        while members.len() < MOST_MEMBERS {
            let end = members.last()?.end;
            let and = end + usize::from(words.is(end, Comma));
            let (is_last, is_parted) = (words.is(and, And), and > end || words.follows(end, Comma));
            let Some(next) = (is_last || is_parted)
                .then(|| self.member(and + usize::from(is_last)))
                .flatten()
            else {
                break;
            };
            members.push(next);
            if is_last {
                return Some(members);
            }
        }
        members.truncate(1);
        Some(members)
    }

    fn member(&self, start: usize) -> Option<Member> {
        let words = self.words;
        let at = start + usize::from(words.is(start, Determiner));
        let member = |count, end, is_numbered| {
            let end = self.past_a_description(end);
            Some(Member {
                count,
                end,
                is_numbered,
            })
        };
        let counts = |number: &&Number| {
            number.tokens.start == at && !number.vague && self.could_count_people(number)
        };
        if let Some(number) = self.numbers.iter().find(counts) {
            let (_, end) = self
                .group(number)
                .filter(|(_, end)| *end > number.tokens.end)?;
            let end = end - usize::from(words.follows(end, PastTense));
            return member(number.value, end, true);
        }
        let named = at + YEARS_OLD * usize::from(words.is(at, YearsOld));
        let is_naming = |at: &usize| {
            words.is(*at, Word)
                && !words.is(*at, EndsAGroup)
                && !words.is(*at, Stop)
                && !words.is(*at, Numeral)
                && !words.is(*at, Ordinal)
        };
        let naming = (named..named + LONGEST_NAMING).take_while(is_naming);
        let is_a_person = |at: &usize| {
            (words.is(*at, Individual) || words.is(*at, Pair)) && !words.is_an_owner(*at)
        };
        match naming.filter(is_a_person).last() {
            Some(noun) if words.is(noun, Pair) => {
                member(2.0, noun + 1, false).filter(|_| !words.is(noun + 1, Of))
            }
            Some(noun) => member(1.0, self.name(noun + 1).end, false),
            None if words.is(start, Indefinite) && !words.is(at, Ordinal) => member(
                1.0,
                self.one_person(start).or((named > at).then_some(named))?,
                false,
            ),
            None => {
                let name = self.name(start);
                let is_a_person = (name.len() > 1 && words.is(name.end, AgeAside))
                    || (!name.is_empty() && words.is(name.end, AndOthers));
                member(1.0, is_a_person.then_some(name.end)?, false)
            }
        }
    }

    fn name(&self, start: usize) -> Range<usize> {
        let words = self.words;
        let is_part = |at: &usize| {
            words.is(*at, Capital)
                && !words.is(*at, EndsAGroup)
                && !words.is(*at, Stop)
                && !words.is(*at, Temporal)
        };
        start..start + (start..start + LONGEST_NAMING).take_while(is_part).count()
    }

    /// Steps over what only describes someone: ", 47, of Danby,", "in her 30s", "of the lorry", "to Ombra, Ana Roth".
    fn past_a_description(&self, mut at: usize) -> usize {
        let words = self.words;
        if words.is(at, Belonging) {
            let owner = at + 1 + usize::from(words.is(at + 1, Determiner));
            at = self.name(owner).end.max(owner + 1);
        } else if words.is(at, InTheirYears) {
            at += 3;
        }
        let name = self.name(at + 1);
        if words.is(at, Comma) && name.len() > 1 {
            at = name.end;
        }
        if words.is(at, AgeAside) {
            at += AGE_ASIDE;
            let home = self.name(at + 1);
            if words.is(at, Of) && words.is(home.end, Comma) {
                at = home.end + 1;
            }
        }
        let ages = at + usize::from(words.is(at, Comma));
        match words.is(ages, Aged) {
            true => self.past_the_ages(ages),
            false => at,
        }
    }

    fn fate_of_a_subject(&self, people: &Number) -> Option<Casualty> {
        let (words, end) = (self.words, people.tokens.end);
        if self.dies_later(end) {
            return Some(Casualty::Dead);
        }
        let verb = self.skip_aside(
            end + usize::from(words.is(end, Comma) && words.is(end + 1, AfterAPlace)),
            true,
        );
        let (kind, _, after) = self.state_from(people, None, verb)?;
        // "A soldier killed villagers" has no victim for its subject.
        (words.any(verb..after, AfterAPlace) || words.is(after, AfterAFate)).then_some(kind)
    }
}
