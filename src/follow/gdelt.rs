//! GDELT's DOC 2.0 API as a source of headlines.
//!
//! A call returns at most 250 articles and there is no page parameter. So the oldest are asked for
//! first, and each window starts where the last one's articles ended. Windows overlap, and the
//! journal drops the repeats. See <https://blog.gdeltproject.org/gdelt-doc-2-0-api-debuts/>.

use serde::{Deserialize, Serialize};

use super::{Address, Harvest, Trouble, harvest::Progress};
use crate::{
    stream::{Event, Time},
    text::{Class, Language, words},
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
/// A window that runs to the present is this much longer, as two clocks never agree.
const MARGIN: f64 = 300.0;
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
/// The service refuses a short word on its own, so one is quoted with the word beside it.
pub(crate) fn query_for(name: &str) -> String {
    // An encyclopedia's title begins with a year, which the news of the day leaves out.
    let is_year = |word: &&str| word.len() == 4 && word.parse::<u16>().is_ok();
    let written = words::spans(name)
        .map(|span| &name[span])
        .skip_while(is_year);
    let is_filler = |word: &&str| {
        let is_initials = word.len() > 1 && !word.contains(char::is_lowercase);
        !is_initials
            && Language::default()
                .lexicon()
                .lists(&word.to_lowercase(), Class::Stop)
    };
    let (mut phrases, mut short) = (Vec::<String>::new(), Vec::new());
    for word in written {
        if word.chars().count() < SHORTEST_WORD {
            short.push(word);
        } else {
            phrases.push(
                Vec::from_iter(short.drain(..).skip_while(is_filler).chain([word])).join(" "),
            );
        }
    }
    if let Some(last) = phrases.last_mut().filter(|_| !short.iter().all(is_filler)) {
        last.extend([" ", &short.join(" ")]);
    }
    let quoted = phrases.iter().map(|phrase| match phrase.contains(' ') {
        true => format!("\"{phrase}\" "),
        false => format!("{phrase} "),
    });
    match quoted.collect::<String>().to_lowercase() {
        none if none.is_empty() => none,
        words => words + "sourcelang:english",
    }
}

/// The JSON of a reply, or nothing if it has no articles. Errors come as text, with status 200.
pub(super) fn articles(body: &[u8]) -> Result<Vec<u8>, Trouble> {
    // Titles may hold raw line breaks. The JSON reader mends invalid escapes.
    let text = String::from_utf8_lossy(body).replace(['\n', '\r'], " ");
    let text = text.trim_start_matches('\u{feff}').trim();
    match text.strip_prefix('{').map(str::trim) {
        Some("}") => Ok(Vec::new()),
        Some(_) => Ok(text.into()),
        None if text.is_empty() => Ok(Vec::new()),
        None if text.contains("limit requests") => Err(Trouble::Busy {
            status: 200,
            wait: None,
        }),
        None if text.starts_with('<') => Err(Trouble::ProbablyBusy),
        None => Err(Trouble::said(text)),
    }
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
        let start = stamp(self.cursor.min(latest_start(now)).plus_seconds(-1.0));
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
            // The window had to start before the cursor, and will move on as time passes.
            Some(_) if latest_start(now) < self.cursor => return Progress::CaughtUp,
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

fn latest_start(now: Time) -> Time {
    now.plus_seconds(-SHORTEST_WINDOW - MARGIN)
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
