//! Carries out the page's requests, inside the worker.

use super::{Article, Failure, Request, Response, Task, recorder::Recorder};
use crate::{
    stream::{Item, Source, Stream},
    updater::{Engine, RunSpec},
};

/// Serves one stream, which stays open so that any article can be fetched by its offset.
#[derive(Default)]
pub(crate) struct Server {
    stream: Option<Stream>,
}

impl Server {
    /// Answers through `reply`. While it works it reports progress whenever `is_due` says so.
    pub fn serve(
        &mut self,
        request: Request,
        files: Vec<Box<dyn Source>>,
        is_due: &mut dyn FnMut() -> bool,
        reply: &mut dyn FnMut(Response),
    ) {
        let outcome = self
            .open(&request, files)
            .and_then(|stream| match request.task {
                Task::Record(specs) => record(stream, &specs, is_due, reply),
                Task::Article(doc_index) => article(stream, doc_index),
                Task::Replay(spec, doc_index) => replay(stream, &spec, doc_index, is_due, reply),
            });
        reply(outcome.unwrap_or_else(Response::Failed));
    }

    fn open(&mut self, request: &Request, files: Vec<Box<dyn Source>>) -> Result<&Stream, Failure> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => Stream::open(files, &request.options)?,
        };
        Ok(self.stream.insert(stream))
    }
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
    let sentences = document.sentences().into_iter();
    let sentences = sentences.map(|sentence| (sentence.position, sentence.text.into_owned()));
    Ok(Response::Article(Article {
        sentences: sentences.collect(),
        doc_index,
        time: document.time,
        has_title: document.title.is_some(),
        source: document.source,
        url: document.url,
    }))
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
