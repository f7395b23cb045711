//! JSON files: a list of articles, or objects that hold such a list, one after another.
//!
//! That covers an API's reply, a file of paged replies, JSON Feed, and WCEP, in which each object
//! is an event of its own. Only one article at a time is taken apart.

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Found,
    mend::mend,
    object::{Members, member, members, problem, with_row},
    wcep,
};
use crate::stream::{
    Problem, ReadError, Spot,
    cell::{self, Cell, Row},
    error::excerpt,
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
/// How many objects deep a list is looked for.
const DEPTH: usize = 3;

pub(super) fn recognise(text: &str) -> bool {
    let mut letters = text.chars().filter(|letter| !letter.is_whitespace());
    matches!(
        (letters.next(), letters.next()),
        (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']' | '"'))
    )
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
    is_refusal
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
        problem(&error).at(Spot::Line(error.line().min(lines) as u64))
    })
}

/// The list of articles in an object, under a usual name or as its only member.
fn list<'a>(object: &Members<'a>, depth: usize) -> Option<&'a RawValue> {
    if is_article(|name| object.contains_key(name)) {
        return None;
    }
    let mut named = object
        .iter()
        .filter(|(name, _)| is_list_name(name) || object.len() == 1 && *name != "event");
    named.find_map(|(_, value)| match value.get().starts_with('[') {
        true => Some(*value),
        false => list(&members(value)?, depth.checked_sub(1)?),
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
        let Some(articles) = list(&object, DEPTH) else {
            return self.article(value);
        };
        if member(&object, "version").is_some_and(|version| version.contains("jsonfeed.org")) {
            self.format = "JSON Feed";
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
            self.rows.push(spot, row)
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
