//! Turns documents into the batches of a record, through one engine for all runs.

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{
    features::{Tokenized, Tokenizer},
    ledger::{Brief, Ledger, Role},
    revision::{Reissue, Reissues},
    stream::{Document, Event, Time},
    text::words,
    updater::{Engine, RunSpec, Settings, Update},
    web::worker::{
        record::{Arrival, Batch, Entry, Run, RunAbout},
        thread::Failure,
    },
};

/// The brief is recorded after each of the first documents. Later it is recorded whenever the toll
/// moves, and otherwise only once in so many.
const EVERY_BRIEF_UNTIL: usize = 2000;
const BRIEF_EVERY: usize = 200;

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
    /// The brief as last recorded.
    brief: Brief,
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
    pub fn new(event: &Event, specs: &[RunSpec], restarted: bool) -> Result<Self, Failure> {
        let settings: Result<Vec<_>, _> = specs.iter().map(RunSpec::resolve).collect();
        let settings = settings.map_err(Failure::new)?;
        let runs = specs.iter().zip(&settings).map(|(spec, settings)| Run {
            spec: spec.clone(),
            about: about(settings),
            entries: Vec::new(),
        });
        Ok(Self {
            engine: Engine::new(&settings, &event.queries).with_ledger(),
            brief: Brief::default(),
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
        let time = tokenized.time();
        let updates = self.engine.push_tokenized(tokenized);
        self.note(updates);
        self.batch.reissues.extend(reissue);
        self.latest = self.latest.max(Some(time));
        self.batch.arrivals.push(Arrival {
            time: self.latest.unwrap_or(time),
            sentences: self.engine.sentences(),
        });
        let counts = self.engine.filed().map_or(&[][..], |filed| &filed.counts);
        let toll_moved = counts
            .iter()
            .any(|count| count.role == Role::Running || count.withdraws);
        self.batch.tolls.extend_from_slice(counts);
        self.documents += 1;
        if toll_moved
            || self.documents <= EVERY_BRIEF_UNTIL
            || self.documents.is_multiple_of(BRIEF_EVERY)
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
        self.brief = brief;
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
    words: FxHashSet<String>,
}

impl Feed {
    fn entry(&mut self, update: Update) -> Entry {
        self.texts.push(update.text.clone());
        Entry {
            link: update.link(|earlier| Some(self.texts.get(earlier)?)),
            fresh: self.fresh_stretches(&update.text),
            update,
        }
    }

    /// The longest stretches of `text` whose words are all new to the reader.
    fn fresh_stretches(&mut self, text: &str) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        let mut after_fresh = false;
        for span in written_words(text) {
            let fresh =
                words::lowercase(&text[span.clone()]).any(|word| !self.words.contains(&word));
            match stretches.last_mut() {
                Some(last) if fresh && after_fresh => last.end = span.end,
                _ if fresh => stretches.push(span),
                _ => {}
            }
            after_fresh = fresh;
        }
        self.words.extend(words::lowercase(text));
        stretches
    }
}

/// Words as a reader sees them: "6.8", "1,130" and "city's" are one each.
fn written_words(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = words::spans(text).collect();
    spans.dedup_by(|next, last| {
        let joined = matches!(&text[last.end..next.start], "." | "," | ":" | "'" | "’");
        if joined {
            last.end = next.end;
        }
        joined
    });
    spans
}

fn about(settings: &Settings) -> RunAbout {
    let model = &settings.model;
    let weights = model.weights().into_iter().map(|linear| {
        let by_key = linear.weights.iter();
        let by_key = by_key.map(|(feature, weight)| (feature.key().to_string(), *weight));
        (linear.label.to_string(), by_key.collect())
    });
    RunAbout {
        name: model.name().to_string(),
        pool: settings.pool,
        buffer: settings.buffer,
        thresholds: settings.thresholds,
        axes: (model.threshold_axes()).map(|axis| (axis.label.to_string(), axis.values)),
        weights: weights.collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_new_words_are_marked_as_one_stretch() {
        let mut feed = Feed::default();
        feed.fresh_stretches("At least 12 people died.");
        let text = "Officials say at LEAST 29 people died in São Brás.";
        let stretches = feed.fresh_stretches(text).into_iter();
        let marked: Vec<_> = stretches.map(|stretch| &text[stretch]).collect();
        assert_eq!(marked, ["Officials say", "29", "in São Brás"]);
    }

    #[test]
    fn a_figure_is_marked_whole() {
        let mut feed = Feed::default();
        feed.fresh_stretches("Magnitude 6.5");
        assert_eq!(
            feed.fresh_stretches("Magnitude 6.8").first(),
            Some(&(10..13))
        );
    }
}
