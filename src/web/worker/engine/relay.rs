//! Records a large stream on two threads: this worker reads and tokenises, and a second one decides.
//!
//! The second worker's progress is passed on to the page. Only a few orders may wait, so that
//! reading never runs far ahead of deciding.

use futures::{StreamExt, channel::mpsc};
use serde::{Deserialize, Serialize};

use super::{
    Memory, Request,
    recorder::{Plan, Prepared, Preparer, Recorder, Recording},
};
use crate::{
    stream::{Event, Item, Stream},
    web::worker::thread::{Failure, Reply, Reporter, Sources, Task, Thread},
};

/// A batch is sent once it has this many tokens, or this many documents.
const BATCH_TOKENS: usize = 60_000;
const BATCH_DOCUMENTS: usize = 500;
/// The most orders that may wait.
const WAITING: usize = 8;

/// What the reading worker tells the deciding one.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Begin {
        event: Event,
        plan: Plan,
        restarted: bool,
    },
    /// Documents, and the share of the input read so far. With no documents, a report is due at once.
    Decide(Vec<Prepared>, f32),
    Finish,
}

pub(super) async fn record(
    stream: &Stream,
    plan: &Plan,
    reporter: &mut Reporter<'_, Recording>,
) -> Result<(), Failure> {
    let begin = |restarted| Order::Begin {
        event: stream.event().clone(),
        plan: plan.clone(),
        restarted,
    };
    let mut relay = Relay {
        decider: Thread::spawn(),
        replies: mpsc::unbounded(),
        waiting: 0,
        reporter,
    };
    relay.send(begin(false)).await?;
    let (mut preparer, mut items) = (Preparer::new(stream.event()), stream.items());
    let (mut batch, mut tokens, mut is_first) = (Vec::new(), 0, true);
    while let Some(item) = items.next() {
        match item? {
            Item::Document(document) => {
                let prepared = preparer.prepare(&document);
                tokens += prepared.tokens();
                batch.push(prepared);
            }
            Item::Restart => {
                (preparer, batch, tokens) = (Preparer::new(stream.event()), Vec::new(), 0);
                relay.send(begin(true)).await?;
                // Sorting takes a while, and the page should know of it first.
                relay.show(0.0).await?;
                is_first = true;
            }
        }
        if tokens >= BATCH_TOKENS || batch.len() >= BATCH_DOCUMENTS {
            tokens = 0;
            let order = Order::Decide(std::mem::take(&mut batch), items.fraction());
            relay.send(order).await?;
            if std::mem::take(&mut is_first) {
                relay.show(items.fraction()).await?;
            }
        }
    }
    drop(items);
    relay.send(Order::Decide(batch, 1.0)).await?;
    relay.send(Order::Finish).await?;
    relay.wait(0).await
}

/// The reading worker's hold on the deciding one.
struct Relay<'a, 'b> {
    decider: Thread<Request>,
    replies: (Sender, mpsc::UnboundedReceiver<Reply<Order>>),
    waiting: usize,
    reporter: &'a mut Reporter<'b, Recording>,
}

type Sender = mpsc::UnboundedSender<Reply<Order>>;

impl Relay<'_, '_> {
    async fn send(&mut self, order: Order) -> Result<(), Failure> {
        let sender = self.replies.0.clone();
        (self.decider).ask(order, &[], move |reply| drop(sender.unbounded_send(reply)));
        self.waiting += 1;
        self.wait(WAITING).await
    }

    /// Brings the page up to date. Progress is passed on only while this worker waits.
    async fn show(&mut self, fraction: f32) -> Result<(), Failure> {
        self.send(Order::Decide(Vec::new(), fraction)).await?;
        self.wait(0).await
    }

    /// Waits until no more than `most` orders are still to be carried out.
    async fn wait(&mut self, most: usize) -> Result<(), Failure> {
        while self.waiting > most
            && let Some(reply) = self.replies.1.next().await
        {
            match reply {
                Reply::Progress(recording) => (self.reporter.send)(recording),
                Reply::Done(outcome) => {
                    outcome?;
                    self.waiting -= 1;
                }
            }
        }
        Ok(())
    }
}

impl Task for Order {
    type Program = Request;
    type Progress = Recording;
    type Output = ();

    async fn run(
        self,
        memory: &mut Memory,
        _: Sources,
        reporter: &mut Reporter<'_, Recording>,
    ) -> Result<(), Failure> {
        match (self, &mut memory.relayed) {
            (
                Self::Begin {
                    event,
                    plan,
                    restarted,
                },
                recorder,
            ) => {
                *recorder = Some(Recorder::new(&event, &plan, restarted)?);
            }
            (Self::Decide(documents, fraction), Some(recorder)) => {
                let is_announcement = documents.is_empty();
                for document in documents {
                    recorder.take(document);
                }
                if is_announcement || (reporter.is_due)() {
                    recorder.flush(fraction, reporter.send);
                }
            }
            (Self::Finish, Some(recorder)) => {
                recorder.finish();
                recorder.flush(1.0, reporter.send);
            }
            (_, None) => {}
        }
        Ok(())
    }
}
