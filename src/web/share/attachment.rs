//! What a link needs to know about the user's files: their fingerprint, and their bytes if few.

use std::{cell::RefCell, rc::Rc};

use sha2::{Digest, Sha256};
use yew::{platform::spawn_local, prelude::*};

use super::link;
use crate::web::{
    base::files::{Files, InputFile, total_size},
    state::{
        Action,
        context::App,
        work::{Fingerprint, Work},
    },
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
                let chunk = file.slice(start, CHUNK)?.bytes().await?;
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
        self.find(|kept| kept.files == *files)
    }

    pub fn of_work(&self, work: &Work) -> Option<Rc<Attachment>> {
        let files = work.own_files()?;
        let same = work.sha256().and_then(|sha256| self.with_sha256(sha256));
        same.or_else(|| self.of_files(files))
    }

    fn find(&self, wanted: impl Fn(&Attachment) -> bool) -> Option<Rc<Attachment>> {
        self.0.borrow().iter().find(|kept| wanted(kept)).cloned()
    }
}

/// The attachment of the user's open files, once it has been made. It gives the work its fingerprint
/// as soon as it is known which of the files make up the stream.
#[hook]
pub(super) fn use_attachment(app: &App, known: &Rc<Attachments>) -> Option<Rc<Attachment>> {
    let redraw = use_force_update();
    let (files, attachment) = (app.own_files(), known.of_work(app));
    let due = files
        .filter(|files| attachment.is_none() && (app.is_ready() || total_size(files) <= PROMPT));
    let is_read = app
        .record
        .as_ref()
        .is_some_and(|record| record.report.is_some());
    let news = attachment
        .as_ref()
        .filter(|_| is_read && app.fingerprint.is_none());
    let news = news.and_then(|made| Some((Rc::clone(&made.files), made.fingerprint.clone()?)));
    use_effect_with((news, app.dispatch.clone()), |(news, dispatch)| {
        if let Some((files, fingerprint)) = news.clone() {
            dispatch.dispatch(Action::Hashed(files, fingerprint));
        }
    });
    let (known, dispatch) = (Rc::clone(known), app.dispatch.clone());
    use_effect_with(due.cloned(), move |files| {
        let Some(files) = files.clone() else { return };
        spawn_local(async move {
            let made = Attachment::of(Rc::clone(&files)).await;
            known.add(made.unwrap_or_else(|cause| {
                let text = format!("A link can neither carry nor check this stream. {cause}");
                dispatch.complain(text);
                Attachment {
                    files,
                    fingerprint: None,
                    data: None,
                }
            }));
            redraw.force_update();
        });
    });
    attachment.filter(|made| made.sha256() == app.sha256())
}
