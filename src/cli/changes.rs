//! `tidings changes`: how much a folder of texts was revised, by kind, section and metadata.

use super::{output, texts::Collection};
use crate::revision::statistics;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    collection: Collection,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let survey = args.collection.survey(false)?;
    output::json_lines(statistics(&survey.tallies))
}
