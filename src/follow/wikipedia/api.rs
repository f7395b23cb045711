//! What every call to the Action API has in common.

use serde_json::Value;

use crate::{
    follow::{Address, Trouble},
    stream::Time,
};

/// The address of the English Wikipedia's API.
pub(crate) const API: &str = "https://en.wikipedia.org/w/api.php";
/// How a lookup waits for a wiki that is busy.
const MOST_TRIES: u32 = 5;
const PAUSE_SECONDS: u32 = 7;
const LONGEST_PAUSE_SECONDS: u32 = 120;

/// Why there is no article.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Trouble(#[from] Trouble),
    #[error("It has no article called “{0}”.")]
    Missing(String),
    #[error("“{0}” is a disambiguation page, which only lists articles of like names.")]
    Ambiguous(String),
    #[error("The article “{0}” had not been written by {1}.")]
    NotYetWritten(String, Time),
}

impl Error {
    /// The seconds to wait before asking again after so many `tries`, if that may help.
    pub fn pause(&self, tries: u32) -> Option<u32> {
        let Self::Trouble(Trouble::Busy { wait, .. }) = self else {
            return None;
        };
        Some(wait.unwrap_or(PAUSE_SECONDS * tries))
            .filter(|seconds| tries < MOST_TRIES && *seconds <= LONGEST_PAUSE_SECONDS)
    }
}

/// `origin=*` makes the call anonymous, and lets any page read its reply.
pub(super) fn call(api: &Address, action: &str, parameters: &[(&str, &str)]) -> Address {
    let common = [
        ("action", action),
        ("format", "json"),
        ("formatversion", "2"),
        ("origin", "*"),
    ];
    api.with(&[&common, parameters].concat())
}

/// The API reports its errors in the body, with status 200.
pub(super) fn parse(body: &[u8]) -> Result<Value, Trouble> {
    let reply: Value = serde_json::from_slice(body).map_err(|_| lacks("valid JSON"))?;
    match reply["error"]["info"].as_str() {
        Some(_) if reply["error"]["code"] == "ratelimited" => Err(Trouble::Busy {
            status: 200,
            wait: None,
        }),
        Some(words) => Err(Trouble::said(words)),
        None => Ok(reply),
    }
}

pub(super) fn lacks(what: &str) -> Trouble {
    Trouble::Malformed(format!("it has no {what}, as a MediaWiki API's would"))
}

/// The one page of a reply, which was asked for as `title`.
pub(super) fn page<'a>(reply: &'a Value, title: &str) -> Result<&'a Value, Error> {
    match &reply["query"]["pages"][0] {
        Value::Null => Err(lacks("page").into()),
        page if page["missing"] == true || page["invalid"] == true => {
            Err(Error::Missing(title.to_owned()))
        }
        page if !page["pageprops"]["disambiguation"].is_null() => {
            Err(Error::Ambiguous(title.to_owned()))
        }
        page => Ok(page),
    }
}

/// A time in whole seconds.
pub(super) fn timestamp(time: Time) -> String {
    Time::from_millis(time.millis() / 1000 * 1000).to_string()
}

/// The address at which people can see a revision.
pub(super) fn index(api: &Address, view: &str, revision: u64) -> String {
    let path = api.href().split('?').next().unwrap_or_default();
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    format!("{folder}/index.php?{view}={revision}")
}
