//! `tidings strength`: judges pairs of statements, or learns the weights that help to.

use std::path::{Path, PathBuf};

use anyhow::bail;
use serde::Deserialize;

use super::{output, texts};
use crate::{
    revision::{Assessment, Lessons, records},
    text::{Language, sentences},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// JSON Lines of {"old", "new"}; - is standard input
    #[arg(value_name = "PAIRS", required_unless_present = "train")]
    pairs: Option<PathBuf>,
    /// Learn the claim model from this folder of labelled sets, and print its weights
    #[arg(long, value_name = "FOLDER", conflicts_with = "pairs")]
    train: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Pair {
    old: String,
    new: String,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let Some(path) = args.pairs else {
        return train(&args.train.unwrap_or_default());
    };
    let pairs: Vec<Pair> = records(&texts::file(&path)?)?;
    if pairs.is_empty() {
        bail!(
            "{}: the file is empty; each line should be {{\"old\": …, \"new\": …}}",
            path.display()
        );
    }
    output::json_lines(
        pairs
            .iter()
            .map(|pair| Assessment::new(&pair.old, &pair.new)),
    )
}

fn train(folder: &Path) -> anyhow::Result<()> {
    let file = |name: &str| texts::file(&folder.join(name));
    let articles: Vec<Pair> = records(&file("news-versions.jsonl")?)?;
    let paragraphs = articles.iter().flat_map(|article| article.new.lines());
    let lessons = Lessons {
        findings: records(&file("causal-claims.jsonl")?)?,
        pairs: records(&file("claim-pairs.jsonl")?)?,
        news: paragraphs
            .flat_map(|paragraph| sentences::split(paragraph, Language::default()))
            .map(String::from)
            .collect(),
    };
    output::note(format_args!(
        "Cross-validated macro-F1 on {} claim pairs: {:.3}",
        lessons.pairs.len(),
        lessons.cross_validate()
    ));
    output::json_lines([lessons.train()])
}
