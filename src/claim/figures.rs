//! The figures and dates of a sentence, and which of them a later one changes.

use serde::{Deserialize, Serialize};

use super::{
    numbers::Number,
    term::Term,
    tolls::{Casualty, Context, Mention},
};
use crate::text::{Class::*, Tagged};

/// A figure as it was and as it now is, such as 12 and 29.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FigureChange {
    pub old: String,
    pub new: String,
}

/// What a figure measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Toll(Casualty),
    /// The noun or unit after it.
    Count(Term),
    Date,
    Other,
}

/// A number with its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub unit: Term,
    pub value: f64,
}

/// Magnitudes further apart are those of two quakes, and not two estimates.
const REVISED_BY: f64 = 0.55;

/// The size of the first quake that a sentence tells of.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Magnitude(pub f64);

impl Magnitude {
    pub fn unit() -> Term {
        Term::named(&["magnitude"])
    }

    pub fn among(quantities: &[Quantity]) -> Option<Self> {
        let found = quantities.iter().find(|one| one.unit == Self::unit());
        found.map(|quantity| Self(quantity.value))
    }

    /// Whether it is too far from `other` to be another estimate of the same quake.
    pub fn is_apart_from(self, other: Self) -> bool {
        (self.0 - other.0).abs() > REVISED_BY
    }
}

/// The 6.5 of "6.5 quake" and of "quake measuring 6.5", but not of "quake lifts the coast 6.5 feet".
fn is_a_magnitude(words: &Tagged, number: &Number) -> bool {
    let (start, end) = (number.tokens.start, number.tokens.end);
    let next = end + usize::from(words.is(end, Hyphen));
    let is_named = words.is(next, Tremor) || words.follows(start, Tremor) && number.value > 2.0;
    let is_decimal = matches!(words.word(start).as_bytes(), [_, b'.', _]);
    number.value < 10.0
        && words.has(Tremor)
        && (is_decimal || is_named && words.any(start.saturating_sub(1)..next + 1, Scale))
        && (words.is(next, Tremor) || !words.is(next, NotPeople))
        && !words.follows(start, Currency)
}

/// A number's unit follows it, or else is a scale that the sentence has named. Those aboard are one
/// unit however they are named, and so is a quake's magnitude.
pub(super) fn quantities(words: &Tagged, numbers: &[Number]) -> Vec<Quantity> {
    let quantity = |number: &Number| {
        let (start, end) = (number.tokens.start, number.tokens.end);
        if number.vague || words.is(start, Year) || words.follows(start, From) {
            return None;
        }
        let scale = (0..start).rfind(|&at| words.is(at, Scale));
        let is_unit = |at: &usize| {
            words.is(*at, Unit) && !words.is(*at, Filler) && !words.is(*at, CasualtyWord)
        };
        let named = (scale.filter(|&at| at + 2 >= start))
            .or(Some(end).filter(is_unit))
            .or(scale.filter(|_| number.value < 10.0));
        let unit = match () {
            () if (Context { words, numbers }).counts_those_aboard(number) => {
                Term::named(&["aboard"])
            }
            () if is_a_magnitude(words, number) => Magnitude::unit(),
            () => Term::at(words, named?),
        };
        Some(Quantity {
            unit,
            value: number.value,
        })
    };
    numbers.iter().filter_map(quantity).collect()
}

pub(super) struct Figure {
    measure: Measure,
    /// The same for "twelve" as for "12".
    value: String,
    text: String,
}

pub(super) fn find(words: &Tagged, numbers: &[Number], tolls: &[Mention]) -> Vec<Figure> {
    let figure = |at: usize| {
        let (measure, value, tokens) =
            match numbers.iter().find(|number| number.tokens.contains(&at)) {
                Some(number) if number.tokens.start == at => {
                    let end = number.tokens.end;
                    let measure = match tolls.iter().find(|toll| toll.start == at) {
                        Some(mention) => Measure::Toll(mention.toll.kind),
                        None if words.is(end, Unit) && !words.is(end, Month) => {
                            Measure::Count(Term::at(words, end))
                        }
                        None => Measure::Other,
                    };
                    let priced = usize::from(words.follows(at, Currency));
                    (measure, number.value.to_string(), at - priced..end)
                }
                None if words.is(at, NamedDay) || words.is(at, Month) => {
                    (Measure::Date, words.word(at).into(), at..at + 1)
                }
                None if words.is(at, Digits) => (Measure::Other, words.word(at).into(), at..at + 1),
                _ => return None,
            };
        let text = words.written(tokens).to_owned();
        Some(Figure {
            measure,
            value,
            text,
        })
    };
    words.places().filter_map(figure).collect()
}

pub(super) fn changes(old: &[Figure], new: &[Figure]) -> Vec<(Measure, FigureChange)> {
    let kept = |figure: &Figure, others: &[Figure]| {
        others.iter().any(|other| {
            other.value == figure.value
                && (other.measure == figure.measure || !matches!(other.measure, Measure::Toll(_)))
        })
    };
    let mut added: Vec<_> = new.iter().filter(|figure| !kept(figure, old)).collect();
    let change = |before: &Figure| {
        let place = added
            .iter()
            .position(|after| after.measure == before.measure)?;
        let (old, new) = (before.text.clone(), added.remove(place).text.clone());
        Some((before.measure, FigureChange { old, new }))
    };
    old.iter()
        .filter(|figure| !kept(figure, new))
        .filter_map(change)
        .collect()
}
