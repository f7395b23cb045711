//! Numbers as news writes them: "1,130", "7.4", "twenty-one", "two dozen", "3 million", "hundreds".

use std::ops::Range;

use super::tokens::{Token, word_at, word_before};

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = [
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
];

/// A number and the tokens that spell it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Number {
    pub value: f64,
    pub tokens: Range<usize>,
    /// An order of size such as "dozens", whose `value` is the least that it could mean.
    pub vague: bool,
}

/// Every number among `tokens`, in order.
pub(crate) fn numbers(tokens: &[Token]) -> Vec<Number> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let number = vague(tokens, at).or_else(|| exact(tokens, at));
        at = number.as_ref().map_or(at + 1, |number| number.tokens.end);
        found.extend(number);
    }
    found
}

fn vague(tokens: &[Token], start: usize) -> Option<Number> {
    let size = |at| match word_at(tokens, at) {
        "tens" => Some(10.0),
        "dozens" => Some(12.0),
        "scores" => Some(20.0),
        "hundreds" => Some(100.0),
        "thousands" => Some(1e3),
        "millions" => Some(1e6),
        _ => None,
    };
    let first = size(start)?;
    let second = size(start + 2).filter(|_| word_at(tokens, start + 1) == "of");
    Some(Number {
        value: 2.0 * first * second.unwrap_or(1.0),
        tokens: start..start + if second.is_some() { 3 } else { 1 },
        vague: true,
    })
}

fn exact(tokens: &[Token], start: usize) -> Option<Number> {
    let (mut group, mut end) = match word_at(tokens, start) {
        "a" | "several" | "few" => multiplier(word_at(tokens, start + 1)).map(|_| (1.0, start + 1)),
        "one" if matches!(word_before(tokens, start), "no" | "any" | "the" | "this") => None,
        word => digits(word)
            .map(|value| (value, start + 1))
            .or_else(|| spelled(tokens, start)),
    }?;
    let mut total = 0.0;
    while let Some(factor) = multiplier(word_at(tokens, end)) {
        group *= factor;
        end += 1;
        if factor >= 1e3 {
            total += std::mem::take(&mut group);
        }
        let rest = end + usize::from(word_at(tokens, end) == "and");
        if let Some((more, after)) = spelled(tokens, rest) {
            group += more;
            end = after;
        }
    }
    let vague = matches!(word_at(tokens, start), "several" | "few");
    Some(Number {
        value: total + group,
        tokens: start..end,
        vague,
    })
}

fn digits(word: &str) -> Option<f64> {
    let plain = |letter: char| letter.is_ascii_digit() || matches!(letter, ',' | '.');
    word.chars()
        .all(plain)
        .then(|| word.replace(',', "").parse().ok())?
}

/// A number below a hundred in words, and where it ends.
fn spelled(tokens: &[Token], start: usize) -> Option<(f64, usize)> {
    let first = below_a_hundred(word_at(tokens, start))?;
    let next = start + 1 + usize::from(word_at(tokens, start + 1) == "-");
    Some(match below_a_hundred(word_at(tokens, next)) {
        Some(unit) if first >= 20.0 && unit < 10.0 => (first + unit, next + 1),
        _ => (first, start + 1),
    })
}

fn below_a_hundred(word: &str) -> Option<f64> {
    let place = |list: &[&str]| list.iter().position(|listed| *listed == word);
    place(&UNITS)
        .or_else(|| place(&TENS).map(|tens| 20 + 10 * tens))
        .map(|value| value as f64)
}

fn multiplier(word: &str) -> Option<f64> {
    match word {
        "dozen" => Some(12.0),
        "hundred" => Some(100.0),
        "thousand" => Some(1e3),
        "million" => Some(1e6),
        "billion" => Some(1e9),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::claim::tokens::tokens;

    #[test]
    fn figures_and_number_words_read_as_their_values() {
        let text = "1,130 or 7.4, twenty-one; a dozen; two thousand three hundred and six; 1.5 million; no one";
        let values: Vec<_> = numbers(&tokens(text))
            .iter()
            .map(|number| number.value)
            .collect();
        assert_eq!(values, [1130.0, 7.4, 21.0, 12.0, 2306.0, 1.5e6]);
    }
}
