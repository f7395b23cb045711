//! A followed event's journal, kept in step with the stored one.

use crate::{
    follow::{Harvest, Journal},
    web::{
        base::files::InputFile,
        share::archive,
        state::work::Id,
        worker::{
            engine::ResumeJournal,
            thread::{self, Failure},
        },
    },
};

const JOURNAL_LIMIT: usize = 100_000_000;

pub(super) struct Store {
    /// Where the journal is stored.
    pub id: Id,
    pub journal: Journal,
    text: Vec<u8>,
}

impl Store {
    pub fn new(id: Id) -> Self {
        Self {
            id,
            journal: Journal::default(),
            text: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn file(&self) -> InputFile {
        journal_file(&self.text)
    }

    /// Adds what is new. Another tab may add to the same journal at any moment, and then this tries
    /// again from there. If the store fails, the page asks what to do once it is given the journal.
    pub async fn keep(&mut self, harvests: Vec<Harvest>) -> Result<(), String> {
        loop {
            let stored = self.take_up_stored().await?;
            let mut journal = self.journal.clone();
            let lines = journal.admit(harvests.clone(), |_| ());
            let lines = lines.map_err(|error| error.to_string())?;
            if lines.is_empty() {
                return Ok(());
            }
            if self.text.len() + lines.len() > JOURNAL_LIMIT {
                return Err(format!(
                    "Following has stopped, because the page keeps at most {} MB of one event. Save \
                     the stream, and go on with tidings follow --append.",
                    JOURNAL_LIMIT / 1_000_000
                ));
            }
            let text = [&self.text, lines.as_bytes()].concat();
            if let Some(size) = stored
                && archive::extend(&self.id, size, &journal_file(&text)).await == Ok(false)
            {
                continue;
            }
            (self.journal, self.text) = (journal, text);
            return Ok(());
        }
    }

    /// Goes on from the stored journal if that continues ours: after a reload, or when another
    /// tab follows the same event. Gives its size, if ours may be stored in its place.
    pub async fn take_up_stored(&mut self) -> Result<Option<usize>, String> {
        let Ok(stored) = archive::read(&self.id).await else {
            return Ok(None);
        };
        let size = stored.len();
        if size > self.text.len() && stored.starts_with(&self.text) {
            self.take_up(stored).await?;
            return Ok(Some(size));
        }
        Ok(self.text.starts_with(&stored).then_some(size))
    }

    pub async fn take_up(&mut self, text: Vec<u8>) -> Result<(), String> {
        let journal = thread::finish(ResumeJournal, &[journal_file(&text)]).await;
        self.journal = journal.map_err(|Failure { message, .. }| {
            format!(
                "What was kept of the event could not be read ({message}). Reload the page, or \
                 delete the event from Recent work to start afresh."
            )
        })?;
        self.text = text;
        Ok(())
    }
}

fn journal_file(text: &[u8]) -> InputFile {
    InputFile::from_bytes("journal.jsonl", text)
}
