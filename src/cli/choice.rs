//! The flags that choose a model and how it runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::{
    input::{self, Input},
    texts,
};
use crate::{
    model::{Model, ModelError, Pool},
    stream::{Stream, name_and_extension},
    updater::{RunSpec, Settings, Tables},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Choosing updates")]
pub(super) struct Choice {
    /// facts, lexical, stationary, non-stationary, all, agk, agk-document, or a model file
    #[arg(long, value_name = "M", default_value = Model::DEFAULT)]
    pub model: String,
    /// Which sentences may be delivered: first-ten or titles [default: the model's own]
    #[arg(long, value_name = "POOL")]
    pub candidates: Option<Pool>,
    /// How many documents the input buffer holds [default: the model's own]
    #[arg(long, value_name = "K")]
    pub buffer: Option<usize>,
    /// From -5 for fewer updates to 5 for more
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = clap::value_parser!(i8).range(-i64::from(Model::NOTCHES)..=i64::from(Model::NOTCHES)))]
    pub eagerness: i8,
    /// The table of outside features that the model needs, or a folder with one for each event
    #[arg(long, value_name = "TABLE")]
    pub features: Option<PathBuf>,
}

impl Choice {
    /// With the outside features of this stream.
    pub(super) fn settings_for(&self, stream: &Stream, input: &Input) -> anyhow::Result<Settings> {
        let Some(path) = &self.features else {
            return self.settings();
        };
        let settings = self.bare_settings()?;
        ensure!(
            !settings.model.needs().is_empty(),
            "{} uses no outside features; train a model with --features first",
            settings.model.name()
        );
        let name = input
            .streams
            .first()
            .map(|path| path.to_string_lossy())
            .unwrap_or_default();
        let documents = stream
            .in_order()
            .map_err(input::explain)?
            .map(|document| document.map_err(input::explain));
        let outside =
            Tables::read(&texts::files(path)?)?.of(name_and_extension(&name).0, documents)?;
        Ok(settings.with_outside(outside)?)
    }

    /// Of a model that needs no outside features.
    pub(super) fn settings(&self) -> anyhow::Result<Settings> {
        ensure!(
            self.features.is_none(),
            "--features is of no use while following, as no table can know the sentences to come"
        );
        let settings = self.bare_settings()?.with_outside(Default::default());
        settings.map_err(|error| anyhow::anyhow!("{error}; give it with --features"))
    }

    pub(super) fn bare_settings(&self) -> anyhow::Result<Settings> {
        let (model, own_pool) = if Model::NAMES.contains(&self.model.as_str()) {
            (self.model.clone(), Pool::default())
        } else if Path::new(&self.model).exists() {
            let text = std::fs::read_to_string(&self.model).with_context(|| self.model.clone())?;
            let pool = Model::parse(&text)
                .with_context(|| self.model.clone())?
                .pool();
            (text, pool)
        } else {
            anyhow::bail!(
                "{}, and no file has that name",
                ModelError::UnknownModel(self.model.clone())
            );
        };
        let pool = self.candidates.unwrap_or(own_pool);
        Ok(RunSpec {
            model,
            pool,
            buffer: self.buffer,
            eagerness: self.eagerness,
            ..RunSpec::default()
        }
        .resolve()?)
    }
}
