//! `tidings agreement`: merges label files and prints Fleiss' kappa.

use std::path::PathBuf;

use super::{
    files::{Whole, is_same},
    output, texts,
};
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
    let claim = |path: &PathBuf| {
        let is_input = args.files.iter().any(|input| is_same(path, input));
        Whole::claim(path, is_input, "merged labels", Merged::is_export)
    };
    let out = args.merged.as_ref().map(claim).transpose()?;
    let is_first = |(at, path): &(usize, &PathBuf)| {
        !args.files[..*at].iter().any(|other| is_same(path, other))
    };
    let files = (args.files.iter().enumerate().filter(is_first))
        .map(|(_, path)| texts::file(path))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let merged = Merged::read(&files)?;
    merged.notes().iter().for_each(output::note);
    if let Some(out) = out {
        out.write(&sheet::csv(merged.rows()))?;
    }
    output::json_lines([merged.agreement()])
}
