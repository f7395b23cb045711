//! Datelines and wire slugs: the only text that is ever removed from an update.

use super::stamp::{is_month, is_weekday};

/// A dateline ends within this many bytes, even behind a byline and a time stamp.
const LONGEST_DATELINE: usize = 130;
const LONGEST_TOWN: usize = 40;
/// Before a colon, these say who is speaking or what follows.
const SPEAKERS: [&str; 6] = [
    "Police",
    "Officials",
    "Official",
    "Report",
    "Source",
    "Sources",
];
/// As American papers shorten them.
#[rustfmt::skip]
const STATES: [&str; 30] = [
    "Ala", "Ariz", "Ark", "Calif", "Colo", "Conn", "Del", "Fla", "Ga", "Ill", "Ind", "Kan", "Ky", "La", "Md", "Mass",
    "Mich", "Minn", "Miss", "Mo", "Mont", "Neb", "Nev", "Okla", "Ore", "Pa", "Tenn", "Va", "Wash", "Wis",
];
const DASHES: [&str; 7] = [" -- ", " - ", " — ", " – ", "—", "--", ": "];
/// What wire services put before a headline, joined to it by a hyphen or a colon.
const SLUGS: [&str; 24] = [
    "UPDATE",
    "WRAPUP",
    "REFILE",
    "CORRECTED",
    "RPT",
    "BRIEF",
    "URGENT",
    "FLASH",
    "BREAKING",
    "NEWS",
    "EXCLUSIVE",
    "INTERVIEW",
    "ANALYSIS",
    "INSIGHT",
    "FEATURE",
    "FACTBOX",
    "TIMELINE",
    "OFFICIAL",
    "ALERT",
    "BULLETIN",
    "CORRECTION",
    "NEWSMAKER",
    "LEAD",
    "UPDATED",
];

/// The offset at which `sentence` starts once its slugs and dateline are set aside.
pub(crate) fn start(sentence: &str) -> usize {
    let mut rest = sentence;
    while let Some(shorter) = after_slug(rest)
        .or_else(|| after_dateline(rest))
        .or_else(|| after_town(rest))
        .or_else(|| after_dashless(rest))
    {
        rest = shorter;
    }
    sentence.len() - rest.len()
}

/// "UPDATE 2-", "REFILE-" or "BREAKING NEWS:".
fn after_slug(text: &str) -> Option<&str> {
    let end = text.find(|letter: char| {
        !(letter.is_ascii_uppercase() || letter.is_ascii_digit() || letter == ' ')
    })?;
    let rest = text[end..].strip_prefix(['-', ':', '–', '—'])?;
    let mut words = text[..end].split_whitespace().peekable();
    let slug = SLUGS.contains(words.peek()?)
        && words.all(|word| SLUGS.contains(&word) || word.parse::<u8>().is_ok());
    slug.then(|| rest.trim_start())
        .filter(|rest| !rest.is_empty())
}

/// "LONDON (Reuters) - ", "PORT LOUIS, Mauritius -- " or "(CNN) -- ".
fn after_dateline(text: &str) -> Option<&str> {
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
        (opens(rest) && !speaker && is_place(place) && rest.contains(char::is_lowercase))
            .then_some(rest)
    })
}

/// "Brenno: " or "Port Skarra - ", known for a dateline because it gives a date or the sentence names it again.
fn after_town(text: &str) -> Option<&str> {
    let head = &text.as_bytes()[..text.len().min(LONGEST_TOWN)];
    let (town, rest) = text.split_at(memchr::memchr2(b':', b'-', head)?);
    let has_colon = rest.starts_with(':');
    let rest = rest.strip_prefix(": ").or(rest.strip_prefix("- "))?;
    let town = town.trim_end();
    let is_there = |(at, _): (usize, &str)| {
        let is_set_there = ["in ", "near ", "across ", "city of ", "town of "]
            .iter()
            .any(|word| rest[..at].ends_with(word));
        is_set_there || (has_colon && rest.ends_with('.') && !SPEAKERS.contains(&town))
    };
    let is_name = town
        .split(' ')
        .all(|word| word.starts_with(char::is_uppercase));
    (opens(rest) && ((is_name && rest.match_indices(town).any(is_there)) || is_town_and_day(town)))
        .then_some(rest)
}

/// "Brenno, Jan 14 (Wire) " or "SKARRA, Calif. ", whose dash was lost.
fn after_dashless(text: &str) -> Option<&str> {
    let head = &text[..text.floor_char_boundary(LONGEST_TOWN)];
    let (town, region) = head.split_once(", ")?;
    let end = match region.split_once(") ") {
        Some((dated, _)) => {
            let end = town.len() + dated.len() + 2;
            is_town_and_day(text[..end].rsplit_once(" (")?.0).then_some(end + 2)?
        }
        None => {
            let (state, _) = region.split_once(". ")?;
            let is_town = town.len() > 3
                && town
                    .chars()
                    .all(|letter| letter.is_uppercase() || letter == ' ');
            (is_town && STATES.contains(&state)).then_some(town.len() + state.len() + 4)?
        }
    };
    Some(&text[end..]).filter(|rest| opens(rest))
}

/// "Brenno, January 14".
fn is_town_and_day(text: &str) -> bool {
    let Some((town, (month, day))) = text
        .rsplit_once(", ")
        .and_then(|(town, date)| Some((town, date.split_once(' ')?)))
    else {
        return false;
    };
    is_month(month)
        && !is_weekday(town)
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
fn is_place(text: &str) -> bool {
    let joins = |word: &str| {
        matches!(
            word,
            "and" | "of" | "de" | "del" | "al" | "el" | "am" | "pm"
        )
    };
    let names_only = text
        .split(|letter: char| !letter.is_alphanumeric())
        .all(|word| !word.starts_with(char::is_lowercase) || joins(word));
    let town = text.split([',', '(', '/']).next().unwrap_or_default();
    names_only
        && (text.ends_with(')') || (starts_in_capitals(town) && !town.contains(char::is_lowercase)))
}

#[cfg(test)]
mod tests {
    use super::start;

    #[test]
    fn slugs_and_datelines_are_set_aside() {
        for prefix in [
            "UPDATE 2-",
            "REFILE-UPDATE 1-",
            "BREAKING NEWS: ",
            "SÃO BRENNO (Wire) - ",
            "SÃO BRENNO, Jan 14 (Wire) - ",
            "PORT SKARRA, Norland -- ",
            "Brenno, Calder (TVN) -- ",
            "(TVN) — ",
            "BRENNO: ",
            "Brenno, Jan 14: ",
            "Brenno, Jan 14 (TVN) ",
            "PORT SKARRA, Calif. ",
            "By Ana Reis BRENNO | Tue Jan 14, 2031 4:23 pm EST BRENNO (Wire) - ",
        ] {
            assert_eq!(
                start(&format!("{prefix}A quake struck the coast.")),
                prefix.len(),
                "{prefix}"
            );
        }
    }

    #[test]
    fn a_town_in_small_letters_is_a_dateline_if_the_sentence_is_set_there() {
        assert_eq!(start("Brenno: A school fell in Brenno on Tuesday."), 8);
        assert_eq!(start("Brenno: Nine are dead, the Brenno mayor said."), 8);
        assert_eq!(start("Port Skarra - Boats sank near Port Skarra."), 14);
        assert_eq!(start("Police: Two officers of the Brenno Police died."), 0);
    }

    #[test]
    fn the_words_of_a_sentence_are_kept() {
        for sentence in [
            "The bridge -- Built in 1961 -- gave way.",
            "WHO: Cases are rising in the north",
            "UN-backed teams reached the town.",
            "NATO jets hit the port - Officials",
            "Mayor: \"1,200 homes are gone\"",
            "UPDATE 2-",
        ] {
            assert_eq!(start(sentence), 0, "{sentence}");
        }
    }
}
