//! The lexical model's decision.
//!
//! An [`Appraiser`] scores each arriving sentence and its words, once for all runs. Each run's
//! [`Editor`] then weighs those scores against what it has already delivered.

mod appraisal;
mod editor;
mod explain;
mod said;
mod tolls;
pub(super) mod verdict;

pub(crate) use appraisal::{Appraisal, Appraiser};
pub(crate) use editor::{Editor, Ruling};
pub(crate) use said::{Policy, Said};

use std::sync::Arc;

use super::{Explanation, Settings, Update, explanation::Watch};
use crate::{model::Lexical, stream::Time};

/// One run of the lexical model.
pub(super) struct LexicalRun {
    editor: Editor,
}

impl LexicalRun {
    pub fn new(model: &Lexical, settings: &Settings) -> Self {
        let policy = Policy {
            thresholds: settings.thresholds,
            bonuses: model.bonuses,
        };
        Self {
            editor: Editor::new(policy, settings.pool, settings.buffer),
        }
    }

    /// The updates brought by the arrival of an article, or with `None` by the end of input.
    pub fn decide(
        &mut self,
        arrival: Option<&[Arc<Appraisal>]>,
        now: Time,
        explained: bool,
        watch: &mut Watch,
    ) -> Vec<Update> {
        let mut updates = Vec::new();

        let mut record = |ruling: &Ruling<'_>| {
            let Appraisal { article, index, .. } = ruling.appraisal;
            let (candidate, delivered) = (&article.candidates[*index], ruling.verdict.delivers());
            let watched = watch.document == Some(article.index);
            if let Some(passes) = watch.passes.as_mut().filter(|_| !delivered) {
                passes.note(article.index, candidate.position, ruling.verdict.reason());
            }
            if !delivered && !watched {
                return;
            }
            let explanation = if explained {
                explain::explain(ruling)
            } else {
                Explanation {
                    time: ruling.time,
                    delivered,
                    ..Explanation::default()
                }
            };
            if watched {
                watch.note(candidate.position, 0.0, explanation.clone());
            }
            if delivered {
                let text = ruling.appraisal.claim().text().to_owned();
                updates.push(Update {
                    text,
                    ..Update::new(article, candidate, explanation)
                });
            }
        };
        match arrival {
            Some(candidates) => self.editor.consider(candidates, now, &mut record),
            None => self.editor.settle(now, &mut record),
        }
        updates
    }
}
