//! What can be followed, and the place reached in it.

use serde::{Deserialize, Serialize};

use super::{
    Address, Harvest, Origin, Trouble,
    gdelt::{self, Pager},
    harvest::Progress,
    posts::Timeline,
    wikipedia::History,
};
use crate::stream::Time;

const DAY: f64 = 86_400.0;

/// A hashtag on Mastodon, an account on Bluesky, or an article on Wikipedia.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Subscription {
    pub service: Origin,
    /// The address of the service, as typed.
    pub api: String,
    pub name: String,
    pub from: Time,
}

impl Subscription {
    /// With no onset, posts are read from a day ago and edits from ten days ago.
    pub fn new(service: Origin, api: &str, name: &str, onset: Option<Time>, now: Time) -> Self {
        let (days, name) = match service {
            Origin::Wikipedia => (10.0, name.trim()),
            _ => (1.0, name.trim().trim_start_matches(['#', '@'])),
        };
        Self {
            service,
            api: api.trim().to_owned(),
            name: name.to_owned(),
            from: onset.unwrap_or(now.plus_seconds(-days * DAY)),
        }
    }
}

/// A service that is read a page at a time.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    Gdelt(Pager),
    Posts(Timeline),
    History(History),
}

impl Source {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Gdelt(_) => Origin::Gdelt,
            Self::Posts(timeline) => timeline.service,
            Self::History(_) => Origin::Wikipedia,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Gdelt(_) => "GDELT".to_owned(),
            Self::Posts(timeline) => timeline.name(),
            Self::History(history) => format!("Edits to “{}”", history.title),
        }
    }

    pub fn address(&self, api: &Address, now: Time) -> Address {
        match self {
            Self::Gdelt(pager) => pager.address(api, now),
            Self::Posts(timeline) => timeline.address(api),
            Self::History(history) => history.address(api),
        }
    }

    pub fn turn(&mut self, page: &mut Harvest, now: Time) -> Progress {
        match self {
            Self::Gdelt(pager) => pager.turn(page, now),
            Self::Posts(timeline) => timeline.turn(page),
            Self::History(history) => history.turn(page),
        }
    }

    /// The earliest time from which it may still bring documents, while it reads the past.
    pub fn reading_from(&self) -> Option<Time> {
        match self {
            Self::Gdelt(pager) => Some(pager.cursor()),
            Self::Posts(timeline) => timeline.reading_back_to(),
            Self::History(history) => Some(history.reached),
        }
    }

    /// Seconds between two calls, and between calls once the present is reached.
    pub fn pace(&self) -> (u32, u32) {
        match self {
            Self::Gdelt(_) => (gdelt::GAP_SECONDS, gdelt::PAUSE_SECONDS),
            Self::Posts(_) => (2, 30),
            // Within ten calls a minute.
            Self::History(_) => (7, 120),
        }
    }

    /// What a failure most likely means at this service.
    pub fn explain(&self, trouble: Trouble) -> Trouble {
        let refused = |reason: &str| Trouble::Refused(reason.to_owned());
        match (self.origin(), trouble) {
            (
                Origin::Gdelt,
                Trouble::DownOrRefused | Trouble::TimedOut(_) | Trouble::Status(500..),
            ) => Trouble::ProbablyBusy,
            (Origin::Mastodon, Trouble::Status(401 | 403 | 422)) => {
                refused("This server shows its timelines only to its members. Try another.")
            }
            (Origin::Bluesky, Trouble::Status(400)) => refused(
                "It knows no such account, or the account is suspended. A handle looks like name.bsky.social.",
            ),
            (_, trouble @ (Trouble::Said(_) | Trouble::Status(400..408))) => {
                refused(&trouble.to_string())
            }
            (_, trouble) => trouble,
        }
    }
}
