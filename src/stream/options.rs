//! What the user can say about how files are to be read.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::Time;
use crate::text::Language;

/// The user's own words about the event, and answers to what the files leave open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ReadOptions {
    /// Replace the header's queries, and filter the files that have no header.
    pub queries: Vec<String>,
    pub onset: Option<Time>,
    pub end: Option<Time>,
    pub target: Option<String>,
    /// For times that name no zone: a name such as `Europe/Berlin`, or an offset. UTC if absent.
    pub zone: Option<String>,
    /// For files in which no two dates settle it.
    pub day_order: Option<DayOrder>,
    /// The event to open, where the files hold several.
    pub topic: Option<String>,
    /// For files that state no encoding: a label such as `windows-1252`. UTF-8 if absent.
    pub encoding: Option<String>,
    /// Of every document. Each one's is detected if absent.
    pub language: Option<Language>,
    pub columns: Columns,
    /// Leave out broken lines and files, and report them, instead of refusing the stream.
    pub skip_broken: bool,
    /// No document later than this may suggest the query.
    #[serde(skip)]
    pub as_of: Option<Time>,
    #[serde(skip)]
    pub fetched: Option<Fetched>,
}

/// When and where a feed was fetched, which gives an undated item its time and a link its base.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fetched {
    pub time: Time,
    pub address: String,
}

/// The column that the user chose for each role. An empty name means that there is none.
pub(crate) type Columns = BTreeMap<Role, String>;

/// How to read a date such as 03/04/2031.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DayOrder {
    DayFirst,
    MonthFirst,
}

impl fmt::Display for DayOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DayFirst => "day first",
            Self::MonthFirst => "month first",
        })
    }
}

crate::text::keyed! {
    /// The part of a document that a column or field fills.
    Role {
        Time = "time",
        Title = "title",
        Text = "text",
        Source = "source",
        Url = "url",
        Id = "id",
        /// The time of day, where the time column has only a date.
        Hour = "hour",
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "time",
            Self::Title => "title",
            Self::Text => "text",
            Self::Source => "source",
            Self::Url => "address",
            Self::Id => "id",
            Self::Hour => "time of day",
        })
    }
}
