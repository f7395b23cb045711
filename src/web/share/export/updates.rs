//! A run's updates as Markdown, CSV, JSON Lines or TimelineJS.

use std::iter;

use jiff::{Timestamp, tz::Offset};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    stream::Time,
    updater::Update,
    web::base::{
        escape::{escape_html, escape_markdown, link_target, safe_csv},
        format,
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
        }
    }
}

impl Row<'_> {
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
        let onset = format::date_time(self.onset);
        format!("{updates} chosen by Tidings. The event began on {onset}.")
    }

    fn markdown(&self) -> String {
        let item = |row: &Row| {
            let time = format::date_time(row.time);
            let elapsed = format::elapsed(row.time.seconds_since(self.onset));
            let credit = match row.credit() {
                Some((name, Some(target))) => format!(" — [{}]({target})", escape_markdown(name)),
                Some((name, None)) => format!(" — {}", escape_markdown(name)),
                None => String::new(),
            };
            let text = escape_markdown(row.text);
            format!("- **{time}** ({elapsed}) {text}{credit}\n")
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
            json!({
                "start_date": timeline_date(row.time),
                "display_date": format::date_time(row.time),
                "text": { "headline": escape_html(row.text), "text": credit },
            })
        };
        json!({
            "title": { "text": { "headline": escape_html(self.title), "text": self.summary() } },
            "events": self.rows.iter().map(slide).collect::<Value>(),
        })
    }
}

fn timeline_date(time: Time) -> Value {
    let moment = Timestamp::from_millisecond(time.millis()).unwrap_or_default();
    let at = Offset::UTC.to_datetime(moment);
    json!({
        "year": at.year(), "month": at.month(), "day": at.day(),
        "hour": at.hour(), "minute": at.minute(), "second": at.second(),
    })
}
