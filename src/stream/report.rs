//! What a load read, assumed and left out.

mod languages;

use std::fmt;

use serde::{Deserialize, Serialize};

use self::languages::Languages;
use super::{DayOrder, Preview, ReadError, Role, Spot, error::list};

/// How many places are kept for each reason to skip.
const EXAMPLES: usize = 5;
/// Enough for every format at once.
const MOST_FIELDS: usize = 60;

/// The account of a load. For a big file it is complete once the file has been played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// How many files gave documents.
    pub files: u64,
    pub formats: Vec<String>,
    /// Rows that had a time and some text.
    pub read: u64,
    /// Of those, the ones in the stream.
    pub kept: u64,
    pub repeats: u64,
    pub outside_window: u64,
    pub off_query: u64,
    /// Whether the files' own order was not the order of time.
    pub reordered: bool,
    pub fields: Vec<(Role, String)>,
    pub skipped: Vec<Skipped>,
    /// How many times named no zone, and the zone that they were read in.
    pub zoneless: u64,
    pub zone: String,
    /// How dates such as 03/04/2031 were read, if there were any.
    pub day_order: Option<DayOrder>,
    /// The query that was made up because nobody gave one. It filters nothing.
    pub suggested_query: Option<String>,
    /// Whether the user's query was kept from filtering a file, because that had a header.
    pub already_filtered: bool,
    /// Whether some documents are edits to Wikipedia, whose articles are then no fair target.
    pub has_wiki_edits: bool,
    #[serde(default)]
    pub languages: Languages,
    /// The topic opened, where the files number their topics.
    pub topic: Option<String>,
    /// The file that the target summary came from, if it had its own.
    pub target_file: Option<String>,
    /// The files that gave the stream nothing.
    pub unused_files: Vec<String>,
    /// The start of the first file, for choosing other columns.
    pub preview: Option<Preview>,
}

/// The rows or files skipped for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Skipped {
    pub reason: Reason,
    pub count: u64,
    /// The first few places.
    pub examples: Vec<String>,
}

/// Why a row or a file was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    NoTime,
    BadTime,
    NoText,
    Removed,
    Broken,
    OtherFile,
    OtherSheet,
}

/// Why a row gave no document.
pub(super) struct Skip {
    pub reason: Reason,
    pub detail: Option<String>,
}

impl From<Reason> for Skip {
    fn from(reason: Reason) -> Self {
        Self {
            reason,
            detail: None,
        }
    }
}

impl Report {
    pub(super) fn note_field(&mut self, role: Role, name: &str) {
        let known = self
            .fields
            .iter()
            .any(|field| field.0 == role && field.1 == name);
        if !known && self.fields.len() < MOST_FIELDS {
            self.fields.push((role, name.to_owned()));
        }
    }

    pub(super) fn note_file(&mut self, format: &str) {
        self.files += 1;
        if !self.formats.iter().any(|known| known == format) {
            self.formats.push(format.to_owned());
        }
    }

    pub(super) fn skip(&mut self, skip: &Skip, file: &str, spot: Option<Spot>) {
        self.count_skip(skip.reason, || {
            let spot = spot.map(|spot| format!(", {spot}")).unwrap_or_default();
            let detail = skip.detail.as_ref().map(|detail| format!(": {detail}"));
            format!("{file}{spot}{}", detail.unwrap_or_default())
        });
    }

    /// Notes a broken row or file if such may be skipped, and otherwise hands the error back.
    pub(super) fn skip_broken(&mut self, error: ReadError, allowed: bool) -> Result<(), ReadError> {
        if !allowed || !error.problem.can_be_skipped() {
            return Err(error);
        }
        self.count_skip(Reason::Broken, || error.to_string());
        Ok(())
    }

    fn count_skip(&mut self, reason: Reason, example: impl FnOnce() -> String) {
        match self
            .skipped
            .iter_mut()
            .find(|skipped| skipped.reason == reason)
        {
            Some(skipped) => {
                skipped.count += 1;
                if skipped.examples.len() < EXAMPLES {
                    skipped.examples.push(example());
                }
            }
            None => self.skipped.push(Skipped {
                reason,
                count: 1,
                examples: vec![example()],
            }),
        }
    }

    /// Such as "Read 12 documents from 2 files (RSS, CSV)."
    pub(crate) fn headline(&self) -> String {
        let (documents, files) = (counted(self.read, "document"), counted(self.files, "file"));
        let kept = match self.kept == self.read {
            true => String::new(),
            false => format!(" and kept {}", self.kept),
        };
        format!(
            "Read {documents} from {files} ({}){kept}.",
            self.formats.join(", ")
        )
    }

    /// Each role that was filled, with the names of the fields that filled it.
    pub(crate) fn fields_by_role(&self) -> Vec<(Role, Vec<&str>)> {
        let names = |role| {
            self.fields
                .iter()
                .filter(move |field| field.0 == role)
                .map(|field| field.1.as_str())
        };
        let roles = Role::ALL
            .into_iter()
            .map(|role| (role, names(role).collect::<Vec<_>>()));
        roles.filter(|(_, names)| !names.is_empty()).collect()
    }

    /// What was left out or assumed, a sentence each.
    pub(crate) fn notes(&self) -> Vec<String> {
        let left_out = |count, noun, why| {
            (count > 0).then(|| format!("Left out {}{why}.", counted(count, noun)))
        };
        [
            left_out(self.repeats, "exact repeat", ""),
            left_out(self.outside_window, "document", " outside the event's window"),
            left_out(self.off_query, "document", " not matching the query"),
            self.already_filtered.then(|| "A file with an event header is already filtered, so the query left none of it out.".to_owned()),
            self.reordered.then(|| "Put the documents in time order.".to_owned()),
            (self.zoneless > 0).then(|| format!("Times with no zone were read as {} ({}).", self.zone, counted(self.zoneless, "document"))),
            self.day_order.map(|order| format!("Read dates {order}.")),
            self.languages.found(),
            self.languages.unread(),
            self.topic.as_ref().map(|topic| format!("Opened topic {topic}.")),
            self.target_file.as_ref().map(|file| format!("Took the target summary from {file}.")),
            self.suggested_query.as_ref().map(|query| format!(
                "No query was given; the first documents suggest \"{query}\". Nothing was filtered."
            )),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Skipped {
    /// Such as "Skipped 2 rows with no time".
    pub(crate) fn headline(&self) -> String {
        let (noun, why) = match self.reason {
            Reason::NoTime => ("row", " with no time"),
            Reason::BadTime => ("row", " whose time could not be read"),
            Reason::NoText => ("row", " with no title or text"),
            Reason::Removed => ("row", " marked [Removed]"),
            Reason::Broken => ("broken part", ""),
            Reason::OtherSheet => ("sheet", " with other headings"),
            Reason::OtherFile => ("file", " with no documents"),
        };
        format!("Skipped {}{why}", counted(self.count, noun))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.count > self.examples.len() as u64 {
            "; …"
        } else {
            ""
        };
        write!(
            f,
            "{} ({}{more}).",
            self.headline(),
            self.examples.join("; ")
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        let fields = self.fields_by_role().into_iter();
        let fields: Vec<_> = fields
            .map(|(role, names)| format!("{role} from {}", list(names)))
            .collect();
        if !fields.is_empty() {
            write!(f, "\n  Fields: {}.", fields.join("; "))?;
        }
        self.skipped
            .iter()
            .try_for_each(|skipped| write!(f, "\n  {skipped}"))?;
        self.notes()
            .iter()
            .try_for_each(|note| write!(f, "\n  {note}"))
    }
}

/// Such as "1 row" or "2 rows".
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
