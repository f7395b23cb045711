//! Bytes inside a link: zlib, whose checksum shows damage, then URL-safe Base64.

use std::io::Read;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder, ZlibEncoder},
};

use super::{UNPACKED_LIMIT, parts::Fault};

/// A stream travels in a link if it takes at most this many characters there.
const STREAM_LIMIT: usize = 44_000;
/// How many layers of compression a carried file may have.
const DEPTH_LIMIT: u32 = 2;

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP_ENTRY: &[u8] = b"PK\x03\x04";

pub(super) fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    // Reading from memory into memory cannot fail.
    let _ = ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut packed);
    URL_SAFE_NO_PAD.encode(packed)
}

/// The contents of a stream's files as a link carries them, if they are small enough.
pub(crate) fn pack_stream(contents: &[u8], sizes: &[u64]) -> Option<String> {
    let packed = pack(contents);
    (packed.len() <= STREAM_LIMIT && unpack_stream(&packed, sizes).is_ok()).then_some(packed)
}

/// The contents of each file. Those that are compressed themselves count at their full size.
pub(super) fn unpack_stream(packed: &str, sizes: &[u64]) -> Result<Vec<Vec<u8>>, Fault> {
    let mut budget = Budget::default();
    let contents = budget.unpack(packed)?;
    let mut rest = contents.as_slice();
    let mut files = Vec::new();
    for &size in sizes {
        let size = usize::try_from(size).or(Err(Fault::Damaged))?;
        let file = rest.split_off(..size).ok_or(Fault::Damaged)?;
        budget.weigh(file, 0)?;
        files.push(file.to_vec());
    }
    rest.is_empty().then_some(files).ok_or(Fault::Damaged)
}

/// Counts the bytes unpacked so far against [`UNPACKED_LIMIT`].
#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
}

impl Budget {
    pub fn unpack(&mut self, packed: &str) -> Result<Vec<u8>, Fault> {
        let compressed = URL_SAFE_NO_PAD.decode(packed).or(Err(Fault::Damaged))?;
        let (bytes, is_whole) = self.drain(&mut ZlibDecoder::new(compressed.as_slice()))?;
        is_whole.then_some(bytes).ok_or(Fault::Damaged)
    }

    /// Spends what a gzip file or a workbook would unpack to. Damage is left to its reader.
    fn weigh(&mut self, file: &[u8], depth: u32) -> Result<(), Fault> {
        if depth > DEPTH_LIMIT {
            return Err(Fault::TooLarge);
        }
        if file.starts_with(GZIP) {
            let (inner, _) = self.drain(&mut MultiGzDecoder::new(file))?;
            return self.weigh(&inner, depth + 1);
        }
        // A zip file's own account of its sizes cannot be trusted, so its entries are inflated.
        for start in memchr::memmem::find_iter(file, ZIP_ENTRY) {
            if let Some(entry) = file.get(start..).and_then(zip_entry_data) {
                self.drain(&mut DeflateDecoder::new(entry))?;
            }
        }
        Ok(())
    }

    /// What a decoder gives, and whether it ended well.
    fn drain(&mut self, decoder: &mut dyn Read) -> Result<(Vec<u8>, bool), Fault> {
        let left = UNPACKED_LIMIT.saturating_sub(self.spent);
        let mut bytes = Vec::new();
        let is_whole = decoder
            .take(left as u64 + 1)
            .read_to_end(&mut bytes)
            .is_ok();
        self.spent += bytes.len();
        let fits = bytes.len() <= left;
        fits.then_some((bytes, is_whole)).ok_or(Fault::TooLarge)
    }
}

/// What follows an entry's header, which ends with the lengths of a name and an extra field.
fn zip_entry_data(entry: &[u8]) -> Option<&[u8]> {
    let (&[.., name_low, name_high, extra_low, extra_high], rest) =
        entry.split_first_chunk::<30>()?;
    let length = |low, high| usize::from(u16::from_le_bytes([low, high]));
    rest.get(length(name_low, name_high) + length(extra_low, extra_high)..)
}
