//! Tells a line break that ends a paragraph from one that only wraps it.

use std::borrow::Cow;

use super::is_closed;
use crate::text::{Class, Language};

/// Text with longer lines than this was not wrapped to a width.
const WIDEST_WRAP: usize = 100;
/// A line is full if the next word would take it past this share of the width; wrapping is often ragged.
const FULL_PERCENT: usize = 80;

/// The paragraphs of a text, each on one line.
pub(super) fn paragraphs(text: &str, language: Language) -> Vec<Cow<'_, str>> {
    if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none() {
        return vec![text.into()];
    }
    let lines = trimmed(text);
    let blocks = lines.split(|line| line.is_empty());
    blocks
        .flat_map(|block| unwrap(block, width(block), language))
        .collect()
}

/// Each line without its margins, however lines are ended.
pub(super) fn trimmed(text: &str) -> Vec<&str> {
    text.lines()
        .flat_map(|line| line.trim().split('\r'))
        .map(str::trim)
        .collect()
}

/// The width that lines were wrapped to, unless they are too long, or are a list with no sentence in it.
pub(super) fn width(lines: &[&str]) -> Option<usize> {
    let widest = lines.iter().map(|line| line.chars().count()).max()?;
    (widest <= WIDEST_WRAP
        && lines
            .iter()
            .any(|line| is_closed(line) || line.contains(". ")))
    .then_some(widest)
}

/// Joins the lines of a block, none of them blank, wherever they were only wrapped.
pub(super) fn unwrap<'a>(
    block: &[&'a str],
    width: Option<usize>,
    language: Language,
) -> Vec<Cow<'a, str>> {
    let runs = block.chunk_by(|line, next| runs_on(line, next, width, language));
    runs.map(|run| match run {
        [line] => Cow::Borrowed(*line),
        _ => join(run).into(),
    })
    .collect()
}

fn runs_on(line: &str, next: &str, width: Option<usize>, language: Language) -> bool {
    if is_list_item(next) || !line.contains(char::is_alphanumeric) {
        return false;
    }
    let last_word = line.rsplit(' ').next().unwrap_or_default();
    let next_word = next.split(' ').next().unwrap_or_default();
    let is_full =
        |width| (line.chars().count() + 1 + next_word.chars().count()) * 100 > width * FULL_PERCENT;
    next.starts_with(char::is_lowercase) && !is_closed(line)
        || line.ends_with(',')
        || language.lexicon().has(last_word, Class::RunsOn)
        || width.is_some_and(is_full)
}

pub(super) fn is_list_item(line: &str) -> bool {
    ["* ", "- ", "• "]
        .iter()
        .any(|bullet| line.starts_with(bullet))
}

/// Joins lines with single spaces, but with none after a hyphen within a word.
pub(super) fn join(lines: &[&str]) -> String {
    let mut joined = String::new();
    for line in lines {
        let mut glued = joined
            .strip_suffix('-')
            .is_some_and(|start| start.ends_with(char::is_alphanumeric));
        for word in line.split_whitespace() {
            if !joined.is_empty() && !glued {
                joined.push(' ');
            }
            joined.push_str(word);
            glued = false;
        }
    }
    joined
}
