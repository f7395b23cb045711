//! A folder of texts in several versions each, and what its revisions add up to.

mod layout;
mod statistics;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

pub(crate) use self::statistics::{Mean, Statistic, Survey, statistics};
use super::{Aligner, Comparison, FileError, TextFile, Version, extension, records, table};

/// What is known of a text besides its words, such as its field.
pub(crate) type Metadata = BTreeMap<String, String>;

/// The first and last versions of a text.
pub(crate) struct Work {
    pub name: String,
    pub old: Vec<TextFile>,
    pub new: Vec<TextFile>,
    pub metadata: Metadata,
}

impl Work {
    fn compare(&self, aligner: Aligner) -> Result<Comparison, FileError> {
        Ok(Comparison::new(
            Version::read(&self.old)?,
            Version::read(&self.new)?,
            aligner,
        ))
    }
}

/// The texts found in a folder, and a sentence on each thing that was passed over.
pub(crate) struct Folder {
    pub works: Vec<Work>,
    pub warnings: Vec<String>,
}

/// A line of a file that holds both versions of many texts.
#[derive(Deserialize)]
struct Record {
    old: Text,
    new: Text,
    #[serde(flatten)]
    fields: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Sentences(Vec<String>),
}

impl Folder {
    /// Whether a file of this name may hold versions or metadata.
    pub fn wants(name: &str) -> bool {
        TextFile::is_prose(name) || matches!(extension(name).as_str(), "jsonl" | "csv" | "tsv")
    }

    pub fn read(files: Vec<TextFile>) -> Result<Self, FileError> {
        let top = files
            .iter()
            .map(|file| folder_of(&file.name))
            .reduce(layout::shared);
        let top = top.unwrap_or_default().to_owned();
        let (prose, others): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| TextFile::is_prose(&file.name));
        let (lists, tables): (Vec<_>, Vec<_>) = others
            .into_iter()
            .partition(|file| extension(&file.name) == "jsonl");
        let mut folder = layout::works(prose);
        let has_others = !folder.works.is_empty() || lists.len() > 1;
        for list in &lists {
            let first = list.text.lines().find(|line| !line.trim().is_empty());
            if has_others && !first.is_some_and(|line| line.contains("\"old\"")) {
                let reason = "was left out: it has no \"old\" and \"new\"";
                folder.warnings.push(format!("{} {reason}", list.name));
                continue;
            }
            let numbered = (1..).zip(records::<Record>(list)?);
            folder.works.extend(
                numbered
                    .map(|(number, record)| record.into_work(format!("{} {number}", list.name))),
            );
        }
        if folder.works.is_empty() {
            let advice = "no text has two versions: name them like NAME/v1 and NAME/v2, or NAME.old.txt and NAME.new.txt";
            return Err(FileError::new("the folder", None, advice));
        }
        // Tables deeper down belong to the texts, as their data.
        for table in &tables {
            if table.name[folder_of(&table.name).len()..]
                .to_lowercase()
                .contains("meta")
            {
                folder.describe(table)?;
            } else if folder_of(&table.name) == top
                && let Err(error) = folder.describe(table)
            {
                folder.warnings.push(format!("{error}; it was left out"));
            }
        }
        Ok(folder)
    }

    /// Takes metadata from a table whose first column names the texts.
    pub fn describe(&mut self, file: &TextFile) -> Result<(), FileError> {
        let rows = table::rows(file)?;
        let header = &rows[0];
        let name = header
            .column(&["name", "paper", "id", "text", "pair", "file"])
            .unwrap_or(0);
        for row in &rows[1..] {
            let named = |work: &&mut Work| {
                let own = work.name.rsplit('/').next().unwrap_or_default();
                [row.cell(name), layout::stem(row.cell(name))]
                    .iter()
                    .any(|name| own.eq_ignore_ascii_case(name))
            };
            let Some(work) = self.works.iter_mut().find(named) else {
                self.warnings.push(format!(
                    "{}, line {}: no text is called \"{}\"",
                    file.name,
                    row.line,
                    row.cell(name)
                ));
                continue;
            };
            let filled = (0..header.width()).filter(|&column| {
                column != name && !row.cell(column).is_empty() && !header.cell(column).is_empty()
            });
            work.metadata.extend(filled.map(|column| {
                (
                    header.cell(column).to_lowercase(),
                    row.cell(column).to_owned(),
                )
            }));
        }
        Ok(())
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl Record {
    fn into_work(self, fallback_name: String) -> Work {
        let plain = |(key, value)| match value {
            Value::String(text) => Some((key, text)),
            Value::Number(_) | Value::Bool(_) => Some((key, value.to_string())),
            _ => None,
        };
        let mut metadata: Metadata = self.fields.into_iter().filter_map(plain).collect();
        let [old, new] = [self.old, self.new].map(|text| {
            let text = match text {
                Text::Whole(text) => text,
                Text::Sentences(sentences) => sentences.join("\n\n"),
            };
            vec![TextFile {
                name: String::new(),
                text,
            }]
        });
        Work {
            name: metadata
                .remove("name")
                .or_else(|| metadata.remove("id"))
                .unwrap_or(fallback_name),
            old,
            new,
            metadata,
        }
    }
}
