//! `tidings run`: plays a stream and prints its updates.

use std::{sync::mpsc, thread};

use super::{
    choice::Choice,
    input::{self, Input},
    output,
};
use crate::{
    features::{Tokenized, Tokenizer},
    metrics::run_file::trec_line,
    stream::{Item, Stream},
    updater::{Engine, Lines, Settings, Update},
};

/// Documents cross between the threads in batches of this many, and this many batches may wait.
const BATCH: usize = 64;
const WAITING: usize = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: Choice,
    /// Add to each update the scores that decided it
    #[arg(long, help_heading = "Output")]
    why: bool,
    /// How to print the updates
    #[arg(long, value_enum, default_value_t = Format::Jsonl, help_heading = "Output")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One JSON object a line
    Jsonl,
    /// A run file of the TREC Temporal Summarization track
    Trec,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    // A wrong model is refused before a large file is read.
    args.choice.bare_settings()?;
    let stream = args.input.open()?;
    let settings = args.choice.settings_for(&stream, &args.input)?;
    let updates = loop {
        match play(&stream, &settings, args.why)? {
            Some(updates) => break updates,
            None => {
                output::note("The file is out of time order, so it is played again, sorted.");
                stream.settle().map_err(input::explain)?;
            }
        }
    };
    let report = stream.report();
    output::note(&report);
    let mut lines = Lines::default();
    match args.format {
        Format::Jsonl => {
            output::json_lines(updates.iter().map(|update| lines.next(update, args.why)))
        }
        Format::Trec => {
            let topic = report
                .topic
                .or(stream.event().title.clone())
                .unwrap_or_else(|| "1".to_owned());
            let line = |update: &Update| {
                let (name, doc) = (settings.model.name(), &update.doc);
                trec_line(&topic, name, update.time, doc, update.position, 1.0) + "\n"
            };
            output::text(&updates.iter().map(line).collect::<String>())
        }
    }
}

/// Reads and tokenises on this thread, while a second analyses and keeps the ledger, and a third decides. `None` if the stream proved out of order.
fn play(stream: &Stream, settings: &Settings, why: bool) -> anyhow::Result<Option<Vec<Update>>> {
    let engine = Engine::new(std::slice::from_ref(settings), &stream.event().queries).with_ledger();
    let mut engine = if why { engine } else { engine.unexplained() };
    let tokenizer = Tokenizer::new(&stream.event().queries).0;
    let mut analyst = engine.take_analyst();
    let (sender, tokenized) = mpsc::sync_channel::<Vec<Tokenized>>(WAITING);
    let (relay, batches) = mpsc::sync_channel::<Vec<_>>(WAITING);
    let analyst = thread::spawn(move || {
        let analyzed = |batch: Vec<_>| batch.into_iter().map(|one| analyst.read(one)).collect();
        // It fails only if the decider has panicked, which is reported below.
        let _ = tokenized
            .into_iter()
            .map(analyzed)
            .try_for_each(|batch| relay.send(batch));
    });
    let decider = thread::spawn(move || {
        let mut updates: Vec<_> = batches
            .into_iter()
            .flatten()
            .flat_map(|analysis| engine.push_analyzed(analysis))
            .collect();
        updates.extend(engine.finish());
        updates.into_iter().map(|(_, update)| update).collect()
    });
    let in_order = read(stream, tokenizer, sender);
    finished(analyst);
    let updates = finished(decider);
    Ok(in_order?.then_some(updates))
}

fn finished<T>(thread: thread::JoinHandle<T>) -> T {
    (thread.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Sends every document; `false` if it stopped because the stream proved out of order.
fn read(
    stream: &Stream,
    mut tokenizer: Tokenizer,
    sender: mpsc::SyncSender<Vec<Tokenized>>,
) -> anyhow::Result<bool> {
    let mut batch = Vec::with_capacity(BATCH);
    for item in stream.items() {
        match item.map_err(input::explain)? {
            Item::Document(document) => batch.push(tokenizer.tokenize(&document)),
            Item::Restart => return Ok(false),
        }
        if batch.len() == BATCH {
            sender.send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)))?;
        }
    }
    sender.send(batch)?;
    Ok(true)
}
