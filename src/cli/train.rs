//! `tidings train`: learns a model from events that have target summaries.

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde::de::IgnoredAny;

use super::{events::Events, files::Whole, output};
use crate::{
    experiment::{self, Kind, Recipe},
    features::Feature,
    model::{Model, Pool},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    events: Events,
    /// What to train: facts, lexical, stationary, non-stationary, all, agk or agk-document. With --features it is all
    #[arg(long, value_name = "M", default_value = Model::DEFAULT, default_value_if("features", clap::builder::ArgPredicate::IsPresent, "all"))]
    model: String,
    /// Which sentences may be delivered: first-ten or titles
    #[arg(long, value_name = "POOL", default_value_t)]
    candidates: Pool,
    /// How many documents the input buffer holds [default: 20]
    #[arg(long, value_name = "K")]
    buffer: Option<usize>,
    /// Features to leave out of stationary, non-stationary or all
    #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
    without: Vec<Feature>,
    /// The model's name [default: that of --model]
    #[arg(long)]
    name: Option<String>,
    /// Where to write the model file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut recipe = Recipe::named(&args.model, args.candidates)?;
    recipe.buffer = args.buffer.unwrap_or(recipe.buffer);
    recipe.name = args.name.unwrap_or(recipe.name);
    if let Kind::Cascade(features) = &mut recipe.kind {
        *features = features
            .iter()
            .filter(|feature| !args.without.contains(feature))
            .collect();
    } else if !args.without.is_empty() || args.events.features.is_some() {
        anyhow::bail!(
            "--without and --features apply to stationary, non-stationary and all, not to {}",
            args.model
        );
    }
    let claim =
        |path: &PathBuf| Whole::claim(path, args.events.would_read(path)?, "a model", is_model);
    let out = args.out.as_ref().map(claim).transpose()?;
    let folders = args.events.load()?;
    let cases: Vec<_> = folders.iter().flat_map(|folder| &folder.cases).collect();
    recipe.outside = cases
        .first()
        .map(|case| case.outside.names.clone())
        .unwrap_or_default();
    let bar = ProgressBar::new(100);
    let model = experiment::train(&recipe, &cases, &mut |done| {
        bar.set_position((done * 100.0) as u64)
    });
    bar.finish_and_clear();
    let text = model?.to_json() + "\n";
    output::note(format_args!(
        "Trained {} on {} events.",
        recipe.name,
        cases.len()
    ));
    match out {
        Some(out) => out.write(text.as_bytes()),
        None => output::text(&text),
    }
}

/// A whole model file, or the start of one that a full disk cut short.
fn is_model(text: &str) -> bool {
    let is_cut_short = || {
        text.starts_with(r#"{"format":"tidings-model","version":"#)
            && serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
    };
    Model::parse(text).is_ok() || is_cut_short()
}
