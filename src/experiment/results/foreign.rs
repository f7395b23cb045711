//! Runs made elsewhere, matched to the events of an experiment.

use super::delivery::Delivery;
use crate::{
    experiment::Case,
    metrics::{
        Cited, ForeignError,
        run_file::{self, RunFileError},
    },
    revision::TextFile,
    stream::name_and_extension,
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunsError {
    #[error("{0}, {1}")]
    Unreadable(String, RunFileError),
    #[error("{0}, for {1}: {2}")]
    Unfit(String, String, ForeignError),
    #[error(
        "{0} has a run of none of these events: give a file named after each, or one file in TREC's format"
    )]
    Unrelated(String),
}

/// One system's runs.
#[derive(Default)]
pub(crate) struct ForeignRuns {
    /// Each with its event's [`Case::key`], and how many of its updates are outside the stream.
    runs: Vec<(u64, Vec<Delivery>, usize)>,
}

impl ForeignRuns {
    /// The file, of a system's `files`, that would hold its run of the event called `event`.
    pub fn file_for<'a>(files: &'a [TextFile], event: &str) -> Option<&'a TextFile> {
        let named = files
            .iter()
            .find(|file| name_and_extension(&file.name).0 == event);
        named.or(files.first().filter(|_| files.len() == 1))
    }

    pub fn read(name: &str, files: &[TextFile], cases: &[&Case]) -> Result<Self, RunsError> {
        let mut runs = Vec::new();
        for case in cases {
            let Some(file) = Self::file_for(files, &case.name) else {
                continue;
            };
            let updates = run_file::read(&file.text)
                .map_err(|error| RunsError::Unreadable(file.name.clone(), error))?;
            let mut cited = Cited::by(&updates);
            case.documents
                .iter()
                .for_each(|document| cited.push(document));
            let is_trec = updates.iter().any(|update| update.run.is_some());
            let is_meant = cases.len() == 1
                || name_and_extension(&file.name).0 == case.name
                || is_trec && cited.is_covered_by(&updates, &case.name);
            if !is_meant {
                continue;
            }
            let unfit = |error| RunsError::Unfit(file.name.clone(), case.name.clone(), error);
            let updates = cited.checked(updates, &case.name).map_err(unfit)?;
            let found = cited.find(&updates);
            let delivered = found.iter().map(|found| Delivery {
                time: found.listed.time,
                doc: found.place().0.to_owned(),
                position: found.place().1,
                text: found.text.clone().unwrap_or_default(),
            });
            runs.push((
                case.key(),
                delivered.collect(),
                found.iter().filter(|found| found.is_outside()).count(),
            ));
        }
        match runs.is_empty() {
            true => Err(RunsError::Unrelated(name.to_owned())),
            false => Ok(Self { runs }),
        }
    }

    /// Its run of an event, and how many of the updates are outside the stream.
    pub(super) fn of(&self, case: &Case) -> Option<(&[Delivery], usize)> {
        let (_, run, outside) = self.runs.iter().find(|run| run.0 == case.key())?;
        Some((run, *outside))
    }
}
