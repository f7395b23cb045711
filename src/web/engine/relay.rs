//! Records a large stream on two threads: this worker reads and tokenises, and a second one decides.
//!
//! The second worker's responses are passed on to the page unopened. It signals when it has carried
//! out an order, so that reading never runs far ahead of deciding.

use futures::{StreamExt, channel::mpsc};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{
    Failure, Message, PROGRAM, Response,
    recorder::{Prepared, Preparer, Recorder},
};
use crate::{
    stream::{Event, Item, Stream},
    updater::RunSpec,
    web::thread::{self, Crash, Thread},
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
        specs: Vec<RunSpec>,
        restarted: bool,
    },
    /// Documents, and the share of the input read so far. With no documents, a report is due at once.
    Decide(Vec<Prepared>, f32),
    Finish,
}

pub(super) async fn record(stream: &Stream, specs: &[RunSpec]) -> Result<Response, Failure> {
    let begin = |restarted| Order::Begin {
        event: stream.event().clone(),
        specs: specs.to_vec(),
        restarted,
    };
    let mut relay = Relay::start();
    // A run that cannot be set up is refused here, so the other worker has no failure to report.
    specs
        .iter()
        .try_for_each(|spec| spec.resolve().map(drop))
        .map_err(Failure::new)?;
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
    relay.wait(0).await?;
    Ok(Response::Done(Box::new(stream.report())))
}

/// The reading worker's hold on the deciding one.
struct Relay {
    decider: Thread,
    signals: mpsc::UnboundedReceiver<Result<(), Crash>>,
    waiting: usize,
}

impl Relay {
    fn start() -> Self {
        let (signal, signals) = mpsc::unbounded();
        let decider = Thread::spawn_unread(PROGRAM, move |message| match message {
            Ok(response) if !response.is_null() => thread::post(&response),
            other => drop(signal.unbounded_send(other.map(drop))),
        });
        Self {
            decider,
            signals,
            waiting: 0,
        }
    }

    async fn send(&mut self, order: Order) -> Result<(), Failure> {
        self.decider.send(&Message::Order(order), &[]);
        self.waiting += 1;
        self.wait(WAITING).await
    }

    /// Brings the page up to date. Responses are passed on only while this worker waits.
    async fn show(&mut self, fraction: f32) -> Result<(), Failure> {
        self.send(Order::Decide(Vec::new(), fraction)).await?;
        self.wait(0).await
    }

    /// Waits until no more than `most` orders are still to be carried out.
    async fn wait(&mut self, most: usize) -> Result<(), Failure> {
        while self.waiting > most {
            self.signals
                .next()
                .await
                .transpose()
                .map_err(Failure::new)?;
            self.waiting -= 1;
        }
        Ok(())
    }
}

/// The deciding worker.
#[derive(Default)]
pub(crate) struct Decider(Option<Recorder>);

impl Decider {
    pub fn obey(&mut self, order: Order, is_due: &mut dyn FnMut() -> bool) {
        match (order, &mut self.0) {
            (
                Order::Begin {
                    event,
                    specs,
                    restarted,
                },
                recorder,
            ) => {
                *recorder = Recorder::new(&event, &specs, restarted).ok();
            }
            (Order::Decide(documents, fraction), Some(recorder)) => {
                let is_announcement = documents.is_empty();
                documents
                    .into_iter()
                    .for_each(|document| recorder.take(document));
                if is_announcement || is_due() {
                    recorder.flush(fraction, &mut thread::reply);
                }
            }
            (Order::Finish, Some(recorder)) => {
                recorder.finish();
                recorder.flush(1.0, &mut thread::reply);
            }
            (_, None) => {}
        }
        thread::post(&JsValue::NULL);
    }
}
