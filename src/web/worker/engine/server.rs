//! The tasks on the open stream.

use serde::{Deserialize, Serialize};

use super::{
    Memory, Request,
    article::{Article, Reported, quote},
    brought,
    fresh::Fresh,
    recorder::{Plan, Recorder, Recording},
    relay,
};
use crate::{
    metrics::Judgments,
    stream::{self, Document, Item, ReadOptions, Report, Source, Stream},
    updater::{Engine, Explanation, RunSpec},
    web::worker::{
        record::Place,
        thread::{Failure, Reporter, Sources, Task},
    },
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
pub(crate) struct RecordRuns(pub Input, pub Plan);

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
        let Self(input, mut plan) = self;
        if input.followed {
            if !plan.specs.iter().all(RunSpec::is_portable) {
                return Err(Failure::new(
                    "That run needs a whole stream. Save this one, and open the file.",
                ));
            }
            let report = memory
                .followed
                .record(input.options, &files, &plan, reporter)?;
            return Ok(Recorded::Stream(Box::new(report), None));
        }
        let (files, judgments) = match part_from_judgments(files) {
            (files, Some(judgments)) if files.is_empty() => {
                return Ok(Recorded::OnlyJudgments(judgments));
            }
            parted => parted,
        };
        let is_large = files.iter().map(|file| file.size()).sum::<u64>() >= LARGE;
        let name = brought::event_name(&files);
        let stream = memory.stream.insert(Stream::open(files, &input.options)?);
        let mut made = Vec::new();
        for spec in std::mem::take(&mut plan.specs) {
            if let Some(file) = &spec.made {
                made.push(brought::made_run(&spec, file, stream, &name)?);
            } else {
                plan.outside.push(brought::outside(&spec, stream, &name)?);
                plan.specs.push(spec);
            }
        }
        // Runs made elsewhere are whole from the start, and come after those that grow.
        let reporter = &mut Reporter {
            is_due: reporter.is_due,
            send: &mut |mut recording| {
                if let Recording::Begun { runs, .. } = &mut recording {
                    runs.append(&mut made);
                }
                (reporter.send)(recording)
            },
        };
        match is_large {
            true => relay::record(stream, &plan, reporter).await?,
            false => record(stream, &plan, reporter)?,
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
        let document = memory.documents(input, files, &[doc_index])?.remove(0);
        Ok(Article::of(document, doc_index))
    }
}

/// Fetches these sentences, and marks the words of each that none before it has.
#[derive(Serialize, Deserialize)]
pub(crate) struct FetchReports(pub Input, pub Vec<Place>);

impl Task for FetchReports {
    type Program = Request;
    type Progress = ();
    type Output = Vec<Reported>;

    async fn run(
        self,
        memory: &mut Memory,
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let (Self(input, places), mut fresh) = (self, Fresh::default());
        let ordinals: Vec<_> = places.iter().map(|place| place.0).collect();
        let report = |(document, (doc_index, position)): (Document, Place)| {
            let sentence = document
                .sentences()
                .into_iter()
                .find(|sentence| sentence.position == position);
            let sentence =
                sentence.ok_or_else(|| Failure::new("The file has changed since it was read."))?;
            let quote = quote(&document, doc_index, &sentence);
            Ok(Reported {
                fresh: fresh.stretches(&quote.text),
                quote: quote.into(),
            })
        };
        (memory.documents(input, files, &ordinals)?.into_iter())
            .zip(places)
            .map(report)
            .collect()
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
        if spec.made.is_some() {
            return Ok(Vec::new());
        } else if input.followed {
            let settings = brought::settings(&spec, None)?;
            return memory
                .followed
                .replay(input.options, &files, settings, doc_index);
        }
        let name = brought::event_name(&files);
        let stream = memory.open(files, &input.options)?;
        let settings = brought::settings(&spec, Some((stream, &name)))?;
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
    fn documents(
        &mut self,
        input: Input,
        files: Sources,
        ordinals: &[usize],
    ) -> Result<Vec<Document>, Failure> {
        let documents: Result<_, _> = match input.followed {
            true => (ordinals.iter())
                .map(|&at| self.followed.document(input.options.clone(), &files, at))
                .collect(),
            false => {
                let stream = self.open(files, &input.options)?;
                ordinals.iter().map(|&at| stream.document(at)).collect()
            }
        };
        Ok(documents?)
    }

    pub(super) fn open(
        &mut self,
        files: Sources,
        options: &ReadOptions,
    ) -> Result<&Stream, Failure> {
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
    plan: &Plan,
    reporter: &mut Reporter<'_, Recording>,
) -> Result<(), Failure> {
    let mut recorder = Recorder::new(stream.event(), plan, false)?;
    let mut items = stream.items();
    while let Some(item) = items.next() {
        match item? {
            Item::Document(document) => recorder.push(&document),
            Item::Restart => recorder = Recorder::new(stream.event(), plan, true)?,
        }
        if (reporter.is_due)() {
            recorder.flush(items.fraction(), reporter.send);
        }
    }
    recorder.finish();
    recorder.flush(1.0, reporter.send);
    Ok(())
}
