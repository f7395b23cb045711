//! RSS and Atom.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, UNIX_EPOCH},
};

use feed_rs::model::{Entry, FeedType};

use super::Found;
use crate::stream::{
    Problem, ReadError, Spot,
    cell::{Cell, Row},
    rows::Rows,
};

/// The feed's own names for an entry's time, text, summary and id, to be shown in the report.
const RSS_NAMES: [&str; 4] = ["pubDate", "content:encoded", "description", "guid"];
const ATOM_NAMES: [&str; 4] = ["published", "content", "summary", "id"];

pub(super) fn read(xml: &str, rows: &mut Rows<'_>) -> Result<Found, ReadError> {
    // feed-rs hands back only finished times. To read them as all others are read, with the user's
    // zone and day order, each spelling is set aside and its index is passed off as the time.
    let spellings = Arc::new(Mutex::new(Vec::new()));
    let set_aside = Arc::clone(&spellings);
    let parser = feed_rs::parser::Builder::new()
        .sanitize_content(false)
        .id_generator(|_, _, _| String::new())
        .timestamp_parser(move |text| {
            let mut spellings = set_aside.lock().ok()?;
            let index = Duration::from_secs(spellings.len() as u64);
            spellings.push(text.to_owned());
            Some((UNIX_EPOCH + index).into())
        })
        .build();
    let feed = parser
        .parse(xml.as_bytes())
        .map_err(|error| Problem::Broken(error.to_string()))?;
    let spellings = spellings
        .lock()
        .map(|spellings| spellings.clone())
        .unwrap_or_default();
    let (format, names) = match feed.feed_type {
        FeedType::Atom => ("Atom", ATOM_NAMES),
        _ => ("RSS", RSS_NAMES),
    };
    let publication = feed.title.map(|title| title.content);
    for (entry, number) in feed.entries.into_iter().zip(1..) {
        rows.push(
            Spot::Item(number),
            row(entry, names, &spellings, publication.clone()),
        )?;
    }
    Ok(Found::Whole(format))
}

fn row(
    entry: Entry,
    names: [&'static str; 4],
    spellings: &[String],
    publication: Option<String>,
) -> Row<'static> {
    let [published, updated] = [entry.published, entry.updated]
        .map(|index| spellings.get(index?.timestamp() as usize).cloned());
    let link = entry.links.into_iter().find(|link| {
        link.target.is_none() && link.rel.as_deref().is_none_or(|rel| rel == "alternate")
    });
    let [time, content, summary, id] = names;
    [
        (time, published),
        ("updated", updated),
        ("title", entry.title.map(|title| title.content)),
        (content, entry.content.and_then(|content| content.body)),
        (summary, entry.summary.map(|summary| summary.content)),
        ("link", link.map(|link| link.href)),
        (id, Some(entry.id)),
        ("publication", publication),
    ]
    .into_iter()
    .map(|(name, value)| (name.into(), value.map_or(Cell::Empty, Cell::new)))
    .collect()
}
