//! `tidings revise`: aligns two versions of a text.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::{output, texts};
use crate::revision::{Comparison, Version};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The earlier version: plain text, Markdown, HTML, a LaTeX main file, or a folder
    old: PathBuf,
    /// The later version
    new: PathBuf,
    /// Take each line as a sentence
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    method: texts::Method,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (old, new) = (
        version(&args.old, args.lines)?,
        version(&args.new, args.lines)?,
    );
    if old.sentences.is_empty() && new.sentences.is_empty() {
        bail!(
            "neither {} nor {} has any text",
            args.old.display(),
            args.new.display()
        );
    }
    output::json_lines(Comparison::new(old, new, args.method.aligner()).rows())
}

fn version(path: &Path, lines: bool) -> anyhow::Result<Version> {
    let version = if lines {
        Version::from_lines(&texts::file(path)?.text)
    } else {
        Version::read(&texts::version(path)?)
            .with_context(|| format!("{} cannot be read", path.display()))?
    };
    for warning in &version.warnings {
        output::note(format_args!("{}: {warning}", path.display()));
    }
    Ok(version)
}
