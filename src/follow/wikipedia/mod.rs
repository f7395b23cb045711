//! Wikipedia, by MediaWiki's Action API: an article as a target, or its history as a stream.

mod api;
mod history;
mod lookup;
mod prose;
mod wikitext;

pub(super) use self::history::{History, edits};
pub(crate) use self::{
    api::{API, Error},
    lookup::{Article, Credit, Lookup, search, ten_days_after, titles},
    prose::prose,
};
