//! One file's share of a stream: documents in memory, or a big JSON Lines file left where it is.

use super::{
    DayOrder, Document, Problem, ReadError, Report, Source, Spot, cell,
    formats::json_lines::{self, Lines},
    header,
    mapping::{self, Mapper},
    source::Content,
};

/// Reading on is cheaper than opening a plain file again for a gap of up to this many bytes.
const NEAR: u64 = 1 << 20;

pub(super) struct Part {
    pub store: Store,
    /// Whether the file has an event header, and so is not to be filtered again.
    pub filtered: bool,
    /// The size of its source, as its share of the progress.
    pub size: u64,
}

pub(super) enum Store {
    Held(Vec<Document>),
    Lines(BigFile),
}

/// A JSON Lines file, with what its first lines showed about how to read it.
pub(super) struct BigFile {
    pub source: Box<dyn Source>,
    pub mapper: Mapper,
    pub day_order: Option<DayOrder>,
    pub skip_broken: bool,
}

/// Where a document is in its part: its index or its line's offset, and the bytes that it takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Address {
    pub offset: u64,
    pub size: u32,
}

/// Reads a part's documents in the part's own order.
pub(super) enum Reader<'a> {
    Held {
        documents: &'a [Document],
        next: usize,
    },
    Lines {
        file: &'a BigFile,
        lines: Lines<'a>,
        mapper: Mapper,
    },
}

impl Part {
    pub(super) fn reader(&self) -> Result<Reader<'_>, ReadError> {
        Ok(match &self.store {
            Store::Held(documents) => Reader::Held { documents, next: 0 },
            Store::Lines(file) => {
                let content = Content::open(&*file.source).map_err(|error| file.blame(error))?;
                Reader::Lines {
                    file,
                    lines: Lines::new(content, 0),
                    mapper: file.mapper.clone(),
                }
            }
        })
    }
}

impl Reader<'_> {
    /// The next document. Rows of a big file that are skipped on the way are noted in `report`.
    pub(super) fn next(
        &mut self,
        report: &mut Report,
    ) -> Result<Option<(Address, Document)>, ReadError> {
        match self {
            Self::Held { documents, next } => Ok(documents.get(*next).map(|document| {
                let address = Address {
                    offset: *next as u64,
                    size: document.size() as u32,
                };
                *next += 1;
                (address, document.clone())
            })),
            Self::Lines {
                file,
                lines,
                mapper,
            } => {
                while let Some(line) = lines.next().map_err(|error| file.blame(error))? {
                    let address = Address {
                        offset: line.offset,
                        size: line.bytes.len() as u32,
                    };
                    match file.document(line.bytes, line.spot, mapper, report) {
                        Ok(Some(document)) => return Ok(Some((address, document))),
                        Ok(None) => {}
                        Err(error) => report.skip_broken(file.blame(error), file.skip_broken)?,
                    }
                }
                Ok(None)
            }
        }
    }

    /// The document at an address, which must not lie before the last one fetched.
    pub(super) fn fetch(&mut self, address: Address) -> Result<Option<Document>, ReadError> {
        match self {
            Self::Held { next, .. } => *next = address.offset as usize,
            Self::Lines { file, lines, .. } => {
                let gap = address.offset.saturating_sub(lines.offset());
                if gap > NEAR && !lines.content.gzipped {
                    let content = Content::plain_at(&*file.source, address.offset)
                        .map_err(|error| file.blame(error))?;
                    *lines = Lines::new(content, address.offset);
                } else {
                    lines.skip(gap).map_err(|error| file.blame(error))?;
                }
            }
        }
        let found = self.next(&mut Report::default())?;
        Ok(found
            .filter(|(at, _)| *at == address)
            .map(|(_, document)| document))
    }

    /// The share of the part that has been read.
    pub(super) fn fraction(&self) -> f64 {
        match self {
            Self::Held { documents, next } => *next as f64 / documents.len().max(1) as f64,
            Self::Lines { file, lines, .. } => {
                lines.content.taken() as f64 / file.source.size().max(1) as f64
            }
        }
    }
}

impl BigFile {
    fn document(
        &self,
        line: &[u8],
        spot: Spot,
        mapper: &mut Mapper,
        report: &mut Report,
    ) -> Result<Option<Document>, ReadError> {
        let drafted = json_lines::with_row(line, spot, |row| {
            (!header::is_header(&row)).then(|| mapper.draft(cell::flatten(row), report))
        })?;
        match drafted {
            None => Ok(None),
            Some(Err(skip)) => {
                report.skip(&skip, self.source.name(), Some(spot));
                Ok(None)
            }
            Some(Ok(draft)) => {
                draft.check_size(spot)?;
                let settled = mapper.settle(draft, self.day_order, report);
                settled
                    .map(Some)
                    .map_err(|problem: Problem| problem.at(spot))
            }
        }
    }

    fn blame(&self, error: impl Into<ReadError>) -> ReadError {
        error.into().in_file(self.source.name())
    }
}

/// Gives a document the id and the source that its row lacked.
pub(super) fn labelled(mut document: Document) -> Document {
    if document.id.is_empty() {
        document.id = format!("{:016x}", document.fingerprint());
    }
    if document.source.is_none() {
        document.source = document
            .url
            .as_deref()
            .and_then(mapping::host)
            .map(str::to_owned);
    }
    document
}
