//! Posts under a hashtag on Mastodon, and by an account on Bluesky.
//!
//! Both give the newest first. So each round reads back, page by page, to the newest post of the last.

use serde_json::Value;

use super::{Address, Harvest, Origin, Trouble, harvest::Progress};
use crate::stream::{Document, Medium, Time, html, parse_time};

pub(crate) const MASTODON: &str = "https://mastodon.social";
pub(crate) const BLUESKY: &str = "https://public.api.bsky.app";
/// The most pages in one round.
const MOST_PAGES: u32 = 25;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Timeline {
    pub service: Origin,
    name: String,
    from: Time,
    /// This round reads back to here.
    floor: Time,
    newest: Time,
    /// What asks for the next page of this round, and how many it has had.
    next: Option<(String, u32)>,
}

impl Timeline {
    /// Starts at `from`, or goes on from the `latest` post that it has already given.
    pub fn new(service: Origin, name: String, from: Time, latest: Option<Time>) -> Self {
        let floor = latest.map_or(from, |latest| latest.max(from));
        Self {
            service,
            name,
            from,
            floor,
            newest: floor,
            next: None,
        }
    }

    pub fn name(&self) -> String {
        match self.service {
            Origin::Mastodon => format!("#{} on Mastodon", self.name),
            _ => format!("@{} on Bluesky", self.name),
        }
    }

    pub fn reading_back_to(&self) -> Option<Time> {
        self.next.as_ref().map(|_| self.floor)
    }

    pub fn address(&self, api: &Address) -> Address {
        let (call, mut parameters, onward) = match self.service {
            Origin::Mastodon => (
                api.under(&["api", "v1", "timelines", "tag", &self.name]),
                vec![("limit", "40")],
                "max_id",
            ),
            _ => {
                let parameters = vec![
                    ("actor", &*self.name),
                    ("limit", "100"),
                    ("filter", "posts_and_author_threads"),
                ];
                (
                    api.under(&["xrpc", "app.bsky.feed.getAuthorFeed"]),
                    parameters,
                    "cursor",
                )
            }
        };
        parameters.extend(self.next.as_ref().map(|(next, _)| (onward, &**next)));
        call.with(&parameters)
    }

    pub fn turn(&mut self, page: &mut Harvest) -> Progress {
        page.documents.retain(|post| post.time >= self.from);
        self.newest =
            (page.documents.iter()).fold(self.newest, |newest, post| newest.max(post.time));
        let (asked, pages) = self.next.take().unwrap_or_default();
        match page
            .next
            .take()
            .filter(|(next, oldest)| *next != asked && *oldest > self.floor)
        {
            Some((next, _)) if pages + 1 < MOST_PAGES => {
                self.next = Some((next, pages + 1));
                return Progress::Behind;
            }
            Some((_, oldest)) => page.notes.push(format!(
                "There are too many posts: those from before {oldest} were not read."
            )),
            None => {}
        }
        self.floor = self.newest;
        Progress::CaughtUp
    }
}

/// Reads one page.
pub(super) fn read(service: Origin, body: &[u8]) -> Result<Harvest, Trouble> {
    let reply: Value = serde_json::from_slice(body).unwrap_or_default();
    let is_mastodon = service == Origin::Mastodon;
    let items = if is_mastodon { &reply } else { &reply["feed"] }.as_array();
    let items = items.ok_or_else(|| Trouble::Malformed("it has no list of posts".to_owned()))?;
    let mut documents: Vec<_> = items
        .iter()
        .filter_map(if is_mastodon { status } else { skeet })
        .collect();
    documents.sort_by_key(|post| post.time);
    let next = items.last().and_then(|last| {
        let (next, oldest) = match is_mastodon {
            true => (&last["id"], time(&last["created_at"])),
            false => (
                &reply["cursor"],
                time(&last["reason"]["indexedAt"]).or(time(&last["post"]["indexedAt"])),
            ),
        };
        Some((next.as_str()?.to_owned(), oldest?))
    });
    Ok(Harvest {
        origin: service,
        documents,
        items: items.len() as u64,
        next,
        ..Harvest::default()
    })
}

fn time(value: &Value) -> Option<Time> {
    parse_time(value.as_str()?)
}

fn post(
    id: &Value,
    time: Time,
    text: &str,
    account: &Value,
    url: Option<String>,
) -> Option<Document> {
    let mut post = Document::new(id.as_str()?, time, text.trim());
    (post.source, post.url, post.medium) =
        (Some(format!("@{}", account.as_str()?)), url, Medium::Post);
    (!text.trim().is_empty()).then_some(post)
}

/// A boost has no content of its own.
fn status(status: &Value) -> Option<Document> {
    let text = html::to_text(status["content"].as_str()?.into());
    let url = status["url"]
        .as_str()
        .or(status["uri"].as_str())
        .map(str::to_owned);
    post(
        &status["id"],
        time(&status["created_at"])?,
        &text,
        &status["account"]["acct"],
        url,
    )
}

/// A repost is another's words, and some authors ask not to be shown to those who are not signed in.
fn skeet(item: &Value) -> Option<Document> {
    let (own, author) = (&item["post"], &item["post"]["author"]);
    let labels = author["labels"].as_array().into_iter().flatten();
    let is_repost = item["reason"]["$type"]
        .as_str()
        .is_some_and(|reason| reason.ends_with("Repost"));
    if is_repost
        || labels
            .into_iter()
            .any(|label| label["val"] == "!no-unauthenticated")
    {
        return None;
    }
    // The author's program says when it was written, and may say anything.
    let written = [&own["record"]["createdAt"], &own["indexedAt"]]
        .into_iter()
        .filter_map(time)
        .min()?;
    let place = own["uri"]
        .as_str()?
        .strip_prefix("at://")
        .and_then(|rest| rest.split_once("/app.bsky.feed.post/"));
    let url = place.map(|(account, key)| format!("https://bsky.app/profile/{account}/post/{key}"));
    post(
        &own["uri"],
        written,
        own["record"]["text"].as_str()?,
        &author["handle"],
        url,
    )
}
