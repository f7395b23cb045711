//! A browser file, read in slices so that its size costs no memory.

use std::io::{self, Read};

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReaderSync};

use crate::{stream::Source, web::base::dom};

/// Each slice is a round trip to the browser, so slices double from the first size to the last:
/// one document is fetched cheaply, and a whole file in few trips.
const FIRST_SLICE: f64 = 65_536.0;
const LARGEST_SLICE: f64 = 4_194_304.0;

/// A file as a worker sees it.
pub(super) struct BlobSource {
    pub name: String,
    pub blob: Blob,
}

impl Source for BlobSource {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Slices {
            blob: &self.blob,
            reader: FileReaderSync::new().map_err(io_error)?,
            offset: offset as f64,
            slice_size: FIRST_SLICE,
            slice: Uint8Array::new_with_length(0),
        }))
    }
}

struct Slices<'a> {
    blob: &'a Blob,
    reader: FileReaderSync,
    /// Where the next slice starts.
    offset: f64,
    slice_size: f64,
    /// What is left of the current slice.
    slice: Uint8Array,
}

impl Slices<'_> {
    fn advance(&mut self) -> Result<(), JsValue> {
        let end = self.offset + self.slice_size;
        let part = self.blob.slice_with_f64_and_f64(self.offset, end)?;
        self.slice = Uint8Array::new(&self.reader.read_as_array_buffer(&part)?.into());
        dom::hasten_collection(&self.slice);
        self.offset = end;
        self.slice_size = (2.0 * self.slice_size).min(LARGEST_SLICE);
        Ok(())
    }
}

impl Read for Slices<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.slice.length() == 0 && self.offset < self.blob.size() {
            self.advance().map_err(io_error)?;
        }
        let left = self.slice.length();
        let count = buffer.len().min(left as usize);
        let taken = self.slice.subarray(0, count as u32);
        taken.copy_to(&mut buffer[..count]);
        self.slice = self.slice.subarray(count as u32, left);
        Ok(count)
    }
}

fn io_error(error: JsValue) -> io::Error {
    io::Error::other(dom::describe(&error))
}
