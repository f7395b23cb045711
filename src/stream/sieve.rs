//! Holds back documents that lie outside the event's window or do not match the user's query.

use super::{Document, Event, Time, times::Calendar};
use crate::text::words::{self, is_unspaced};

/// A document must have more than this percentage of one query's terms (section 7 of the paper).
const QUERY_PERCENT: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    OutsideWindow,
    OffQuery,
}

pub(super) struct Sieve {
    /// The onset, and the midnight before it, at which a document with only that date stands.
    onset: Option<(Time, Time)>,
    end: Option<Time>,
    /// The distinct terms of each query, in lower case.
    queries: Vec<Vec<String>>,
}

/// Keeps the documents that match one of the queries, or all of them if there is no query.
pub(crate) fn keep_matching(documents: &mut Vec<Document>, queries: &[String]) {
    let sieve = Sieve::new(&Event::default(), &Calendar::default(), queries);
    documents.retain(|document| sieve.judge(document, false) == Verdict::Passed);
}

impl Sieve {
    pub(super) fn new(event: &Event, calendar: &Calendar, queries: &[String]) -> Self {
        let terms = |query: &String| {
            let mut terms: Vec<_> = words::lowercase(query).collect();
            terms.sort_unstable();
            terms.dedup();
            (!terms.is_empty()).then_some(terms)
        };
        Self {
            onset: event.onset.map(|onset| (onset, calendar.day_of(onset))),
            end: event.end,
            queries: queries.iter().filter_map(terms).collect(),
        }
    }

    pub(super) fn judge(&self, document: &Document, already_filtered: bool) -> Verdict {
        let is_early = self
            .onset
            .is_some_and(|(onset, day)| document.time < onset && document.time != day);
        if is_early || self.end.is_some_and(|end| end < document.time) {
            Verdict::OutsideWindow
        } else if already_filtered
            || self.queries.is_empty()
            || self.queries.iter().any(|terms| matches(terms, document))
        {
            Verdict::Passed
        } else {
            Verdict::OffQuery
        }
    }
}

fn matches(terms: &[String], document: &Document) -> bool {
    let needed = terms.len() * QUERY_PERCENT / 100 + 1;
    let mut spare = terms.len() - needed;
    let mut found = 0;
    for term in terms {
        if document.texts().any(|text| has_term(text, term)) {
            found += 1;
        } else if let Some(left) = spare.checked_sub(1) {
            spare = left;
        } else {
            break;
        }
        if found == needed {
            return true;
        }
    }
    false
}

fn has_term(text: &str, term: &str) -> bool {
    match term.as_bytes().first() {
        Some(&first) if term.is_ascii() => {
            memchr::memchr2_iter(first, first.to_ascii_uppercase(), text.as_bytes())
                .any(|at| is_word_at(text, at, term))
        }
        _ if term.chars().any(is_unspaced) => text.contains(term),
        _ => words::lowercase(text).any(|word| word == term),
    }
}

/// Whether the whole word at `at` is the ASCII `term`.
fn is_word_at(text: &str, at: usize, term: &str) -> bool {
    let end = at + term.len();
    let continues = |letter: char| letter.is_alphanumeric() && !is_unspaced(letter);
    text.get(at..end)
        .is_some_and(|word| word.eq_ignore_ascii_case(term))
        && !text[..at].ends_with(continues)
        && !text[end..].starts_with(continues)
}
