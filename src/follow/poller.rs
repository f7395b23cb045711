//! When to ask each source again: seldom enough to be polite, and ever more seldom while it fails.

use xxhash_rust::xxh3::xxh3_64;

use super::{
    Address, Harvest, Origin, Reply, Request, Subscription, Trouble,
    gdelt::{Pager, Search},
    harvest::Progress,
    http::Version,
    journal::Reached,
    posts::Timeline,
    source::Source,
    wikipedia::History,
};
use crate::stream::Time;

/// The pause between two fetches of a feed, unless the user or the feed asks for another.
pub(crate) const DEFAULT_PAUSE_SECONDS: u32 = 30;
/// Neither backing off nor a feed's own `max-age` makes a pause longer than this.
const LONGEST_PAUSE_SECONDS: u32 = 600;
const LONGEST_RETRY_AFTER_SECONDS: u32 = 86_400;
/// A service that seems busy is tried steadily for this long, and the others' documents wait for it.
const PATIENCE_SECONDS: f64 = 300.0;
/// The least pause between those tries. Each is up to twice as long, by chance.
const STEADY_SECONDS: u32 = 10;

/// The schedule of every source of one event.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Poller {
    watches: Vec<Watch>,
    /// The user's own pause between fetches of a feed.
    pause: Option<u32>,
}

/// One source, and how it has been answering.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Watch {
    pub address: Address,
    /// Another host to which the address led.
    pub redirected: Option<String>,
    /// When to ask next; `None` once a search has covered its period, or has been refused.
    pub due: Option<Time>,
    /// Why the last request failed, and how many have in a row.
    pub trouble: Option<Trouble>,
    pub failures: u32,
    /// What the last reply that had any remarks was missing.
    pub notes: Vec<String>,
    /// Whether it has given all that it had when it was last asked.
    pub caught_up: bool,
    /// Whether a request to it is under way.
    pub is_asked: bool,
    /// When the run of failures began, and whether it has gone on too long to wait for.
    failing_since: Option<Time>,
    is_given_up: bool,
    /// Not even the user can have it asked before this.
    not_before: Time,
    known: Version,
    /// `None` for a feed.
    source: Option<Source>,
}

impl Poller {
    /// Every feed is due at once.
    pub fn new(feeds: Vec<Address>, pause: Option<u32>) -> Self {
        let mut watches: Vec<Watch> = Vec::new();
        for address in feeds {
            if watches.iter().all(|watch| watch.address != address) {
                watches.push(Watch::new(address, None));
            }
        }
        Self { watches, pause }
    }

    /// Adds a search of GDELT, which goes on from where a journal has `reached`.
    pub fn search(&mut self, api: Address, search: Search, reached: &Reached) {
        let pager = Pager::new(search, reached.get(&Origin::Gdelt).map(|latest| latest.0));
        self.watches
            .push(Watch::new(api, Some(Source::Gdelt(pager))));
    }

    /// Adds a subscription in the same way. `api` is its address, checked.
    pub fn subscribe(&mut self, api: Address, subscription: &Subscription, reached: &Reached) {
        let Subscription {
            service,
            name,
            from,
            ..
        } = subscription.clone();
        let latest = reached.get(&service);
        let source = match service {
            Origin::Wikipedia => Source::History(History::new(name, from, latest)),
            // A journal does not say how far each of several accounts has been read.
            Origin::Bluesky => Source::Posts(Timeline::new(service, name, from, None)),
            _ => Source::Posts(Timeline::new(
                Origin::Mastodon,
                name,
                from,
                latest.map(|latest| latest.0),
            )),
        };
        self.watches.push(Watch::new(api, Some(source)));
    }

    pub fn watches(&self) -> &[Watch] {
        &self.watches
    }

    /// Whether no request is under way, and none ever will be.
    pub fn is_over(&self) -> bool {
        self.watches.iter().all(|watch| watch.due.is_none())
    }

    pub fn is_asking(&self) -> bool {
        self.watches.iter().any(|watch| watch.is_asked)
    }

    /// When the next request is due, of the sources that have none under way.
    pub fn next_due(&self) -> Option<Time> {
        let idle = self.watches.iter().filter(|watch| !watch.is_asked);
        idle.filter_map(|watch| watch.due).min()
    }

    /// The requests to make now, each with the index of its source. Each is under way until it is settled.
    pub fn ask(&mut self, now: Time) -> Vec<(usize, Request)> {
        let ask = |(index, watch): (usize, &mut Watch)| {
            watch.due.filter(|due| *due <= now && !watch.is_asked)?;
            watch.is_asked = true;
            Some((index, watch.request(now)))
        };
        self.watches
            .iter_mut()
            .enumerate()
            .filter_map(ask)
            .collect()
    }

    /// Forgets the requests that are under way.
    pub fn abandon(&mut self) {
        for watch in &mut self.watches {
            (watch.is_asked, watch.failing_since) = (false, None);
        }
    }

    /// The earliest time from which a source that is worth waiting for may still bring documents.
    pub(super) fn reading_from(&self) -> Option<Time> {
        let awaited = self.watches.iter().filter(|watch| watch.has_more_now());
        awaited.filter_map(Watch::reading_from).min()
    }

    /// Makes every source due as soon as its server allows.
    pub fn hurry(&mut self) {
        for watch in &mut self.watches {
            watch.due = watch.due.map(|due| due.min(watch.not_before));
        }
    }

    /// Notes how a request ended, and hands back whatever it brought.
    pub fn settle(
        &mut self,
        index: usize,
        outcome: Result<(Reply, Harvest), Trouble>,
        now: Time,
    ) -> Option<Harvest> {
        let watch = self.watches.get_mut(index)?;
        watch.is_asked = false;
        match outcome {
            Ok((reply, harvest)) => Some(watch.succeed(reply, harvest, self.pause, now)),
            Err(trouble) => {
                watch.fail(trouble, self.pause, now);
                None
            }
        }
    }
}

impl Watch {
    fn new(address: Address, source: Option<Source>) -> Self {
        Self {
            address,
            redirected: None,
            due: Some(Time::default()),
            trouble: None,
            failures: 0,
            notes: Vec::new(),
            caught_up: false,
            not_before: Time::default(),
            known: Version::default(),
            is_asked: false,
            failing_since: None,
            is_given_up: false,
            source,
        }
    }

    pub fn is_feed(&self) -> bool {
        self.source.is_none()
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        match &self.source {
            Some(source) => format!("{} at {}", source.name(), self.address.host()),
            None => self.address.name().to_owned(),
        }
    }

    /// How far a service has been read, while that is still in the past.
    pub fn reading_from(&self) -> Option<Time> {
        let source = self
            .source
            .as_ref()
            .filter(|_| !self.caught_up && self.due.is_some());
        source?.reading_from()
    }

    /// Whether it has yet to give all that it has, and is worth waiting for.
    pub fn has_more_now(&self) -> bool {
        !self.caught_up && !self.is_given_up && self.due.is_some()
    }

    fn request(&self, now: Time) -> Request {
        let (address, origin) = match &self.source {
            Some(source) => (source.address(&self.address, now), source.origin()),
            None => (self.address.clone(), Origin::Feed),
        };
        Request {
            address,
            origin,
            known: self.known.clone(),
        }
    }

    fn succeed(
        &mut self,
        reply: Reply,
        mut harvest: Harvest,
        pause: Option<u32>,
        now: Time,
    ) -> Harvest {
        (self.trouble, self.failures) = (None, 0);
        (self.failing_since, self.is_given_up) = (None, false);
        let host = reply.address.map(|address| address.host().to_owned());
        self.redirected = host.filter(|host| host != self.address.host());
        let progress = (self.source.as_mut()).map(|source| source.turn(&mut harvest, now));
        let pace = self.source.as_ref().map(Source::pace);
        let pause = match progress {
            Some(Progress::Behind) => pace.map(|pace| pace.0),
            Some(Progress::CaughtUp) => pace.map(|pace| pace.1),
            Some(Progress::Finished) => None,
            None => {
                if let Some(version) = reply.version {
                    self.known = version;
                }
                let asked = reply.fresh_for.unwrap_or_default();
                pause.or(Some(
                    asked.clamp(DEFAULT_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS),
                ))
            }
        };
        self.caught_up = progress != Some(Progress::Behind);
        self.not_before = now.plus_seconds(self.gap().into());
        self.due = pause.map(|pause| now.plus_seconds(pause.into()));
        if !harvest.notes.is_empty() {
            self.notes.clone_from(&harvest.notes);
        }
        harvest
    }

    /// The pause doubles with each failure, and starts doubled if the server said that it is busy.
    /// GDELT refuses calls however well they are spaced, so it is at first tried steadily. Any
    /// other failure of a service is believed the second time.
    fn fail(&mut self, trouble: Trouble, pause: Option<u32>, now: Time) {
        let (trouble, usual) = match &self.source {
            Some(source) => (source.explain(trouble), self.gap()),
            None => (trouble, pause.unwrap_or(DEFAULT_PAUSE_SECONDS)),
        };
        let (doublings, asked) = match trouble {
            Trouble::Busy { wait, .. } => (self.failures + 1, wait.unwrap_or_default()),
            _ => (self.failures, 0),
        };
        let waited = now.seconds_since(*self.failing_since.get_or_insert(now));
        let is_steady = matches!(self.source, Some(Source::Gdelt(_)))
            && trouble.is_busy()
            && waited < PATIENCE_SECONDS;
        let jitter = xxh3_64(&now.millis().to_le_bytes()) as u32 % (STEADY_SECONDS + 1);
        let doubled = usual.saturating_mul(2_u32.saturating_pow(doublings));
        let least = asked.clamp(self.gap(), LONGEST_RETRY_AFTER_SECONDS);
        let pause = match is_steady {
            true => STEADY_SECONDS + jitter,
            false => doubled.min(LONGEST_PAUSE_SECONDS).max(usual),
        };
        let pause = f64::from(pause.max(least));
        let is_again =
            |same: fn(&Trouble) -> bool| same(&trouble) && self.trouble.as_ref().is_some_and(same);
        let is_final = is_again(|trouble| matches!(trouble, Trouble::Refused(_)));
        self.is_given_up = match (trouble.is_busy(), self.is_feed()) {
            (true, false) => waited + pause > PATIENCE_SECONDS,
            (true, true) => pause > PATIENCE_SECONDS / 5.0 || waited > PATIENCE_SECONDS,
            (false, false) => is_again(|trouble| !trouble.is_busy()),
            (false, true) => true,
        };
        self.not_before = now.plus_seconds(least.into());
        self.due = (!is_final).then(|| now.plus_seconds(pause));
        (self.trouble, self.failures) = (Some(trouble), self.failures + 1);
    }

    fn gap(&self) -> u32 {
        self.source.as_ref().map_or(0, |source| source.pace().0)
    }
}
