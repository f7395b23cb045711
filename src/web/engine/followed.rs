//! Carries out the page's requests on a followed event, whose journal comes again as it grows.

use super::{Article, Failure, Request, Response, Task, recorder::Recorder};
use crate::{
    follow::Playback,
    stream::{Document, Formats, Problem, ReadError, Source},
    updater::{Engine, RunSpec},
};

#[derive(Default)]
pub(super) struct Followed {
    playback: Option<Playback>,
    /// How many bytes of the journal have been read, and the documents of each fetch in them.
    offset: u64,
    fetches: Vec<Vec<Document>>,
    /// The record so far, and how many fetches are in it.
    recording: Option<(Recorder, usize)>,
}

impl Followed {
    /// Asked to record again, it adds only the fetches that are new.
    pub fn serve(
        &mut self,
        formats: Formats,
        request: Request,
        journal: &dyn Source,
        reply: &mut dyn FnMut(Response),
    ) -> Result<Response, Failure> {
        let playback = match &mut self.playback {
            Some(playback) => playback,
            none => none.insert(Playback::with(formats, request.options)?),
        };
        let added = journal.bytes_from(self.offset)?;
        self.fetches.extend(playback.read(&added)?);
        self.offset += added.len() as u64;
        match request.task {
            Task::Record(specs) => {
                // Until there is a fetch to record, the event may change.
                let (mut recorder, recorded) = match self.recording.take() {
                    Some(recording @ (_, 1..)) => recording,
                    _ => (Recorder::new(playback.event(), &specs, false)?, 0),
                };
                for documents in self.fetches.iter().skip(recorded) {
                    documents
                        .iter()
                        .for_each(|document| recorder.push(document));
                    recorder.finish();
                }
                recorder.flush(1.0, reply);
                self.recording = Some((recorder, self.fetches.len()));
                Ok(Response::Done(Box::new(playback.report().clone())))
            }
            Task::Article(doc_index) => {
                let document = self.fetches.iter().flatten().nth(doc_index);
                let missing = ReadError::from(Problem::NoSuchDocument(doc_index as u64));
                Ok(Response::Article(Article::of(
                    document.ok_or(missing)?.clone(),
                    doc_index,
                )))
            }
            Task::Replay(spec, doc_index) => {
                replay(&self.fetches, &playback.event().queries, &spec, doc_index)
            }
        }
    }
}

fn replay(
    fetches: &[Vec<Document>],
    queries: &[String],
    spec: &RunSpec,
    doc_index: usize,
) -> Result<Response, Failure> {
    let mut engine = Engine::new(&[spec.resolve().map_err(Failure::new)?], queries);
    engine.watch(doc_index);
    for documents in fetches {
        engine.push_fetch(documents);
        if engine.watch_done() {
            break;
        }
    }
    Ok(Response::Replayed(engine.watched(0)))
}
