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
    let (mut group, mut end) = if let Some(fraction) = fraction(words, start) {
        fraction
    } else if words.is(start, Digits) {
        grouped(words, start)?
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
        let has_comma = words.is(end, Comma)
            && words.is(end + 2, Multiplier)
            && words.value(end + 2) < words.value(end - 1);
        if let Some((more, after)) =
            spelled(words, end + usize::from(words.is(end, And) || has_comma))
        {
            (group, end) = (group + more, after);
        }
    }
    let plus = usize::from(words.is(end, OrMore)) * (1 + usize::from(words.is(end, Hyphen)));
    Some(Number {
        // 1.1 million is a whole number, though its product is not.
        value: if words.is(end - 1, Multiplier) {
            (total + group).round()
        } else {
            total + group
        },
        tokens: start..end + plus,
        vague: words.is(start, Several),
    })
}

/// The share in "half a", "a quarter of a" or "two and a half", where a multiplier follows, and its end.
fn fraction(words: &Tagged, start: usize) -> Option<(f64, usize)> {
    let count = words
        .is(start, Spelled)
        .then(|| f64::from(words.value(start)));
    let (whole, parts, at) = match count {
        _ if words.is(start, Fraction) => (0.0, 1.0, start),
        _ if words.is(start + 1, Fraction) && (count.is_some() || words.is(start, Indefinite)) => {
            (0.0, count.unwrap_or(1.0), start + 1)
        }
        Some(whole) if words.is(start + 1, And) && words.is(start + 3, Fraction) => {
            (whole, 1.0, start + 3)
        }
        _ => return None,
    };
    let mut end = at + 1 + usize::from(words.is(at + 1, Of));
    end += usize::from(words.is(end, Uncounted));
    words
        .is(end, Multiplier)
        .then(|| (whole + parts / f64::from(words.value(at)), end))
}

/// A number in digits, whose thousands may be parted by spaces, and its end.
fn grouped(words: &Tagged, start: usize) -> Option<(f64, usize)> {
    let (mut value, mut end) = (digits(words.word(start))?, start + 1);
    let is_group = |at: usize, fewest: usize| {
        (fewest..=3).contains(&words.word(at).len())
            && words.word(at).bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_named =
        words.follows(start, Month) || words.follows(start, NotACount) || words.is(start, Joined);
    while !is_named && is_group(start, 1) && words.is(end, Digits) && is_group(end, 3) {
        (value, end) = (1000.0 * value + digits(words.word(end))?, end + 1);
    }
    // In "5, 000" the space is a slip, as no number starts with a zero.
    let is_parted =
        words.is(end, Comma) && is_group(end + 1, 3) && words.word(end + 1).starts_with('0');
    if is_parted && !is_named && is_group(start, 1) {
        (value, end) = (1000.0 * value + digits(words.word(end + 1))?, end + 2);
    }
    Some((value, end))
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
