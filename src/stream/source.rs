//! Where bytes come from, and reading them through gzip within the limits.

use std::{
    cell::Cell,
    io::{self, BufRead, BufReader, Read},
    rc::Rc,
};

use flate2::bufread::MultiGzDecoder;

use super::{
    Problem, ReadError,
    limits::{self, Limit},
};

/// Bytes asked of a source at a time: few calls into a browser, yet small enough to stay in cache.
const CHUNK: usize = 256 * 1024;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// A file, a browser's blob or a fetched reply.
pub(crate) trait Source {
    /// The name to show; files are merged in the order of their names.
    fn name(&self) -> &str;
    fn size(&self) -> u64;
    /// The bytes from `offset` to the end.
    fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + '_>>;

    /// The same bytes, all at once and as they are.
    fn bytes_from(&self, offset: u64) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        self.open_at(offset)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A source that is already in memory.
pub(crate) struct Bytes {
    name: String,
    bytes: Vec<u8>,
}

impl Bytes {
    pub(crate) fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let name = name.into();
        Self { name, bytes }
    }
}

impl Source for Bytes {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        let mut cursor = io::Cursor::new(&self.bytes);
        cursor.set_position(offset);
        Ok(Box::new(cursor))
    }
}

/// The last part of a source's name.
pub(super) fn base_name(source: &dyn Source) -> &str {
    source.name().rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The content of a source: its bytes, inflated if they are gzipped.
pub(super) struct Content<'a> {
    pub bytes: Box<dyn BufRead + 'a>,
    pub gzipped: bool,
    taken: Rc<Cell<u64>>,
}

impl<'a> Content<'a> {
    pub(super) fn open(source: &'a dyn Source) -> io::Result<Self> {
        if source.size() > limits::FILE {
            return Err(io::Error::other(Problem::TooLarge(Limit::File)));
        }
        let mut magic = Vec::new();
        source.open_at(0)?.take(2).read_to_end(&mut magic)?;
        let mut content = Self::plain_at(source, 0)?;
        if magic == GZIP_MAGIC {
            let inflating = Inflating {
                decoder: MultiGzDecoder::new(content.bytes),
                given: 0,
                taken: Rc::clone(&content.taken),
            };
            content.bytes = Box::new(BufReader::with_capacity(CHUNK, inflating));
            content.gzipped = true;
        }
        Ok(content)
    }

    /// Content that is already in memory.
    pub(super) fn of(bytes: &'a [u8]) -> Self {
        Self {
            bytes: Box::new(bytes),
            gzipped: false,
            taken: Rc::default(),
        }
    }

    /// The rest of a source that is known not to be gzipped.
    pub(super) fn plain_at(source: &'a dyn Source, offset: u64) -> io::Result<Self> {
        let taken = Rc::new(Cell::new(offset));
        let counting = Counting {
            inner: source.open_at(offset)?,
            count: Rc::clone(&taken),
        };
        Ok(Self {
            bytes: Box::new(BufReader::with_capacity(CHUNK, counting)),
            gzipped: false,
            taken,
        })
    }

    /// How far into the source, before any inflating, reading has come.
    pub(super) fn taken(&self) -> u64 {
        self.taken.get()
    }

    /// Up to `most` of the next bytes.
    pub(super) fn head(&mut self, most: u64) -> io::Result<Vec<u8>> {
        let mut head = Vec::new();
        self.bytes.by_ref().take(most).read_to_end(&mut head)?;
        Ok(head)
    }

    /// Passes over up to `most` bytes, and tells how many there were.
    pub(super) fn skip(&mut self, most: u64) -> io::Result<u64> {
        io::copy(&mut self.bytes.by_ref().take(most), &mut io::sink())
    }
}

/// The whole content of a source. It is measured first, so that a refusal costs no memory.
pub(super) fn read_whole(source: &dyn Source, most: u64, limit: Limit) -> io::Result<Vec<u8>> {
    let mut content = Content::open(source)?;
    let size = match content.gzipped {
        true => content.skip(most + 1)?,
        false => source.size(),
    };
    let mut bytes = Vec::new();
    if size > most || bytes.try_reserve_exact(size as usize).is_err() {
        return Err(io::Error::other(Problem::TooLarge(limit)));
    }
    Content::open(source)?
        .bytes
        .take(size)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

struct Counting<R> {
    inner: R,
    count: Rc<Cell<u64>>,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.inner.read(buffer)?;
        self.count.set(self.count.get() + read as u64);
        Ok(read)
    }
}

/// A gzip decoder that stops at the limits and names its failures.
struct Inflating<R> {
    decoder: MultiGzDecoder<R>,
    given: u64,
    taken: Rc<Cell<u64>>,
}

impl<R: BufRead> Read for Inflating<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.decoder.read(buffer).map_err(|error| {
            io::Error::other(Problem::Broken(format!(
                "the gzip data is damaged or cut short ({error})"
            )))
        })?;
        self.given += read as u64;
        let limit = if self.given > limits::FILE {
            Limit::File
        } else if self.given > limits::inflated(self.taken.get()) {
            Limit::Inflation
        } else {
            return Ok(read);
        };
        Err(io::Error::other(Problem::TooLarge(limit)))
    }
}
