//! The start page's form as it is typed, and what it comes to.

use super::session::SHORTEST_PAUSE_SECONDS;
use crate::{
    follow::{
        Origin, Subscription,
        gdelt::{self, Search},
    },
    stream::{self, Event, ReadOptions, Time},
    web::state::{
        view::{
            Source,
            feed::{Feed, Gdelt},
        },
        work::Work,
    },
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    /// One a line.
    pub queries: String,
    /// Separated by white space.
    pub addresses: String,
    /// Unless the user says, GDELT is searched when there is no other source.
    pub use_gdelt: Option<bool>,
    pub gdelt_query: String,
    pub gdelt_api: String,
    /// The title of an article on Wikipedia, a hashtag, and accounts separated by spaces or commas.
    pub history: String,
    pub hashtag: String,
    pub accounts: String,
    pub wikipedia_api: String,
    pub mastodon_api: String,
    pub bluesky_api: String,
    pub onset: String,
    pub end: String,
    pub every: String,
}

impl Draft {
    pub fn queries(&self) -> Vec<String> {
        let lines = self.queries.lines().map(str::trim);
        lines
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub fn name(&self) -> String {
        self.queries().into_iter().next().unwrap_or_default()
    }

    pub fn uses_gdelt(&self) -> bool {
        self.use_gdelt
            .unwrap_or(self.addresses.trim().is_empty() && self.subscribed().next().is_none())
    }

    /// Each service, with its address and the name to follow there.
    fn subscribed(&self) -> impl Iterator<Item = (Origin, &str, &str)> {
        let accounts = self.accounts.split([' ', ',']);
        let accounts = accounts.map(|account| (Origin::Bluesky, self.bluesky_api.trim(), account));
        let others = [
            (Origin::Wikipedia, self.wikipedia_api.trim(), &*self.history),
            (Origin::Mastodon, self.mastodon_api.trim(), &*self.hashtag),
        ];
        others
            .into_iter()
            .chain(accounts)
            .filter(|(.., name)| !name.trim().is_empty())
    }

    /// Every address that following would fetch, as typed.
    pub fn contacts(&self) -> impl Iterator<Item = &str> {
        let api = self.uses_gdelt().then_some(self.gdelt_api.trim());
        self.addresses
            .split_whitespace()
            .chain(api)
            .chain(self.subscribed().map(|(_, api, _)| api))
    }

    /// What to follow and how to filter it, or what is amiss.
    pub fn settle(&self, now: Time) -> Result<(Feed, ReadOptions), String> {
        if self.contacts().next().is_none() {
            return Err("Give the address of a feed, or let GDELT find headlines.".to_owned());
        }
        let options = ReadOptions {
            queries: self.queries(),
            onset: time(&self.onset)?,
            end: time(&self.end)?,
            ..ReadOptions::default()
        };
        if options.end.is_some() && options.end <= options.onset {
            return Err("The end must come after the onset.".to_owned());
        }
        let feed = Feed {
            addresses: self
                .addresses
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            gdelt: self
                .uses_gdelt()
                .then(|| self.gdelt(&options, now))
                .transpose()?,
            subscriptions: (self.subscribed())
                .map(|(service, api, name)| {
                    Subscription::new(service, api, name, options.onset, now)
                })
                .collect(),
            every: self.every()?,
        };
        Ok((feed, options))
    }

    fn gdelt(&self, options: &ReadOptions, now: Time) -> Result<Gdelt, String> {
        let query = match self.gdelt_query.trim() {
            "" => gdelt::query_for(&self.name()),
            own => own.to_owned(),
        };
        if query.is_empty() {
            return Err("Name the event, or give the address of a feed.".to_owned());
        }
        let event = Event {
            onset: options.onset,
            end: options.end,
            ..Event::default()
        };
        Ok(Gdelt {
            api: self.gdelt_api.trim().to_owned(),
            search: Search::during(&event, query, now),
        })
    }

    fn every(&self) -> Result<Option<u32>, String> {
        match (self.every.trim(), self.every.trim().parse()) {
            ("", _) => Ok(None),
            (_, Ok(seconds @ SHORTEST_PAUSE_SECONDS..)) => Ok(Some(seconds)),
            _ => Err(format!(
                "The pause must be a whole number of seconds, {SHORTEST_PAUSE_SECONDS} or more."
            )),
        }
    }
}

/// The work that takes the place of a follow whose search of GDELT no longer fits the new `options`.
/// What the old search brought would be about something else, and so stays with the old work.
pub(crate) fn searching_anew(work: &Work, options: &ReadOptions, now: Time) -> Option<Work> {
    let (old, mut feed) = (&work.view.options, work.view.feed()?.clone());
    let search = &mut feed.gdelt.as_mut()?.search;
    let query = |options: &ReadOptions| {
        gdelt::query_for(options.queries.first().map_or("", String::as_str))
    };
    let before = search.clone();
    // A search that the user wrote stays as it is.
    if search.query == query(old) && !query(options).is_empty() {
        search.query = query(options);
    }
    if options.onset != old.onset {
        let event = Event {
            onset: options.onset,
            end: options.end,
            ..Event::default()
        };
        *search = Search::during(&event, search.query.clone(), now);
    }
    if *search == before {
        return None;
    }
    let mut fresh = work.without_stream();
    (fresh.view.source, fresh.view.options) = (Some(Source::Feed(feed)), options.clone());
    fresh.view.borrowed.clone_from(&work.view.borrowed);
    Some(fresh)
}

/// A field that may be empty.
pub(super) fn time(typed: &str) -> Result<Option<Time>, String> {
    let parse = |text| {
        stream::parse_time(text).ok_or(format!("“{text}” is not a time such as 2031-01-14 03:00."))
    };
    Some(typed.trim())
        .filter(|text| !text.is_empty())
        .map(parse)
        .transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named() -> Draft {
        Draft {
            queries: "Brenno earthquake\n\nBrenno quake".to_owned(),
            onset: "2031-01-14".to_owned(),
            ..Draft::default()
        }
    }

    #[test]
    fn a_name_alone_searches_gdelt_for_the_ten_days_from_the_onset() {
        let (feed, options) = named().settle(Time::default()).unwrap();
        let search = feed.gdelt.unwrap().search;
        assert_eq!(search.query, "brenno earthquake sourcelang:english");
        assert_eq!(search.until, "2031-01-24T00:00:00Z".parse().ok());
        assert_eq!(options.queries, ["Brenno earthquake", "Brenno quake"]);
    }

    #[test]
    fn with_a_feed_gdelt_is_left_alone_unless_it_is_asked_for() {
        let addresses = "http://localhost/a\n http://localhost/b".to_owned();
        let (feed, _) = Draft {
            addresses,
            ..named()
        }
        .settle(Time::default())
        .unwrap();
        assert_eq!((feed.addresses.len(), feed.gdelt), (2, None));
    }
}
