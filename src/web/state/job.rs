//! What the state asks of a worker.

use crate::{
    updater::RunSpec,
    web::{
        base::files::Files,
        worker::engine::{Input, RecordRuns},
    },
};

/// A request to record some runs of some files.
#[derive(Clone)]
pub(crate) struct Job {
    pub id: u32,
    pub files: Files,
    pub input: Input,
    pub specs: Vec<RunSpec>,
}

impl Job {
    pub fn task(&self) -> RecordRuns {
        RecordRuns(self.input.clone(), self.specs.clone())
    }
}
