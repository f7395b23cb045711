//! The loop that follows one event: wait, fetch, store what is new, and hand it to the state.

use std::{cell::RefCell, pin::pin, rc::Rc, time::Duration};

use futures::{
    StreamExt,
    channel::mpsc::UnboundedReceiver,
    future::{Either, join_all, select},
};
use yew::{Callback, platform::time::sleep};

use super::net;
use crate::{
    follow::{Harvest, Journal, Poller, Reply, Request, Trouble},
    stream::ReadOptions,
    web::{
        base::{files::InputFile, store},
        share,
        state::{Action, Notice, context::Dispatch, view::feed::Feed},
        worker::{
            engine::{ReadReply, ResumeJournal},
            thread::{self, Failure},
        },
    },
};

/// A link cannot have the page ask any oftener, or ask any more feeds, than this.
pub(super) const SHORTEST_PAUSE_SECONDS: u32 = 10;
const MOST_FEEDS: usize = 20;
const JOURNAL_LIMIT: usize = 100_000_000;
/// What was stored is shown after this long, if the first fetch since a reload is slower.
const GRACE: Duration = Duration::from_secs(5);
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
    pub fetching: bool,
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
    /// The view's, as they are now.
    options: Rc<RefCell<ReadOptions>>,
    dispatch: Dispatch,
    onstatus: Callback<Status>,
    status: Status,
    journal: Journal,
    text: Vec<u8>,
    has_told_of_store: bool,
}

impl Session {
    pub fn new(
        feed: Feed,
        options: Rc<RefCell<ReadOptions>>,
        dispatch: Dispatch,
        onstatus: Callback<Status>,
    ) -> Self {
        Self {
            feed,
            options,
            dispatch,
            onstatus,
            status: Status::default(),
            journal: Journal::default(),
            text: Vec::new(),
            has_told_of_store: false,
        }
    }

    /// Follows until the future is dropped, or nothing more can come.
    pub async fn run(mut self, commands: UnboundedReceiver<Command>) {
        if let Err(reason) = self.follow(commands).await {
            self.status.poller = Poller::default();
            self.status.refusals.push(reason);
        }
        self.status.fetching = false;
        self.publish(false);
    }

    async fn follow(&mut self, mut commands: UnboundedReceiver<Command>) -> Result<(), String> {
        self.take_up_stored().await?;
        self.plan();
        while let Some(due) = self.status.poller.next_due() {
            let seconds = due.seconds_since(net::now()).min(LONGEST_SLEEP_SECONDS);
            if seconds <= 0.0 && !self.status.paused {
                self.fetch().await?;
                continue;
            }
            let seconds = if self.status.paused {
                LONGEST_SLEEP_SECONDS
            } else {
                seconds
            };
            let pause = pin!(sleep(Duration::from_secs_f64(seconds)));
            if let Either::Left((command, _)) = select(commands.next(), pause).await {
                let Some(command) = command else { break };
                self.obey(command);
            }
        }
        Ok(())
    }

    fn plan(&mut self) {
        let Status {
            poller, refusals, ..
        } = &mut self.status;
        if self.feed.addresses.len() > MOST_FEEDS {
            refusals.push(format!("Only the first {MOST_FEEDS} feeds are followed."));
        }
        if self.feed.addresses.is_empty() && self.feed.gdelt.is_none() {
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
            poller.search(api, gdelt.search.clone(), self.journal.searched_until);
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::CheckNow => self.status.poller.hurry(),
            Command::Pause | Command::Resume => self.status.paused = command == Command::Pause,
        }
        self.onstatus.emit(self.status.clone());
    }

    /// One fetch of every source that is due. Nothing is shown before it has been stored.
    async fn fetch(&mut self) -> Result<(), String> {
        self.status.fetching = true;
        self.onstatus.emit(self.status.clone());
        let due = self.status.poller.due(net::now());
        let replies = pin!(join_all(
            due.iter().map(|(_, request)| net::get(&request.address))
        ));
        let replies = match select(replies, pin!(sleep(GRACE))).await {
            Either::Left((replies, _)) => replies,
            Either::Right(((), replies)) => {
                self.publish(false);
                replies.await
            }
        };
        let mut harvests = Vec::new();
        for ((index, request), reply) in due.iter().zip(replies) {
            let outcome = self.read(request, reply).await;
            harvests.extend(self.status.poller.settle(*index, outcome, net::now()));
        }
        let answered = !harvests.is_empty();
        if harvests.iter().any(|harvest| !harvest.documents.is_empty()) {
            self.keep(harvests).await?;
        }
        self.status.fetching = false;
        self.publish(answered);
        Ok(())
    }

    async fn read(
        &self,
        request: &Request,
        reply: Result<Reply, Trouble>,
    ) -> Result<(Reply, Harvest), Trouble> {
        let reply = reply?;
        if !request.is_changed_in(&reply) {
            return Ok((reply, Harvest::default()));
        }
        // The journal keeps every document, so that the query and the onset can be changed later.
        let options = ReadOptions {
            queries: Vec::new(),
            onset: None,
            end: None,
            target: None,
            ..self.options.borrow().clone()
        };
        let file = InputFile::from_bytes(request.address.name(), &reply.body);
        let read = thread::finish(ReadReply(request.origin, options), &[file]).await;
        let crashed =
            |failure: Failure| Trouble::Malformed(failure.message.trim_end_matches('.').to_owned());
        Ok((reply, read.map_err(crashed)??))
    }

    async fn keep(&mut self, harvests: Vec<Harvest>) -> Result<(), String> {
        self.take_up_stored().await?;
        let lines = self.journal.admit(harvests, |_| ());
        let lines = lines.map_err(|error| error.to_string())?;
        if lines.is_empty() {
            return Ok(());
        }
        if self.text.len() + lines.len() > JOURNAL_LIMIT {
            return Err(format!(
                "Following has stopped, because the page keeps at most {} MB of one event. Save \
                 the stream, and go on with tidings follow --append.",
                JOURNAL_LIMIT / 1_000_000
            ));
        }
        self.text.extend(lines.as_bytes());
        if let Err(error) = store::write(&share::feed_key(&self.feed), &self.text).await
            && !std::mem::replace(&mut self.has_told_of_store, true)
        {
            let text = format!("{error} “Save stream” keeps the articles that have come.");
            self.dispatch
                .dispatch(Action::Notify(Notice::problem(text)));
        }
        Ok(())
    }

    /// Goes on from the stored journal if that continues ours: after a reload, or when another
    /// tab follows the same event.
    async fn take_up_stored(&mut self) -> Result<(), String> {
        let stored = store::read(&share::feed_key(&self.feed)).await;
        let stored = stored.ok().flatten().unwrap_or_default();
        if stored.len() > self.text.len() && stored.starts_with(&self.text) {
            self.journal = thread::finish(ResumeJournal, &[journal_file(&stored)]).await.map_err(|Failure { message: cause, .. }| {
                format!(
                    "What this browser has kept of the event could not be read ({cause}). Reload \
                     the page, or delete the event from Recent work to start afresh."
                )
            })?;
            self.text = stored;
        }
        Ok(())
    }

    /// Tells the state of the journal, or if there is none and no source `answered`, why not.
    fn publish(&self, answered: bool) {
        self.onstatus.emit(self.status.clone());
        let (feed, problems) = (self.feed.clone(), self.status.problems());
        if answered || !self.text.is_empty() {
            self.dispatch
                .dispatch(Action::Followed(feed, journal_file(&self.text)));
        } else if !problems.is_empty() {
            self.dispatch
                .dispatch(Action::Unfetched(feed, problems.join(" ")));
        }
    }
}

fn journal_file(text: &[u8]) -> InputFile {
    InputFile::from_bytes("journal.jsonl", text)
}
