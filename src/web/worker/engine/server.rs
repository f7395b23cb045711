//! The tasks on the open stream.

use serde::{Deserialize, Serialize};

use super::{
    Memory, Request,
    article::Article,
    recorder::{Recorder, Recording},
    relay,
};
use crate::{
    metrics::Judgments,
    stream::{self, Item, ReadOptions, Report, Source, Stream},
    updater::{Engine, Explanation, RunSpec},
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

/// From this size a stream is worth the start of a second worker.
const LARGE: u64 = 4 << 20;
/// Larger files are not tried as judgments.
const LARGEST_JUDGMENTS: u64 = 8 << 20;

/// How to read the files that come with a task.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Input {
    /// Less the target, which no run may see.
    pub options: ReadOptions,
    /// Whether the one file is the journal of a followed event, and grows.
    pub followed: bool,
}

/// Plays the whole stream through these runs. Of a journal, it plays what has been added.
#[derive(Serialize, Deserialize)]
pub(crate) struct RecordRuns(pub Input, pub Vec<RunSpec>);

/// What the files turned out to hold.
#[derive(Serialize, Deserialize)]
pub(crate) enum Recorded {
    /// A stream, perhaps with its judgments.
    Stream(Box<Report>, Option<Judgments>),
    OnlyJudgments(Judgments),
}

impl Task for RecordRuns {
    type Program = Request;
    type Progress = Recording;
    type Output = Recorded;

    async fn run(
        self,
        memory: &mut Memory,
        files: Sources,
        reporter: &mut Reporter<'_, Recording>,
    ) -> Result<Recorded, Failure> {
        let Self(input, specs) = self;
        if input.followed {
            let report = memory
                .followed
                .record(input.options, &files, &specs, reporter)?;
            return Ok(Recorded::Stream(Box::new(report), None));
        }
        let (files, judgments) = match part_from_judgments(files) {
            (files, Some(judgments)) if files.is_empty() => {
                return Ok(Recorded::OnlyJudgments(judgments));
            }
            parted => parted,
        };
        let is_large = files.iter().map(|file| file.size()).sum::<u64>() >= LARGE;
        let stream = memory.stream.insert(Stream::open(files, &input.options)?);
        match is_large {
            true => relay::record(stream, &specs, reporter).await?,
            false => record(stream, &specs, reporter)?,
        }
        Ok(Recorded::Stream(Box::new(stream.report()), judgments))
    }
}

/// Fetches the document at this place in the stream.
#[derive(Serialize, Deserialize)]
pub(crate) struct FetchArticle(pub Input, pub usize);

impl Task for FetchArticle {
    type Program = Request;
    type Progress = ();
    type Output = Article;

    async fn run(
        self,
        memory: &mut Memory,
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Article, Failure> {
        let Self(input, doc_index) = self;
        let document = match input.followed {
            true => memory.followed.document(input.options, &files, doc_index)?,
            false => memory.open(files, &input.options)?.document(doc_index)?,
        };
        Ok(Article::of(document, doc_index))
    }
}

/// Plays the stream again until every sentence of this document has been decided.
#[derive(Serialize, Deserialize)]
pub(crate) struct Replay(pub Input, pub RunSpec, pub usize);

impl Task for Replay {
    type Program = Request;
    /// The share that is done.
    type Progress = f32;
    /// The closest call of each candidate sentence, by position.
    type Output = Vec<(u32, Explanation)>;

    async fn run(
        self,
        memory: &mut Memory,
        files: Sources,
        reporter: &mut Reporter<'_, f32>,
    ) -> Result<Self::Output, Failure> {
        let Self(input, spec, doc_index) = self;
        let settings = spec.resolve().map_err(Failure::new)?;
        if input.followed {
            return memory
                .followed
                .replay(input.options, &files, settings, doc_index);
        }
        let stream = memory.open(files, &input.options)?;
        // A replay stops early, so it could not rely on meeting a restart.
        stream.settle()?;
        let mut engine = Engine::new(&[settings], &stream.event().queries);
        engine.watch(doc_index);
        for (played, item) in stream.items().enumerate() {
            if let Item::Document(document) = item? {
                engine.push(&document);
            }
            if engine.watch_done() {
                return Ok(engine.watched(0));
            }
            if (reporter.is_due)() {
                (reporter.send)(played as f32 / doc_index.max(1) as f32);
            }
        }
        engine.finish();
        Ok(engine.watched(0))
    }
}

impl Memory {
    fn open(&mut self, files: Sources, options: &ReadOptions) -> Result<&Stream, Failure> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => Stream::open(part_from_judgments(files).0, options)?,
        };
        Ok(self.stream.insert(stream))
    }
}

/// A stream's own files, and the judgments that were dropped beside them.
pub(crate) fn part_from_judgments(mut files: Sources) -> (Sources, Option<Judgments>) {
    let mut judgments = None;
    files.retain(|file| {
        judgments.is_some() || {
            judgments = as_judgments(file.as_ref());
            judgments.is_none()
        }
    });
    (files, judgments)
}

fn as_judgments(file: &dyn Source) -> Option<Judgments> {
    let is_json = file.name().trim_end_matches(".gz").ends_with(".json");
    let text = (is_json && file.size() <= LARGEST_JUDGMENTS).then(|| stream::read_text(file));
    Judgments::from_json(file.name(), &text?.ok()?).ok()
}

fn record(
    stream: &Stream,
    specs: &[RunSpec],
    reporter: &mut Reporter<'_, Recording>,
) -> Result<(), Failure> {
    let mut recorder = Recorder::new(stream.event(), specs, false)?;
    let mut items = stream.items();
    while let Some(item) = items.next() {
        match item? {
            Item::Document(document) => recorder.push(&document),
            Item::Restart => recorder = Recorder::new(stream.event(), specs, true)?,
        }
        if (reporter.is_due)() {
            recorder.flush(items.fraction(), reporter.send);
        }
    }
    recorder.finish();
    recorder.flush(1.0, reporter.send);
    Ok(())
}
