//! Reading the runs and the tables that a researcher brings.

use crate::{
    metrics::run_file,
    revision::TextFile,
    web::{
        base::files::{InputFile, total_size},
        state::{Action, context::Dispatch},
        worker::{lab::ReadTexts, thread},
    },
};

/// They are kept with the work, in memory.
const LIMIT: u64 = 50_000_000;
const START: u64 = 16_000;

/// Whether a file is a run of updates, by its first line.
pub(crate) async fn is_run(file: &InputFile) -> bool {
    let start = async { file.slice(0, START)?.bytes().await }.await;
    run_file::is_one(&String::from_utf8_lossy(&start.unwrap_or_default()))
}

/// The files as text, each by its name alone.
pub(crate) async fn read(files: &[InputFile]) -> Result<Vec<TextFile>, String> {
    if total_size(files) > LIMIT {
        return Err(format!(
            "The page takes up to {} MB of runs or features. The command line takes more.",
            LIMIT / 1_000_000
        ));
    }
    let mut texts = thread::finish(ReadTexts, files)
        .await
        .map_err(|failure| failure.message)?;
    for file in &mut texts {
        file.name = file.name.rsplit('/').next().unwrap_or_default().to_owned();
    }
    Ok(texts)
}

/// Adds each file to the comparison.
pub(crate) async fn add_run(dispatch: &Dispatch, files: &[InputFile]) {
    match read(files).await {
        Ok(texts) => texts
            .into_iter()
            .for_each(|file| dispatch.dispatch(Action::AddRun(file))),
        Err(problem) => dispatch.complain(problem),
    }
}
