//! What the words around a number say of it: whether it is a count at all, of whom, and how firm.

use super::toll::Hedge;
use crate::{
    claim::{numbers::Number, time},
    text::{Class::*, Tagged},
};

/// How far before a count a word of doubt still bears on it.
const DOUBT_REACH: usize = 6;
/// How far apart the words of "to 40 from 52" may stand.
const NEAR: usize = 3;
const LARGEST_COUNT: f64 = 1e8;
/// The most words that may name who is counted, as in "four young U.S. citizens".
const LONGEST_GROUP: usize = 4;

pub(in crate::claim) struct Context<'a> {
    pub words: &'a Tagged,
    pub numbers: &'a [Number],
}

impl Context<'_> {
    pub fn starts_a_number(&self, at: usize) -> bool {
        self.numbers.iter().any(|number| number.tokens.start == at)
    }

    /// The token before `number` and its bounds.
    pub fn lead_word(&self, number: &Number) -> Option<usize> {
        let words = self.words;
        (0..number.tokens.start).rfind(|&at| {
            !(words.is(at, BeforeACount) || words.is(at, TotalOf) || words.follows(at, TotalOf))
        })
    }

    /// Rules out fractions, prices, measures, dates, years, ages, and the 900 of "none of the 900".
    pub fn could_count_people(&self, number: &Number) -> bool {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let is_day = number.value <= 31.0 && (words.is(end, Month) || words.follows(start, Month));
        // A headline may end in its source, as in "toll rises to 30-police".
        let is_compound = words.is(end, Hyphen)
            && words.is(end, Joined)
            && words.is(end + 1, Joined)
            && !words.is(end + 2, End);
        let is_age = (words.follows(start, Comma)
            && (words.is(end, Pause) || words.is(end, End) && !words.has(TollWord)))
            || (start >= 2 && words.is(start - 2, NameAndAge))
            || self.is_listed_age(number)
            || (start >= 2 && words.is(start - 2, PersonOf));
        let is_in_a_name = start >= 2
            && words.is(start, Joined)
            && words.follows(start, Hyphen)
            && words.is(start - 1, Joined)
            && words.is(start - 2, Capital)
            && !words.is(start - 2, Slug)
            && words.is(start, Digits);
        // As the second in "none of the 90 passengers and 12 crew".
        let is_spared = |none: usize| {
            words.is(none, NoneOf)
                && words.any(none + 2..none + 4, Numeral)
                && !words.any(none..start, PastTense)
                && !words.any(none..start, Passive)
        };
        let is_spared =
            words.follows(start, And) && (start.saturating_sub(8)..start).any(is_spared);
        number.value.fract() == 0.0
            && !(is_in_a_name
                || is_spared
                || (words.is(end, CasualtyWord) && words.is(end + 1, Animals)))
            && (1.0..LARGEST_COUNT).contains(&number.value)
            && !(is_day || is_compound || is_age || time::is_year(words, start))
            && (!self.follows_none_of(number) || words.has(Survived))
            && !words.follows(start.saturating_sub(1), ParentOf)
            && !words.follows(start, NotACount)
            && !(start >= 2 && words.is(start - 2, AllBut))
            && !words.is(end, NotPeople)
            && !words.is(end, Killers)
            && !self.is_only_at_risk(number)
    }

    pub fn follows_none_of(&self, number: &Number) -> bool {
        let start = number.tokens.start;
        (self.words).any(start.saturating_sub(3)..start.saturating_sub(1), NoneOf)
    }

    /// The later figures of "aged 3, 5 and 7" and "aged 15 to 17".
    fn is_listed_age(&self, number: &Number) -> bool {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let is_listed = |at| words.is(at, Numeral) || words.is(at, Comma) || words.is(at, InARange);
        let counts_nobody = !words.is(end, Word) || words.is(end, EndsAGroup);
        let aged = (0..start)
            .rfind(|&at| !is_listed(at))
            .filter(|&at| words.is(at, Aged));
        // In "a man, aged 40, and 12 injured", the comma has closed the age.
        aged.is_some_and(|aged| {
            let is_last = words.follows(start, InARange) && !words.follows(start - 1, Comma);
            (is_last || (words.is(end, And) && words.is(end + 1, Numeral)))
                && counts_nobody
                && !(words.is(end, CasualtyWord) && words.any(0..aged, CasualtyWord))
        })
    }

    /// Whether it is a yearly figure, or counts those who might have died, or did only in a drill.
    pub fn is_of_no_event(&self, number: &Number) -> bool {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        // "It has gone on for decades and has killed 400" has one subject.
        let goes_on = |at: usize| words.is(at, And) && words.is(at + 1, Auxiliary);
        let is_own = |&at: &usize| {
            (goes_on(at) || !words.is(at, PartsAClause))
                && (!self.starts_a_number(at) || words.is(at + 1, Span))
        };
        let mut clause = (0..start)
            .rev()
            .take_while(is_own)
            .chain((end..words.len()).take_while(is_own));
        clause.any(|at| words.is(at, NoEvent))
    }

    /// The last word that names who is counted, unless it is anyone, and where that phrase ends.
    /// Nothing, if they are not people.
    pub fn group(&self, number: &Number) -> Option<(Option<usize>, usize)> {
        let (words, mut group, mut length, mut at) = (self.words, None, 0, number.tokens.end);
        if words.is(at, Of) {
            at += 1 + usize::from(words.is(at + 1, The));
        }
        while at < words.len() && length < LONGEST_GROUP {
            if group.is_none() || !words.follows(at, GoesOn) {
                if words.is(at, EndsAGroup) || !words.is(at, Word) || self.starts_a_number(at) {
                    break;
                } else if words.is(at, NotPeople) {
                    return None;
                } else if words.is(at, Anyone) {
                    return Some((group, at + 1));
                } else if !words.is(at, NotAGroup) {
                    group = Some(at);
                }
                length += 1;
            }
            at += 1;
        }
        Some((group, at))
    }

    /// Where the naming of those counted ends.
    pub fn named(&self, number: &Number) -> usize {
        self.group(number).map_or(number.tokens.end, |(_, end)| end)
    }

    /// The same, and the first word after it that tells of them.
    fn named_and_told(&self, number: &Number) -> (usize, usize) {
        let named = self.named(number);
        let told = (named..).find(|&at| !self.words.is(at, Linking));
        (named, told.unwrap_or(named))
    }

    /// "three Mexicans", "the British death toll rose to 30", "the number of Britons killed is 30"
    pub fn is_national(&self, number: &Number) -> bool {
        let (words, start, end) = (self.words, number.tokens.start, number.tokens.end);
        let names_a_toll = |at: usize| {
            words.is(at, Nationality)
                && (words.any(at + 1..at + 3, TollWord)
                    || (words.follows(at, Of) && words.is(at + 1, CasualtyWord)))
        };
        words.any(end..self.named(number), Nationality)
            || (0..start)
                .rev()
                .take_while(|&at| !self.starts_a_number(at))
                .any(names_a_toll)
    }

    /// "No signal from the missing plane", which does not say that nobody is missing.
    pub fn misses_only_a_thing(&self) -> bool {
        let words = self.words;
        let mut missing = words
            .places()
            .filter(|&at| words.is(at, Missing))
            .peekable();
        let describes = |at: usize| {
            words.is(at + 1, Word)
                && ![EndsAGroup, Anyone, Stop, Temporal]
                    .into_iter()
                    .any(|class| words.is(at + 1, class))
                && !words.follows(at, Linking)
        };
        missing.peek().is_some() && missing.all(describes) && !words.has(Found)
    }

    /// "60 people are dead or missing", "killed and wounded 300", "52 casualties"
    pub fn is_lumped(&self, number: &Number) -> bool {
        let words = self.words;
        let (_, told) = self.named_and_told(number);
        let has_its_own = |at: usize| {
            (at..)
                .find(|&at| !words.is(at, BeforeACount))
                .is_some_and(|at| self.starts_a_number(at))
        };
        (number.value > 1.0 && words.is(number.tokens.end, Casualties))
            || (words.is(told, Lumped) && !has_its_own(told + 3))
            || self.lead_word(number).is_some_and(|at| {
                let verb = at.wrapping_sub(2);
                words.is(verb, Lumped)
                    && !words.follows(verb, Passive)
                    && !words.any(verb.saturating_sub(2)..verb, Numeral)
            })
    }

    /// Whether what is said of those counted is no harm, as in "300 homeless", or only nearly was,
    /// or is something that they did.
    pub fn is_spared(&self, number: &Number) -> bool {
        let words = self.words;
        let (named, told) = self.named_and_told(number);
        // "Displaced" in "52 displaced people" only names them, and "kidnapped and killed" goes on.
        let tells = |at: usize| {
            words.is(at, Spared)
                && (!words.is(at + 1, Word) || words.is(at + 1, EndsAGroup))
                && !(words.is(at + 1, And) && words.is(at + 2, OfCasualties))
        };
        let is_a_near_miss = |at: usize| words.follows(at, Almost) && words.is(at, CasualtyWord);
        // "Coastguards rescued 58 people"
        let is_done_to = |at: usize| {
            words.is(at, Spared)
                && words.is(at, PastTense)
                && !words.any(at..told + 1, OfCasualties)
                && !words.follows(at, Linking)
        };
        // "500 mourners attended the funeral", "200 people lost their homes", "six children lost their father"
        let acts = |verb: usize| {
            verb >= number.tokens.end
                && words.is(verb, PastTense)
                && !words.is(verb, OfCasualties)
                && !words.is(verb, Linking)
                && words.is(verb + 1, Object)
        };
        let loses_a_thing = told > named
            && (words.is(told, NotPeople) || words.is(told, Kin))
            && words.any(named..told, Losing);
        tells(told)
            || acts(named)
            || acts(named - 1)
            || loses_a_thing
            || (named > number.tokens.end && tells(named - 1))
            || self
                .lead_word(number)
                .is_some_and(|at| is_a_near_miss(at) || is_done_to(at))
    }

    /// The hedge on a count whose phrase runs to `end`, and that may be the level of a `toll_word`.
    pub fn hedge(&self, number: &Number, toll_word: Option<usize>, end: usize) -> Hedge {
        let (words, start) = (self.words, number.tokens.start);
        let forecast = match toll_word {
            Some(at) => words.any(at..start, Forecasting),
            None => (start..end)
                .chain(self.lead_word(number))
                .any(|at| words.follows(at, WillDie)),
        };
        let reach = start.saturating_sub(DOUBT_REACH);
        let clause = (reach..start).rfind(|&at| words.is(at, EndsADoubt));
        let bounded = start - usize::from(toll_word.is_none() && words.follows(start, EndsABound));
        match () {
            () if number.vague => Hedge::Vague,
            () if forecast => Hedge::Forecast,
            () if words.any(clause.unwrap_or(reach)..end, Doubting) => Hedge::Feared,
            () if self.is_in_a_range(number) => Hedge::About,
            () if words.follows(bounded, AtLeast) || words.any(number.tokens.clone(), OrMore) => {
                Hedge::AtLeast
            }
            () if words.follows(bounded, About) => Hedge::About,
            () => Hedge::Stated,
        }
    }

    /// Either figure of "between 30 and 40" or "30 to 40", and neither of "from 30 to 40".
    fn is_in_a_range(&self, number: &Number) -> bool {
        let words = self.words;
        let is_its_range = |[low, high]: &[Number; 2]| {
            let (start, link) = (low.tokens.start, low.tokens.end);
            let is_joined = match words.follows(start, Between) {
                true => words.is(link, And),
                false => {
                    words.is(link, SpansARange)
                        && !words.follows(start, From)
                        && !words.follows(start, Comma)
                }
            };
            (low == number || high == number)
                && high.tokens.start == link + 1
                && is_joined
                && low.value < high.value
                && high.value <= 2.0 * low.value
                && !words.any(start.saturating_sub(NEAR)..start, Rising)
        };
        self.numbers.array_windows().any(is_its_range)
    }

    /// Whether it counts only those since the last figure, as "six more" does.
    pub fn is_further(&self, number: &Number) -> bool {
        self.words.follows(number.tokens.start, Further) || self.words.is(number.tokens.end, Extra)
    }

    /// The hedge on a count that the grammar has not read, as in "up to 200 may be trapped".
    pub fn own_hedge(&self, number: &Number) -> Hedge {
        let (_, told) = self.named_and_told(number);
        self.hedge(number, None, told)
    }

    /// "revised down to 40", "to 40 from 52"
    pub fn is_lowered(&self, number: &Number, toll_word: usize) -> bool {
        let start = number.tokens.start;
        let lowers = |at: usize| self.words.any(at.saturating_sub(NEAR)..at, Lowering);
        lowers(toll_word) || lowers(start) || self.was_higher(number)
    }

    /// The 52 of "from 52 to 40", and not that of "from 52 to 60".
    pub fn is_lowered_from(&self, number: &Number) -> bool {
        let is_next = |other: &Number| {
            other.tokens.start == number.tokens.end + 1 && other.value < number.value
        };
        self.words.follows(number.tokens.start, From)
            && self.words.is(number.tokens.end, EndsABound)
            && self.numbers.iter().any(is_next)
    }

    /// "to 40 from 52"
    pub fn was_higher(&self, number: &Number) -> bool {
        self.numbers.iter().any(|other| {
            self.words.follows(other.tokens.start, From)
                && other.value > number.value
                && other.tokens.start.abs_diff(number.tokens.start) <= NEAR
                && self.could_count_people(other)
        })
    }
}
