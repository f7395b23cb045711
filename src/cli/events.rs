//! Folders of events named on the command line.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use rayon::prelude::*;

use super::{
    files::{is_same, is_within},
    input, output, texts,
};
use crate::{
    experiment::{
        Case,
        results::events::{self, EventError},
    },
    stream::name_and_extension,
    updater::Tables,
};

/// Events to train or measure on.
#[derive(clap::Args)]
pub(super) struct Events {
    /// Folders of streams, one event a file, each with a target summary in its header
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// A folder of human judgments, each file named like its stream but ending in .json or .json.gz
    #[arg(long, value_name = "FOLDER")]
    judgments: Vec<PathBuf>,
    /// A table of your own features, keyed by doc and position, or a folder with one for each event
    #[arg(long, value_name = "TABLE")]
    pub features: Option<PathBuf>,
}

/// The events under one path, in order of their own paths.
pub(super) struct Folder {
    pub name: String,
    pub cases: Vec<Case>,
}

impl Events {
    pub(super) fn load(&self) -> anyhow::Result<Vec<Folder>> {
        let judgments = file_names(&self.judgments)?;
        let folders = self
            .folders
            .iter()
            .map(|path| load_folder(path, &judgments));
        let mut folders = folders.collect::<anyhow::Result<Vec<_>>>()?;
        if let Some(path) = &self.features {
            let tables = Tables::read(&texts::files(path)?)?;
            let mut cases = folders.iter_mut().flat_map(|folder| &mut folder.cases);
            cases.try_for_each(|case| case.describe(&tables))?;
        }
        let any_judged = folders
            .iter()
            .flat_map(|folder| &folder.cases)
            .any(|case| case.judgments.is_some());
        ensure!(
            any_judged || judgments.is_empty(),
            "no file under --judgments is named like one of the events and judges its documents"
        );
        Ok(folders)
    }

    /// Whether a file is one of the events or their judgments, or would be taken for one once made.
    /// A file of any other name in their folders counts only if it proves to hold an event.
    pub(super) fn would_read(&self, file: &Path) -> anyhow::Result<bool> {
        let named: Vec<_> = self.folders.iter().chain(&self.judgments).collect();
        let found = input::files(&named)?;
        let is_read = |path: &Path| {
            let name = path.to_string_lossy();
            is_stream_file(&name)
                || (found.iter()).any(|stream| events::judges(&name, &stream.to_string_lossy()))
        };
        let mut inputs = (found.iter()).filter(|path| named.contains(path) || is_read(path));
        Ok(inputs.any(|input| is_same(file, input))
            || is_read(file) && named.iter().any(|folder| is_within(file, folder)))
    }
}

fn is_stream_file(name: &str) -> bool {
    name_and_extension(name).1 == "jsonl"
}

fn file_names(paths: &[impl AsRef<Path>]) -> anyhow::Result<Vec<String>> {
    let mut names: Vec<_> = input::sources(paths)?
        .iter()
        .map(|file| file.name().to_owned())
        .collect();
    names.sort();
    Ok(names)
}

fn load_folder(path: &Path, judgments: &[String]) -> anyhow::Result<Folder> {
    let files = file_names(&[path])?;
    let streams = files
        .par_iter()
        .filter(|file| !files.iter().any(|stream| events::judges(file, stream)));
    let loaded: Vec<_> = streams
        .map(|file| load_event(file, files.iter().chain(judgments)))
        .collect();
    let cases: Vec<_> = loaded
        .into_iter()
        .filter_map(Result::transpose)
        .collect::<anyhow::Result<_>>()?;
    let name = path.display().to_string();
    ensure!(
        !cases.is_empty(),
        "{name}: no file is an event with a target summary in its header"
    );
    Ok(Folder { name, cases })
}

/// A folder may hold notes and the like, which are left out; a damaged stream file is refused.
fn load_event<'a>(
    file: &str,
    others: impl Iterator<Item = &'a String>,
) -> anyhow::Result<Option<Case>> {
    let judgments = input::sources(
        &others
            .filter(|other| events::judges(other, file))
            .collect::<Vec<_>>(),
    )?;
    let judgments: Vec<_> = judgments.iter().map(Box::as_ref).collect();
    match events::read(input::source(Path::new(file))?, &judgments) {
        Ok(case) => Ok(Some(case)),
        Err(error @ EventError::Judgments(_)) => Err(error.into()),
        Err(EventError::Unreadable(error)) if is_stream_file(file) => Err(error.into()),
        Err(error) => {
            output::note(format_args!("warning: left out {error}"));
            Ok(None)
        }
    }
}
