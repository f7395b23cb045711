//! Sentences that tell of an earlier time than the story's, such as the toll of an old disaster.

use jiff::{Timestamp, ToSpan, civil::Date, tz::Offset};

use crate::{
    stream::Time,
    text::{lexicon, words},
};

/// "Since" and the date after it take up to this many words.
const SINCE_WORDS: usize = 4;
const RECORDS: [&str; 7] = [
    "worst",
    "deadliest",
    "biggest",
    "largest",
    "strongest",
    "bloodiest",
    "most",
];

/// How a sentence dates what it tells to before the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Past {
    Year(i16),
    /// By a day, a month or a span of time.
    Otherwise,
}

/// How `text` looks back from the story, whose articles span `first` to `now`, if it does.
pub(crate) fn looks_back(text: &str, first: Time, now: Time) -> Option<Past> {
    // A day to each side allows for time zones and for slow first reports.
    let (from, to) = (
        date(first)?.saturating_sub(1.day()),
        date(now)?.saturating_add(1.day()),
    );
    let words: Vec<_> = std::iter::once(String::new())
        .chain(words::lowercase(text))
        .collect();
    let words = without_record(words);
    let year =
        (1..words.len()).find_map(|at| year(&words[at - 1..]).filter(|&year| year < from.year()));
    year.map(Past::Year).or_else(|| {
        let mut pairs = words.windows(2);
        pairs
            .any(|pair| is_before(&pair[0], &pair[1], from, to))
            .then_some(Past::Otherwise)
    })
}

/// "The worst since 1962" tells of the present, unless figures of that time follow.
fn without_record(mut words: Vec<String>) -> Vec<String> {
    let record = words
        .iter()
        .position(|word| RECORDS.contains(&word.as_str()));
    let since =
        record.and_then(|from| Some(from + words[from..].iter().position(|word| word == "since")?));
    if let Some(since) = since {
        let end = words.len().min(since + SINCE_WORDS);
        if !words[end..].iter().any(|word| lexicon::is_number(word))
            && !words[since..end].contains(&"when".to_owned())
        {
            words.drain(since..end);
        }
    }
    words
}

/// The year that the second of `words` gives, unless it is a count such as "from 2000 homes".
fn year(words: &[String]) -> Option<i16> {
    let year = words[1].parse().ok().filter(|&year| year >= 1900)?;
    let previous = words[0].as_str();
    let counts = words
        .get(2)
        .is_some_and(|next| matches!(next.as_str(), "people" | "dead" | "homes" | "houses"));
    let dates = matches!(
        previous,
        "in" | "since" | "between" | "from" | "the" | "a" | "of" | "day" | "early" | "late" | "may"
    ) || lexicon::month(previous).is_some()
        || previous.parse().is_ok_and(|day: u8| day <= 31);
    (dates && !counts).then_some(year)
}

/// Whether `word`, after `previous`, names a time outside the days `from` to `to`.
fn is_before(previous: &str, word: &str, from: Date, to: Date) -> bool {
    let days = (to - from).get_days();
    let months = i32::from(to.year() - from.year()) * 12 + i32::from(to.month() - from.month());
    let weekday = lexicon::weekday(word).is_some_and(|day| {
        i32::from((day - from.weekday().to_monday_one_offset()).rem_euclid(7)) > days
    });
    let month = lexicon::month(word).is_some_and(|month| {
        i32::from((month - from.month()).rem_euclid(12)) > months
            || (previous == "last" && months == 0)
    });
    let span = match word {
        "week" => days < 5,
        "month" => months == 0,
        "year" => from.year() == to.year(),
        _ => false,
    };
    let distance = match previous.trim_end_matches('s') {
        "week" => 7,
        "month" => 28,
        "year" => 365,
        _ => 0,
    };
    let long_ago = word == "anniversary" && days < 365
        || matches!(word, "ago" | "after" | "earlier") && days < distance;
    weekday || month || long_ago || (previous == "last" && span)
}

fn date(time: Time) -> Option<Date> {
    Some(
        Offset::UTC
            .to_datetime(Timestamp::from_millisecond(time.millis()).ok()?)
            .date(),
    )
}

#[cfg(test)]
mod tests {
    use super::{Past, looks_back};

    #[test]
    fn a_date_before_the_story_is_noticed() {
        let (tuesday, wednesday) = (
            "2031-01-14T03:00:00Z".parse().unwrap(),
            "2031-01-15T09:00:00Z".parse().unwrap(),
        );
        for past in [
            "A blast killed 90 last month.",
            "In November a blast killed 90.",
            "Blasts killed 758 between 2026 and 2030.",
            "A blast on Saturday killed 90.",
            "It comes a month after a blast killed 90.",
            "A blast killed 90 two years ago.",
            "A blast killed 90 last January.",
            "It fell on the anniversary of a blast that killed 90.",
        ] {
            assert!(looks_back(past, tuesday, wednesday).is_some(), "{past}");
        }
        for present in [
            "Tuesday's blast killed 90.",
            "The blast killed 90, the worst toll in Brenno since 1962.",
            "The bodies of 2000 people have been found.",
            "The toll stood at 90 a day after the blast.",
            "The blast of January 14 may have killed 90.",
        ] {
            assert_eq!(looks_back(present, tuesday, wednesday), None, "{present}");
        }
        for dated in [
            "A quake killed 90 here in January 1962.",
            "On New Year's Day 1962 a quake killed 90.",
            "It is the worst quake since 1962, when 400 died.",
        ] {
            assert_eq!(
                looks_back(dated, tuesday, wednesday),
                Some(Past::Year(1962)),
                "{dated}"
            );
        }
    }
}
