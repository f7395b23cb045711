//! The header line of a stream file, and the merging of several headers.

use super::{
    Event, Problem, Time,
    cell::{self, Cell, Row},
    error::excerpt,
    times::Calendar,
};

/// The newest version of the stream file that can be read. A header without one has version 1.
const VERSION: f64 = 1.0;

/// Whether the row is an event's header and not a document.
pub(super) fn is_header(row: &Row<'_>) -> bool {
    matches!(cell::find(row, "event"), Some(Cell::Object(_)))
        && ["time", "text", "sentences"]
            .iter()
            .all(|name| cell::find(row, name).is_none())
}

pub(super) fn parse(row: &Row<'_>, calendar: &Calendar) -> Result<Event, Problem> {
    let field = |name: &str| cell::find(row, "event")?.get(name);
    let version = cell::find(row, "version")
        .or(field("version"))
        .and_then(Cell::text);
    if let Some(version) =
        version.filter(|text| !text.parse().is_ok_and(|number: f64| number <= VERSION))
    {
        return Err(Problem::Newer(excerpt(version)));
    }
    let texts = |name: &str| {
        field(name)
            .into_iter()
            .flat_map(Cell::texts)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let time = |name: &str| -> Result<Option<Time>, Problem> {
        let unreadable = |text| {
            Problem::Broken(format!(
                "the event's {name}, \"{}\", is not a time like 2031-01-14T03:05:00Z",
                excerpt(text)
            ))
        };
        let text = field(name).and_then(Cell::text);
        text.map(|text| calendar.time(text).ok_or_else(|| unreadable(text)))
            .transpose()
    };
    Ok(Event {
        title: texts("title").pop(),
        onset: time("onset")?,
        end: time("end")?,
        queries: [texts("queries"), texts("query")].concat(),
        target: Some(texts("target").join("\n")).filter(|target| !target.is_empty()),
        credit: texts("credit").pop(),
    })
}

/// Widens `event` to cover `other` too. The first title and target stand.
pub(super) fn merge(event: &mut Event, other: Event) {
    // An onset with no end is open-ended, whatever the other says.
    let is_open = |event: &Event| event.onset.is_some() && event.end.is_none();
    event.end = event
        .end
        .max(other.end)
        .filter(|_| !is_open(event) && !is_open(&other));
    event.onset = event.onset.into_iter().chain(other.onset).min();
    event.title = event.title.take().or(other.title);
    if event.target.is_none() {
        (event.target, event.credit) = (other.target, other.credit);
    }
    for query in other.queries {
        if !event.queries.contains(&query) {
            event.queries.push(query);
        }
    }
}
