//! Wikipedia as the paper used it: an event's article is the target, and the titles that redirect
//! to it are the queries.
//!
//! The calls are those of MediaWiki's Action API, made one at a time as its etiquette asks. Plain
//! extracts exist only for the current text, so the text of a revision is taken from its HTML.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::api::{self, Error, call, lacks, parse};
use crate::{
    follow::{Address, Trouble},
    stream::Time,
    text::words,
};

const RESULTS: &str = "8";
const TEN_DAYS: f64 = 10.0 * 86_400.0;
/// Redirects come 500 at a time. No more calls than this are spent on them.
const MOST_REDIRECT_CALLS: usize = 10;
/// Wikipedia's licence, for a wiki that does not state its own.
const LICENCE: (&str, &str) = (
    "CC BY-SA 4.0",
    "https://creativecommons.org/licenses/by-sa/4.0/",
);

/// An article, with its text still in HTML for [`super::prose()`].
#[derive(Debug, Default)]
pub(crate) struct Article {
    /// Its title, then each redirect that has other words.
    pub queries: Vec<String>,
    pub html: String,
    pub credit: Credit,
}

/// Whose text a target is, and on what terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Credit {
    pub title: String,
    /// The address of the very revision, from which its authors can be found.
    pub url: String,
    pub revised: Time,
    pub licence: String,
    pub licence_url: String,
}

impl fmt::Display for Credit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Text from the Wikipedia article “{}” as of {} ({}), by its contributors, under {} ({}).",
            self.title, self.revised, self.url, self.licence, self.licence_url
        )
    }
}

/// The moment at which the paper would have liked to read the article.
pub(crate) fn ten_days_after(onset: Time) -> Time {
    onset.plus_seconds(TEN_DAYS)
}

/// The call that searches for articles.
pub(crate) fn search(api: &Address, words: &str) -> Address {
    let parameters = [
        ("list", "search"),
        ("srsearch", words),
        ("srnamespace", "0"),
        ("srlimit", RESULTS),
    ];
    call(api, "query", &parameters)
}

/// The titles that a search found, the best first.
pub(crate) fn titles(body: &[u8]) -> Result<Vec<String>, Trouble> {
    let reply = parse(body)?;
    let found = reply["query"]["search"].as_array();
    Ok(titles_in(found.ok_or_else(|| lacks("list of results"))?).collect())
}

/// The calls that fetch one article: make each [`Self::next_call`] and hand over its reply.
pub(crate) struct Lookup {
    api: Address,
    /// The text wanted is the last one saved by this time; `None` for today's.
    as_of: Option<Time>,
    stage: Stage,
    article: Article,
}

enum Stage {
    /// The parameters that continue the list, and how many calls it has taken.
    Redirects(BTreeMap<String, String>, usize),
    Revision,
    Text(u64),
    Done,
}

impl Lookup {
    pub fn new(api: Address, title: &str, as_of: Option<Time>) -> Self {
        let mut article = Article::default();
        article.credit.title = title.to_owned();
        Self {
            api,
            as_of,
            stage: Stage::Redirects(BTreeMap::new(), 0),
            article,
        }
    }

    /// `None` once the article is complete.
    pub fn next_call(&self) -> Option<Address> {
        let title = ("titles", self.article.credit.title.as_str());
        Some(match &self.stage {
            Stage::Redirects(continuation, _) => {
                let mut parameters = vec![
                    title,
                    ("redirects", "1"),
                    ("prop", "redirects|pageprops"),
                    ("ppprop", "disambiguation"),
                    ("rdnamespace", "0"),
                    ("rdlimit", "max"),
                    ("meta", "siteinfo"),
                    ("siprop", "rightsinfo"),
                ];
                parameters.extend(continuation.iter().map(|(key, value)| (&**key, &**value)));
                call(&self.api, "query", &parameters)
            }
            Stage::Revision => {
                let start = self.as_of.map(api::timestamp);
                let mut parameters = vec![
                    title,
                    ("prop", "revisions"),
                    ("rvprop", "ids|timestamp"),
                    ("rvlimit", "1"),
                    ("rvdir", "older"),
                ];
                parameters.extend(start.as_deref().map(|start| ("rvstart", start)));
                call(&self.api, "query", &parameters)
            }
            Stage::Text(revision) => {
                let parameters = [("oldid", &*revision.to_string()), ("prop", "text")];
                call(&self.api, "parse", &parameters)
            }
            Stage::Done => return None,
        })
    }

    pub fn take(&mut self, body: &[u8]) -> Result<(), Error> {
        let reply = parse(body)?;
        self.stage = match self.stage {
            Stage::Redirects(_, calls) => self.take_redirects(&reply, calls + 1)?,
            Stage::Revision => self.take_revision(&reply)?,
            Stage::Text(_) | Stage::Done => {
                self.article.html = text(&reply["parse"]["text"]).ok_or_else(|| lacks("text"))?;
                Stage::Done
            }
        };
        Ok(())
    }

    pub fn finish(self) -> Article {
        self.article
    }

    fn take_redirects(&mut self, reply: &Value, calls: usize) -> Result<Stage, Error> {
        let page = api::page(reply, &self.article.credit.title)?;
        let Article {
            queries, credit, ..
        } = &mut self.article;
        credit.title = text(&page["title"]).ok_or_else(|| lacks("title"))?;
        if calls == 1 {
            let rights = &reply["query"]["rightsinfo"];
            let stated = text(&rights["text"]).zip(text(&rights["url"]));
            (credit.licence, credit.licence_url) =
                stated.unwrap_or_else(|| (LICENCE.0.to_owned(), LICENCE.1.to_owned()));
        }
        let redirects = page["redirects"].as_array().into_iter().flatten();
        for title in [credit.title.clone()]
            .into_iter()
            .chain(titles_in(redirects))
        {
            let is_same = |known: &String| words::lowercase(known).eq(words::lowercase(&title));
            if !queries.iter().any(is_same) {
                queries.push(title);
            }
        }
        Ok(match BTreeMap::deserialize(&reply["continue"]) {
            Ok(more) if calls < MOST_REDIRECT_CALLS => Stage::Redirects(more, calls),
            _ => Stage::Revision,
        })
    }

    fn take_revision(&mut self, reply: &Value) -> Result<Stage, Error> {
        let revision = &api::page(reply, &self.article.credit.title)?["revisions"][0];
        let credit = &mut self.article.credit;
        if let (Value::Null, Some(as_of)) = (revision, self.as_of) {
            return Err(Error::NotYetWritten(credit.title.clone(), as_of));
        }
        let id = revision["revid"]
            .as_u64()
            .ok_or_else(|| lacks("revision"))?;
        let revised = Time::deserialize(&revision["timestamp"]);
        credit.revised = revised.map_err(|_| lacks("time of revision"))?;
        credit.url = api::index(&self.api, "oldid", id);
        Ok(Stage::Text(id))
    }
}

fn text(value: &Value) -> Option<String> {
    value
        .as_str()
        .filter(|text| !text.is_empty())
        .map(str::to_owned)
}

fn titles_in<'a>(pages: impl IntoIterator<Item = &'a Value>) -> impl Iterator<Item = String> {
    pages.into_iter().filter_map(|page| text(&page["title"]))
}
