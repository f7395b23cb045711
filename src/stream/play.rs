//! Plays a stream's parts in time order.
//!
//! The first pass hopes that the files are in order and hands documents out as it reads them,
//! keeping some 50 bytes for each. If one comes too early, it says so, reads on to the end and
//! sorts what it kept. From then on documents are fetched by address, a batch at a time.

use std::{collections::VecDeque, mem};

use super::{
    Document, Problem, ReadError, Report, Stream, Time,
    limits::{self, Limit, MB},
    part::{self, Address, Reader},
    repeats::{Identity, Repeats},
    report::counted,
    sieve::Verdict,
};

/// Bytes of documents fetched in one sweep over the files. A gzipped file is inflated once a sweep.
const BATCH: u64 = 48 * MB;

/// What playing a stream yields.
#[derive(Debug, PartialEq)]
pub(crate) enum Item {
    Document(Document),
    /// A big file proved out of order. Forget what came so far: the sorted documents follow.
    Restart,
}

/// A part's number, and an address in it.
type Location = (usize, Address);

/// What has been learnt by reading.
#[derive(Default)]
pub(super) struct Index {
    /// The documents of the stream so far, in order.
    locations: Vec<Location>,
    report: Option<Report>,
    complete: bool,
    /// Whether the files give the documents in order, so that reading them again needs no batches.
    in_order: bool,
}

struct Entry {
    location: Location,
    identity: Identity,
    verdict: Verdict,
}

impl Stream {
    /// The documents in time order, without repeats and those outside the window or the query.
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
                found.push((number, part::labelled(document)));
            }
        }
        found.sort_unstable_by_key(|(number, _)| *number);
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

/// One pass over every part, in file order.
struct Scan<'a> {
    stream: &'a Stream,
    part: usize,
    reader: Option<Reader<'a>>,
    entries: Vec<Entry>,
    report: Report,
    repeats: Repeats,
    latest: Option<Time>,
    given: usize,
}

impl<'a> Scan<'a> {
    fn new(stream: &'a Stream) -> Self {
        Self {
            stream,
            part: 0,
            reader: None,
            entries: Vec::new(),
            report: stream.opening_report.clone(),
            repeats: Repeats::default(),
            latest: None,
            given: 0,
        }
    }

    /// The next document that passes the sieve, whether or not it is a repeat.
    fn next_passed(&mut self) -> Result<Option<(Location, Identity, Document)>, ReadError> {
        while let Some(part) = self.stream.parts.get(self.part) {
            let reader = match &mut self.reader {
                Some(reader) => reader,
                none => none.insert(part.reader()?),
            };
            let Some((address, document)) = reader.next(&mut self.report)? else {
                (self.part, self.reader) = (self.part + 1, None);
                continue;
            };
            if self.entries.len() >= limits::DOCUMENTS {
                return Err(Limit::Documents.into());
            }
            let (location, identity) = ((self.part, address), Identity::of(&document));
            let verdict = self.stream.sieve.judge(&document, part.filtered);
            self.entries.push(Entry {
                location,
                identity,
                verdict,
            });
            if verdict == Verdict::Passed {
                return Ok(Some((location, identity, document)));
            }
        }
        Ok(None)
    }

    fn next_in_order(&mut self) -> Result<Option<Item>, ReadError> {
        while let Some((location, identity, document)) = self.next_passed()? {
            if self.latest.replace(identity.time) > Some(identity.time) {
                return Ok(Some(Item::Restart));
            }
            if self.repeats.admit(&identity) {
                let mut index = self.stream.index.borrow_mut();
                if !index.complete && index.locations.len() == self.given {
                    index.locations.push(location);
                }
                self.given += 1;
                return Ok(Some(Item::Document(part::labelled(document))));
            }
        }
        Ok(None)
    }

    /// Reads whatever is left, then completes the stream's index and report.
    fn finish(mut self) -> Result<(), ReadError> {
        while self.next_passed()?.is_some() {}
        let Self {
            stream,
            mut entries,
            mut report,
            ..
        } = self;
        let passed = entries
            .iter()
            .filter(|entry| entry.verdict == Verdict::Passed);
        report.reordered = !passed.is_sorted_by_key(|entry| entry.identity.time);
        report.read = entries.len() as u64;
        entries.sort_by_key(|entry| entry.identity.time);
        let (mut among_passed, mut among_others) = (Repeats::default(), Repeats::default());
        let mut locations = Vec::new();
        for entry in &entries {
            let repeats = if entry.verdict == Verdict::Passed {
                &mut among_passed
            } else {
                &mut among_others
            };
            match (repeats.admit(&entry.identity), entry.verdict) {
                (false, _) => report.repeats += 1,
                (true, Verdict::OutsideWindow) => report.outside_window += 1,
                (true, Verdict::OffQuery) => report.off_query += 1,
                (true, Verdict::Passed) => locations.push(entry.location),
            }
        }
        report.kept = locations.len() as u64;
        check_enough(&report, stream)?;
        let in_order = !report.reordered;
        stream.index.replace(Index {
            locations,
            report: Some(report),
            complete: true,
            in_order,
        });
        Ok(())
    }

    fn fraction(&self) -> f64 {
        let sizes = self.stream.parts.iter().map(|part| part.size as f64);
        let current = self.reader.as_ref().map_or(0.0, Reader::fraction)
            * sizes.clone().nth(self.part).unwrap_or(0.0);
        (sizes.clone().take(self.part).sum::<f64>() + current) / sizes.sum::<f64>().max(1.0)
    }
}

/// Refuses a stream that has fewer documents than its reader needs, saying where the rest went.
fn check_enough(report: &Report, stream: &Stream) -> Result<(), ReadError> {
    let none = |why: String| Problem::NoDocuments(why);
    let distinct = report.read - report.repeats;
    let problem = match (report.kept, stream.event().window()) {
        _ if stream.least == 0 => return Ok(()),
        (1.., _) if distinct >= stream.least => return Ok(()),
        (1.., _) => Problem::OneDocument,
        _ if report.off_query > 0 => none(format!(
            "of {}, none has more than 60% of the words of the query \"{}\"",
            counted(report.off_query, "document"),
            stream.event().queries.join("\" or \""),
        )),
        (_, Some((onset, end))) if report.outside_window > 0 => none(format!(
            "of {}, none lies in the event's window, from {onset} to {end}",
            counted(report.outside_window, "document"),
        )),
        _ => none(report.skipped.first().map_or(
            "nothing with a time and some text was found".to_owned(),
            ToString::to_string,
        )),
    };
    Err(ReadError {
        file: stream.sole_file.clone(),
        ..problem.into()
    })
}
