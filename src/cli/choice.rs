//! The flags that choose a model and how it runs.

use std::path::Path;

use anyhow::Context;

use crate::{
    model::{Model, ModelError, Pool},
    updater::{RunSpec, Settings},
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
}

impl Choice {
    pub(super) fn settings(&self) -> anyhow::Result<Settings> {
        let (model, own_pool) = if Model::NAMES.contains(&self.model.as_str()) {
            (self.model.clone(), Pool::default())
        } else if Path::new(&self.model).exists() {
            let text = std::fs::read_to_string(&self.model).with_context(|| self.model.clone())?;
            let pool = Model::from_json(&text)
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
            thresholds: None,
        }
        .resolve()?)
    }
}
