//! Plain text: paragraphs that may be wrapped, and titles such as "2 Method" on lines of their own.

use super::Block;
use crate::text::{Class, Language};

/// A shorter line was ended on purpose, and not by wrapping.
const SHORTEST_WRAPPED_LINE: usize = 50;
const MOST_TITLE_WORDS: usize = 8;

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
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
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some(Block::Paragraph(paragraph)) if continues && !previous.is_empty() => {
                paragraph.push(' ');
                paragraph.push_str(line);
            }
            _ => blocks.push(heading(line).unwrap_or_else(|| Block::Paragraph(line.to_owned()))),
        }
        previous = line;
    }
    blocks
}

fn heading(line: &str) -> Option<Block> {
    let (number, title) = match line.split_once(' ') {
        Some((number, title)) if is_section_number(number) => (number, title.trim()),
        _ => ("", line),
    };
    let is_known = Language::default()
        .lexicon()
        .has(title.trim_end_matches(':'), Class::SectionTitle);
    let is_numbered = !number.is_empty()
        && title.starts_with(char::is_uppercase)
        && title.ends_with(char::is_alphabetic)
        && title.split_whitespace().count() <= MOST_TITLE_WORDS;
    let depth = if number.trim_end_matches('.').contains('.') {
        2
    } else {
        1
    };
    (is_known || is_numbered).then(|| Block::Heading(depth, title.to_owned()))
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
