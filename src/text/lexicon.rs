//! Closed classes of English words. Every function takes a word in lower case.

pub(crate) const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// Whether `word` is grammar rather than content.
#[rustfmt::skip]
pub(crate) fn is_stop_word(word: &str) -> bool {
    matches!(word,
        "a" | "about" | "above" | "after" | "again" | "against" | "all" | "also" | "am" | "among"
        | "an" | "and" | "any" | "are" | "as" | "at" | "be" | "because" | "been" | "before"
        | "being" | "below" | "between" | "both" | "but" | "by" | "can" | "could" | "d" | "did"
        | "do" | "does" | "doing" | "down" | "during" | "each" | "few" | "for" | "from" | "further"
        | "had" | "has" | "have" | "having" | "he" | "her" | "here" | "hers" | "herself" | "him"
        | "himself" | "his" | "how" | "i" | "if" | "in" | "into" | "is" | "it" | "its" | "itself"
        | "just" | "ll" | "m" | "me" | "more" | "most" | "my" | "no" | "nor" | "not" | "now" | "of"
        | "off" | "on" | "once" | "only" | "or" | "other" | "our" | "out" | "over" | "own" | "re"
        | "s" | "said" | "same" | "say" | "says" | "she" | "should" | "so" | "some" | "such" | "t"
        | "than" | "that" | "the" | "their" | "them" | "then" | "there" | "these" | "they" | "this"
        | "those" | "through" | "to" | "too" | "under" | "until" | "up" | "ve" | "very" | "was"
        | "we" | "were" | "what" | "when" | "where" | "which" | "while" | "who" | "whom" | "why"
        | "will" | "with" | "would" | "you" | "your")
}

/// The day of the week that `word` names, from 1 for Monday.
pub(crate) fn weekday(word: &str) -> Option<i8> {
    (1..)
        .zip(WEEKDAYS)
        .find_map(|(number, day)| (day == word).then_some(number))
}

/// The month that `word` names, from 1. "May" is left out, as it is mostly a verb.
#[rustfmt::skip]
pub(crate) fn month(word: &str) -> Option<i8> {
    Some(match word {
        "january" | "jan" => 1, "february" | "feb" => 2, "march" => 3, "april" => 4, "june" => 6,
        "july" => 7, "august" | "aug" => 8, "september" | "sept" => 9, "october" | "oct" => 10,
        "november" | "nov" => 11, "december" | "dec" => 12, _ => return None,
    })
}

/// Whether `word` places something in time: a day, a month, a year or a unit of time.
#[rustfmt::skip]
pub(crate) fn is_temporal(word: &str) -> bool {
    let year = word.len() == 4 && word.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
    year || weekday(word).is_some() || month(word).is_some() || matches!(word,
        "today" | "tonight" | "yesterday" | "tomorrow" | "overnight" | "morning"
        | "afternoon" | "evening" | "night" | "noon" | "midnight" | "dawn" | "minute" | "minutes"
        | "hour" | "hours" | "day" | "days" | "week" | "weeks" | "weekend" | "month" | "months"
        | "year" | "years" | "ago" | "pm" | "gmt" | "utc")
}

/// Whether `word` is a number, in digits or spelled out.
#[rustfmt::skip]
pub(crate) fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_numeric()) || matches!(word,
        "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine" | "ten" | "eleven"
        | "twelve" | "fifteen" | "twenty" | "thirty" | "forty" | "fifty" | "dozen" | "dozens"
        | "hundred" | "hundreds" | "thousand" | "thousands" | "million" | "millions" | "billion")
}
