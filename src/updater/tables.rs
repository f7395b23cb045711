//! Reads the user's own features from tables keyed by document and position.

use std::{collections::BTreeMap, sync::Arc};

use super::cells::Notation;
use crate::{
    features::{Feature, Outside},
    revision::{FileError, TextFile, table},
    stream::{Document, Time, name_and_extension, parse_time},
};

const MOST_FEATURES: usize = 200;
/// The columns that say which sentence is meant.
const KEYS: [&[&str]; 5] = [
    &["doc", "document"],
    &["position"],
    &["time"],
    &["event"],
    &["text"],
];

/// The rows of every event.
#[derive(Default)]
pub(crate) struct Tables {
    pub names: Vec<String>,
    files: Vec<String>,
    /// By the id of their document.
    rows: BTreeMap<String, Vec<Row>>,
}

struct Row {
    /// Its file, by index, and its line.
    place: (usize, u64),
    event: Option<String>,
    position: u32,
    time: Option<Time>,
    values: Vec<f32>,
}

impl Tables {
    /// Reads one table, or several with the same features, each named after its event.
    pub fn read(files: &[TextFile]) -> Result<Self, FileError> {
        let mut tables = Self::default();
        for file in files {
            tables.add(
                file,
                (files.len() > 1).then(|| name_and_extension(&file.name).0),
            )?;
        }
        Ok(tables)
    }

    fn add(&mut self, file: &TextFile, named: Option<&str>) -> Result<(), FileError> {
        let rows = table::rows(file)?;
        let (header, body) = (&rows[0], &rows[1..]);
        let refuse = |line: u64, problem: String| FileError::new(&file.name, Some(line), problem);
        let keys @ [Some(doc), Some(position), time, event, _] =
            KEYS.map(|names| header.column(names))
        else {
            return Err(refuse(
                header.line,
                "a table of features needs columns headed \"doc\" and \"position\"".to_owned(),
            ));
        };
        // What `tidings features` printed may be left in.
        let is_own = |name: &str| {
            !name.is_empty() && Feature::ALL.iter().all(|feature| feature.column() != name)
        };
        let columns =
            (0..header.width()).filter(|&at| !keys.contains(&Some(at)) && is_own(header.cell(at)));
        let columns: BTreeMap<_, _> = columns.map(|at| (header.cell(at).to_owned(), at)).collect();
        if !(1..=MOST_FEATURES).contains(&columns.len()) {
            return Err(refuse(
                header.line,
                format!(
                    "it has {} columns of its own, and needs from 1 to {MOST_FEATURES}",
                    columns.len()
                ),
            ));
        } else if !self.files.is_empty() && !columns.keys().eq(&self.names) {
            return Err(refuse(
                header.line,
                format!("its features are not those of {}", self.files[0]),
            ));
        }
        let notation = Notation::of(body.iter().flat_map(|row| {
            columns
                .values()
                .chain([&position])
                .map(|&column| row.cell(column))
        }));
        for row in body {
            let number = |column: usize| {
                let (cell, name) = (row.cell(column), header.cell(column));
                notation.number(cell).map_err(|problem| {
                    refuse(row.line, format!("\"{cell}\", under \"{name}\", {problem}"))
                })
            };
            let filled = |column: Option<usize>| {
                column
                    .map(|column| row.cell(column))
                    .filter(|cell| !cell.is_empty())
            };
            let time = filled(time).map(|cell| {
                parse_time(cell)
                    .ok_or_else(|| refuse(row.line, format!("\"{cell}\" is not a time")))
            });
            let place = filled(Some(position))
                .and(Some(number(position)?))
                .filter(|place| *place >= 0.0 && place.fract() == 0.0);
            self.rows
                .entry(row.cell(doc).to_owned())
                .or_default()
                .push(Row {
                    place: (self.files.len(), row.line),
                    event: filled(event).or(named).map(str::to_owned),
                    position: place.ok_or_else(|| {
                        refuse(
                            row.line,
                            format!("\"{}\" is not a position", row.cell(position)),
                        )
                    })? as u32,
                    time: time.transpose()?,
                    values: columns
                        .values()
                        .map(|&column| number(column))
                        .collect::<Result<_, _>>()?,
                });
        }
        self.names = columns.into_keys().collect();
        self.files.push(file.name.clone());
        Ok(())
    }

    /// Adds to `outside` the rows of a document of the event called `event`. The rows of other
    /// events count only if none is called so.
    pub fn gather(
        &self,
        event: &str,
        document: &Document,
        outside: &mut Outside,
    ) -> Result<(), FileError> {
        let rows = self.rows.get(&document.id).map_or(&[][..], Vec::as_slice);
        let is_named = rows.iter().any(|row| row.event.as_deref() == Some(event));
        let is_own = |row: &&Row| {
            (!is_named || row.event.as_deref() == Some(event))
                && row.time.is_none_or(|time| time == document.time)
        };
        for row in rows.iter().filter(is_own) {
            let known = outside.rows.entry(document.id.clone()).or_default();
            match known
                .iter()
                .find(|known| (known.0, known.1) == (row.position, row.time))
            {
                None => known.push((row.position, row.time, row.values.clone())),
                Some(known) if known.2 == row.values => {}
                Some(_) => {
                    let problem = format!(
                        "sentence {} of \"{}\" has other values on an earlier line; add a column \"event\" or \"time\" to tell the two apart",
                        row.position, document.id
                    );
                    return Err(FileError::new(
                        &self.files[row.place.0],
                        Some(row.place.1),
                        problem,
                    ));
                }
            }
        }
        Ok(())
    }

    /// The features of the event called `event`, which has these documents.
    pub fn of<E: From<FileError>>(
        &self,
        event: &str,
        documents: impl IntoIterator<Item = Result<impl std::borrow::Borrow<Document>, E>>,
    ) -> Result<Arc<Outside>, E> {
        let mut outside = Outside {
            names: self.names.clone(),
            ..Outside::default()
        };
        let Some(file) = self.files.first() else {
            return Ok(Arc::default());
        };
        for document in documents {
            self.gather(event, document?.borrow(), &mut outside)?;
        }
        match outside.rows.is_empty() {
            true => Err(
                FileError::new(file, None, format!("no row is of a document of {event}")).into(),
            ),
            false => Ok(Arc::new(outside)),
        }
    }
}
