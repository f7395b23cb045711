//! The loop that follows one event: wait, fetch, store what is new, and hand it to the state.

use std::{cell::RefCell, future::pending, pin::pin, rc::Rc, time::Duration};

use futures::{
    FutureExt, StreamExt, channel::mpsc::UnboundedReceiver, select_biased, stream::FuturesUnordered,
};
use yew::{Callback, platform::time::sleep};

use super::{net, store::Store};
use crate::{
    follow::{Harvest, Holding, Poller, Reading, Reply, Request, Trouble, Watch},
    stream::ReadOptions,
    web::{
        base::{dom, files::InputFile},
        state::{Action, context::Dispatch, view::feed::Feed, work::Work},
        worker::{
            engine::ReadReply,
            thread::{self, Failure},
        },
    },
};

/// A link cannot have the page ask any oftener, or ask any more feeds, than this.
pub(super) const SHORTEST_PAUSE_SECONDS: u32 = 10;
const MOST_FEEDS: usize = 20;
/// What was stored is shown after this long, if the first fetch since a reload is slower.
const GRACE_SECONDS: f64 = 5.0;
const LONGEST_SLEEP_SECONDS: f64 = 60.0;

/// What the user can do to a session.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    CheckNow,
    Pause,
    Resume,
}

/// How a session stands.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Status {
    pub poller: Poller,
    /// Why some addresses are never fetched, or why following has stopped.
    pub refusals: Vec<String>,
    /// Whether replies are being gathered or stored.
    pub gathering: bool,
    /// Whether documents wait for a service that is still reading the past.
    pub holding: bool,
    pub paused: bool,
}

impl Status {
    /// Each thing that is wrong, as a sentence or two.
    pub fn problems(&self) -> Vec<String> {
        let watches = self.poller.watches().iter();
        let troubles = watches
            .filter_map(|watch| Some(format!("{}: {}", watch.name(), watch.trouble.as_ref()?)));
        self.refusals.iter().cloned().chain(troubles).collect()
    }
}

pub(super) struct Session {
    feed: Feed,
    store: Store,
    holding: Holding,
    /// The view's, as they are now.
    options: Rc<RefCell<ReadOptions>>,
    dispatch: Dispatch,
    onstatus: Callback<Status>,
    status: Status,
    /// The journal that came with the work, until it has been taken up.
    carried: Option<InputFile>,
}

impl Session {
    /// `None` unless the work follows an event.
    pub fn new(
        work: &Work,
        options: Rc<RefCell<ReadOptions>>,
        dispatch: Dispatch,
        onstatus: Callback<Status>,
    ) -> Option<Self> {
        Some(Self {
            feed: work.view.feed()?.clone(),
            store: Store::new(work.journal.clone()?),
            holding: Holding::default(),
            options,
            dispatch,
            onstatus,
            status: Status {
                paused: work.paused,
                ..Status::default()
            },
            carried: work.files.as_ref().and_then(|files| files.first().cloned()),
        })
    }

    /// Follows until the future is dropped, or nothing more can come.
    pub async fn run(mut self, commands: UnboundedReceiver<Command>) {
        if let Err(reason) = self.follow(commands).await {
            self.status.poller = Poller::default();
            self.status.refusals.push(reason);
        }
        self.status.gathering = false;
        self.publish(false);
    }

    async fn follow(&mut self, mut commands: UnboundedReceiver<Command>) -> Result<(), String> {
        if let Some(carried) = self.carried.take() {
            self.store.take_up(carried.bytes().await?).await?;
        }
        self.store.take_up_stored().await?;
        self.plan();
        if self.status.paused {
            self.publish(true);
        }
        let (mut asked, mut grace) = (
            FuturesUnordered::new(),
            Some(dom::now().plus_seconds(GRACE_SECONDS)),
        );
        while !self.status.poller.is_over() {
            if self.status.paused {
                asked.clear();
                self.status.poller.abandon();
            } else {
                for (index, request) in self.status.poller.ask(dom::now()) {
                    let options = self.options.borrow().clone();
                    asked.push(fetch(request, options).map(move |outcome| (index, outcome)));
                }
            }
            if let Some(harvests) = self.holding.release(&self.status.poller, dom::now()) {
                self.keep(harvests).await?;
            }
            if grace.take_if(|until| *until <= dom::now()).is_some() && !self.store.is_empty() {
                self.publish(false);
            }
            self.status.gathering = self.holding.next_due().is_some();
            self.onstatus.emit(self.status.clone());
            let next = self
                .status
                .poller
                .next_due()
                .filter(|_| !self.status.paused);
            let dues = [next, self.holding.next_due(), grace].into_iter().flatten();
            let seconds = dues
                .map(|due| due.seconds_since(dom::now()))
                .fold(LONGEST_SLEEP_SECONDS, f64::min);
            let reply = async {
                match asked.next().await {
                    Some(reply) => reply,
                    None => pending().await,
                }
            };
            select_biased! {
                command = commands.next() => match command {
                    Some(command) => self.obey(command),
                    None => break,
                },
                (index, outcome) = pin!(reply.fuse()) => {
                    let harvest = self.status.poller.settle(index, outcome, dom::now());
                    self.holding.add(harvest, dom::now());
                }
                () = pin!(sleep(Duration::from_secs_f64(seconds.max(0.0))).fuse()) => {}
            }
        }
        let harvests = self.holding.drain();
        self.keep(harvests).await
    }

    fn plan(&mut self) {
        let Status {
            poller, refusals, ..
        } = &mut self.status;
        if self.feed.addresses.len().max(self.feed.subscriptions.len()) > MOST_FEEDS {
            refusals.push(format!("Only the first {MOST_FEEDS} feeds are followed."));
        }
        if self.feed.addresses.is_empty()
            && self.feed.gdelt.is_none()
            && self.feed.subscriptions.is_empty()
        {
            refusals.push("This link names nothing to follow.".to_owned());
        }
        let mut checked = |typed: &String| {
            let address = net::address(typed);
            address
                .map_err(|refusal| refusals.push(refusal.to_string()))
                .ok()
        };
        let feeds = self
            .feed
            .addresses
            .iter()
            .take(MOST_FEEDS)
            .filter_map(&mut checked);
        let pause = self
            .feed
            .every
            .map(|every| every.max(SHORTEST_PAUSE_SECONDS));
        *poller = Poller::new(feeds.collect(), pause);
        if let Some(gdelt) = &self.feed.gdelt
            && let Some(api) = checked(&gdelt.api)
        {
            poller.search(api, gdelt.search.clone(), &self.store.journal.reached);
        }
        for subscription in self.feed.subscriptions.iter().take(MOST_FEEDS) {
            if let Some(api) = checked(&subscription.api) {
                poller.subscribe(api, subscription, &self.store.journal.reached);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::CheckNow => self.status.poller.hurry(),
            Command::Pause | Command::Resume => self.status.paused = command == Command::Pause,
        }
    }

    /// Nothing is shown before it has been stored.
    async fn keep(&mut self, harvests: Vec<Harvest>) -> Result<(), String> {
        let answered = !harvests.is_empty();
        if harvests.iter().any(|harvest| !harvest.documents.is_empty()) {
            self.store.keep(harvests).await?;
        }
        self.status.holding = !self.holding.is_empty();
        self.status.gathering = false;
        self.publish(answered);
        Ok(())
    }

    /// Tells the state of the journal, or if there is none and no source has `answered` or is about to, why not.
    fn publish(&self, answered: bool) {
        self.onstatus.emit(self.status.clone());
        let (id, problems) = (self.store.id.clone(), self.status.problems());
        let is_awaited = |watch: &Watch| {
            !watch.is_feed()
                && watch.has_more_now()
                && watch.trouble.as_ref().is_some_and(Trouble::is_busy)
        };
        if answered || !self.store.is_empty() || self.status.poller.watches().iter().any(is_awaited)
        {
            self.dispatch
                .dispatch(Action::Followed(id, self.store.file()));
        } else if !problems.is_empty() {
            self.dispatch
                .dispatch(Action::Unfetched(id, problems.join(" ")));
        }
    }
}

/// Makes one request, and has a worker read the reply.
async fn fetch(request: Request, options: ReadOptions) -> Result<(Reply, Harvest), Trouble> {
    let reply = net::get(&request.address).await?;
    if !request.is_changed_in(&reply) {
        return Ok((reply, Harvest::default()));
    }
    // The journal keeps every document, so that the query and the onset can be changed later.
    let options = ReadOptions {
        queries: Vec::new(),
        onset: None,
        end: None,
        target: None,
        ..options
    };
    let task = ReadReply(Reading::new(&request, &reply, dom::now()), options);
    let read = thread::finish(task, &[InputFile::from_bytes("reply", &reply.body)]).await;
    let crashed =
        |failure: Failure| Trouble::Malformed(failure.message.trim_end_matches('.').to_owned());
    Ok((reply, read.map_err(crashed)??))
}
