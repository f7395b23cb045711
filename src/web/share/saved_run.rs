//! The run file: one line of JSON with a piece of work, then the bytes of each of its files.
//!
//! The files are neither compressed nor copied into memory, so a stream of any size saves and
//! opens at once.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::{
    NewerFormat,
    extract::Parcel,
    fields,
    link::parts::{Part, Skipped},
};
use crate::{
    metrics::Judgments,
    revision::Sheet,
    web::{
        base::{
            dom,
            files::{Files, InputFile},
            same::Same,
        },
        state::work::{Events, Id, Work},
    },
};

pub(super) const EXTENSION: &str = "tidings";
const VERSION: u32 = 2;
/// How every version begins, whatever the file has been renamed to.
const SIGNATURE: &[u8] = br#"{"tidings_run":"#;
/// The first line is sought in this many bytes.
const HEADER_LIMIT: u64 = 64 << 20;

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
    /// The same for the experiment's events, which follow those.
    #[serde(default)]
    events: Vec<(String, u64)>,
    #[serde(default)]
    labels: Rc<Sheet>,
    /// Where version 1 has them.
    #[serde(default, skip_serializing)]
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
        let sizes = header
            .files
            .iter()
            .chain(&header.events)
            .map(|(_, size)| *size);
        let stated = sizes.fold(0, u64::saturating_add);
        let found = size.saturating_sub(length as u64);
        if stated != found {
            return Err(SavedRunError::Size { stated, found });
        }
        Ok((header, length as u64))
    }
}

/// Whether a file is a run file. One that cannot be read is not.
pub(super) async fn is_one(file: &InputFile) -> bool {
    let start = read_start(file, SIGNATURE.len() as u64).await;
    start.is_ok_and(|start| start == SIGNATURE)
}

/// A new piece of work, and the parts of the file that were not sound.
pub(super) async fn read(file: &InputFile) -> Result<(Parcel, Vec<Skipped>), SavedRunError> {
    let start = read_start(file, HEADER_LIMIT).await;
    let start = start.map_err(SavedRunError::Unreadable)?;
    let (header, mut offset) = Header::read(&start, file.size())?;
    let mut cut = |listed: Vec<(String, u64)>| {
        let files = listed.into_iter().map(|(name, size)| {
            let part = file.slice(offset, size).map_err(SavedRunError::Unreadable);
            offset += size;
            part.map(|part| InputFile { name, ..part })
        });
        let files = files.collect::<Result<Files, _>>();
        files.map(|files| Some(files).filter(|files| !files.is_empty()))
    };
    let (mut work, skipped) = fields::apply(&header.view);
    work.files = cut(header.files)?;
    work.events = cut(header.events)?.map(|files| Events {
        id: Id::default(),
        files,
    });
    // A file has no say in what is stored under which name.
    (work.fingerprint, work.journal) = (None, None);
    work.loaded_judgments = work.loaded_judgments.or(header.judgments.map(Same::new));
    Ok((
        Parcel {
            work,
            labels: header.labels,
        },
        skipped,
    ))
}

pub(super) fn write(Parcel { work, labels }: &Parcel) -> Result<Blob, String> {
    let files = work.files.as_deref().unwrap_or_default();
    let events = work.events.as_ref().map_or(&[][..], |events| &events.files);
    let listed = |files: &[InputFile]| {
        files
            .iter()
            .map(|file| (file.name.clone(), file.size()))
            .collect()
    };
    let header = Header {
        tidings_run: VERSION,
        view: fields::of(&Work {
            events: None,
            ..work.clone()
        }),
        files: listed(files),
        events: listed(events),
        labels: Rc::clone(labels),
        judgments: None,
    };
    let line = serde_json::to_string(&header).map_err(|error| error.to_string())? + "\n";
    if line.len() as u64 > HEADER_LIMIT {
        return Err(format!(
            "its texts, models and labels take more than {} MB",
            HEADER_LIMIT >> 20
        ));
    }
    let pieces = js_sys::Array::of1(&line.as_str().into());
    for file in files.iter().chain(events) {
        pieces.push(&file.blob);
    }
    Blob::new_with_blob_sequence(&pieces).map_err(|error| dom::describe(&error))
}

async fn read_start(file: &InputFile, length: u64) -> Result<Vec<u8>, String> {
    file.slice(0, length)?.bytes().await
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
        assert!(refusal(br#"{"tidings_run":3,"view":{}}"#).contains("newer release"));
        assert!(refusal(&VERSION_1[..VERSION_1.len() - 1]).contains("cut short"));
        assert!(refusal(&VERSION_1[..30]).contains("first line"));
    }
}
