//! Why a stream could not be read, and where. Some problems are questions that the user can answer.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::{Columns, Role, Time, limits::Limit};

/// How much of a value a message quotes, in characters.
const EXCERPT: usize = 60;
/// How many columns or topics a message lists.
const LISTED: usize = 20;

/// A problem and its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadError {
    pub file: Option<String>,
    pub spot: Option<Spot>,
    pub problem: Problem,
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Spot {
    Line(u64),
    Row(u64),
    Item(u64),
}

/// What is wrong, or what must be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Problem {
    #[error("cannot be read: {0}")]
    Io(String),
    #[error("the file is empty")]
    Empty,
    /// Says what the file is instead.
    #[error(
        "this is {0}, not a stream of news; Tidings reads JSON, JSON Lines, RSS, Atom, CSV, TSV and xlsx"
    )]
    Unrecognised(String),
    /// Holds the text, which may be meant for a stream that is already open.
    #[error(
        "this is plain text with no times: it can be the target summary of a stream, but is not a stream itself"
    )]
    OnlyTarget(String),
    #[error("{0}")]
    Broken(String),
    /// Broken in such a way that the rest of the file cannot be told from the fault.
    #[error("{0}")]
    Unbounded(String),
    #[error("{0}")]
    TooLarge(Limit),
    #[error("the stream file has version {0}, which needs a newer Tidings")]
    Newer(String),
    #[error("the text is not valid {0}; save the file as UTF-8, or say which encoding it has")]
    Encoding(String),
    #[error("\"{0}\" is not a known encoding; try one such as windows-1252")]
    UnknownEncoding(String),
    #[error(
        "\"{0}\" is not a known time zone; try a name such as Europe/Berlin or an offset such as +01:00"
    )]
    UnknownZone(String),
    #[error("{0}")]
    Columns(Box<Preview>),
    /// The two readings are clock times, held as UTC.
    #[error(
        "the date \"{example}\" is ambiguous: it could be day first or month first, and the other dates do not settle it"
    )]
    DayOrder {
        example: String,
        day_first: Time,
        month_first: Time,
    },
    #[error("a topic must be chosen from {}", list(.0))]
    Topic(Vec<Topic>),
    /// Says why.
    #[error("no documents: {0}")]
    NoDocuments(String),
    #[error(
        "there is only one document; following an event takes at least two, each with its time"
    )]
    OneDocument,
    #[error("the stream has no document number {0}; its file may have changed")]
    NoSuchDocument(u64),
}

/// The first rows of a file, from which the user can pick columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preview {
    pub columns: Vec<String>,
    /// Each as long as `columns`, with long values cut.
    pub rows: Vec<Vec<String>>,
    /// The columns in use, and a proposal for the roles that lack one.
    pub proposed: Columns,
    /// The role that kept the file from being read.
    pub missing: Option<Role>,
    /// Why no time could be read, if there was a column for it.
    pub detail: Option<String>,
}

/// One of several events in the same files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Topic {
    pub id: String,
    pub title: String,
}

impl Problem {
    pub(super) fn at(self, spot: Spot) -> ReadError {
        ReadError {
            spot: Some(spot),
            ..self.into()
        }
    }

    /// Whether `ReadOptions::skip_broken` gets past this problem.
    pub(crate) fn can_be_skipped(&self) -> bool {
        matches!(
            self,
            Self::Broken(_) | Self::Unbounded(_) | Self::TooLarge(Limit::Document | Limit::Nesting)
        )
    }
}

impl ReadError {
    /// Whether other `ReadOptions` might open the same files.
    pub(crate) fn needs_answer(&self) -> bool {
        use Problem::{Columns, DayOrder, Encoding, Topic, UnknownEncoding, UnknownZone};
        matches!(self.problem, Columns(_) | DayOrder { .. } | Topic(_) | Encoding(_) | UnknownEncoding(_) | UnknownZone(_))
            // A file that is broken as a whole leaves nothing to read.
            || self.problem.can_be_skipped() && self.spot.is_some() && !matches!(self.problem, Problem::Unbounded(_))
    }

    pub(super) fn in_file(mut self, name: &str) -> Self {
        self.file.get_or_insert_with(|| name.to_owned());
        self
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self {
            file: None,
            spot: None,
            problem,
        }
    }
}

impl From<Limit> for ReadError {
    fn from(limit: Limit) -> Self {
        Problem::TooLarge(limit).into()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Problem>() {
            Ok(problem) => problem.into(),
            Err(error) => Problem::Io(error.to_string()).into(),
        }
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.spot) {
            (Some(file), Some(spot)) => write!(f, "{file}, {spot}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(spot)) => write!(f, "{spot}: ")?,
            (None, None) => {}
        }
        self.problem.fmt(f)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
            Self::Item(number) => write!(f, "item {number}"),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.title.as_str() {
            "" => f.write_str(&self.id),
            title => write!(f, "{} ({})", self.id, excerpt(title)),
        }
    }
}

impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = list(
            self.columns
                .iter()
                .map(|name| format!("\"{}\"", excerpt(name))),
        );
        match (self.missing, &self.detail) {
            (Some(Role::Time), Some(detail)) => write!(
                f,
                "no times could be read ({detail}); the fields are {columns}"
            ),
            (Some(Role::Time), None) => write!(
                f,
                "no times: none of the fields {columns} is known to hold the date or time"
            ),
            (_, Some(detail)) => write!(f, "{detail}; the fields are {columns}"),
            _ => write!(
                f,
                "no text: none of the fields {columns} is known to hold the title or text"
            ),
        }
    }
}

/// The first few items, with commas between.
pub(super) fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<_> = items
        .by_ref()
        .take(LISTED)
        .map(|item| item.to_string())
        .collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// The start of a value from a file, on one line and safe to print in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = letters.by_ref().take(EXCERPT).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}
