//! When to ask each source again: seldom enough to be polite, and ever more seldom while it fails.

use super::{
    Address, Harvest, Origin, Reply, Request, Trouble,
    gdelt::{self, Pager, Progress, Search},
    http::Version,
};
use crate::stream::Time;

/// The pause between two fetches of a feed, unless the user or the feed asks for another.
pub(crate) const DEFAULT_PAUSE_SECONDS: u32 = 30;
/// Neither backing off nor a feed's own `max-age` makes a pause longer than this.
const LONGEST_PAUSE_SECONDS: u32 = 600;
const LONGEST_RETRY_AFTER_SECONDS: u32 = 86_400;
/// Feeds wait while GDELT's past is read, unless it fails this many times in a row.
const PATIENCE: u32 = 2;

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
    /// When to ask next; `None` once a search has covered its period.
    pub due: Option<Time>,
    /// Why the last request failed, and how many have in a row.
    pub trouble: Option<Trouble>,
    pub failures: u32,
    /// What the last reply that had any remarks was missing.
    pub notes: Vec<String>,
    /// Whether it has given all that it had when it was last asked.
    pub caught_up: bool,
    /// Not even the user can have it asked before this.
    not_before: Time,
    known: Version,
    pager: Option<Pager>,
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

    /// Adds a search of GDELT, which goes on from the `latest` article that it has given before.
    pub fn search(&mut self, api: Address, search: Search, latest: Option<Time>) {
        let pager = Pager::new(search, latest);
        self.watches.push(Watch::new(api, Some(pager)));
    }

    pub fn watches(&self) -> &[Watch] {
        &self.watches
    }

    /// When the next request is due; `None` if none ever will be.
    pub fn next_due(&self) -> Option<Time> {
        self.in_turn().filter_map(|(_, watch)| watch.due).min()
    }

    /// The requests to make now, each with the index of its source.
    pub fn due(&self, now: Time) -> Vec<(usize, Request)> {
        self.in_turn()
            .filter(|(_, watch)| watch.due.is_some_and(|due| due <= now))
            .map(|(index, watch)| (index, watch.request(now)))
            .collect()
    }

    /// A feed's newest item would move the clock past all of GDELT's older ones, so those go first.
    fn in_turn(&self) -> impl Iterator<Item = (usize, &Watch)> {
        let is_paging = |watch: &Watch| watch.reading_from().is_some() && watch.failures < PATIENCE;
        let feeds_wait = self.watches.iter().any(is_paging);
        let watches = self.watches.iter().enumerate();
        watches.filter(move |(_, watch)| watch.is_search() || watch.caught_up || !feeds_wait)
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
    fn new(address: Address, pager: Option<Pager>) -> Self {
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
            pager,
        }
    }

    pub fn is_search(&self) -> bool {
        self.pager.is_some()
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        match self.pager {
            Some(_) => format!("GDELT at {}", self.address.host()),
            None => self.address.name().to_owned(),
        }
    }

    /// How far a search has come, while it is still in the past.
    pub fn reading_from(&self) -> Option<Time> {
        let pager = self.pager.as_ref().filter(|_| !self.caught_up);
        pager.map(Pager::cursor)
    }

    fn request(&self, now: Time) -> Request {
        let (address, origin) = match &self.pager {
            Some(pager) => (pager.address(&self.address, now), Origin::Gdelt),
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
        self.redirected = reply.host.filter(|host| host != self.address.host());
        let progress = self
            .pager
            .as_mut()
            .map(|pager| pager.turn(&mut harvest, now));
        let pause = match progress {
            Some(Progress::Behind) => Some(gdelt::GAP_SECONDS),
            Some(Progress::CaughtUp) => Some(gdelt::PAUSE_SECONDS),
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
    fn fail(&mut self, trouble: Trouble, pause: Option<u32>, now: Time) {
        let usual = match self.pager {
            Some(_) => gdelt::GAP_SECONDS,
            None => pause.unwrap_or(DEFAULT_PAUSE_SECONDS),
        };
        let (doublings, asked) = match trouble {
            Trouble::Busy { wait, .. } => (self.failures + 1, wait.unwrap_or_default()),
            _ => (self.failures, 0),
        };
        let least = asked.clamp(self.gap(), LONGEST_RETRY_AFTER_SECONDS);
        let doubled = usual.saturating_mul(2_u32.saturating_pow(doublings));
        let pause = doubled.min(LONGEST_PAUSE_SECONDS).max(usual).max(least);
        self.not_before = now.plus_seconds(least.into());
        self.due = Some(now.plus_seconds(pause.into()));
        (self.trouble, self.failures) = (Some(trouble), self.failures + 1);
    }

    fn gap(&self) -> u32 {
        self.pager.as_ref().map_or(0, |_| gdelt::GAP_SECONDS)
    }
}
