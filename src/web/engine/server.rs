//! Carries out the page's requests, inside the worker.

use super::{
    Article, Failure, Request, Response, Task, followed::Followed, recorder::Recorder, relay,
};
use crate::{
    metrics::Judgments,
    stream::{self, Formats, Item, Source, Stream},
    updater::{Engine, RunSpec},
};

const FEWEST_DOCUMENTS: u64 = 2;
/// From this size a stream is worth the start of a second worker.
const LARGE: u64 = 4 << 20;
/// Larger files are not tried as judgments.
const LARGEST_JUDGMENTS: u64 = 8 << 20;

/// Serves one stream, which stays open so that any article can be fetched by its offset.
pub(crate) struct Server {
    formats: Formats,
    as_judgments: fn(&dyn Source) -> Option<Judgments>,
    stream: Option<Stream>,
    followed: Followed,
}

impl Server {
    /// A server that links little, and refuses other formats with `Problem::NeedsAllFormats`.
    pub fn for_json_lines() -> Self {
        Self {
            formats: Formats::JSON_LINES,
            as_judgments: |_| None,
            stream: None,
            followed: Followed::default(),
        }
    }

    pub fn for_all_formats() -> Self {
        Self {
            formats: Formats::ALL,
            as_judgments,
            stream: None,
            followed: Followed::default(),
        }
    }

    /// Answers through `reply`. While it works it reports progress whenever `is_due` says so.
    pub async fn serve(
        &mut self,
        request: Request,
        mut files: Vec<Box<dyn Source>>,
        is_due: &mut dyn FnMut() -> bool,
        reply: &mut dyn FnMut(Response),
    ) {
        if let (true, [journal]) = (request.followed, files.as_slice()) {
            let outcome = self
                .followed
                .serve(self.formats, request, journal.as_ref(), reply);
            return reply(outcome.unwrap_or_else(Response::Failed));
        }
        if let (Some(judgments), Task::Record(_)) = (self.take_judgments(&mut files), &request.task)
        {
            let (judgments, alone) = (Box::new(judgments), files.is_empty());
            reply(Response::Judgments { judgments, alone });
            if alone {
                return;
            }
        }
        let is_large = files.iter().map(|file| file.size()).sum::<u64>() >= LARGE;
        let outcome = match (self.open(&request, files), request.task) {
            (Err(failure), _) => Err(failure),
            (Ok(stream), Task::Record(specs)) if is_large => relay::record(stream, &specs).await,
            (Ok(stream), Task::Record(specs)) => record(stream, &specs, is_due, reply),
            (Ok(stream), Task::Article(doc_index)) => article(stream, doc_index),
            (Ok(stream), Task::Replay(spec, doc_index)) => {
                replay(stream, &spec, doc_index, is_due, reply)
            }
        };
        reply(outcome.unwrap_or_else(Response::Failed));
    }

    fn take_judgments(&self, files: &mut Vec<Box<dyn Source>>) -> Option<Judgments> {
        if self.stream.is_some() {
            return None;
        }
        let mut read = files
            .iter()
            .map(|file| (self.as_judgments)(file.as_ref()))
            .enumerate();
        let (index, judgments) = read.find_map(|(index, judgments)| Some((index, judgments?)))?;
        files.remove(index);
        Some(judgments)
    }

    fn open(&mut self, request: &Request, files: Vec<Box<dyn Source>>) -> Result<&Stream, Failure> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => Stream::open_with(self.formats, FEWEST_DOCUMENTS, files, &request.options)?,
        };
        Ok(self.stream.insert(stream))
    }
}

/// The judgments in a file that was dropped beside a stream, if that is what it holds.
pub(crate) fn as_judgments(file: &dyn Source) -> Option<Judgments> {
    let is_json = file.name().trim_end_matches(".gz").ends_with(".json");
    let text = (is_json && file.size() <= LARGEST_JUDGMENTS).then(|| stream::read_text(file));
    Judgments::from_json(file.name(), &text?.ok()?).ok()
}

fn record(
    stream: &Stream,
    specs: &[RunSpec],
    is_due: &mut dyn FnMut() -> bool,
    reply: &mut dyn FnMut(Response),
) -> Result<Response, Failure> {
    let mut recorder = Recorder::new(stream.event(), specs, false)?;
    let mut items = stream.items();
    while let Some(item) = items.next() {
        match item? {
            Item::Document(document) => recorder.push(&document),
            Item::Restart => recorder = Recorder::new(stream.event(), specs, true)?,
        }
        if is_due() {
            recorder.flush(items.fraction(), reply);
        }
    }
    drop(items);
    recorder.finish();
    recorder.flush(1.0, reply);
    Ok(Response::Done(Box::new(stream.report())))
}

fn article(stream: &Stream, doc_index: usize) -> Result<Response, Failure> {
    let document = stream.document(doc_index)?;
    Ok(Response::Article(Article::of(document, doc_index)))
}

fn replay(
    stream: &Stream,
    spec: &RunSpec,
    doc_index: usize,
    is_due: &mut dyn FnMut() -> bool,
    reply: &mut dyn FnMut(Response),
) -> Result<Response, Failure> {
    // A replay stops early, so it could not rely on meeting a restart.
    stream.settle()?;
    let settings = spec.resolve().map_err(Failure::new)?;
    let mut engine = Engine::new(&[settings], &stream.event().queries);
    engine.watch(doc_index);
    for (played, item) in stream.items().enumerate() {
        if let Item::Document(document) = item? {
            engine.push(&document);
        }
        if engine.watch_done() {
            return Ok(Response::Replayed(engine.watched(0)));
        }
        if is_due() {
            reply(Response::Replaying(played as f32 / doc_index.max(1) as f32));
        }
    }
    engine.finish();
    Ok(Response::Replayed(engine.watched(0)))
}
