//! A follow's stream file, which grows fetch by fetch and survives being cut anywhere.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};

use super::{Place, is_standard_output, send};
use crate::follow::{Bookmark, is_stream_file};

/// A stream file that this process alone appends to.
pub(in crate::cli) struct Growing {
    path: PathBuf,
    file: File,
    /// `None` for a pipe or a device, from which nothing can be resumed.
    bookmark: Option<Bookmark>,
    /// The length to cut the file to before the first write, if a crash left more.
    cut: Option<u64>,
}

impl Growing {
    /// Opens or makes the file, and changes nothing in it. Also gives its text and its state.
    pub fn open(path: &Path) -> anyhow::Result<(Self, Vec<u8>, Bookmark)> {
        ensure!(
            !is_standard_output(path),
            "the updates are printed to it; name another file for the stream"
        );
        let is_file = path.is_file() || matches!(Place::of(path)?, Place::File(_));
        let mut file = File::options()
            .read(is_file)
            .append(true)
            .create(true)
            .open(path)?;
        let mut text = Vec::new();
        if is_file {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => bail!("another follow is writing to it"),
                locked => locked.context("it cannot be locked against other follows")?,
            }
            file.read_to_end(&mut text)?;
        }
        let bookmark = Bookmark::of(&text);
        let cut = (text.len() > bookmark.whole).then_some(bookmark.whole as u64);
        text.truncate(bookmark.whole);
        ensure!(
            is_stream_file(&text),
            "it holds something other than a stream file in JSON Lines; name another file"
        );
        let growing = Self {
            path: path.to_owned(),
            file,
            bookmark: is_file.then_some(bookmark),
            cut,
        };
        Ok((growing, text, bookmark))
    }

    /// Stores the lines of a fetch whose updates are yet to be printed.
    pub fn append(&mut self, lines: &str) -> anyhow::Result<()> {
        let written = match self.bookmark.as_mut().map(|bookmark| bookmark.add(lines)) {
            Some(text) => self.write(&text),
            None => send(&self.file, lines.as_bytes()),
        };
        written.with_context(|| Self::failure(&self.path))
    }

    /// Records that every update so far has been printed.
    pub fn mark_printed(&mut self) -> anyhow::Result<()> {
        let text = self.bookmark.as_mut().map_or("", Bookmark::vouch);
        self.write(text).with_context(|| Self::failure(&self.path))
    }

    pub fn failure(path: &Path) -> String {
        format!("cannot append to {}", path.display())
    }

    /// On a full disk this keeps the lines that fitted, so that the file can be read meanwhile.
    fn write(&mut self, text: &str) -> io::Result<()> {
        if let Some(length) = self.cut.take() {
            self.file.set_len(length)?;
        }
        if text.is_empty() {
            return Ok(());
        }
        let before = self.file.metadata()?.len();
        if let Err(error) = self.file.write_all(text.as_bytes()) {
            let written = self.file.metadata()?.len().saturating_sub(before);
            let mut bytes = text.bytes().take(written as usize);
            let kept = bytes
                .rposition(|byte| byte == b'\n')
                .map_or(0, |end| end + 1);
            self.file.set_len(before + kept as u64).ok();
            return Err(error);
        }
        self.file.sync_data()
    }
}
