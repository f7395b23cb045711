//! JSON files: a list of articles, or objects that hold such a list, one after another.
//!
//! That covers an API's reply, a file of paged replies, JSON Feed, and WCEP, in which each object
//! is an event of its own. Only one article at a time is taken apart.

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Found, frame,
    mend::mend,
    object::{Members, member, members, problem, with_row},
    wcep,
};
use crate::stream::{
    Problem, ReadError, Spot,
    cell::{self, Cell, Row},
    error::excerpt,
    fields, header,
    limits::{self, Limit},
    rows::Rows,
};

/// The names under which replies keep their articles, or the object that holds them.
const LISTS: [&str; 13] = [
    "articles",
    "items",
    "documents",
    "docs",
    "results",
    "stories",
    "entries",
    "posts",
    "news",
    "records",
    "hits",
    "data",
    "response",
];
const FEED: &str = "JSON Feed";
/// How many objects deep a list is looked for.
const DEPTH: usize = 4;

/// The JSON of a file, which may be a script that only assigns it to a name.
pub(super) fn recognise(text: &str) -> Option<&str> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || "._$ ".contains(letter);
    let assigned = text.trim_start_matches(is_name).strip_prefix('=');
    let json = assigned.map_or(text, |value| value.trim_end().trim_end_matches(';'));
    let mut letters = json.chars().filter(|letter| !letter.is_whitespace());
    let opening = (letters.next(), letters.next());
    matches!(
        opening,
        (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']' | '"'))
    )
    .then_some(json)
}

/// Whether a cell is an object with a time, at any depth.
fn is_dated(item: &Cell<'_>) -> bool {
    matches!(item, Cell::Object(row) if fields::names_a_time(cell::flatten(row.clone()).iter().map(|(name, _)| &**name)))
}

/// Whether a cell is or holds a list of such objects.
fn holds_dated(cell: &Cell<'_>) -> bool {
    match cell {
        Cell::List(items) => items.first().is_some_and(is_dated),
        Cell::Object(members) => members.iter().any(|(_, cell)| holds_dated(cell)),
        _ => false,
    }
}

/// Whether an object is a service's reply instead of an article.
pub(super) fn is_container(row: &Row<'_>) -> bool {
    let holds_articles = |cell: &Cell<'_>| match cell {
        Cell::List(items) => items
            .first()
            .is_none_or(|item| matches!(item, Cell::Object(_))),
        Cell::Object(members) => is_container(members),
        _ => false,
    };
    let is_refusal = cell::find(row, "status").and_then(Cell::text) == Some("error")
        && cell::find(row, "message").is_some();
    let is_undated = || !is_dated(&Cell::Object(row.clone()));
    is_refusal
        || frame::rows(row).is_some()
        || (!header::is_header(row)
            && row.iter().any(|(_, cell)| holds_dated(cell))
            && is_undated())
        || !is_article(|name| cell::find(row, name).is_some())
            && row.iter().any(|(name, cell)| {
                is_list_name(name) && holds_articles(cell)
                    || row.len() == 1 && matches!(cell, Cell::List(_))
            })
}

fn is_list_name(name: &str) -> bool {
    LISTS.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// An article may have lists of its own, such as related stories.
fn is_article(has: impl Fn(&str) -> bool) -> bool {
    ["text", "body", "content", "sentences"]
        .into_iter()
        .any(has)
}

pub(super) fn read(text: &str, rows: &mut Rows<'_>) -> Result<Found, ReadError> {
    let mended;
    let values = match values(text) {
        Ok(values) => values,
        Err(_) => {
            mended = mend(text);
            values(&mended)?
        }
    };
    let cluster = wcep::choose(&values, rows)?;
    let mut reader = Reader {
        rows,
        count: 0,
        defaults: Row::new(),
        format: "JSON",
    };
    if let Some(cluster) = cluster {
        reader.format = "WCEP";
        reader
            .defaults
            .extend(cluster.date.map(|date| ("date".into(), Cell::new(date))));
        reader.articles(cluster.articles)?;
    } else {
        values
            .into_iter()
            .try_for_each(|value| reader.value(value))?;
    }
    Ok(Found::Whole(reader.format))
}

fn values(text: &str) -> Result<Vec<&RawValue>, ReadError> {
    // Brackets that never close are the one kind of nesting that no article gets to report.
    if text
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .take_while(|byte| *byte == b'[')
        .nth(limits::NESTING)
        .is_some()
    {
        return Err(Limit::Nesting.into());
    }
    let values = serde_json::Deserializer::from_str(text)
        .into_iter()
        .take(limits::DOCUMENTS + 1);
    values.collect::<Result<_, _>>().map_err(|error| {
        let lines = text.trim_end().lines().count();
        let problem = match problem(&error) {
            Problem::Broken(cause) => Problem::Unbounded(cause),
            other => other,
        };
        problem.at(Spot::Line(error.line().min(lines) as u64))
    })
}

/// The list of articles in an object, under a usual name, as its only member, or else its longest
/// list of objects that have a time.
fn list<'a>(object: &Members<'a>, depth: usize) -> Option<&'a RawValue> {
    if is_article(|name| object.contains_key(name)) {
        return None;
    }
    let inside = |value: &'a RawValue| list(&members(value)?, depth.checked_sub(1)?);
    let is_list = |value: &RawValue| value.get().starts_with('[');
    let named = object
        .iter()
        .filter(|(name, _)| is_list_name(name) || object.len() == 1 && *name != "event");
    let mut named = named.map(|(_, value)| *value);
    named
        .find_map(|value| {
            if is_list(value) {
                Some(value)
            } else {
                inside(value)
            }
        })
        .or_else(|| {
            let is_record = |value: &&RawValue| {
                let mut items = serde_json::Deserializer::from_str(&value.get()[1..]).into_iter();
                items
                    .next()
                    .and_then(Result::ok)
                    .is_some_and(|first| is_dated(&first))
            };
            let lists = object.values().filter_map(|value| {
                if is_list(value) {
                    Some(*value)
                } else {
                    inside(value)
                }
            });
            // A header's other lists, such as a timeline, are about the event and must not become news of it.
            let is_undated = !object.contains_key("event")
                && !fields::names_a_time(object.keys().map(String::as_str));
            lists
                .filter(|list| is_undated && is_record(list))
                .max_by_key(|list| list.get().len())
        })
}

struct Reader<'r, 'a> {
    rows: &'r mut Rows<'a>,
    count: u64,
    /// Cells that every article inherits, each ranked below the article's own.
    defaults: Row<'static>,
    format: &'static str,
}

impl Reader<'_, '_> {
    fn value(&mut self, value: &RawValue) -> Result<(), ReadError> {
        let Some(object) = members(value) else {
            return self.articles(value);
        };
        if member(&object, "status").as_deref() == Some("error")
            && let Some(message) = member(&object, "message")
        {
            return Err(Problem::Unrecognised(format!(
                "a service's error message (\"{}\")",
                excerpt(&message)
            ))
            .into());
        }
        let may_be_table = object.len() > 1
            && object
                .values()
                .all(|value| value.get().starts_with(['{', '[']));
        let table = may_be_table.then(|| {
            with_row(value.get().as_bytes(), Spot::Line(1), |object| {
                let rows = frame::rows(&object)?.into_iter().zip(1..);
                Some(
                    rows.into_iter()
                        .try_for_each(|(row, number)| self.rows.push(Spot::Item(number), row)),
                )
            })
        });
        if let Some(Ok(Some(pushed))) = table {
            return pushed;
        }
        let Some(articles) = list(&object, DEPTH) else {
            return self.article(value);
        };
        if member(&object, "version").is_some_and(|version| version.contains("jsonfeed.org")) {
            self.format = FEED;
            self.defaults = member(&object, "title")
                .map(|title| ("publication".into(), Cell::new(title)))
                .into_iter()
                .collect();
        }
        if let Some(event) = object
            .get("event")
            .filter(|event| event.get().starts_with('{'))
        {
            self.row(&format!("{{\"event\":{}}}", event.get()), Spot::Line(1))?;
        }
        self.articles(articles)
    }

    fn articles(&mut self, list: &RawValue) -> Result<(), ReadError> {
        let first = list
            .get()
            .strip_prefix('[')
            .and_then(|rest| rest.trim_start().chars().next());
        if !matches!(first, Some('{' | ']')) {
            return Err(Problem::Unrecognised("JSON with no list of articles".to_owned()).into());
        }
        let mut failure = None;
        let each = Each(|item| self.article(item).map_err(|error| failure = Some(error)));
        let outcome = serde_json::Deserializer::from_str(list.get()).deserialize_seq(each);
        outcome.map_err(|error| failure.unwrap_or_else(|| problem(&error).into()))
    }

    fn article(&mut self, value: &RawValue) -> Result<(), ReadError> {
        self.count += 1;
        match value.get() {
            "null" => Ok(()),
            json => self.row(json, Spot::Item(self.count)),
        }
    }

    fn row(&mut self, json: &str, spot: Spot) -> Result<(), ReadError> {
        if json.len() as u64 > limits::ROW {
            return Err(Problem::TooLarge(Limit::Row).at(spot));
        }
        let pushed = with_row(json.as_bytes(), spot, |mut row| {
            row.extend(self.defaults.iter().cloned());
            match self.format {
                FEED => self.rows.push_item(spot, row),
                _ => self.rows.push(spot, row),
            }
        });
        pushed.unwrap_or_else(|error| self.rows.broken(error))
    }
}

/// Visits each item of a list without collecting them.
struct Each<F>(F);

impl<'de, F: FnMut(&'de RawValue) -> Result<(), ()>> Visitor<'de> for Each<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of articles")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0(item).map_err(|()| de::Error::custom("stopped"))?;
        }
        Ok(())
    }
}
