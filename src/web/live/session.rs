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
        base::{dom, files::InputFile},
        share::archive,
        state::{
            Action,
            context::Dispatch,
            view::{Source, feed::Feed},
            work::{Id, Work},
        },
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
    /// Where the journal is stored.
    id: Id,
    /// The view's, as they are now.
    options: Rc<RefCell<ReadOptions>>,
    dispatch: Dispatch,
    onstatus: Callback<Status>,
    status: Status,
    journal: Journal,
    text: Vec<u8>,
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
        let Some(Source::Feed(feed)) = &work.view.source else {
            return None;
        };
        Some(Self {
            feed: feed.clone(),
            id: work.journal.clone()?,
            options,
            dispatch,
            onstatus,
            status: Status {
                paused: work.paused,
                ..Status::default()
            },
            journal: Journal::default(),
            text: Vec::new(),
            carried: work.files.as_ref().and_then(|files| files.first().cloned()),
        })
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
        if let Some(carried) = self.carried.take() {
            self.take_up(carried.bytes().await?).await?;
        }
        self.take_up_stored().await?;
        self.plan();
        if self.status.paused {
            self.publish(true);
        }
        while let Some(due) = self.status.poller.next_due() {
            let seconds = due.seconds_since(dom::now()).min(LONGEST_SLEEP_SECONDS);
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
        let due = self.status.poller.due(dom::now());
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
            harvests.extend(self.status.poller.settle(*index, outcome, dom::now()));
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

    /// Adds what is new. Another tab may add to the same journal at any moment, and then this tries
    /// again from there. If the store fails, the page asks what to do once it is given the journal.
    async fn keep(&mut self, harvests: Vec<Harvest>) -> Result<(), String> {
        loop {
            let stored = self.take_up_stored().await?;
            let mut journal = self.journal.clone();
            let lines = journal.admit(harvests.clone(), |_| ());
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
            let text = [&self.text, lines.as_bytes()].concat();
            if let Some(size) = stored
                && archive::extend(&self.id, size, &journal_file(&text)).await == Ok(false)
            {
                continue;
            }
            (self.journal, self.text) = (journal, text);
            return Ok(());
        }
    }

    /// Goes on from the stored journal if that continues ours: after a reload, or when another
    /// tab follows the same event. Gives its size, if ours may be stored in its place.
    async fn take_up_stored(&mut self) -> Result<Option<usize>, String> {
        let Ok(stored) = archive::read(&self.id).await else {
            return Ok(None);
        };
        let size = stored.len();
        if size > self.text.len() && stored.starts_with(&self.text) {
            self.take_up(stored).await?;
            return Ok(Some(size));
        }
        Ok(self.text.starts_with(&stored).then_some(size))
    }

    async fn take_up(&mut self, text: Vec<u8>) -> Result<(), String> {
        let journal = thread::finish(ResumeJournal, &[journal_file(&text)]).await;
        self.journal = journal.map_err(|Failure { message, .. }| {
            format!(
                "What was kept of the event could not be read ({message}). Reload the page, or \
                 delete the event from Recent work to start afresh."
            )
        })?;
        self.text = text;
        Ok(())
    }

    /// Tells the state of the journal, or if there is none and no source `answered`, why not.
    fn publish(&self, answered: bool) {
        self.onstatus.emit(self.status.clone());
        let (id, problems) = (self.id.clone(), self.status.problems());
        if answered || !self.text.is_empty() {
            self.dispatch
                .dispatch(Action::Followed(id, journal_file(&self.text)));
        } else if !problems.is_empty() {
            self.dispatch
                .dispatch(Action::Unfetched(id, problems.join(" ")));
        }
    }
}

fn journal_file(text: &[u8]) -> InputFile {
    InputFile::from_bytes("journal.jsonl", text)
}
