//! Plain text: paragraphs that may be wrapped, and titles such as "2 Method" on lines of their own.

use std::collections::BTreeSet;

use super::Block;
use crate::text::{Class, Language};

/// A shorter line was ended on purpose, and not by wrapping.
const SHORTEST_WRAPPED_LINE: usize = 50;
const MOST_TITLE_WORDS: usize = 8;

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut previous = "";
    for line in text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim)
    {
        let is_open = !previous.is_empty()
            && !previous
                .trim_end_matches(['"', '”', ')'])
                .ends_with(['.', '!', '?']);
        let continues = line.starts_with(char::is_lowercase)
            || is_open && previous.len() >= SHORTEST_WRAPPED_LINE;
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            Some(paragraph)
                if continues
                    && !previous.is_empty()
                    && !is_item(line)
                    && !is_title(previous)
                    && numbering(previous).is_none() =>
            {
                paragraph.extend([" ", line]);
            }
            _ => paragraphs.push(line.to_owned()),
        }
        previous = line;
    }
    let numbers: Vec<_> = paragraphs.iter().map(|line| numbering(line)).collect();
    let tops: BTreeSet<u32> = numbers.iter().flatten().map(|number| number.0).collect();
    let block = |(at, text): (usize, String)| {
        // Titles count up, and have text between them. The items of a list follow each other.
        let is_heading = |&(top, depth): &(u32, u8)| {
            let neighbours =
                [at.wrapping_sub(1), at + 1].map(|at| numbers.get(at).copied().flatten());
            !neighbours.iter().flatten().any(|other| other.1 == depth)
                && (depth > 1 || tops.contains(&(top + 1)) || tops.contains(&top.wrapping_sub(1)))
        };
        match numbers[at] {
            number if is_title(&text) => Block::Heading(number.map_or(1, |number| number.1), text),
            Some(number) if is_heading(&number) => Block::Heading(number.1, text),
            _ => Block::Paragraph(text),
        }
    };
    paragraphs.into_iter().enumerate().map(block).collect()
}

fn is_item(line: &str) -> bool {
    let mark = line.split(' ').next().unwrap_or_default();
    let number = mark
        .strip_suffix(['.', ')'])
        .filter(|number| number.len() <= 2);
    matches!(mark, "-" | "*" | "•") || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Whether the line is one of the usual titles of a paper, such as "Abstract" or "2 Method".
fn is_title(line: &str) -> bool {
    let numbered = line
        .split_once(' ')
        .filter(|(number, _)| is_section_number(number));
    let title = numbered.map_or(line, |(_, title)| title.trim());
    (Language::default().lexicon()).has(title.trim_end_matches(':'), Class::SectionTitle)
}

/// The first number and the depth of what could be a numbered title.
fn numbering(line: &str) -> Option<(u32, u8)> {
    let (number, title) = line
        .split_once(' ')
        .filter(|(number, _)| is_section_number(number))?;
    let is_short = title.trim_start().starts_with(char::is_uppercase)
        && title.ends_with(char::is_alphabetic)
        && title.split_whitespace().count() <= MOST_TITLE_WORDS;
    let depth = 1 + u8::from(number.trim_end_matches('.').contains('.'));
    let top = number.split('.').next()?.parse().ok()?;
    is_short.then_some((top, depth))
}

/// "2", "2." or "2.1", but not the count that opens a headline such as "29 Dead in Brenno".
fn is_section_number(text: &str) -> bool {
    let dotted = text.contains('.') && text.split('.').all(|part| part.len() <= 2);
    text.starts_with(|letter: char| letter.is_ascii_digit())
        && text
            .chars()
            .all(|letter| letter.is_ascii_digit() || letter == '.')
        && (dotted || text.len() == 1)
}
