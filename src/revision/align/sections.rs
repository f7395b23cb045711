//! Pairs the sections of two versions by their titles.

use std::{collections::BTreeSet, ops::Range};

use super::similarity::ratio;
use crate::{
    revision::{Part, Version},
    text::words,
};

/// The least share of their words that two titles of one section have in common.
const ALIKE: f32 = 0.5;
/// How many sections ahead or behind a section's partner is sought.
const REACH: usize = 100;

/// The sentences of each pair of sections. A section with no partner, whether new, dropped or
/// renamed, goes with the one before it.
pub(super) fn paired(old: &Version, new: &Version) -> Vec<(Range<usize>, Range<usize>)> {
    let pairs = by_title(old, new);
    let spans = |version: &Version, mut matched: Vec<usize>| {
        matched.sort_unstable();
        let starts: Vec<_> = matched
            .iter()
            .map(|&at| version.sections[at].sentences.start)
            .chain([version.sentences.len()])
            .collect();
        let opening = 0..starts[0];
        let span = move |section: usize| {
            let place = matched.partition_point(|&at| at < section);
            starts[place]..starts[place + 1]
        };
        (opening, span)
    };
    let (old_opening, old_span) = spans(old, pairs.iter().map(|pair| pair.0).collect());
    let (new_opening, new_span) = spans(new, pairs.iter().map(|pair| pair.1).collect());
    let mut paired: Vec<_> = pairs
        .iter()
        .map(|&(i, j)| (old_span(i), new_span(j)))
        .collect();
    paired.push((old_opening, new_opening));
    paired
}

/// Pairs of sections, the most alike first and, among equals, the nearest.
fn by_title(old: &Version, new: &Version) -> Vec<(usize, usize)> {
    let titles = |version: &Version| -> Vec<BTreeSet<String>> {
        let named = |title: &str| {
            words::lowercase(title)
                .filter(|word| !word.starts_with(char::is_numeric))
                .collect()
        };
        version
            .sections
            .iter()
            .map(|section| named(&section.title))
            .collect()
    };
    let (old_titles, new_titles) = (titles(old), titles(new));
    let mut candidates = Vec::new();
    for (i, title) in old_titles.iter().enumerate() {
        for (j, other) in new_titles
            .iter()
            .enumerate()
            .take(i + REACH)
            .skip(i.saturating_sub(REACH))
        {
            let (before, after) = (&old.sections[i], &new.sections[j]);
            let dice = ratio(
                2.0 * title.intersection(other).count() as f32,
                (title.len() + other.len()) as f32,
            );
            let same_part = before.part == after.part && before.part != Part::Middle;
            if dice >= ALIKE || same_part {
                candidates.push((dice + f32::from(before.title == after.title), i, j));
            }
        }
    }
    candidates.sort_by(|a, b| {
        b.0.total_cmp(&a.0)
            .then(a.1.abs_diff(a.2).cmp(&b.1.abs_diff(b.2)))
    });
    let (mut old_free, mut new_free) = (vec![true; old_titles.len()], vec![true; new_titles.len()]);
    candidates.retain(|&(_, i, j)| {
        let free = old_free[i] && new_free[j];
        if free {
            (old_free[i], new_free[j]) = (false, false);
        }
        free
    });
    candidates.into_iter().map(|(_, i, j)| (i, j)).collect()
}
