//! `tidings pairs`: the rewrites worth labelling, as a label file.

use anyhow::bail;

use super::{output, texts::Collection};
use crate::{revision::Sheet, text::sheet};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    collection: Collection,
    /// Take pairs from every section, not only abstracts and introductions
    #[arg(long)]
    all_sections: bool,
    /// Keep this many pairs, chosen at random
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// The same seed gives the same sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u64,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let pairs = args.collection.survey(args.all_sections)?.pairs;
    if pairs.is_empty() && !args.all_sections {
        bail!(
            "no abstract or introduction has a rewrite with similarity above 0.5; pass --all-sections to look further"
        );
    }
    let chosen = Sheet::new(pairs).sample(args.sample.unwrap_or(usize::MAX), args.seed);
    output::data(&sheet::csv(chosen.rows()))
}
