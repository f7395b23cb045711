//! Datelines and wire slugs: the only text that is ever removed from an update.

use crate::text::{Class, Language, Lexicon, Tagged};

/// A dateline ends within this many bytes, even behind a byline and a time stamp.
const LONGEST_DATELINE: usize = 130;
const LONGEST_TOWN: usize = 40;
const DASHES: [&str; 7] = [" -- ", " - ", " — ", " – ", "—", "--", ": "];

/// The offset at which `sentence` starts once its slugs and dateline are set aside.
pub(super) fn start(sentence: &str, language: Language) -> usize {
    let (mut rest, lexicon) = (sentence, language.lexicon());
    while let Some(shorter) = after_slug(rest, lexicon)
        .or_else(|| after_dateline(rest, lexicon))
        .or_else(|| after_town(rest, language))
        .or_else(|| (language != Language::ENGLISH).then(|| after_agency(rest, lexicon))?)
        .or_else(|| after_dashless(rest, lexicon))
    {
        rest = shorter;
    }
    sentence.len() - rest.len()
}

/// "UPDATE 2-", "REFILE-" or "BREAKING NEWS:".
fn after_slug<'a>(text: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let end = text.find(|letter: char| {
        !(letter.is_ascii_uppercase() || letter.is_ascii_digit() || letter == ' ')
    })?;
    let rest = text[end..].strip_prefix(['-', ':', '–', '—'])?;
    let mut words = text[..end].split_whitespace().peekable();
    let slug = lexicon.has(words.peek()?, Class::Slug)
        && words.all(|word| lexicon.has(word, Class::Slug) || word.parse::<u8>().is_ok());
    slug.then(|| rest.trim_start())
        .filter(|rest| !rest.is_empty())
}

/// "LONDON (Reuters) - ", "PORT LOUIS, Mauritius -- " or "(CNN) -- ".
fn after_dateline<'a>(text: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let head = &text[..text.floor_char_boundary(LONGEST_DATELINE)];
    // Every dateline has a bracket, or begins with a word in capitals.
    if !(head.contains(')') || starts_in_capitals(head)) {
        return None;
    }
    // Each kind of dash has one of these bytes, the last being the first of "—" and "–".
    let marks: Vec<_> = memchr::memchr3_iter(b'-', b':', 0xe2, head.as_bytes()).collect();
    let first = |dash: &str| {
        let spaces = usize::from(dash.starts_with(' '));
        let mut starts = marks.iter().filter_map(|mark| mark.checked_sub(spaces));
        Some((
            starts.find(|&at| head.as_bytes()[at..].starts_with(dash.as_bytes()))?,
            dash.len(),
        ))
    };
    let mut breaks: Vec<_> = DASHES.into_iter().filter_map(first).collect();
    breaks.sort_unstable();
    breaks.into_iter().find_map(|(at, width)| {
        let (place, rest) = (
            text[..at].trim_end(),
            text[at + width..].trim_start_matches([' ', '-']),
        );
        // Before a colon, a lone word in capitals may be the speaker: "WHO: Cases are rising".
        let speaker = text[at..].starts_with(':') && place.len() < 5;
        (opens(rest) && !speaker && is_place(place, lexicon) && rest.contains(char::is_lowercase))
            .then_some(rest)
    })
}

/// "Brenno: " or "Port Skarra - ", known for a dateline because it gives a date or the sentence names it again.
fn after_town(text: &str, language: Language) -> Option<&str> {
    let head = &text.as_bytes()[..text.len().min(LONGEST_TOWN)];
    let (town, rest) = text.split_at(memchr::memchr2(b':', b'-', head)?);
    let has_colon = rest.starts_with(':');
    let rest = rest.strip_prefix(": ").or(rest.strip_prefix("- "))?;
    let (town, lexicon) = (town.trim_end(), language.lexicon());
    let is_there = |(at, _): (usize, &str)| {
        let is_set_there = Tagged::as_written(
            &rest[rest.floor_char_boundary(at.saturating_sub(LONGEST_TOWN))..at],
            language,
        )
        .has(Class::SetIn);
        is_set_there || (has_colon && rest.ends_with('.') && !lexicon.has(town, Class::Speaker))
    };
    let is_name = town
        .split(' ')
        .all(|word| word.starts_with(char::is_uppercase));
    (opens(rest)
        && ((is_name && rest.match_indices(town).any(is_there)) || is_town_and_day(town, lexicon)))
    .then_some(rest)
}

/// "Madrid, 15 oct (EFE).- ", "Berlin (dpa) - " or "Lima.- ", as agencies write in other languages.
fn after_agency<'a>(text: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let head = &text[..text.floor_char_boundary(2 * LONGEST_TOWN)];
    let marks = [".- ", ") - ", ") – ", ") — "].into_iter();
    let (at, mark) = marks
        .filter_map(|mark| Some((head.find(mark)?, mark)))
        .min()?;
    let is_named = |word: &str| {
        !word.starts_with(char::is_lowercase)
            || [Class::WithinAPlace, Class::Month, Class::AnyWeekday]
                .into_iter()
                .any(|class| lexicon.lists(word, class))
    };
    let mut place = text[..at]
        .split('(')
        .next()?
        .split(|letter: char| !letter.is_alphanumeric());
    Some(&text[at + mark.len()..])
        .filter(|rest| place.all(is_named) && (opens(rest) || rest.starts_with(['«', '„'])))
}

/// "Brenno, Jan 14 (Wire) " or "SKARRA, Calif. ", whose dash was lost.
fn after_dashless<'a>(text: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let head = &text[..text.floor_char_boundary(LONGEST_TOWN)];
    let (town, region) = head.split_once(',')?;
    let region = region.strip_prefix(' ')?;
    let end = match region.split_once(") ") {
        Some((dated, _)) => {
            let end = town.len() + dated.len() + 2;
            is_town_and_day(text[..end].rsplit_once(" (")?.0, lexicon).then_some(end + 2)?
        }
        None => {
            let (state, _) = region.split_once(". ")?;
            let is_town = town.len() > 3
                && town
                    .chars()
                    .all(|letter| letter.is_uppercase() || letter == ' ');
            (is_town && lexicon.has(state, Class::State)).then_some(town.len() + state.len() + 4)?
        }
    };
    Some(&text[end..]).filter(|rest| opens(rest))
}

/// "Brenno, January 14".
fn is_town_and_day(text: &str, lexicon: &Lexicon) -> bool {
    let Some((town, (month, day))) = text
        .rsplit_once(", ")
        .and_then(|(town, date)| Some((town, date.split_once(' ')?)))
    else {
        return false;
    };
    lexicon.has(month.trim_end_matches('.'), Class::Month)
        && !lexicon.has(town.trim_end_matches('.'), Class::AnyWeekday)
        && day.parse::<u8>().is_ok()
        && !town
            .split(' ')
            .any(|word| word.starts_with(char::is_lowercase))
}

fn opens(text: &str) -> bool {
    text.starts_with(|first: char| {
        first.is_uppercase() || first.is_numeric() || "\"“‘'".contains(first)
    })
}

fn starts_in_capitals(text: &str) -> bool {
    let first = text
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default();
    first.len() >= 2 && first.chars().all(char::is_uppercase)
}

/// Whether `text` only names a place, a date, a writer or an agency.
fn is_place(text: &str, lexicon: &Lexicon) -> bool {
    let names_only = text
        .split(|letter: char| !letter.is_alphanumeric())
        .all(|word| {
            !word.starts_with(char::is_lowercase) || lexicon.lists(word, Class::WithinAPlace)
        });
    let town = text.split([',', '(', '/']).next().unwrap_or_default();
    names_only
        && (text.ends_with(')') || (starts_in_capitals(town) && !town.contains(char::is_lowercase)))
}
