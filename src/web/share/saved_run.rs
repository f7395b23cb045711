//! The saved-run file: one line of JSON with the view, then the bytes of each of the stream's files.
//!
//! The files are neither compressed nor copied into memory, so a stream of any size saves and
//! opens at once.

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::{NewerFormat, attachment::slice, link::parts::Part};
use crate::{
    metrics::Judgments,
    web::base::{
        dom,
        files::{Files, InputFile},
    },
};

pub(super) const EXTENSION: &str = "tidings";
const VERSION: u32 = 1;
/// How every version begins, whatever the file has been renamed to.
const SIGNATURE: &[u8] = br#"{"tidings_run":"#;
/// The first line is sought in this many bytes.
const HEADER_LIMIT: u64 = 64 << 20;

/// A view with all that it needs.
#[derive(Default)]
pub(super) struct SavedRun {
    pub view: Vec<Part>,
    pub files: Files,
    pub judgments: Option<Judgments>,
}

/// Why a saved run could not be opened.
#[derive(Debug, thiserror::Error)]
pub(super) enum SavedRunError {
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error("The first line of this saved run is damaged: {0}.")]
    Header(#[from] serde_json::Error),
    #[error(
        "This saved run should hold {stated} bytes of data but holds {found}. \
         It was cut short or changed after it was saved."
    )]
    Size { stated: u64, found: u64 },
    #[error("This saved run could not be read. {0}")]
    Unreadable(String),
}

#[derive(Debug, Serialize, Deserialize)]
struct Header {
    tidings_run: u32,
    view: Vec<Part>,
    /// The name and the size of each file that follows.
    files: Vec<(String, u64)>,
    judgments: Option<Judgments>,
}

impl Header {
    /// Reads the start of a file of `size` bytes; also tells where the stream's files begin.
    fn read(start: &[u8], size: u64) -> Result<(Self, u64), SavedRunError> {
        #[derive(Deserialize)]
        struct Versioned {
            tidings_run: u32,
        }
        let length = memchr::memchr(b'\n', start).map_or(start.len(), |end| end + 1);
        let line = &start[..length];
        let version = serde_json::from_slice::<Versioned>(line)?.tidings_run;
        NewerFormat::check("saved run", version, VERSION)?;
        let header: Self = serde_json::from_slice(line)?;
        let sizes = header.files.iter().map(|(_, size)| *size);
        let stated = sizes.fold(0, u64::saturating_add);
        let found = size.saturating_sub(length as u64);
        if stated != found {
            return Err(SavedRunError::Size { stated, found });
        }
        Ok((header, length as u64))
    }
}

impl SavedRun {
    /// Whether a file is a saved run. One that cannot be read is not.
    pub async fn is(file: &InputFile) -> bool {
        let start = read_start(file, SIGNATURE.len() as u64).await;
        start.is_ok_and(|start| start == SIGNATURE)
    }

    pub async fn read(file: &InputFile) -> Result<Self, SavedRunError> {
        let start = read_start(file, HEADER_LIMIT).await;
        let start = start.map_err(SavedRunError::Unreadable)?;
        let (header, mut offset) = Header::read(&start, file.size())?;
        let files = header.files.into_iter().map(|(name, size)| {
            let part = slice(file, offset, size).map_err(SavedRunError::Unreadable);
            offset += size;
            part.map(|part| InputFile { name, ..part })
        });
        Ok(Self {
            view: header.view,
            files: files.collect::<Result<_, _>>()?,
            judgments: header.judgments,
        })
    }

    pub fn into_blob(self) -> Result<Blob, String> {
        let listed = |file: &InputFile| (file.name.clone(), file.size());
        let header = Header {
            tidings_run: VERSION,
            view: self.view,
            files: self.files.iter().map(listed).collect(),
            judgments: self.judgments,
        };
        let line = serde_json::to_string(&header).map_err(|error| error.to_string())? + "\n";
        let pieces = js_sys::Array::of1(&line.as_str().into());
        for file in self.files.iter() {
            pieces.push(&file.blob);
        }
        Blob::new_with_blob_sequence(&pieces).map_err(|error| dom::describe(&error))
    }
}

async fn read_start(file: &InputFile, length: u64) -> Result<Vec<u8>, String> {
    slice(file, 0, length)?.bytes().await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::share::link::parts;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/run-v1.tidings");

    fn refusal(file: &[u8]) -> String {
        let read = Header::read(file, file.len() as u64);
        read.unwrap_err().to_string()
    }

    #[test]
    fn a_saved_run_of_version_1_still_opens() {
        assert!(VERSION_1.starts_with(SIGNATURE));
        let (header, offset) = Header::read(VERSION_1, VERSION_1.len() as u64).unwrap();
        assert!(VERSION_1[offset as usize..].starts_with(br#"{"time""#));
        assert_eq!(header.files[0].0, "harbour.jsonl");
        let (view, skipped) = parts::apply(&header.view);
        assert_eq!((view.run.model.as_str(), skipped), ("all", vec![]));
    }

    #[test]
    fn a_saved_run_that_is_newer_or_cut_short_is_refused_with_the_cause() {
        assert!(refusal(br#"{"tidings_run":2,"view":{}}"#).contains("newer release"));
        assert!(refusal(&VERSION_1[..VERSION_1.len() - 1]).contains("cut short"));
        assert!(refusal(&VERSION_1[..30]).contains("first line"));
    }
}
