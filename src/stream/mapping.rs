//! Turns a row of named cells into a document, or says why it is skipped.

use std::{borrow::Cow, mem};

use super::{
    Body, DayOrder, Document, Problem, ReadError, Report, Role, Spot, Time,
    cell::{self, Cell, Row},
    error::excerpt,
    fields::Fields,
    html,
    limits::{self, Limit},
    report::{Reason, Skip},
    times::{self, Calendar, Stamp},
};
use crate::text::{Language, sentences};

/// NewsAPI's stand-in for an article that was withdrawn.
const REMOVED: &str = "[Removed]";

/// A document whose time is not settled, as that may depend on the other rows.
pub(super) struct Draft {
    pub stamp: Stamp,
    /// Its id is empty if the row gave none.
    pub document: Document,
}

/// The filled cells of a row that have a meaning: role, rank and index, the preferred first.
type Filled = Vec<(Role, usize, usize)>;

/// Maps the rows of one file.
#[derive(Clone)]
pub(super) struct Mapper {
    pub fields: Fields,
    pub calendar: Calendar,
}

impl Mapper {
    /// `row` must be flat. The fields that were used are noted in `report`.
    pub(super) fn draft(&mut self, mut row: Row<'_>, report: &mut Report) -> Result<Draft, Skip> {
        let filled = self.filled(&row);
        let columns = |role| {
            filled
                .iter()
                .filter(move |found| found.0 == role)
                .map(|found| found.2)
        };
        if [Role::Title, Role::Text]
            .into_iter()
            .flat_map(columns)
            .any(|at| row[at].1.text() == Some(REMOVED))
        {
            return Err(Reason::Removed.into());
        }
        let stamp = self.stamp(&row, columns(Role::Time), report)?;
        let mut line = |role, tidy: &dyn Fn(&str) -> String| {
            let (name, text) = columns(role).find_map(|at| {
                let text = tidy(row[at].1.texts().next()?);
                (!text.is_empty()).then_some((&row[at].0, text))
            })?;
            report.note_field(role, name);
            Some(text)
        };
        let title = line(Role::Title, &html::to_line);
        let id = line(Role::Id, &str::to_owned).unwrap_or_default();
        let (source, url) = match (
            line(Role::Source, &html::to_line),
            line(Role::Url, &str::to_owned),
        ) {
            // trafilatura and others keep the address under "source".
            (Some(source), None) if host(&source).is_some() => (None, Some(source)),
            pair => pair,
        };
        let body = columns(Role::Text).find_map(|at| {
            let body = body(&mut row, at, title.is_some())?;
            report.note_field(Role::Text, &row[at].0);
            Some(body)
        });
        if title.is_none() && body.is_none() {
            return Err(Reason::NoText.into());
        }
        let body = body.unwrap_or(Body::Text(String::new()));
        let document = Document {
            id,
            time: Time::default(),
            title,
            source,
            url,
            body,
        };
        Ok(Draft { stamp, document })
    }

    /// Gives a draft its time, noting in `report` what had to be assumed.
    pub(super) fn settle(
        &self,
        draft: Draft,
        order: Option<DayOrder>,
        report: &mut Report,
    ) -> Result<Document, Problem> {
        let time = self.calendar.settle(&draft.stamp, order)?;
        report.zoneless += u64::from(draft.stamp.is_zoneless());
        if matches!(draft.stamp, Stamp::Either { .. }) {
            report.day_order = order;
        }
        Ok(Document {
            time,
            ..draft.document
        })
    }

    fn filled(&mut self, row: &Row<'_>) -> Filled {
        let mut filled: Filled = row
            .iter()
            .enumerate()
            .filter(|(_, (_, cell))| cell.is_filled())
            .filter_map(|(at, (name, _))| {
                self.fields
                    .meaning(name)
                    .map(|(role, rank)| (role, rank, at))
            })
            .collect();
        filled.sort_unstable();
        filled
    }

    /// The first time column that can be read. A column of bare clock times completes a date.
    fn stamp(
        &self,
        row: &Row<'_>,
        columns: impl Iterator<Item = usize> + Clone,
        report: &mut Report,
    ) -> Result<Stamp, Skip> {
        let cells = columns.filter_map(|at| Some((&row[at].0, row[at].1.text()?)));
        let clock = cells.clone().find(|(_, text)| times::is_clock(text));
        let mut unreadable = None;
        for (name, text) in cells.filter(|(_, text)| !times::is_clock(text)) {
            let completed = clock.and_then(|(clock_name, clock)| {
                let stamp = self.calendar.stamp(&format!("{text} {clock}"))?;
                report.note_field(Role::Time, clock_name);
                Some(stamp)
            });
            if let Some(stamp) = completed.or_else(|| self.calendar.stamp(text)) {
                report.note_field(Role::Time, name);
                return Ok(stamp);
            }
            unreadable.get_or_insert(text);
        }
        Err(match unreadable.or(clock.map(|(_, text)| text)) {
            Some(text) => Skip {
                reason: Reason::BadTime,
                detail: Some(format!("\"{}\"", excerpt(text))),
            },
            None => Reason::NoTime.into(),
        })
    }
}

impl Draft {
    pub(super) fn check_size(&self, spot: Spot) -> Result<(), ReadError> {
        match self.document.size() > limits::DOCUMENT {
            true => Err(Problem::TooLarge(Limit::Document).at(spot)),
            false => Ok(()),
        }
    }
}

/// Takes the body out of the cell at `at`, unless nothing of it is left once cleaned.
fn body(row: &mut Row<'_>, at: usize, titled: bool) -> Option<Body> {
    let text = match mem::take(&mut row[at].1) {
        Cell::List(items) if row[at].0.eq_ignore_ascii_case("sentences") => {
            return already_split(&items, cell::find(row, "positions"), titled);
        }
        Cell::Text(text) => text,
        paragraphs => paragraphs.texts().collect::<Vec<_>>().join("\n\n").into(),
    };
    let text = without_cut_off_end(html::to_text(text));
    (!text.trim().is_empty()).then(|| Body::Text(text.into_owned()))
}

/// Sentences that came already split are kept exactly as they are.
fn already_split(items: &[Cell<'_>], positions: Option<&Cell<'_>>, titled: bool) -> Option<Body> {
    let given: Option<Vec<u32>> =
        positions.and_then(|list| list.texts().map(|at| at.parse().ok()).collect());
    let positions = given
        .filter(|given| given.len() == items.len())
        .unwrap_or_else(|| (u32::from(titled)..).take(items.len()).collect());
    let list: Vec<_> = positions
        .into_iter()
        .zip(items)
        .filter_map(|(at, item)| {
            // news-tls keeps each sentence in an object with its tokens.
            let text = item
                .get("raw")
                .or(item.get("text"))
                .unwrap_or(item)
                .text()?;
            Some((at, text.to_owned()))
        })
        .collect();
    (!list.is_empty()).then_some(Body::Sentences(list))
}

/// Drops NewsAPI's "… [+1840 chars]" together with the sentence that it cut short.
fn without_cut_off_end(text: Cow<'_, str>) -> Cow<'_, str> {
    let cut = text.trim_end().strip_suffix(" chars]").and_then(|rest| {
        let rest = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
        rest.strip_suffix("[+").or(rest.strip_suffix('['))
    });
    let Some(start) = cut else { return text };
    let start = start.trim_end();
    let start = start
        .strip_suffix('…')
        .or(start.strip_suffix("..."))
        .unwrap_or(start);
    // With a word put after it, the last sentence is the unfinished one wherever the cut fell.
    let continued = format!("{start} Continued");
    let mut whole = sentences::split(&continued, Language::default());
    let unfinished = whole.pop().unwrap_or_default();
    let kept = continued.strip_suffix(&*unfinished);
    kept.map_or_else(|| whole.join("\n\n"), str::to_owned)
        .into()
}

/// The host of an http or https address, without any "www.".
pub(super) fn host(url: &str) -> Option<&str> {
    let rest = url
        .strip_prefix("https://")
        .or(url.strip_prefix("http://"))?;
    let host = rest
        .split(['/', '\\', '?', '#'])
        .next()?
        .rsplit('@')
        .next()?;
    Some(host.strip_prefix("www.").unwrap_or(host)).filter(|host| !host.is_empty())
}
