//! Whether a sentence, or one count in it, is of an earlier time than the story's.

use std::ops::Range;

use jiff::{Timestamp, ToSpan, civil::Date, tz::Offset};

use super::numbers::Number;
use crate::{
    stream::Time,
    text::{Class::*, Tagged},
};

/// The most tokens from "since" to the end of its date.
const SINCE_REACH: usize = 3;
/// The most words between "the" and the year in a disaster's name.
const EPITHETS: usize = 2;
const MONTH_DAYS: u32 = 28;
const YEAR_DAYS: u32 = 365;

/// The times of a story's first article and of its latest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Period(pub Time, pub Time);

/// How a sentence dates something to before the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Past {
    Year(i16),
    /// "Last month", "years ago".
    Distant,
    /// By a weekday, a month's name or a short span. It may yet be this event, if its stream began late.
    Recent,
}

/// The tokens of a sentence that point to before the story.
pub(super) struct Dates {
    marks: Vec<(usize, Past)>,
    /// The surest of them, but for those that a record is only measured against.
    pub past: Option<Past>,
}

/// The days of a story, and one to each side for time zones and for slow first reports.
#[derive(Clone, Copy)]
struct Days {
    from: Date,
    count: u32,
    /// How many ends of a month, and of a year, they cross.
    months: i32,
    years: i16,
}

impl Dates {
    /// With no `period`, only what is past on any day is found.
    pub fn new(words: &Tagged, numbers: &[Number], period: Option<Period>) -> Self {
        let days = period.and_then(Days::of);
        let mark = |at| span(words, numbers, at, days).or_else(|| date(words, at, days?));
        let marks: Vec<_> = words
            .places()
            .filter_map(|at| Some((at, mark(at)?)))
            .collect();
        let told = marks.iter().filter(|(at, _)| !only_ranks(words, *at));
        let past = told.map(|(_, past)| *past).min_by_key(|past| match past {
            Past::Year(_) => 0,
            Past::Distant => 1,
            Past::Recent => 2,
        });
        Self { marks, past }
    }

    /// Whether nothing but a weekday puts it before the story, whose first report may come days late.
    pub fn are_of_this_week(&self, words: &Tagged) -> bool {
        self.past.is_none() || self.marks.iter().all(|&(at, _)| words.is(at, Weekday))
    }

    /// Whether the count that these tokens give is of an event long past.
    pub fn is_history(&self, words: &Tagged, count: Range<usize>) -> bool {
        let mut distant = self.marks.iter().filter(|(_, past)| *past != Past::Recent);
        distant.any(|&(at, _)| match at > count.start {
            true => !words.any(count.end.min(at)..at, LeavesTheToll),
            false => since(words, at).is_none() || words.any(at..count.start, RefersBack),
        })
    }
}

impl Days {
    fn of(Period(first, now): Period) -> Option<Self> {
        let date = |time: Time| {
            let moment = Timestamp::from_millisecond(time.millis()).ok()?;
            Some(Offset::UTC.to_datetime(moment).date())
        };
        let from = date(first.min(now))?.saturating_sub(1.day());
        let to = date(now)?.saturating_add(1.day());
        let years = to.year() - from.year();
        Some(Self {
            from,
            count: (to - from).get_days().unsigned_abs(),
            months: i32::from(years) * 12 + i32::from(to.month() - from.month()),
            years,
        })
    }
}

/// Whether the figure at `at` is a year, and not a count such as "2000 people".
pub(super) fn is_year(words: &Tagged, at: usize) -> bool {
    let is_a_disaster = |at: usize| {
        words.language.names_a_disaster(words.word(at))
            && !words.is(at + 1, Anyone)
            && (!words.is(at + 1, CasualtyWord) || words.is(at + 1, Kills))
    };
    // "The devastating 2017 North Bay fire"
    let names_one = || {
        let named = (at + 1..words.len()).find(|&at| !words.is(at, Capital) || is_a_disaster(at));
        (at.saturating_sub(EPITHETS + 1)..at).any(|at| words.is(at, Whose) || words.is_an_owner(at))
            && named.is_some_and(is_a_disaster)
    };
    words.is(at, Year) && (words.follows(at, DatedByYear) || names_one())
}

/// A year, month or weekday that lies outside the story's days.
fn date(words: &Tagged, at: usize, days: Days) -> Option<Past> {
    let (from, value) = (days.from, words.value(at) as i32);
    if is_year(words, at) {
        return (value < from.year().into()).then_some(Past::Year(value as i16));
    }
    let is_outside = if words.is(at, Weekday) {
        (value - i32::from(from.weekday().to_monday_one_offset())).rem_euclid(7) as u32 > days.count
    } else if words.is(at, Month) {
        (value - i32::from(from.month())).rem_euclid(12) > days.months
            || (words.follows(at, Last) && days.months == 0)
    } else {
        words.is(at, Anniversary) && days.count < YEAR_DAYS
    };
    is_outside.then_some(Past::Recent)
}

/// "Last *week*", "two *years* ago", "that *year*" or "a *month* after", if that is longer than the story.
fn span(words: &Tagged, numbers: &[Number], at: usize, days: Option<Days>) -> Option<Past> {
    let unit = words.is(at, Span).then(|| words.value(at))?;
    let (count, months, years) =
        days.map_or((0, 0, 0), |days| (days.count, days.months, days.years));
    let past = if unit >= MONTH_DAYS {
        Past::Distant
    } else {
        Past::Recent
    };
    let many = numbers.iter().find(|number| number.tokens.end == at);
    let is_longer = f64::from(count) < f64::from(unit) * many.map_or(1.0, |number| number.value);
    let last_is_over = match unit {
        YEAR_DAYS.. => years == 0,
        MONTH_DAYS.. => months == 0,
        _ => count < 5,
    };
    let is_set_back = words.is(at + 1, Ago) || words.follows(at, ThatYear);
    if (is_set_back && is_longer) || (words.follows(at, Last) && last_is_over) {
        Some(past)
    } else {
        (words.is(at + 1, Earlier) && is_longer).then_some(Past::Recent)
    }
}

fn since(words: &Tagged, at: usize) -> Option<usize> {
    (at.saturating_sub(SINCE_REACH)..at).find(|&at| words.is(at, Since))
}

/// "The worst since 1962" tells of the present, unless figures of that time follow.
fn only_ranks(words: &Tagged, at: usize) -> bool {
    since(words, at).is_some_and(|since| {
        let end = since + SINCE_REACH + 1;
        words.any(0..since, Record)
            && !words.any(end..words.len(), Numeral)
            && !words.any(at..end + 1, When)
    })
}
