//! The tasks of following an event that need a reader. Each comes with one file.

use serde::{Deserialize, Serialize};

use super::{Memory, Request};
use crate::{
    follow::{self, Harvest, Journal, Playback, Reading, Trouble},
    stream::{ReadError, ReadOptions},
    web::worker::thread::{Failure, Reporter, Sources, Task},
};

/// Reads the documents of a source's reply.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReadReply(pub Reading, pub ReadOptions);

impl Task for ReadReply {
    type Program = Request;
    type Progress = ();
    type Output = Result<Harvest, Trouble>;

    async fn run(
        self,
        _: &mut Memory,
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        Ok(self.0.harvest(contents(&files)?, &self.1))
    }
}

/// Takes up a stored journal.
#[derive(Serialize, Deserialize)]
pub(crate) struct ResumeJournal;

impl Task for ResumeJournal {
    type Program = Request;
    type Progress = ();
    type Output = Journal;

    async fn run(
        self,
        _: &mut Memory,
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        Ok(Journal::resume(&contents(&files)?)?)
    }
}

/// Makes a stream file of the documents of a journal that pass.
#[derive(Serialize, Deserialize)]
pub(crate) struct ExportStream {
    pub options: ReadOptions,
    /// Whose text the target is.
    pub credit: Option<String>,
}

impl Task for ExportStream {
    type Program = Request;
    type Progress = ();
    type Output = String;

    async fn run(
        self,
        _: &mut Memory,
        files: Sources,
        _: &mut Reporter<'_, ()>,
    ) -> Result<Self::Output, Failure> {
        let mut playback = Playback::new(self.options)?;
        let fetches = playback.read(&contents(&files)?)?;
        let mut event = playback.event().clone();
        event.credit = self.credit;
        let is_suggested = playback.report().suggested_query.is_some();
        event.queries.retain(|_| !is_suggested);
        follow::stream_file(&event, &fetches).map_err(Failure::new)
    }
}

fn contents(files: &Sources) -> Result<Vec<u8>, ReadError> {
    files
        .first()
        .map_or(Ok(Vec::new()), |file| file.bytes_from(0))
}
