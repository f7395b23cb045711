//! What a link needs to know about the user's files: their fingerprint, and their bytes if few.

use std::{cell::RefCell, rc::Rc};

use sha2::{Digest, Sha256};
use yew::{platform::spawn_local, prelude::*};

use super::link::{self, Fingerprint};
use crate::web::{
    base::{
        dom,
        files::{Files, InputFile},
    },
    state::{Action, Notice, context::App, view::Source},
};

/// Files are hashed this many bytes at a time, so that the page stays responsive.
const CHUNK: u64 = 1 << 20;
/// No news text of more bytes than this compresses enough for a link.
const PACKABLE: u64 = 1 << 20;
/// Larger files are hashed after their run, so as not to slow it.
const PROMPT: u64 = 8 << 20;
/// How many streams the back button can return to without the browser's store.
const KEPT: usize = 12;

/// The files of a stream, made ready for links.
pub(super) struct Attachment {
    pub files: Files,
    /// `None` if the files could not be read again.
    pub fingerprint: Option<Fingerprint>,
    /// The files as a link carries them, if they are small enough.
    pub data: Option<String>,
}

impl Attachment {
    pub async fn of(files: Files) -> Result<Self, String> {
        let sizes: Vec<_> = files.iter().map(InputFile::size).collect();
        let mut contents = (total_size(&files) <= PACKABLE).then(Vec::new);
        let mut hasher = Sha256::new();
        for file in files.iter() {
            for start in (0..file.size()).step_by(CHUNK as usize) {
                let chunk = slice(file, start, CHUNK)?.bytes().await?;
                hasher.update(&chunk);
                if let Some(contents) = &mut contents {
                    contents.extend(chunk);
                }
            }
        }
        let data = contents.and_then(|contents| link::pack_stream(&contents, &sizes));
        let sha256 = hex(&hasher.finalize());
        Ok(Self {
            files,
            fingerprint: Some(Fingerprint { sizes, sha256 }),
            data,
        })
    }

    pub fn sha256(&self) -> Option<&str> {
        Some(&self.fingerprint.as_ref()?.sha256)
    }
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn total_size(files: &[InputFile]) -> u64 {
    files.iter().map(InputFile::size).sum()
}

/// At most `length` bytes of a file, none of which are read yet.
pub(super) fn slice(file: &InputFile, start: u64, length: u64) -> Result<InputFile, String> {
    let end = start.saturating_add(length);
    let blob = file.blob.slice_with_f64_and_f64(start as f64, end as f64);
    Ok(InputFile {
        name: file.name.clone(),
        blob: blob.map_err(|error| dom::describe(&error))?,
    })
}

/// The streams opened lately in this tab.
#[derive(Default)]
pub(super) struct Attachments(RefCell<Vec<Rc<Attachment>>>);

impl Attachments {
    pub fn add(&self, attachment: Attachment) {
        let mut kept = self.0.borrow_mut();
        kept.insert(0, Rc::new(attachment));
        kept.truncate(KEPT);
    }

    pub fn with_sha256(&self, sha256: &str) -> Option<Rc<Attachment>> {
        self.find(|kept| kept.sha256() == Some(sha256))
    }

    pub fn of_files(&self, files: &Files) -> Option<Rc<Attachment>> {
        self.find(|kept| Rc::ptr_eq(&kept.files, files))
    }

    fn find(&self, wanted: impl Fn(&Attachment) -> bool) -> Option<Rc<Attachment>> {
        self.0.borrow().iter().find(|kept| wanted(kept)).cloned()
    }
}

/// The attachment of the user's open files, once it has been made.
#[hook]
pub(super) fn use_attachment(app: &App, known: &Rc<Attachments>) -> Option<Rc<Attachment>> {
    let redraw = use_force_update();
    let is_users = matches!(app.view.source, Some(Source::Files(_)));
    let files = app.files.as_ref().filter(|_| is_users);
    let attachment = files.and_then(|files| known.of_files(files));
    let due = files
        .filter(|files| attachment.is_none() && (app.is_ready() || total_size(files) <= PROMPT));
    let (known, dispatch) = (Rc::clone(known), app.dispatch.clone());
    use_effect_with(due.cloned(), move |files| {
        let Some(files) = files.clone() else { return };
        spawn_local(async move {
            let made = Attachment::of(Rc::clone(&files)).await;
            known.add(made.unwrap_or_else(|cause| {
                let text = format!("A link can neither carry nor check this stream. {cause}");
                dispatch.dispatch(Action::Notify(Notice::problem(text)));
                Attachment {
                    files,
                    fingerprint: None,
                    data: None,
                }
            }));
            redraw.force_update();
        });
    });
    attachment
}
