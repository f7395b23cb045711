//! What the words around a number say of it: whether it is a count at all, how firm, and of when.

use std::ops::{Range, RangeInclusive};

use super::{Hedge, reading::Reading, words::*};
use crate::claim::{
    numbers::Number,
    tokens::{Token, WordSet, is_month, word_at, word_before},
};

/// How far before a count a word of doubt still bears on it.
const DOUBT_REACH: usize = 6;
/// How far apart the words of "since May 1934" or "to 40 from 52" may stand.
const NEAR: usize = 3;
const LARGEST_COUNT: f64 = 1e8;
const YEARS: RangeInclusive<i16> = 1800..=2099;

pub(super) struct Sentence<'s> {
    pub tokens: &'s [Token<'s>],
    pub numbers: &'s [Number],
    /// The year in which it was written, if known.
    pub year: Option<i16>,
}

impl Sentence<'_> {
    pub fn word(&self, index: usize) -> &str {
        word_at(self.tokens, index)
    }

    pub fn before(&self, index: usize) -> &str {
        word_before(self.tokens, index)
    }

    pub fn any(&self, mut range: Range<usize>, set: &WordSet) -> bool {
        range.any(|at| set.has(self.word(at)) && !is_month(self.tokens, at))
    }

    pub fn starts_a_number(&self, index: usize) -> bool {
        self.numbers
            .iter()
            .any(|number| number.tokens.start == index)
    }

    /// Whether no space stands before the token at `index`.
    pub fn touches(&self, index: usize) -> bool {
        let pair = self.tokens.get(index.saturating_sub(1)..=index);
        matches!(pair, Some([left, right]) if left.span.end == right.span.start)
    }

    /// The token before `number` and its bounds.
    pub fn lead_word(&self, number: &Number) -> Option<usize> {
        (0..number.tokens.start).rfind(|&at| !BEFORE_A_COUNT.has(self.word(at)))
    }

    /// Rules out fractions, prices, measures, dates, years and ages.
    pub fn could_count_people(&self, number: &Number) -> bool {
        let (start, end) = (number.tokens.start, number.tokens.end);
        let is_day = number.value <= 31.0
            && (is_month(self.tokens, end) || start > 0 && is_month(self.tokens, start - 1));
        let is_compound = self.word(end) == "-" && self.touches(end) && self.touches(end + 1);
        let is_age = self.before(start) == "," && self.word(end) == ",";
        number.value.fract() == 0.0
            && (1.0..LARGEST_COUNT).contains(&number.value)
            && !(is_day || is_compound || is_age)
            && !NOT_A_COUNT.has(self.before(start))
            && !NOT_PEOPLE.has(self.word(end))
            && self.year_at(start).is_none()
    }

    fn year_at(&self, index: usize) -> Option<i16> {
        let year = self
            .word(index)
            .parse()
            .ok()
            .filter(|year| YEARS.contains(year))?;
        let dated = matches!(
            self.before(index),
            "in" | "since" | "the" | "a" | "of" | "during" | "," | "("
        ) || index > 0 && is_month(self.tokens, index - 1);
        (dated && !ANYONE.has(self.word(index + 1))).then_some(year)
    }

    pub fn hedge(&self, number: &Number, reading: &Reading) -> Hedge {
        let start = number.tokens.start;
        let foretold =
            |at: usize| matches!(self.word(at), "die" | "kill") && FORECASTING.has(self.before(at));
        let forecast = match reading.toll_word {
            Some(at) => self.any(at..start, &FORECASTING),
            None => (start..reading.end)
                .chain(self.lead_word(number))
                .any(foretold),
        };
        let reach = start.saturating_sub(DOUBT_REACH);
        let clause = (reach..start).rfind(|&at| matches!(self.word(at), "," | "and" | ";"));
        let bounding = match self.before(start) {
            "to" | "as" if reading.toll_word.is_none() => self.before(start - 1),
            word => word,
        };
        if number.vague {
            Hedge::Vague
        } else if forecast {
            Hedge::Forecast
        } else if self.any(clause.unwrap_or(reach)..reading.end, &DOUBTING) {
            Hedge::Feared
        } else {
            bound(bounding).unwrap_or(Hedge::Stated)
        }
    }

    /// "revised down to 40", "to 40 from 52"
    pub fn is_lowered(&self, number: &Number, toll_word: usize) -> bool {
        let start = number.tokens.start;
        let was_higher = |other: &Number| {
            self.before(other.tokens.start) == "from"
                && other.value > number.value
                && other.tokens.start.abs_diff(start) <= NEAR
                && self.could_count_people(other)
        };
        self.any(toll_word.saturating_sub(NEAR)..toll_word, &LOWERING)
            || self.any(start.saturating_sub(NEAR)..start, &LOWERING)
            || self.numbers.iter().any(was_higher)
    }

    /// Whether the sentence dates the toll to an earlier year.
    pub fn is_past(&self, number: &Number, reading: &Reading) -> bool {
        let start = number.tokens.start;
        (0..self.tokens.len())
            .filter(|&at| self.marks_the_past(at))
            .any(|at| {
                if at > start {
                    !self.any(reading.end.min(at)..at, &LEAVES_THE_TOLL)
                } else {
                    let compares = (at.saturating_sub(NEAR)..at).any(|at| self.word(at) == "since");
                    !compares || self.any(at..start, &REFERS_BACK)
                }
            })
    }

    fn marks_the_past(&self, at: usize) -> bool {
        match (self.year_at(at), self.year) {
            (Some(year), Some(now)) => year < now,
            // With no year to compare, a full date is more often a dateline than history.
            (Some(_), None) => !self
                .before(at.saturating_sub(1))
                .starts_with(char::is_numeric),
            (None, _) => match self.word(at) {
                "ago" => matches!(
                    self.before(at),
                    "years" | "year" | "decade" | "decades" | "century" | "months"
                ),
                "year" | "year's" => self.before(at) == "last",
                _ => false,
            },
        }
    }
}
