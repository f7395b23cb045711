//! What the state asks of a worker.

use crate::web::{
    base::files::Files,
    worker::engine::{Input, Plan, RecordRuns},
};

/// A request to record some runs of some files.
#[derive(Clone)]
pub(crate) struct Job {
    pub id: u32,
    pub files: Files,
    pub input: Input,
    pub plan: Plan,
}

impl Job {
    pub fn task(&self) -> RecordRuns {
        RecordRuns(self.input.clone(), self.plan.clone())
    }
}
