//! The work that needs a reader, and so is done in the lab.

use futures::{StreamExt, channel::mpsc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    follow::{self, Harvest, Journal, Origin, Playback, Trouble, wikipedia},
    stream::{ReadOptions, Source},
    web::{files::InputFile, lab, thread},
};

/// Each comes with one file.
#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// Reads a reply.
    Harvest(Origin, ReadOptions),
    /// Takes up a stored journal.
    Resume,
    /// Makes a stream file of the documents of a journal that pass, with a credit for its target.
    Export(ReadOptions, Option<String>),
    /// Takes the running text from an article's HTML.
    Prose,
}

pub(super) async fn harvest(
    origin: Origin,
    options: ReadOptions,
    reply: InputFile,
) -> Result<Harvest, Trouble> {
    let outcome = ask(Request::Harvest(origin, options), reply).await;
    outcome.map_err(|crash| Trouble::Malformed(crash.trim_end_matches('.').to_owned()))?
}

pub(super) async fn resume(journal: InputFile) -> Result<Journal, String> {
    ask(Request::Resume, journal).await?
}

pub(super) async fn export(
    options: ReadOptions,
    credit: Option<String>,
    journal: InputFile,
) -> Result<String, String> {
    ask(Request::Export(options, credit), journal).await?
}

pub(super) async fn prose(html: &str) -> Result<String, String> {
    ask(
        Request::Prose,
        InputFile::from_bytes("article", html.as_bytes()),
    )
    .await
}

/// The lab's one answer, or why it stopped.
async fn ask<R: DeserializeOwned + 'static>(
    request: Request,
    file: InputFile,
) -> Result<R, String> {
    let (sender, mut answers) = mpsc::unbounded();
    let _thread = lab::live(request, &[file], move |answer| {
        // Nobody is listening if the task was abandoned.
        sender.unbounded_send(answer).ok();
    });
    let answer = answers
        .next()
        .await
        .ok_or("The background worker gave no answer.")?;
    answer.map_err(|crash| crash.to_string())
}

/// Answers a request, inside the lab.
pub(crate) fn serve(request: Request, files: &[Box<dyn Source>]) {
    let Some(file) = files.first() else { return };
    let bytes = file.bytes_from(0);
    match request {
        Request::Harvest(origin, options) => {
            let bytes = bytes.map_err(Trouble::from);
            thread::reply(
                bytes.and_then(|bytes| Harvest::read(origin, file.name(), bytes, &options)),
            );
        }
        Request::Resume => {
            let journal = bytes.and_then(|bytes| Journal::resume(&bytes));
            thread::reply(journal.map_err(|error| error.to_string()));
        }
        Request::Export(options, credit) => {
            let text = bytes
                .map_err(Into::into)
                .and_then(|bytes| stream_file(&bytes, options, credit));
            thread::reply(text.map_err(|error| error.to_string()));
        }
        Request::Prose => {
            let bytes = bytes.unwrap_or_default();
            thread::reply(wikipedia::prose(&String::from_utf8_lossy(&bytes)));
        }
    }
}

fn stream_file(
    journal: &[u8],
    options: ReadOptions,
    credit: Option<String>,
) -> Result<String, Box<dyn std::error::Error>> {
    let mut playback = Playback::new(options)?;
    let fetches = playback.read(journal)?;
    let mut event = playback.event().clone();
    event.credit = credit;
    event
        .queries
        .retain(|_| playback.report().suggested_query.is_none());
    Ok(follow::stream_file(&event, &fetches)?)
}
