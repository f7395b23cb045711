//! Finds the prose in a teleprinter-style bulletin, such as weather and warning services issue.
//!
//! A bulletin mixes routing codes, headings, tables and lists with its news. None of those ends
//! in a full stop or is mostly words, so whatever does both is kept, less the standing notes that
//! every issue repeats. Ordinary articles never come here: they may well lack a full stop.

use std::borrow::Cow;

use super::{Article, boundaries, is_closed, lines};
use crate::text::{Class, Language, Tagged, words};

const DOTS: &str = "...";
/// The lines in which a header is looked for.
const HEADER_LINES: usize = 12;
const FEWEST_WORDS: usize = 3;
/// A bulletin with this many rows of figures and less than this share of prose is one big table,
/// and its few sentences are the legend.
const TABLE_ROWS: usize = 8;
const TABLE_PROSE_PERCENT: usize = 40;

/// Whether the text has a routing line, a dotted headline or a sign-off, or is only time stamps.
pub(super) fn recognise(text: &str, language: Language) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    if memchr::memchr(b'\n', text.as_bytes()).is_none() {
        return is_time_stamp(text.trim(), language);
    }
    lines()
        .take(HEADER_LINES)
        .any(|line| is_routing(line) || opens_headline(line))
        || lines()
            .rev()
            .take(HEADER_LINES)
            .any(|line| matches!(line, "$$" | "NNNN"))
        || lines().all(|line| is_time_stamp(line, language))
}

pub(super) fn read<'a>(title: Option<&'a str>, text: &'a str, language: Language) -> Article<'a> {
    let lines = lines::trimmed(text);
    let mut sentences = Vec::new();
    for block in lines.split(|line| !line.contains(char::is_alphanumeric) || is_routing(line)) {
        let rest = take_headlines(block, &mut sentences, language);
        let width = lines::width(rest);
        for paragraph in lines::unwrap(rest, width, language) {
            take_prose(&paragraph, &mut sentences, language);
        }
    }
    if is_one_table(&lines, &sentences) {
        sentences.clear();
    }
    Article {
        title: title.filter(|title| !sentences.is_empty() && !is_label(title, &lines)),
        sentences: sentences.into_iter().map(Cow::Owned).collect(),
    }
}

/// The line of codes at the top, such as "WXYZ12 ABCD 140305".
fn is_routing(line: &str) -> bool {
    let mut tokens = line.split(' ');
    tokens.next().is_some_and(is_code)
        && tokens.clone().count() <= 3
        && !line.contains(char::is_lowercase)
        && tokens.any(|token| token.len() == 6 && token.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Capitals run together with several digits.
fn is_code(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
        && word
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
        && word.bytes().filter(u8::is_ascii_digit).count() >= 2
}

/// Such as "Map last updated Tue, 14 Jan 2031 03:05:00 GMT".
fn is_time_stamp(line: &str, language: Language) -> bool {
    (line.ends_with(" GMT") || line.ends_with(" UTC"))
        && Tagged::new(line, language).has(Class::LastUpdated)
        && !line.contains(". ")
}

fn opens_headline(line: &str) -> bool {
    line.strip_prefix(DOTS).is_some_and(|rest| {
        rest.starts_with(char::is_alphanumeric) && !rest.contains(char::is_lowercase)
    })
}

/// Takes the "...HEADLINES..." that open a block, as sentences without their dots.
fn take_headlines<'b, 'a>(
    mut block: &'b [&'a str],
    sentences: &mut Vec<String>,
    language: Language,
) -> &'b [&'a str] {
    while block.first().is_some_and(|line| line.starts_with(DOTS)) {
        let Some(last) = block.iter().position(|line| line.ends_with(DOTS)) else {
            break;
        };
        let (headlines, rest) = block.split_at(last + 1);
        let joined = lines::join(headlines);
        let headlines = joined
            .split(" ...")
            .map(|headline| with_commas(headline.trim_matches(['.', ' '])));
        for headline in headlines.filter(|headline| is_prose(headline)) {
            match sentences.last_mut().filter(|last| {
                !is_closed(last) && Tagged::new(&headline, language).is(0, Class::LacksASubject)
            }) {
                Some(last) => last.extend([", ", &headline]),
                None => sentences.push(headline),
            }
        }
        block = rest;
    }
    block
}

/// A short line such as "Port Alta...2 to 4 ft.", in which dots lead to a figure.
fn is_table_row(text: &str) -> bool {
    const LONGEST_ROW: usize = 72;
    let figure = text
        .split_once(DOTS)
        .map(|(_, value)| value.trim_start_matches(['.', ' ']));
    text.len() <= LONGEST_ROW && figure.is_some_and(|value| value.starts_with(char::is_numeric))
}

fn take_prose(paragraph: &str, sentences: &mut Vec<String>, language: Language) {
    let paragraph = lines::join(&[without_label(paragraph)]);
    if lines::is_list_item(&paragraph) && paragraph.contains(DOTS)
        || Tagged::new(&paragraph, language).is(0, Class::Definition)
    {
        return;
    }
    boundaries::cut(
        paragraph.trim_start_matches(['*', '-', '•']),
        language,
        |sentence| {
            if is_closed(sentence)
                && is_prose(sentence)
                && !is_table_row(sentence)
                && !Tagged::new(sentence, language).has(Class::Pointer)
            {
                sentences.push(with_commas(sentence));
            }
        },
    );
}

/// Drops a number such as "2." or a label such as "RAINFALL:" from the start.
fn without_label(paragraph: &str) -> &str {
    const LONGEST_LABEL: usize = 24;
    let is_number =
        |start: &str| start.len() <= 2 && start.bytes().all(|byte| byte.is_ascii_digit());
    let is_label = |start: &str| {
        start.len() <= LONGEST_LABEL && start.chars().all(|c| c.is_uppercase() || c == ' ')
    };
    let numbered = paragraph
        .split_once(". ")
        .filter(|(start, _)| is_number(start));
    numbered
        .or(paragraph
            .split_once(": ")
            .filter(|(start, _)| is_label(start)))
        .map_or(paragraph, |(_, rest)| rest)
}

/// Teleprinters had no comma, and bulletins still write three dots for one.
fn with_commas(text: &str) -> String {
    let clauses: Vec<_> = text
        .split(DOTS)
        .map(str::trim)
        .filter(|clause| !clause.is_empty())
        .collect();
    clauses.join(", ")
}

fn is_prose(text: &str) -> bool {
    words::spans(text).count() >= FEWEST_WORDS && !is_figures(text)
}

/// Whether there is more than one digit for every five letters.
fn is_figures(text: &str) -> bool {
    let count = |kind: fn(char) -> bool| text.chars().filter(|c| kind(*c)).count();
    count(char::is_numeric) * 5 > count(char::is_alphabetic)
}

fn is_one_table(lines: &[&str], sentences: &[String]) -> bool {
    let prose: usize = sentences.iter().map(String::len).sum();
    let all: usize = lines.iter().map(|line| line.len()).sum();
    lines.iter().filter(|line| is_figures(line)).count() >= TABLE_ROWS
        && prose * 100 < all * TABLE_PROSE_PERCENT
}

/// Whether a title only names the product: it has a code, or mostly repeats a line of the header.
fn is_label(title: &str, lines: &[&str]) -> bool {
    let own: Vec<_> = words::lowercase(title).take(HEADER_LINES).collect();
    let repeats = |line: &&str| {
        let theirs: Vec<_> = words::lowercase(line).collect();
        theirs.len() <= own.len() + 2
            && own.iter().filter(|word| theirs.contains(word)).count() * 2 > own.len()
    };
    let mut header = lines
        .iter()
        .copied()
        .filter(|line| !line.is_empty())
        .take(HEADER_LINES);
    words::spans(title).any(|span| is_code(&title[span]))
        || header.any(|line| !is_closed(line) && !line.starts_with(DOTS) && repeats(&line))
}
