//! `tidings agreement`: merges label files and prints Fleiss' kappa.

use std::{fs, path::PathBuf};

use anyhow::Context;

use super::{output, texts};
use crate::{revision::Merged, text::sheet};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Label files to merge: a row for each label, a column for each labeller, or counts
    #[arg(required = true, value_name = "LABELS.csv")]
    files: Vec<PathBuf>,
    /// Also write each item's votes, majority label and comments here
    #[arg(long, value_name = "CSV")]
    merged: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let files = args
        .files
        .iter()
        .map(|path| texts::file(path))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let merged = Merged::read(&files)?;
    merged.notes().iter().for_each(|note| eprintln!("{note}"));
    if let Some(path) = args.merged {
        fs::write(&path, sheet::csv(merged.rows()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(output::json_lines([merged.agreement()])?)
}
