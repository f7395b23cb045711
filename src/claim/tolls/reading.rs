//! The three ways in which a number can count casualties.

use super::{Casualty, Mention, Scope, Toll, context::Sentence, words::*};
use crate::claim::{numbers::Number, tokens::DAYS};

/// The most words that may name who is counted, as in "four young U.S. citizens".
const LONGEST_GROUP: usize = 4;
/// The most tokens in an aside such as ", including two children,".
const LONGEST_ASIDE: usize = 12;
/// The most tokens between "toll" and its level.
const TOLL_REACH: usize = 24;

/// One way to read a number as a toll.
pub(super) struct Reading {
    kind: Casualty,
    group: Option<usize>,
    /// Where "toll" or its like stands, if the number is its level.
    pub toll_word: Option<usize>,
    /// The token after the last that was read.
    pub end: usize,
}

impl Sentence<'_> {
    pub fn mention(&self, number: &Number) -> Option<Mention> {
        if !self.could_count_people(number) {
            return None;
        }
        let stated = self
            .before_state(number)
            .or_else(|| self.after_verb(number));
        let reading = match (stated, self.level_of_toll(number)) {
            // "the toll stands at 91 dead"
            (Some(stated), Some(level)) if stated.kind == level.kind && stated.group.is_none() => {
                Some(Reading {
                    toll_word: level.toll_word,
                    ..stated
                })
            }
            (stated, level) => stated.or(level),
        };
        let reading = reading.filter(|reading| !self.is_past(number, reading))?;
        let is_addition = matches!(
            self.before(number.tokens.start),
            "another" | "further" | "including"
        ) || matches!(
            self.word(number.tokens.end),
            "more" | "new" | "additional" | "of"
        );
        let scope = match reading.toll_word {
            Some(_) => Scope::Overall,
            None if reading.group.is_some() || is_addition && !number.vague => Scope::Part,
            None => Scope::Plain,
        };
        let toll = Toll {
            kind: reading.kind,
            count: number.value as u32,
            hedge: self.hedge(number, &reading),
            scope,
            lowered: reading
                .toll_word
                .is_some_and(|at| self.is_lowered(number, at)),
        };
        Some(Mention {
            toll,
            number: number.clone(),
            group: reading.group,
        })
    }

    /// "40 people, most of them children, were killed"
    fn before_state(&self, number: &Number) -> Option<Reading> {
        let (group, named) = self.group(number)?;
        let linking = self.skip_aside(named, named > number.tokens.end);
        let at = (linking..).find(|&at| !LINKING.has(self.word(at)))?;
        let word = self.word(at);
        let kind = state(word)?;
        let object = (at + 1..).find(|&at| !BEFORE_A_COUNT.has(self.word(at)))?;
        let has_object = self.starts_a_number(object)
            || matches!(self.word(at + 1), "a" | "the" | "people" | "themselves");
        // "Two gunmen killed six" counts the killers.
        let acts = verb(word).is_some()
            && group.is_some()
            && has_object
            && !self.any(linking..at, &PASSIVE);
        let misleads = match word {
            "lives" => !self.any(0..self.tokens.len(), &LOSING),
            "death" => !matches!(
                self.word(at + 1),
                "" | "." | "," | "and" | "in" | "was" | "has"
            ),
            _ => false,
        };
        // In "kills 12 injured 30", the verb before the number has the claim to it.
        let claimed = at == number.tokens.end && self.verb_before(number).is_some();
        (!acts && !misleads && !claimed).then_some(Reading {
            kind,
            toll_word: None,
            group,
            end: at + 1,
        })
    }

    /// "killing at least 40", "the bodies of 40"
    fn after_verb(&self, number: &Number) -> Option<Reading> {
        let kind = self.verb_before(number)?;
        let (group, end) = self.group(number)?;
        Some(Reading {
            kind,
            toll_word: None,
            group,
            end,
        })
    }

    fn verb_before(&self, number: &Number) -> Option<Casualty> {
        let at = self.lead_word(number)?;
        let one_between = at + 2 == number.tokens.start;
        match (self.before(at), self.word(at)) {
            ("death" | "deaths" | "bodies" | "lives", "of") | ("shot", "dead") => {
                Some(Casualty::Dead)
            }
            _ if one_between && matches!(self.word(at + 1), "at" | "as" | "a" | "an" | "to") => {
                None
            }
            (_, word) => verb(word).filter(|_| !self.ends_a_report(at)),
        }
    }

    /// Whether the word at `at` belongs to what precedes it, as in "20 killed 195 injured".
    fn ends_a_report(&self, at: usize) -> bool {
        let counts = |number: &Number| {
            number.tokens.end == at
                && self.could_count_people(number)
                && !self.before(number.tokens.start).starts_with("kill")
        };
        state(self.word(at)).is_some()
            && (PASSIVE.has(self.before(at)) || self.numbers.iter().any(counts))
    }

    /// "the toll from the floods rose to 40", "the number of injured is 40"
    fn level_of_toll(&self, number: &Number) -> Option<Reading> {
        let start = number.tokens.start;
        let (at, kind) = (start.saturating_sub(TOLL_REACH)..start)
            .rev()
            .find_map(|at| Some((at, self.toll_word(at)?)))?;
        let is_level = |number: &Number| {
            TO_A_LEVEL.has(self.before(number.tokens.start)) && self.could_count_people(number)
        };
        let taken = self
            .numbers
            .iter()
            .any(|earlier| (at..start).contains(&earlier.tokens.start) && is_level(earlier));
        let of_the_living = self
            .lead_word(number)
            .is_some_and(|at| BEFALLING.has(self.word(at)));
        (is_level(number) && !taken && !of_the_living).then_some(Reading {
            kind,
            toll_word: Some(at),
            group: None,
            end: number.tokens.end,
        })
    }

    fn toll_word(&self, at: usize) -> Option<Casualty> {
        let named = || match self.before(at) {
            "injury" => Some(Casualty::Injured),
            "body" => Some(Casualty::Dead),
            word => state(word),
        };
        match (self.word(at), self.word(at + 1)) {
            ("toll", "road" | "roads" | "booth" | "plaza" | "free" | "-" | "on") => named(),
            ("toll", _) => named().or(Some(Casualty::Dead)),
            ("number" | "count" | "tally", "of") => {
                (at + 2..at + 6).find_map(|at| state(self.word(at)))
            }
            ("count" | "tally", _) => named(),
            ("deaths" | "fatalities" | "dead" | "missing" | "injured", next)
                if MOVING.has(next) =>
            {
                state(self.word(at))
            }
            _ => None,
        }
    }

    /// The last word that names who is counted, unless it is anyone, and where that phrase ends.
    /// Nothing, if they are not people.
    fn group(&self, number: &Number) -> Option<(Option<usize>, usize)> {
        let (mut group, mut words) = (None, 0);
        let mut at = number.tokens.end;
        if self.word(at) == "of" {
            at += 1 + usize::from(self.word(at + 1) == "the");
        }
        while let Some(token) = self.tokens.get(at).filter(|_| words < LONGEST_GROUP) {
            let word = &*token.word;
            let inside_a_word = group.is_some()
                && (word == "-" && self.touches(at) || word == "." && self.before(at).len() == 1);
            if !inside_a_word {
                let ends = ENDS_A_PHRASE.has(word)
                    || LINKING.has(word)
                    || state(word).or(verb(word)).is_some();
                if ends || !token.is_word() || self.starts_a_number(at) {
                    break;
                }
                if NOT_PEOPLE.has(word) {
                    return None;
                }
                if ANYONE.has(word) {
                    return Some((group, at + 1));
                }
                if !matches!(word, "more" | "new" | "additional" | "other") && !DAYS.has(word) {
                    group = Some(at);
                }
                words += 1;
            }
            at += 1;
        }
        Some((group, at))
    }

    /// Steps over ", including two children," or "in the north" to the verb.
    fn skip_aside(&self, at: usize, after_a_noun: bool) -> usize {
        let mut ahead = at + 1..at + LONGEST_ASIDE;
        let found = match self.word(at) {
            "," if OPENS_AN_ASIDE.has(self.word(at + 1)) => {
                ahead.find(|&at| self.word(at) == ",").map(|at| at + 1)
            }
            "in" | "on" | "from" | "at" | "across" | "including" if after_a_noun => ahead
                .take_while(|&next| !OPENS_A_CLAUSE.has(self.word(next)))
                .take_while(|&next| self.word(at) == "including" || !self.starts_a_number(next))
                .find(|&next| {
                    PASSIVE.has(self.word(next))
                        || matches!(self.word(next), "died" | "have" | "remain")
                }),
            _ => None,
        };
        found.unwrap_or(at)
    }
}
