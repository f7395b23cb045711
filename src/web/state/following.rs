//! A followed event, whose one file grows.

use std::rc::Rc;

use super::{Job, Phase, State, work::Id};
use crate::web::{
    base::files::{Files, InputFile},
    worker::thread::Failure,
};

impl State {
    /// Takes the journal as it is now. The job stays the same, so the record is only added to.
    pub(super) fn followed(&mut self, id: Id, journal: InputFile) {
        let known = self.files.as_ref().and_then(|files| files.first());
        let has_grown = known.is_none_or(|known| known.size() < journal.size());
        if self.journal != Some(id) || !has_grown {
            return;
        }
        let files = Files::from([journal]);
        match &mut self.job {
            Some(job) => {
                *job = Rc::new(Job {
                    files: Rc::clone(&files),
                    ..Job::clone(job)
                });
                self.files = Some(files);
            }
            None => self.edit(|work| work.files = Some(files)),
        }
    }

    /// Shows why nothing has arrived yet. The feed stays in the view, to be tried again.
    pub(super) fn unfetched(&mut self, id: Id, message: String) {
        if self.journal == Some(id) && self.files.is_none() {
            let failure = Rc::new(Failure::new(message));
            (self.phase, self.kept) = (
                Phase::Failed {
                    failure,
                    attempt: None,
                },
                None,
            );
        }
    }
}
