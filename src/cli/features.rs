//! `tidings features`: every candidate's features, as it arrives.

use anyhow::ensure;

use super::{
    choice::Choice,
    input::{self, Input},
    output,
};
use crate::{features::Feature, model::Predictor, text::sheet, updater::Engine};

#[derive(clap::Args)]
#[command(mut_arg("model", |model| model.default_value("all").help("The model whose updates the features of earlier updates refer to")))]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: Choice,
    /// Add each sentence, in a last column
    #[arg(long, help_heading = "Output")]
    text: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let stream = args.input.open()?;
    let settings = args.choice.settings_for(&stream, &args.input)?;
    ensure!(
        matches!(settings.model.predictor(), Predictor::Cascade(_)),
        "{} does not use these features; choose all, stationary, non-stationary, agk, or a model trained from one",
        settings.model.name()
    );
    let mut engine = Engine::new(&[settings], &stream.event().queries)
        .unexplained()
        .with_arrivals();
    let columns = Feature::ALL.iter().map(|feature| feature.column());
    let header = ["doc", "position", "time"]
        .into_iter()
        .chain(columns)
        .chain(args.text.then_some("text"));
    let documents = stream.in_order().map_err(input::explain)?;
    output::data(&sheet::csv([header.map(str::to_owned).collect()]))?;
    for document in documents {
        let document = document.map_err(input::explain)?;
        engine.push(&document);
        let rows = engine
            .take_arrivals()
            .into_iter()
            .map(|(position, text, row)| {
                let keys = [
                    document.id.clone(),
                    position.to_string(),
                    document.time.to_string(),
                ];
                let values = Feature::ALL.iter().map(|&feature| row[feature].to_string());
                keys.into_iter()
                    .chain(values)
                    .chain(args.text.then(|| text.to_string()))
                    .collect()
            });
        output::data(&sheet::csv(rows))?;
    }
    output::note(stream.report());
    Ok(())
}
