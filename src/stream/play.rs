//! Plays a stream's parts in time order.
//!
//! The first pass hopes that the files are in order and hands documents out as it reads them,
//! keeping some 50 bytes for each. If one comes too early, it says so, reads on to the end and
//! sorts what it kept. From then on documents are fetched by address, a batch at a time.

use std::{collections::VecDeque, mem};

use super::{
    Document, Item, Problem, ReadError, Report, Stream, index::Location, limits::MB, part,
    scan::Scan,
};

/// Bytes of documents fetched in one sweep over the files. A gzipped file is inflated once a sweep.
const BATCH: u64 = 48 * MB;

impl Stream {
    /// The documents in time order, or as they were followed, without repeats and those outside the window or the query.
    pub(crate) fn items(&self) -> Items<'_> {
        let index = self.index.borrow();
        let stage = match index.complete && !index.in_order {
            true => Stage::sorted(),
            false => Stage::Hopeful(Box::new(Scan::new(self))),
        };
        Items {
            stream: self,
            stage,
        }
    }

    /// Reads to the end without keeping any text, so that the report is whole and no restart follows.
    pub(crate) fn settle(&self) -> Result<(), ReadError> {
        let complete = self.index.borrow().complete;
        if complete {
            Ok(())
        } else {
            Scan::new(self).finish()
        }
    }

    /// The documents one at a time, once the stream has settled.
    pub(crate) fn in_order(
        &self,
    ) -> Result<impl Iterator<Item = Result<Document, ReadError>>, ReadError> {
        self.settle()?;
        Ok(self.items().filter_map(|item| match item {
            Ok(Item::Document(document)) => Some(Ok(document)),
            Ok(Item::Restart) => None,
            Err(error) => Some(Err(error)),
        }))
    }

    pub(crate) fn documents(&self) -> Result<Vec<Document>, ReadError> {
        let mut documents = Vec::new();
        for item in self.items() {
            match item? {
                Item::Document(document) => documents.push(document),
                Item::Restart => documents.clear(),
            }
        }
        Ok(documents)
    }

    /// The document that `items` yields at this place, counting from any restart.
    pub(crate) fn document(&self, number: usize) -> Result<Document, ReadError> {
        if number >= self.index.borrow().locations.len() {
            self.settle()?;
        }
        let missing = || Problem::NoSuchDocument(number as u64).into();
        self.fetch(number, 0)?.pop_front().ok_or_else(missing)
    }

    pub(crate) fn report(&self) -> Report {
        self.index
            .borrow()
            .report
            .as_ref()
            .unwrap_or(&self.opening_report)
            .clone()
    }

    /// The document numbered `first`, and as many after it as fit in `bytes`.
    fn fetch(&self, first: usize, bytes: u64) -> Result<VecDeque<Document>, ReadError> {
        let mut total = 0;
        let index = self.index.borrow();
        let fitting = index
            .locations
            .iter()
            .copied()
            .zip(0..)
            .skip(first)
            .take_while(|((_, address), _)| {
                let before = total;
                total += u64::from(address.size);
                before <= bytes
            });
        let mut wanted: Vec<(Location, u64)> = fitting.collect();
        wanted.sort_unstable();
        let mut found = Vec::with_capacity(wanted.len());
        for group in wanted.chunk_by(|a, b| a.0.0 == b.0.0) {
            let mut reader = self.parts[group[0].0.0].reader()?;
            for &((_, address), number) in group {
                let document = reader
                    .fetch(address)?
                    .ok_or(Problem::NoSuchDocument(number))?;
                found.push((number, part::labelled(self.own(document))));
            }
        }
        found.sort_by_key(|(number, _)| *number);
        Ok(found.into_iter().map(|(_, document)| document).collect())
    }
}

/// The iterator of `Stream::items`. It ends after an error.
pub(crate) struct Items<'a> {
    stream: &'a Stream,
    stage: Stage<'a>,
}

enum Stage<'a> {
    Hopeful(Box<Scan<'a>>),
    Restarted(Box<Scan<'a>>),
    Sorted {
        next: usize,
        batch: VecDeque<Document>,
    },
    Done,
}

impl Stage<'_> {
    fn sorted() -> Self {
        Self::Sorted {
            next: 0,
            batch: VecDeque::new(),
        }
    }
}

impl Items<'_> {
    /// How much has been played, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        match &self.stage {
            Stage::Hopeful(scan) => scan.fraction() as f32,
            Stage::Restarted(_) => 0.0,
            Stage::Sorted { next, .. } => {
                *next as f32 / self.stream.index.borrow().locations.len().max(1) as f32
            }
            Stage::Done => 1.0,
        }
    }

    fn advance(&mut self) -> Result<Option<Item>, ReadError> {
        match mem::replace(&mut self.stage, Stage::Done) {
            Stage::Hopeful(mut scan) => {
                let item = scan.next_in_order()?;
                match item {
                    Some(Item::Document(_)) => self.stage = Stage::Hopeful(scan),
                    Some(Item::Restart) => self.stage = Stage::Restarted(scan),
                    None => scan.finish()?,
                }
                Ok(item)
            }
            Stage::Restarted(scan) => {
                scan.finish()?;
                self.stage = Stage::sorted();
                self.advance()
            }
            Stage::Sorted { next, mut batch } => {
                if batch.is_empty() {
                    batch = self.stream.fetch(next, BATCH)?;
                }
                let Some(document) = batch.pop_front() else {
                    return Ok(None);
                };
                self.stage = Stage::Sorted {
                    next: next + 1,
                    batch,
                };
                Ok(Some(Item::Document(document)))
            }
            Stage::Done => Ok(None),
        }
    }
}

impl Iterator for Items<'_> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}
