//! Numbers as news writes them: "1,130", "7.4", "twenty-one", "two dozen", "3 million", "hundreds".

use std::ops::Range;

use crate::text::{Class::*, Tagged};

/// A number and the tokens that spell it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Number {
    pub value: f64,
    pub tokens: Range<usize>,
    /// An order of size such as "dozens", whose `value` is the least that it could mean.
    pub vague: bool,
}

/// Every number of a sentence, in order.
pub(crate) fn numbers(words: &Tagged) -> Vec<Number> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let number = vague(words, at).or_else(|| exact(words, at));
        at = number.as_ref().map_or(at + 1, |number| number.tokens.end);
        found.extend(number);
    }
    found
}

fn vague(words: &Tagged, start: usize) -> Option<Number> {
    let size = |at| words.is(at, Vague).then(|| f64::from(words.value(at)));
    let first = size(start)?;
    let second = size(start + 2).filter(|_| words.is(start + 1, Of));
    Some(Number {
        value: 2.0 * first * second.unwrap_or(1.0),
        tokens: start..start + if second.is_some() { 3 } else { 1 },
        vague: true,
    })
}

fn exact(words: &Tagged, start: usize) -> Option<Number> {
    let (mut group, mut end) = if words.is(start, Digits) {
        (digits(words.word(start))?, start + 1)
    } else if words.is(start + 1, Multiplier) && words.is(start, Uncounted) {
        (1.0, start + 1)
    } else {
        spelled(words, start).filter(|_| !words.follows(start, Nobody))?
    };
    let mut total = 0.0;
    while words.is(end, Multiplier) {
        group *= f64::from(words.value(end));
        if words.value(end) >= 1000 {
            total += std::mem::take(&mut group);
        }
        end += 1;
        if let Some((more, after)) = spelled(words, end + usize::from(words.is(end, And))) {
            (group, end) = (group + more, after);
        }
    }
    Some(Number {
        value: total + group,
        tokens: start..end,
        vague: words.is(start, Several),
    })
}

fn digits(word: &str) -> Option<f64> {
    let plain = |letter: char| letter.is_ascii_digit() || matches!(letter, ',' | '.');
    word.chars()
        .all(plain)
        .then(|| word.replace(',', "").parse().ok())?
}

/// A number below a hundred in words, and where it ends.
fn spelled(words: &Tagged, start: usize) -> Option<(f64, usize)> {
    let value = |at| words.is(at, Spelled).then(|| f64::from(words.value(at)));
    let first = value(start)?;
    let next = start + 1 + usize::from(words.is(start + 1, Hyphen));
    Some(match value(next) {
        Some(unit) if first >= 20.0 && unit < 10.0 => (first + unit, next + 1),
        _ => (first, start + 1),
    })
}
