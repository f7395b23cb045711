//! Turns documents into the batches of a record, through one engine for all runs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fresh::Fresh;
use crate::{
    features::{Outside, Tokenized, Tokenizer},
    ledger::{Brief, Corrections, Ledger, TollReport},
    revision::{Reissue, Reissues},
    stream::{Document, Event, Time},
    updater::{Engine, RunSpec, SKIMMED, Settings, Update},
    web::worker::{
        record::{Arrival, Batch, Entry, Run, RunAbout, Trace},
        thread::Failure,
    },
};

/// The brief is recorded after each of the first documents. Later it is recorded whenever the toll
/// moves or a fact is replaced, and otherwise when the stream has grown by one part in so many.
const EVERY_BRIEF_UNTIL: usize = 2000;
const GROWTH: usize = 200;

/// What a record is made of, beside its stream.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub specs: Vec<RunSpec>,
    pub corrections: Corrections,
    /// Each run's outside features, once the worker has found them.
    pub outside: Vec<Arc<Outside>>,
}

/// News of a record in the making.
#[derive(Serialize, Deserialize)]
pub(crate) enum Recording {
    /// A record starts, or starts again because the file proved to be out of order.
    Begun {
        event: Event,
        runs: Vec<Run>,
        restarted: bool,
    },
    /// More of the record, and the share of the input read so far.
    Grown(Batch, f32),
}

/// All that a record needs of one document.
#[derive(Serialize, Deserialize)]
pub(crate) struct Prepared {
    tokenized: Tokenized,
    reissue: Option<Reissue>,
}

impl Prepared {
    pub fn tokens(&self) -> usize {
        self.tokenized.len()
    }
}

/// The part of recording that does not depend on the runs, and so can have a thread of its own.
pub(super) struct Preparer {
    tokenizer: Tokenizer,
    reissues: Reissues,
    documents: usize,
}

impl Preparer {
    pub fn new(event: &Event) -> Self {
        Self {
            tokenizer: Tokenizer::new(&event.queries).0,
            reissues: Reissues::default(),
            documents: 0,
        }
    }

    pub fn prepare(&mut self, document: &Document) -> Prepared {
        self.documents += 1;
        Prepared {
            tokenized: self.tokenizer.tokenize(document),
            reissue: self.reissues.push(self.documents - 1, document),
        }
    }
}

/// Records several runs of one stream.
pub(crate) struct Recorder {
    engine: Engine,
    /// The brief as last recorded, and how many documents there had been.
    brief: Brief,
    briefed: usize,
    documents: usize,
    feeds: Vec<Feed>,
    preparer: Preparer,
    /// The latest time so far, at which a late document of a feed counts as arriving.
    latest: Option<Time>,
    /// The announcement of the record, held back until there is something to show in it.
    begun: Option<Recording>,
    batch: Batch,
}

impl Recorder {
    pub fn new(
        event: &Event,
        Plan {
            specs,
            corrections,
            outside,
        }: &Plan,
        restarted: bool,
    ) -> Result<Self, Failure> {
        let settings: Result<Vec<_>, _> = (specs.iter().enumerate())
            .map(|(at, spec)| {
                spec.resolve()?
                    .with_outside(outside.get(at).cloned().unwrap_or_default())
            })
            .collect();
        let settings = settings.map_err(Failure::new)?;
        let runs = specs.iter().zip(&settings).map(|(spec, settings)| Run {
            spec: spec.clone(),
            about: about(settings),
            entries: Vec::new(),
        });
        Ok(Self {
            engine: Engine::new(&settings, &event.queries)
                .with_ledger()
                .with_corrections(corrections)
                .with_passes(),
            brief: Brief::default(),
            briefed: 0,
            documents: 0,
            feeds: specs.iter().map(|_| Feed::default()).collect(),
            preparer: Preparer::new(event),
            latest: None,
            begun: Some(Recording::Begun {
                event: event.clone(),
                runs: runs.collect(),
                restarted,
            }),
            batch: Batch::default(),
        })
    }

    pub fn push(&mut self, document: &Document) {
        let prepared = self.preparer.prepare(document);
        self.take(prepared);
    }

    /// In place of [`Self::push`], for a stream that another thread prepares.
    pub fn take(&mut self, Prepared { tokenized, reissue }: Prepared) {
        let time = tokenized.origin().time;
        let name = Arrival::name(&tokenized.origin().id, time);
        let updates = self.engine.push_tokenized(tokenized);
        self.note(updates);
        self.batch.reissues.extend(reissue);
        self.latest = self.latest.max(Some(time));
        self.batch.arrivals.push(Arrival {
            time: self.latest.unwrap_or(time),
            sentences: self.engine.sentences().try_into().unwrap_or(u32::MAX),
            name,
        });
        let mut has_turned = false;
        if let Some(filed) = self.engine.filed() {
            has_turned = filed.counts.iter().any(TollReport::moves_the_toll)
                || !filed.replacements.is_empty();
            self.batch.tolls.extend_from_slice(&filed.counts);
            self.batch
                .replacements
                .extend_from_slice(&filed.replacements);
            self.batch.traces.extend(Trace::all(self.documents, filed));
        }
        self.documents += 1;
        if has_turned
            || self.documents <= EVERY_BRIEF_UNTIL
            || self.documents - self.briefed > self.documents / GROWTH
        {
            self.note_brief();
        }
    }

    fn note_brief(&mut self) {
        let brief = self.engine.ledger().map(Ledger::brief).unwrap_or_default();
        let (changes, time) = (self.brief.changes(&brief), self.latest.unwrap_or_default());
        self.batch
            .changes
            .extend(changes.into_iter().map(|change| (time, change)));
        (self.brief, self.briefed) = (brief, self.documents);
    }

    /// Decides whatever is still pending. More documents may follow.
    pub fn finish(&mut self) {
        let updates = self.engine.finish();
        self.note(updates);
        self.note_brief();
    }

    /// Sends all that has been recorded since the last time.
    pub fn flush(&mut self, fraction: f32, reply: &mut dyn FnMut(Recording)) {
        if let Some(begun) = self.begun.take() {
            reply(begun);
        }
        self.batch.passes = self.engine.take_passes();
        let batch = std::mem::take(&mut self.batch);
        reply(Recording::Grown(batch, fraction));
    }

    fn note(&mut self, updates: Vec<(usize, Update)>) {
        for (run, update) in updates {
            let entry = self.feeds.get_mut(run).map(|feed| feed.entry(update));
            self.batch.entries.extend(entry.map(|entry| (run, entry)));
        }
    }
}

/// What one run has told its reader so far.
#[derive(Default)]
struct Feed {
    texts: Vec<String>,
    fresh: Fresh,
}

impl Feed {
    fn entry(&mut self, update: Update) -> Entry {
        self.texts.push(update.text.clone());
        Entry {
            link: update.link(|earlier| Some(self.texts.get(earlier)?)),
            fresh: self.fresh.stretches(&update.text),
            update,
        }
    }
}

fn about(settings: &Settings) -> RunAbout {
    let model = &settings.model;
    let weights = model.weights().into_iter().map(|linear| {
        let by_key = linear.weights.iter();
        let by_key = by_key.map(|(feature, weight)| (feature.key().to_string(), *weight));
        (linear.label.to_string(), by_key.collect(), linear.outside)
    });
    RunAbout {
        name: model.name().to_string(),
        pool: settings.pool,
        buffer: settings.buffer,
        thresholds: settings.thresholds,
        axes: (model.threshold_axes()).map(|axis| (axis.label.to_string(), axis.values)),
        weights: weights.collect(),
        caution: None,
        unnoted: match model.keeps_facts() {
            true => SKIMMED.to_owned(),
            false => "Its scores never cleared the model’s thresholds.".to_owned(),
        },
    }
}
