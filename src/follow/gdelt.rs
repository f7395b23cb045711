//! GDELT's DOC 2.0 API as a source of headlines.
//!
//! A call returns at most 250 articles and there is no page parameter. So the oldest are asked for
//! first, and each window starts where the last one's articles ended. Windows overlap, and the
//! journal drops the repeats. See <https://blog.gdeltproject.org/gdelt-doc-2-0-api-debuts/>.

use serde::{Deserialize, Serialize};

use super::{Address, Harvest};
use crate::{
    stream::{Event, Time},
    text::words,
};

/// The service's own address.
pub(crate) const API: &str = "https://api.gdeltproject.org/api/v2/doc/doc";
/// How far back a search starts when nobody says when the event began.
const DEFAULT_REACH_SECONDS: f64 = 86_400.0;
/// The service asks for this long between calls.
pub(super) const GAP_SECONDS: u32 = 5;
/// The pause between calls once the present is reached.
pub(super) const PAUSE_SECONDS: u32 = 300;
const PAGE: u64 = 250;
/// The service refuses very short periods, so no window is shorter than this. It is also how far
/// back each later call looks, for articles that were indexed late.
const SHORTEST_WINDOW: f64 = 3600.0;
/// The step past a crowd of articles that a step of seconds did not get past.
const LONG_STEP: f64 = 900.0;
const SHORTEST_WORD: usize = 3;

/// A query and a period.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Search {
    /// In GDELT's own syntax.
    pub query: String,
    pub from: Time,
    /// `None` goes on for ever.
    pub until: Option<Time>,
}

impl Search {
    /// Over the event's window. One with no onset starts a day before its end, or else before `now`.
    pub fn during(event: &Event, query: String, now: Time) -> Self {
        let latest = event.end.map_or(now, |end| end.min(now));
        Self {
            query,
            from: (event.onset).unwrap_or(latest.plus_seconds(-DEFAULT_REACH_SECONDS)),
            until: event.window().map(|(_, end)| end).or(event.end),
        }
    }
}

/// A query for English articles with all the words of an event's name, and none of its syntax.
pub(crate) fn query_for(name: &str) -> String {
    let words = words::lowercase(name).filter(|word| word.len() >= SHORTEST_WORD);
    // An encyclopedia's title begins with a year, which the news of the day leaves out.
    let is_year = |word: &String| word.len() == 4 && word.parse::<u16>().is_ok();
    let words: Vec<_> = words.skip_while(is_year).collect();
    match words.is_empty() {
        true => String::new(),
        false => format!("{} sourcelang:english", words.join(" ")),
    }
}

/// What is left to do after a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Progress {
    Behind,
    CaughtUp,
    Finished,
}

/// The place reached in a search.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pager {
    search: Search,
    /// The earliest time that the next window includes.
    cursor: Time,
}

impl Pager {
    /// Starts a search, or goes on from the `latest` article that it has already given.
    pub fn new(search: Search, latest: Option<Time>) -> Self {
        let mut pager = Self {
            cursor: search.from,
            search,
        };
        pager.look_back_from(latest);
        pager
    }

    pub fn cursor(&self) -> Time {
        self.cursor
    }

    pub fn address(&self, api: &Address, now: Time) -> Address {
        // Both ends of a window are exclusive. Without an end, it runs to the present.
        let start = stamp(self.cursor.plus_seconds(-1.0));
        let soonest = self.cursor.plus_seconds(SHORTEST_WINDOW);
        let end = (self.search.until).map(|until| until.plus_seconds(1.0).max(soonest));
        let end = end.filter(|end| *end < now).map(stamp);
        let page = PAGE.to_string();
        let mut parameters = vec![
            ("query", self.search.query.as_str()),
            ("mode", "artlist"),
            ("format", "json"),
            ("sort", "dateasc"),
            ("maxrecords", &page),
            ("startdatetime", &start),
        ];
        parameters.extend(end.as_deref().map(|end| ("enddatetime", end)));
        api.with(&parameters)
    }

    /// Moves past a page, and trims it to the period.
    pub fn turn(&mut self, page: &mut Harvest, now: Time) -> Progress {
        let last = page.documents.last().map(|document| document.time);
        let Search { from, until, .. } = self.search;
        let is_past = |time: Time| until.is_some_and(|until| time > until);
        (page.documents).retain(|document| document.time >= from && !is_past(document.time));
        match last.filter(|last| page.items >= PAGE && !is_past(*last)) {
            Some(last) if last > self.cursor => self.cursor = last,
            Some(last) => {
                page.notes.push(format!(
                    "More than {PAGE} articles share the time {last}, and the rest of those cannot \
                     be had. A narrower query would get them."
                ));
                let step = if last == self.cursor { 2.0 } else { LONG_STEP };
                self.cursor = self.cursor.plus_seconds(step);
            }
            None if is_past(now.plus_seconds(-SHORTEST_WINDOW)) => return Progress::Finished,
            None => {
                self.look_back_from(last);
                return Progress::CaughtUp;
            }
        }
        match is_past(self.cursor) {
            true => Progress::Finished,
            false => Progress::Behind,
        }
    }

    fn look_back_from(&mut self, latest: Option<Time>) {
        if let Some(latest) = latest {
            self.cursor = latest.plus_seconds(-SHORTEST_WINDOW).max(self.search.from);
        }
    }
}

/// A time as YYYYMMDDHHMMSS.
fn stamp(time: Time) -> String {
    let written = time.to_string();
    written
        .chars()
        .filter(char::is_ascii_digit)
        .take(14)
        .collect()
}
