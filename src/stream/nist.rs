//! The tables of TREC Temporal Summarization, as NIST publishes them: tabs, a header, no quoting.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Problem, ReadError, Spot, error::excerpt};

/// The rows of any number of tables, for any number of topics, each after or with its topic.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    pub nuggets: Vec<(String, Nugget)>,
    pub matches: Vec<(String, Match)>,
    pub updates: Vec<UpdateRow>,
}

/// One fact about the event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nugget {
    pub id: String,
    /// When Wikipedia first had it, in seconds since the Unix epoch.
    pub time: f64,
    /// From 1 to 3; a nugget rated 0 does not count.
    pub importance: f64,
    pub text: String,
}

/// The characters of a sentence that state a nugget.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub update: String,
    pub nugget: String,
    pub start: usize,
    pub end: usize,
}

/// A sentence from the pool, with its text exactly as judged.
#[derive(Debug)]
pub(crate) struct UpdateRow {
    pub topic: String,
    pub id: String,
    pub doc: String,
    pub position: u32,
    pub duplicate_of: Option<String>,
    pub text: String,
}

/// A topic's number, from "TS14.11" or "11".
pub(crate) fn topic_number(id: &str) -> String {
    let last = id.trim().rsplit('.').next().unwrap_or_default();
    last.parse::<u32>()
        .map_or_else(|_| id.trim().to_owned(), |number| number.to_string())
}

impl Tables {
    /// Adds the rows of a file, and tells whether its header was that of one of the tables.
    pub(crate) fn add(&mut self, name: &str, text: &str) -> Result<bool, ReadError> {
        let mut lines = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty());
        let header = lines
            .next()
            .map_or(String::new(), |(line, _)| line.to_lowercase());
        let columns: Vec<_> = header.split('\t').map(str::trim).collect();
        let add_row = match ["nugget_text", "match_start", "update_text"]
            .map(|column| columns.contains(&column))
        {
            [true, ..] => Self::add_nugget,
            [_, true, _] => Self::add_match,
            [.., true] => Self::add_update,
            _ => return Ok(false),
        };
        for (line, number) in lines {
            let row = Row {
                columns: &columns,
                values: line.splitn(columns.len(), '\t').collect(),
            };
            add_row(self, &row).map_err(|problem| problem.at(Spot::Line(number)).in_file(name))?;
        }
        Ok(true)
    }

    fn add_nugget(&mut self, row: &Row<'_>) -> Result<(), Problem> {
        self.nuggets.push((
            row.topic()?,
            Nugget {
                id: row.text("nugget_id")?,
                time: row.number::<i64>("timestamp")? as f64,
                importance: row.number("importance")?,
                text: row.text("nugget_text")?,
            },
        ));
        Ok(())
    }

    fn add_match(&mut self, row: &Row<'_>) -> Result<(), Problem> {
        self.matches.push((
            row.topic()?,
            Match {
                update: row.text("update_id")?,
                nugget: row.text("nugget_id")?,
                start: row.number("match_start")?,
                end: row.number("match_end")?,
            },
        ));
        Ok(())
    }

    fn add_update(&mut self, row: &Row<'_>) -> Result<(), Problem> {
        self.updates.push(UpdateRow {
            topic: row.topic()?,
            id: row.text("update_id")?,
            doc: row.text("doc_id")?,
            position: row.number("sentence_id")?,
            duplicate_of: row
                .text("duplicate_id")
                .ok()
                .filter(|id| !id.is_empty() && id != "NULL"),
            text: row.text("update_text")?,
        });
        Ok(())
    }
}

struct Row<'a> {
    columns: &'a [&'a str],
    values: Vec<&'a str>,
}

impl Row<'_> {
    fn text(&self, column: &str) -> Result<String, Problem> {
        let at = self.columns.iter().position(|name| *name == column);
        let value = at.and_then(|at| self.values.get(at));
        value
            .map(|value| (*value).to_owned())
            .ok_or_else(|| Problem::Broken(format!("the row has no {column}")))
    }

    fn number<T: FromStr>(&self, column: &str) -> Result<T, Problem> {
        let text = self.text(column)?;
        text.trim().parse().map_err(|_| {
            Problem::Broken(format!(
                "its {column}, \"{}\", is not a number",
                excerpt(&text)
            ))
        })
    }

    fn topic(&self) -> Result<String, Problem> {
        self.text("query_id").map(|id| topic_number(&id))
    }
}
