//! Numbers as other languages write them: "12.000", "6,8", "soixante-dix-sept", "dreiundzwanzig".

use std::ops::Range;

use super::{Dictionary, LONGEST_WORD, Piece};
use crate::text::Class;

/// Joins the tokens of "6,8".
pub(super) fn with_decimal_commas(text: &str, spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let is_digits = |span: &Range<usize>| {
        text[span.clone()]
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let mut joined: Vec<Range<usize>> = Vec::with_capacity(spans.len());
    for span in spans {
        if let [.., whole, _] = &mut joined[..]
            && &text[whole.end..span.start] == ","
            && [&*whole, &span]
                .into_iter()
                .all(|span| is_digits(span) && &text[span.clone()] != ".")
        {
            whole.end = span.end;
            joined.pop();
        } else {
            joined.push(span);
        }
    }
    joined
}

/// A figure with separators, with a point as its only one. Three digits after any of them are thousands.
pub(super) fn figure(word: &str) -> Option<String> {
    let groups: Vec<_> = word.split(['.', ',', '\'']).collect();
    let is_digits =
        |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let (last, rest) = groups
        .split_last()
        .filter(|_| groups.len() > 1 && groups.iter().all(is_digits))?;
    let are_thousands = rest[1..].iter().all(|group| group.len() == 3);
    match last.len() == 3 && rest != ["0"] {
        _ if !are_thousands => None,
        true => Some(groups.concat()),
        false => Some(format!("{}.{last}", rest.concat())),
    }
}

/// The value of the parts of a number, in the order spoken.
fn value(parts: &[f64]) -> f64 {
    let (thousands, rest) =
        parts
            .iter()
            .fold((0.0, 0.0_f64), |(thousands, rest), &part| match part {
                1000.0 => (thousands + rest.max(1.0) * part, 0.0),
                100.0 => (thousands, rest.max(1.0) * part),
                _ => (thousands, rest + part),
            });
    thousands + rest
}

/// A word that is a number, or is made of nothing but numbers and "and".
pub(super) fn compound(dictionary: &Dictionary, word: &str) -> Option<f64> {
    let part = |text: &str| match dictionary.listed(text)? {
        "and" => Some(0.0),
        "a" => Some(1.0),
        gloss => gloss
            .parse()
            .ok()
            .filter(|_| gloss.starts_with(char::is_numeric)),
    };
    if !dictionary.language.compounds_nouns() || word.len() > LONGEST_WORD {
        return part(word).filter(|value| *value > 1.0);
    }
    let (mut parts, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let (end, value) = (1..=rest.len())
            .rev()
            .find_map(|end| Some((end, part(rest.get(..end)?)?)))?;
        parts.push(value);
        rest = &rest[end..];
    }
    Some(value(&parts)).filter(|value| *value > 1.0)
}

/// Makes one piece of the words of each number, and drops the stop of an ordinal day.
pub(super) fn join(pieces: Vec<Piece>) -> Vec<Piece> {
    let (mut joined, mut at) = (Vec::with_capacity(pieces.len()), 0);
    while let Some(first) = pieces.get(at) {
        let mut piece = first.clone();
        let mut parts = Vec::from_iter(first.text.parse().ok().filter(|_| first.is_number()));
        at += 1;
        while let Some((length, part)) = next_part(&parts, first.is_glossed, &pieces[at..]) {
            parts.push(part);
            at += length;
            (piece.span.end, piece.text) = (
                pieces[at - 1].span.end,
                value(&parts).round().to_string().into(),
            );
        }
        if let [stop, month, ..] = &pieces[at..] {
            at += usize::from(piece.is_number() && stop.text == "." && month.has(Class::Month));
        }
        joined.push(piece);
    }
    joined
}

/// How many of the pieces `ahead` go on with a number that has these `parts` so far, and with what.
fn next_part(parts: &[f64], is_spelled: bool, ahead: &[Piece]) -> Option<(usize, f64)> {
    let last = *parts.last()?;
    let links = ahead
        .iter()
        .take(3)
        .take_while(|piece| piece.is("and") || piece.text == "-")
        .count();
    let next = ahead.get(links).filter(|next| next.is_glossed)?;
    let part = match &*next.text {
        "a" if links > 0 && last < 100.0 => 1.0,
        text => text.parse().ok().filter(|_| next.is_number())?,
    };
    let is_parted = ahead[..links].iter().any(|link| link.is_glossed);
    let room = match last {
        1000.0 | 100.0 => last,
        60.0 | 80.0 => 20.0,
        _ if last % 100.0 == 0.0 => 100.0,
        _ if last % 10.0 == 0.0 => 10.0,
        _ => 0.0,
    };
    let fits = match part {
        1000.0 => !is_parted && !parts.contains(&part),
        100.0 if last < 20.0 => is_spelled && !is_parted,
        _ => is_spelled && last > 0.0 && part < room,
    };
    fits.then_some((links + 1, part))
}
