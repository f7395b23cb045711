//! A row's text: which cell has it, and what of that cell is the article.

use std::{borrow::Cow, mem};

use super::{
    Body,
    cell::{self, Cell, Row},
    fields, html, markdown,
};
use crate::text::{Language, sentences};

/// What services put in place of a text.
const WITHHELD: [&str; 3] = ["[removed]", "[deleted]", "ONLY AVAILABLE IN "];
/// A cell of unknown name is prose if it has this many words, and a sentence's end.
const FEWEST_WORDS: usize = 5;
/// A text that is cut short has its ellipsis this near its end, as a link may follow.
const LONGEST_TAIL: usize = 40;

/// The body, and the place of its cell. `named` has the rank and the place of each text column, the
/// preferred first, and `unnamed` the places of the columns that have no role.
pub(super) fn take(
    row: &mut Row<'_>,
    named: impl Iterator<Item = (usize, usize)>,
    unnamed: impl Iterator<Item = usize>,
    titled: bool,
) -> Option<(Body, usize)> {
    let mut best: Option<(String, usize, usize)> = None;
    for (rank, at) in named {
        if best
            .as_ref()
            .is_some_and(|(text, rank, _)| *rank == 0 || !is_stunted(text))
        {
            break;
        } else if let (Cell::List(items), true) =
            (&row[at].1, row[at].0.eq_ignore_ascii_case("sentences"))
        {
            match already_split(items, cell::find(row, "positions"), titled) {
                Some(body) => return Some((body, at)),
                None => continue,
            }
        }
        let text = cleaned(&mut row[at]);
        if !text.trim().is_empty()
            && best
                .as_ref()
                .is_none_or(|(kept, ..)| text.len() > kept.find('…').unwrap_or(kept.len()))
        {
            best = Some((text, rank, at));
        }
    }
    // Without a title either, the user is asked.
    if best
        .as_ref()
        .map_or(titled, |(_, rank, _)| fields::is_summary(*rank))
    {
        let is_article =
            |at: &usize| !fields::is_foreign(&row[*at].0) && is_prose(&joined(&row[*at]));
        let longest = unnamed
            .filter(is_article)
            .max_by_key(|at| joined(&row[*at]).len());
        let least = best.as_ref().map_or(0, |best| 2 * best.0.len());
        let found = longest.map(|at| (cleaned(&mut row[at]), 0, at));
        best = found.filter(|found| found.0.len() > least).or(best);
    }
    best.map(|(text, _, at)| (Body::Text(text), at))
}

/// Whether another column may well have more of it: it is cut short, or a mere notice.
fn is_stunted(text: &str) -> bool {
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(LONGEST_TAIL))..];
    tail.contains('…')
        || tail.trim_end().ends_with("...")
        || (tail == text && !text.trim_end().ends_with(['.', '!', '?']))
}

fn is_prose(text: &str) -> bool {
    let ends_a_sentence = |word: &str| {
        word.trim_end_matches(['"', '”'])
            .ends_with(['.', '!', '?', '…'])
            || word.contains(".<")
    };
    let words = || text.split_whitespace();
    words()
        .filter(|word| word.starts_with(char::is_lowercase))
        .nth(FEWEST_WORDS / 2)
        .is_some()
        && words().nth(FEWEST_WORDS - 1).is_some()
        && words().any(ends_a_sentence)
}

fn cleaned(column: &mut (Cow<'_, str>, Cell<'_>)) -> String {
    let text = match &mut column.1 {
        Cell::Text(text) => mem::take(text),
        _ => joined(column).into_owned().into(),
    };
    if WITHHELD.iter().any(|notice| {
        text.starts_with(notice) && text.len() <= notice.len() + LONGEST_TAIL && !text.contains('.')
    }) {
        return String::new();
    }
    let text = if markdown::shows_in(&text) {
        markdown::to_text(&text).into()
    } else {
        text
    };
    without_cut_off_end(html::to_text(text)).into_owned()
}

/// A list holds paragraphs, or else the plain and styled pieces of one text.
fn joined<'a>((name, cell): &'a (Cow<'_, str>, Cell<'_>)) -> Cow<'a, str> {
    let Cell::List(items) = cell else {
        return cell.text().unwrap_or_default().into();
    };
    let is_object = |item: &Cell<'_>| matches!(item, Cell::Object(_));
    let is_styled = |item: &Cell<'_>| {
        item.get("type")
            .and_then(Cell::text)
            .is_some_and(|kind| !kind.starts_with("para") && kind != "p" && kind != "text")
    };
    let are_pieces = items.iter().any(is_object)
        && (!items.iter().all(is_object)
            || (name.ends_with("text") && items.iter().any(is_styled)));
    let texts = items.iter().filter_map(|item| {
        match ["text", "content", "value", "html"]
            .iter()
            .find_map(|name| item.get(name))
            .unwrap_or(item)
        {
            Cell::Text(text) => Some(&**text),
            _ => None,
        }
    });
    texts
        .collect::<Vec<_>>()
        .join(if are_pieces { "" } else { "\n\n" })
        .into()
}

/// Sentences that came already split are kept exactly as they are.
fn already_split(items: &[Cell<'_>], positions: Option<&Cell<'_>>, titled: bool) -> Option<Body> {
    let given: Option<Vec<u32>> =
        positions.and_then(|list| list.texts().map(|at| at.parse().ok()).collect());
    let positions = given
        .filter(|given| given.len() == items.len())
        .unwrap_or_else(|| (u32::from(titled)..).take(items.len()).collect());
    let list: Vec<_> = positions
        .into_iter()
        .zip(items)
        .filter_map(|(at, item)| {
            // news-tls keeps each sentence in an object with its tokens.
            let text = item
                .get("raw")
                .or(item.get("text"))
                .unwrap_or(item)
                .text()?;
            Some((at, text.to_owned()))
        })
        .collect();
    (!list.is_empty()).then_some(Body::Sentences(list))
}

/// Drops NewsAPI's "… [+1840 chars]" together with the sentence that it cut short.
fn without_cut_off_end(text: Cow<'_, str>) -> Cow<'_, str> {
    let cut = text.trim_end().strip_suffix(" chars]").and_then(|rest| {
        let rest = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
        rest.strip_suffix("[+").or(rest.strip_suffix('['))
    });
    let Some(start) = cut else { return text };
    let start = start.trim_end();
    let start = start
        .strip_suffix('…')
        .or(start.strip_suffix("..."))
        .unwrap_or(start);
    // With a word put after it, the last sentence is the unfinished one wherever the cut fell.
    let continued = format!("{start} Continued");
    let mut whole = sentences::split(&continued, Language::default());
    let unfinished = whole.pop().unwrap_or_default();
    let kept = continued.strip_suffix(&*unfinished);
    kept.map_or_else(|| whole.join("\n\n"), str::to_owned)
        .into()
}
