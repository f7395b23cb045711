//! Parts what a sentence says from who says it.

use std::ops::Range;

use crate::text::{Class::*, Tagged};

/// The most tokens that may name a source, as in "the home ministry said".
const LONGEST_SOURCE: usize = 6;
/// The fewest tokens that a statement has.
const SHORTEST_STATEMENT: usize = 3;

/// The tokens left once "Police said that", ", officials say" or ": ministry" is set aside.
pub(super) fn statement(words: &Tagged) -> Range<usize> {
    let all = words.len();
    let mut tail = all
        .saturating_sub(LONGEST_SOURCE + 2)
        .max(SHORTEST_STATEMENT)..all;
    let end = tail
        .rfind(|&at| words.is(at, Comma) || words.is(at, Colon))
        .filter(|&at| {
            words.is(at, Colon) || words.is(at, AccordingTo) || words.any(at..all, Reporting)
        })
        .unwrap_or(all);
    let verb = (1..LONGEST_SOURCE)
        .find(|&at| words.follows(at, SourceSays) && at + SHORTEST_STATEMENT < end);
    verb.map_or(0, |at| at + 1)..end
}

/// Whether its main point is hedged, or that or its source makes it an allegation.
pub(super) fn is_a_guess(words: &Tagged) -> bool {
    let Range { start, end } = statement(words);
    let aside = (start..end)
        .find(|&at| words.is(at, EndsThePoint))
        .unwrap_or(end);
    words.any(start..aside, Guessing)
        || words.any(0..aside, Alleging)
        || words.any(end..words.len(), Alleging)
}
