//! The open stream of a followed event, whose journal comes again as it grows.

use super::recorder::{Plan, Recorder, Recording};
use crate::{
    follow::Playback,
    stream::{Document, Problem, ReadError, ReadOptions, Report},
    updater::{Engine, Explanation, Settings},
    web::worker::thread::{Failure, Reporter, Sources},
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
    /// Reads what has been added to the journal, and gives every fetch.
    pub fn catch_up(
        &mut self,
        options: ReadOptions,
        journal: &Sources,
    ) -> Result<(&Playback, &[Vec<Document>]), ReadError> {
        let playback = match &mut self.playback {
            Some(playback) => playback,
            none => none.insert(Playback::new(options)?),
        };
        if let Some(journal) = journal.first() {
            let added = journal.bytes_from(self.offset)?;
            self.fetches.extend(playback.read(&added)?);
            self.offset += added.len() as u64;
        }
        Ok((playback, &self.fetches))
    }

    /// Asked again, it adds only the fetches that are new.
    pub fn record(
        &mut self,
        options: ReadOptions,
        journal: &Sources,
        plan: &Plan,
        reporter: &mut Reporter<'_, Recording>,
    ) -> Result<Report, Failure> {
        let earlier = self.recording.take();
        let (playback, fetches) = self.catch_up(options, journal)?;
        // Until there is a fetch to record, the event may change.
        let (mut recorder, recorded) = match earlier {
            Some(recording @ (_, 1..)) => recording,
            _ => (Recorder::new(playback.event(), plan, false)?, 0),
        };
        for documents in fetches.iter().skip(recorded) {
            for document in documents {
                recorder.push(document);
            }
            recorder.finish();
        }
        recorder.flush(1.0, reporter.send);
        let report = playback.report().clone();
        self.recording = Some((recorder, self.fetches.len()));
        Ok(report)
    }

    pub fn document(
        &mut self,
        options: ReadOptions,
        journal: &Sources,
        doc_index: usize,
    ) -> Result<Document, ReadError> {
        let (_, fetches) = self.catch_up(options, journal)?;
        let document = fetches.iter().flatten().nth(doc_index).cloned();
        document.ok_or(Problem::NoSuchDocument(doc_index as u64).into())
    }

    pub fn replay(
        &mut self,
        options: ReadOptions,
        journal: &Sources,
        settings: Settings,
        doc_index: usize,
    ) -> Result<Vec<(u32, Explanation)>, Failure> {
        let (playback, fetches) = self.catch_up(options, journal)?;
        let mut engine = Engine::new(&[settings], &playback.event().queries);
        engine.watch(doc_index);
        for documents in fetches {
            engine.push_fetch(documents);
            if engine.watch_done() {
                break;
            }
        }
        Ok(engine.watched(0))
    }
}
