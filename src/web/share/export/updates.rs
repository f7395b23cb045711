//! A run's updates as Markdown, CSV, JSON Lines or TimelineJS.

use std::iter;

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    claim::How,
    ledger::Quote,
    stream::{Clock, Time},
    updater::Update,
    web::{
        base::{
            escape::{escape_html, escape_markdown, link_target, safe_csv},
            format,
        },
        state::edited::EditedFeed,
        worker::record::superseded_by,
    },
};

/// A kind of file for updates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Markdown,
    Csv,
    JsonLines,
    TimelineJs,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Markdown, Self::Csv, Self::JsonLines, Self::TimelineJs];

    /// Its name, and what it is good for.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Markdown => ("Markdown", "for notes and stories"),
            Self::Csv => ("CSV", "for a spreadsheet"),
            Self::JsonLines => ("JSON Lines", "for programs"),
            Self::TimelineJs => ("TimelineJS", "for a web timeline"),
        }
    }

    /// The end of its file's name, and its media type.
    pub fn kind(self) -> (&'static str, &'static str) {
        match self {
            Self::Markdown => ("updates.md", "text/markdown"),
            Self::Csv => ("updates.csv", "text/csv"),
            Self::JsonLines => ("updates.jsonl", "application/jsonl"),
            Self::TimelineJs => ("timeline.json", "application/json"),
        }
    }
}

/// What is exported of one update.
#[derive(Serialize)]
pub(crate) struct Row<'a> {
    pub time: Time,
    pub doc: &'a str,
    pub position: u32,
    pub text: &'a str,
    pub source: Option<&'a str>,
    pub url: Option<&'a str>,
    pub published: Time,
    pub superseded_by: Option<Successor<'a>>,
    /// What the user did to it, such as "added".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edited: Option<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct Successor<'a> {
    pub how: How,
    pub doc: &'a str,
    pub position: u32,
    pub text: &'a str,
    pub published: Time,
}

impl<'a> From<&'a Update> for Row<'a> {
    fn from(update: &'a Update) -> Self {
        Self {
            time: update.time,
            doc: &update.doc,
            position: update.position,
            text: &update.text,
            source: update.source.as_deref(),
            url: update.url.as_deref(),
            published: update.published,
            superseded_by: None,
            edited: None,
        }
    }
}

impl<'a> Row<'a> {
    /// The rows of a feed as it stands at `time`.
    pub fn all(feed: &'a EditedFeed, time: Time) -> Vec<Self> {
        let entries = feed.run.until(time);
        let successor = |later: usize| {
            let (update, how) = (&entries[later].update, entries[later].link.as_ref()?.how);
            Some(Successor {
                how,
                doc: &update.doc,
                position: update.position,
                text: &update.text,
                published: update.published,
            })
        };
        let delivered = superseded_by(entries)
            .into_iter()
            .enumerate()
            .map(|(index, later)| Self {
                superseded_by: later.and_then(successor),
                edited: feed.remarks.get(&index).map(|remark| remark.verb),
                ..Self::from(&entries[index].update)
            });
        let promoted = feed.promoted.iter().filter(|quote| quote.time <= time);
        let mut rows: Vec<_> = delivered
            .chain(promoted.map(|quote| Self::promoted(quote)))
            .collect();
        rows.sort_by_key(|row| row.time);
        rows
    }

    fn promoted(quote: &'a Quote) -> Self {
        Self {
            time: quote.time,
            doc: &quote.doc,
            position: quote.position,
            text: &quote.text,
            source: quote.source.as_deref(),
            url: quote.url.as_deref(),
            published: quote.time,
            superseded_by: None,
            edited: Some("added"),
        }
    }

    /// Sentences on what became of it.
    fn notes(&self, clock: &Clock) -> impl Iterator<Item = String> {
        let superseded = self.superseded_by.as_ref().map(|later| {
            format!(
                "Superseded ({}) on {}: {}",
                later.how.key(),
                clock.date_time(later.published),
                later.text
            )
        });
        (superseded.into_iter()).chain(
            self.edited
                .map(|verb| format!("The editor’s change: {verb}.")),
        )
    }

    /// The outlet's name and a safe link to the article, if either is known.
    fn credit(&self) -> Option<(&str, Option<String>)> {
        let target = self.url.and_then(link_target);
        let name = self.source.or(target.as_ref().map(|_| "source"))?;
        Some((name, target))
    }
}

/// Some updates of one event.
pub(crate) struct Export<'a> {
    pub title: &'a str,
    pub onset: Time,
    pub clock: &'a Clock,
    pub rows: Vec<Row<'a>>,
}

impl Export<'_> {
    pub fn write(&self, format: Format) -> Vec<u8> {
        match format {
            Format::Markdown => self.markdown().into_bytes(),
            Format::Csv => self.csv(),
            Format::JsonLines => self.json_lines().into_bytes(),
            Format::TimelineJs => format!("{:#}\n", self.timeline()).into_bytes(),
        }
    }

    fn summary(&self) -> String {
        let updates = format::plural(self.rows.len(), "update");
        let onset = self.clock.date_time(self.onset);
        format!("{updates} chosen by Tidings. The event began on {onset}.")
    }

    fn markdown(&self) -> String {
        let item = |row: &Row| {
            let time = self.clock.date_time(row.published);
            let elapsed = format::elapsed(row.published.seconds_since(self.onset));
            let credit = match row.credit() {
                Some((name, Some(target))) => format!(" — [{}]({target})", escape_markdown(name)),
                Some((name, None)) => format!(" — {}", escape_markdown(name)),
                None => String::new(),
            };
            let text = match escape_markdown(row.text) {
                text if row.superseded_by.is_some() => format!("~~{text}~~"),
                text => text,
            };
            let notes: String = row
                .notes(self.clock)
                .map(|note| format!("  - {}\n", escape_markdown(&note)))
                .collect();
            format!("- **{time}** ({elapsed}) {text}{credit}\n{notes}")
        };
        let items: String = self.rows.iter().map(item).collect();
        let title = escape_markdown(self.title);
        format!("# {title}\n\n{}\n\n{items}", self.summary())
    }

    fn csv(&self) -> Vec<u8> {
        let header = [
            "time",
            "hours_since_onset",
            "text",
            "source",
            "url",
            "doc",
            "position",
            "published",
            "superseded",
            "superseded_by",
            "edited",
        ];
        let cells = |row: &Row| {
            vec![
                row.time.to_string(),
                format!("{:.2}", row.time.seconds_since(self.onset) / 3600.0),
                row.text.to_owned(),
                row.source.unwrap_or_default().to_owned(),
                row.url.unwrap_or_default().to_owned(),
                row.doc.to_owned(),
                row.position.to_string(),
                row.published.to_string(),
                (row.superseded_by.as_ref())
                    .map_or("", |later| later.how.key())
                    .to_owned(),
                (row.superseded_by.as_ref())
                    .map_or("", |later| later.text)
                    .to_owned(),
                row.edited.unwrap_or_default().to_owned(),
            ]
        };
        let header = header.map(str::to_owned).to_vec();
        safe_csv(iter::once(header).chain(self.rows.iter().map(cells)))
    }

    fn json_lines(&self) -> String {
        let lines = self.rows.iter().flat_map(serde_json::to_string);
        lines.map(|line| line + "\n").collect()
    }

    /// TimelineJS takes every text as HTML.
    fn timeline(&self) -> Value {
        let slide = |row: &Row| {
            let credit = match row.credit() {
                Some((name, Some(target))) => {
                    format!(
                        r#"<a href="{}">{}</a>"#,
                        escape_html(&target),
                        escape_html(name)
                    )
                }
                Some((name, None)) => escape_html(name),
                None => String::new(),
            };
            let notes = row
                .notes(self.clock)
                .map(|note| format!("<p>{}</p>", escape_html(&note)));
            let credit = notes.fold(credit, |text, note| text + &note);
            json!({
                "start_date": timeline_date(self.clock.civil(row.published)),
                "display_date": self.clock.date_time(row.published),
                "text": { "headline": escape_html(row.text), "text": credit },
            })
        };
        json!({
            "title": { "text": { "headline": escape_html(self.title), "text": self.summary() } },
            "events": self.rows.iter().map(slide).collect::<Value>(),
        })
    }
}

fn timeline_date(at: jiff::civil::DateTime) -> Value {
    json!({
        "year": at.year(), "month": at.month(), "day": at.day(),
        "hour": at.hour(), "minute": at.minute(), "second": at.second(),
    })
}
