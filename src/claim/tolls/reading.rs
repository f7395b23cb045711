//! Reads each number in three ways, and the first that fits wins: before its casualty word
//! ("40 people were killed"), after it ("kills 40"), or as the level of a toll ("toll rises to 40").

use super::{
    context::Context,
    headline::AGE_ASIDE,
    toll::{Casualty, Scope, Toll},
};
use crate::{
    claim::{numbers::Number, time::Dates},
    text::{
        Class::{self, *},
        Tagged,
    },
};

/// More numbers than this make a table, not a report.
pub(super) const MOST_NUMBERS: usize = 40;
/// The most tokens in an aside such as ", including two children,".
const LONGEST_ASIDE: usize = 12;
/// The tokens in "78-year-old".
pub(super) const YEARS_OLD: usize = 5;
/// The most tokens in ", has since risen to about".
const LONGEST_MOVE: usize = 6;
/// The most tokens between "toll" and its level.
const TOLL_REACH: usize = 24;

/// For each of [`Casualty::ALL`], the words that follow a count, lead to one, and name a toll.
const STATES: &[Class] = &[Dead, Injured, Missing];
const VERBS: &[Class] = &[Kills, Injures];
const NAMES: &[Class] = &[OfTheDead, OfTheInjured, Missing];

/// A toll and where its sentence gives it.
pub(in crate::claim) struct Mention {
    pub toll: Toll,
    /// The first token of its number.
    pub start: usize,
    /// The token that names the group counted, such as "soldiers".
    pub group: Option<usize>,
}

/// One way to read a number as a toll: its kind, its group, and the token after the last read.
type Reading = (Casualty, Option<usize>, usize);

pub(in crate::claim) fn mentions(
    words: &Tagged,
    numbers: &[Number],
    dates: &Dates,
) -> Vec<Mention> {
    let numbers = &numbers[..numbers.len().min(MOST_NUMBERS)];
    let context = Context { words, numbers };
    let counts = numbers
        .iter()
        .filter(|number| context.could_count_people(number));
    let mut mentions: Vec<_> = counts
        .filter_map(|number| context.mention(number, dates))
        .collect();
    // The missing are found, so a tally of the whole event may lower their count without saying so.
    let is_tally = mentions.len() > 1 || words.has(Remaining);
    for Mention { toll, .. } in &mut mentions {
        toll.lowered |= toll.kind == Casualty::Missing
            && (toll.scope == Scope::Overall || is_tally && toll.scope == Scope::Plain);
    }
    mentions
}

impl Context<'_> {
    fn mention(&self, number: &Number, dates: &Dates) -> Option<Mention> {
        let (words, start) = (self.words, number.tokens.start);
        let among = self.at_risk_with(number);
        let dies = among
            .map(|all| self.named(all))
            .filter(|&end| self.dies_later(end));
        let bodies = || {
            self.after_verb(number)
                .filter(|_| self.follows_bodies(number))
        };
        let stated = (dies.map(|end| (Casualty::Dead, None, end)))
            .or_else(bodies)
            .or_else(|| self.before_state(among.unwrap_or(number)))
            .or_else(|| self.after_verb(number));
        let level = self.level_of_toll(number);
        let (kind, group, end) =
            stated.or(level.map(|(_, kind)| (kind, None, number.tokens.end)))?;
        // It may be both, as in "the toll stands at 91 dead".
        let toll_word = level
            .filter(|level| level.1 == kind && group.is_none())
            .map(|(at, _)| at);
        let is_addition = words.follows(start, Another) || words.is(number.tokens.end, More);
        let toll = Toll {
            kind,
            count: number.value as u32,
            hedge: self.hedge(number, toll_word, end),
            scope: match toll_word {
                Some(_) => Scope::Overall,
                None if group.is_some() || is_addition && !number.vague => Scope::Part,
                None => Scope::Plain,
            },
            lowered: toll_word.is_some_and(|at| self.is_lowered(number, at)),
        };
        (!dates.is_history(words, start..end)).then_some(Mention { toll, start, group })
    }

    /// What befell the one person of "a guard was killed" or "injuring a shopkeeper".
    pub(super) fn lone_victim(&self, article: &Number) -> Option<Casualty> {
        let (words, start) = (self.words, article.tokens.start);
        let Some(named) = self.one_person(start) else {
            return self.bare_victim(start);
        };
        let opens_a_clause = self.lead_word(article).is_none_or(|at| {
            !words.is(at, Word) || words.is(at, OpensAClause) || words.is(at, Saying)
        });
        // "A fire killed several" has no victim for its subject.
        let suffers = |&(.., end): &Reading| opens_a_clause && words.any(named..end, AfterAPlace);
        let is_sole_object = !words.follows(start, Of) && !words.is(named, Comma);
        let stated = (self.before_state(article))
            .or_else(|| self.state_from(article, None, named))
            .filter(suffers);
        (stated.map(|(kind, ..)| kind)).or(self.verb_before(article).filter(|_| is_sole_object))
    }

    /// The token after "a guard" or "a man of 81", if that starts at `start`.
    pub(super) fn one_person(&self, start: usize) -> Option<usize> {
        let words = self.words;
        let end = start + 1 + YEARS_OLD * usize::from(words.is(start + 1, YearsOld));
        let article = words.is(start, Indefinite).then_some(Number {
            value: 1.0,
            tokens: start..end,
            vague: false,
        })?;
        let (_, named) = self.group(&article)?;
        let age = (end..=named).find(|&at| words.is(at, PersonOf) && words.is(at + 2, Digits));
        (named > end && !words.any(end..named + 1, Collective)).then(|| {
            age.map_or(
                named + AGE_ASIDE * usize::from(words.is(named, AgeAside)),
                |at| at + 3,
            )
        })
    }

    pub(super) fn kind(&self, at: usize, classes: &[Class]) -> Option<Casualty> {
        let place = classes.iter().position(|&class| self.words.is(at, class));
        let kind = place.map(|place| Casualty::ALL[place]);
        kind.or(self.words.is(at, Murdered).then_some(Casualty::Dead))
    }

    /// "40 people, most of them children, were killed"
    fn before_state(&self, number: &Number) -> Option<Reading> {
        let (group, named) = self.group(number)?;
        let linking = self.skip_aside(named, named > number.tokens.end);
        self.state_from(number, group, linking)
            .or_else(|| self.state_from(number, group, self.distant_verb(number)?))
    }

    /// The same, given where the words that lead to the state begin.
    pub(super) fn state_from(
        &self,
        number: &Number,
        group: Option<usize>,
        linking: usize,
    ) -> Option<Reading> {
        let words = self.words;
        let is_told =
            |at: usize| !words.is(at, Linking) || words.is(at, PutToDeath) || words.is(at, AndThen);
        let mut at = (linking..).find(|&at| is_told(at))?;
        if words.is(at, AndThen)
            && words.any(linking..at, Passive)
            && self.kind(at, STATES).is_none()
        {
            at = (at..).find(|&at| words.follows(at, And))?;
        }
        if words.is(at, PutToDeath) {
            return Some((Casualty::Dead, group, at + 3));
        }
        if words.is(at, Fatally) {
            let is_suffered = words.any(linking..at, Passive) || words.is(at + 2, AfterAFate);
            return is_suffered.then_some((Casualty::Dead, group, at + 2));
        }
        if let Some(end) = self.found_dead(number, at) {
            return Some((Casualty::Dead, group, end));
        }
        let kind = self.kind(at, STATES)?;
        let object = (at + 1..).find(|&at| !words.is(at, BeforeACount))?;
        // "Two gunmen killed six" counts the killers.
        let acts = self.kind(at, VERBS).is_some()
            && group.is_some()
            && (self.starts_a_number(object) || words.is(at + 1, Object))
            && !words.any(linking..at, Passive);
        let misleads = words.is(at, NotADeath) || (words.is(at, Lives) && !words.has(Losing));
        // In "kills 12 injured 30", the verb before the number has the claim to it.
        let claimed = at == number.tokens.end && self.verb_before(number).is_some();
        (!acts && !misleads && !claimed).then_some((kind, group, at + 1))
    }

    /// The end of "five missing climbers found dead", given the place of "missing". It does not go for "two of the five".
    fn found_dead(&self, number: &Number, missing: usize) -> Option<usize> {
        let (words, start) = (self.words, number.tokens.start);
        if !words.is(missing, Missing) || words.any(start.saturating_sub(2)..start, Of) {
            return None;
        }
        let mut clause = self
            .rest_of_the_subject(missing + 1)
            .filter(|_| !words.any(start..missing, Passive));
        clause.find(|&at| words.is(at, FoundDead)).map(|at| at + 2)
    }

    /// "The bodies of six", "the remains of the last six"
    pub(super) fn follows_bodies(&self, number: &Number) -> bool {
        let words = self.words;
        let is_passed = |at: usize| {
            words.is(at, BeforeACount) || words.is(at, The) || words.follows(at, TheLast)
        };
        let of = (0..number.tokens.start).rfind(|&at| !is_passed(at));
        of.is_some_and(|at| words.follows(at, BodiesOf))
    }

    /// "killing at least 40", "the bodies of 40"
    fn after_verb(&self, number: &Number) -> Option<Reading> {
        let (words, (group, end)) = (self.words, self.group(number)?);
        // In "killed 300 cattle and two people", the verb reaches past the animals.
        let and = self.lead_word(number).filter(|&at| {
            words.is(at, And) && words.follows(at, Animals) && words.is(end, EndsAnObject)
        });
        let is_a_herd = |other: &&Number| {
            and.is_some_and(|and| (1..=2).contains(&and.saturating_sub(other.tokens.end)))
        };
        let first = self.numbers.iter().find(is_a_herd).unwrap_or(number);
        Some((self.verb_before(first)?, group, end))
    }

    pub(super) fn verb_before(&self, number: &Number) -> Option<Casualty> {
        let at = self.lead_word(number)?;
        if self.follows_bodies(number) || self.words.follows(at, Fatally) {
            return Some(Casualty::Dead);
        }
        let is_cut_off = at + 2 == number.tokens.start && self.words.is(at + 1, NotBeforeACount);
        self.kind(at, VERBS)
            .filter(|_| !is_cut_off && !self.words.follows(at, Almost) && !self.ends_a_report(at))
    }

    /// Whether the word at `at` belongs to what precedes it, as in "20 killed 195 injured".
    fn ends_a_report(&self, at: usize) -> bool {
        let counts = |number: &Number| {
            number.tokens.end == at
                && self.could_count_people(number)
                && !self.words.follows(number.tokens.start, Kills)
        };
        self.kind(at, STATES).is_some()
            && (self.words.follows(at, Passive) || self.numbers.iter().any(counts))
    }

    /// "the toll from the floods rose to 40": where "toll" or its like stands, and its kind.
    fn level_of_toll(&self, number: &Number) -> Option<(usize, Casualty)> {
        let (words, start) = (self.words, number.tokens.start);
        let is_level = |number: &Number| {
            words.follows(number.tokens.start, ToALevel) && self.could_count_people(number)
        };
        let mut before = (start.saturating_sub(TOLL_REACH)..start).rev();
        let (at, kind) =
            is_level(number).then(|| before.find_map(|at| Some((at, self.toll_word(at)?))))??;
        // "The toll, which stood at 31, has since risen to 44" has no new subject.
        let goes_on = words.any(start.saturating_sub(LONGEST_MOVE)..start, MovesOn);
        let takes_it = |earlier: &Number| {
            (at..start).contains(&earlier.tokens.start) && is_level(earlier) && !goes_on
        };
        let of_the_living = self
            .lead_word(number)
            .is_some_and(|at| words.is(at, Befalling));
        (!self.numbers.iter().any(takes_it) && !of_the_living).then_some((at, kind))
    }

    fn toll_word(&self, at: usize) -> Option<Casualty> {
        let named = || self.kind(at.checked_sub(1)?, NAMES);
        match |class| self.words.is(at, class) {
            is if is(TallyOf) => (at + 2..at + 6).find_map(|at| self.kind(at, STATES)),
            is if is(Tally) => named(),
            is if is(TollWord) => named().or(Some(Casualty::Dead)),
            is => self.kind(at, STATES).filter(|_| is(MovingToll)),
        }
    }

    /// Steps over ", including two children,", "in the north" or "who lived there" to the verb.
    pub(super) fn skip_aside(&self, at: usize, after_a_noun: bool) -> usize {
        let (words, mut ahead) = (self.words, at + 1..at + LONGEST_ASIDE);
        let found = if words.is(at, OpensAnAside) {
            ahead
                .find(|&next| words.is(next, Comma))
                .map(|next| next + 1)
        } else if words.is(at, Dash) {
            let close = ahead.skip(1).find(|&next| words.is(next, Dash));
            close.map(|close| close + 1 + usize::from(words.is(close + 1, Hyphen)))
        } else if after_a_noun && words.is(at, AndTheRest) {
            Some(at + 2)
        } else if after_a_noun && words.is(at, Relative) {
            // The clause has a verb of its own, and may not report another's.
            let is_own = |&next: &usize| {
                !words.is(next, OpensAClause)
                    && !words.is(next, Reporting)
                    && !self.starts_a_number(next)
            };
            (ahead.take_while(is_own).skip(1))
                .find(|&next| words.is(next, AfterAPlace) && !words.follows(next, Linking))
                .filter(|_| !(1..3).any(|step| self.kind(at + step, STATES).is_some()))
        } else {
            let opens_a_place =
                words.is(at, OpensAPlace) || words.is(at, Of) || words.follows(at, Of);
            ahead
                .take_while(|&next| after_a_noun && opens_a_place && !words.is(next, OpensAClause))
                .take_while(|&next| words.is(at, Including) || !self.starts_a_number(next))
                .find(|&next| words.is(next, AfterAPlace))
        };
        found.unwrap_or(at)
    }
}
