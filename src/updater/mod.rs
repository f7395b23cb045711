//! `push(document) -> updates`: the buffers and the decision.
//!
//! Nothing here takes an [`Event`](crate::Event), and documents come one at a time, so a decision
//! cannot depend on the target or on a later document.

mod analyst;
mod cascade;
#[cfg(feature = "readers")]
mod cells;
mod engine;
mod explanation;
mod facts;
pub(crate) mod lexical;
#[cfg(feature = "readers")]
mod lines;
mod links;
mod passes;
#[cfg(test)]
mod reference;
mod settings;
#[cfg(feature = "readers")]
mod spec;
#[cfg(feature = "readers")]
mod tables;
#[cfg(test)]
mod tests;
mod update;
mod wait;

pub(crate) use engine::Engine;
pub(crate) use explanation::{Explanation, Score, Share, WordChance};
pub(crate) use facts::SKIMMED;
pub(crate) use passes::Passes;
pub use settings::Settings;
pub use update::Update;

#[cfg(feature = "readers")]
pub(crate) use self::{
    lines::Lines,
    spec::{Brought, RunSpec},
    tables::Tables,
};

use crate::{
    ledger::{Ledger, summary::Brief},
    stream::Document,
};

/// The names of the inputs that a judge is given.
#[cfg(any(test, feature = "lessons"))]
pub(crate) fn inputs_of(judge: crate::model::Judge) -> Vec<&'static str> {
    use crate::{ledger, model::Judge};
    let signals: &[_] = match judge {
        Judge::Story | Judge::Key | Judge::Doubt => &ledger::STORY_SIGNALS,
        Judge::Whole | Judge::Other => &ledger::COUNT_SIGNALS,
        Judge::Moves => &ledger::MOVE_SIGNALS,
        Judge::Same | Judge::Replaces => &ledger::PAIR_SIGNALS,
        Judge::Keeps => &ledger::FACT_SIGNALS,
        Judge::Opens => &ledger::ACCOUNT_SIGNALS,
        Judge::Choice => &facts::CHOICE_SIGNALS,
    };
    signals.iter().map(|signal| signal.key).collect()
}

/// Follows one event: takes documents in time order and returns the sentences worth delivering.
pub struct Updater(Engine);

impl Updater {
    /// An updater for the event that `queries` describe.
    pub fn new(settings: Settings, queries: &[String]) -> Self {
        Self(Engine::new(&[settings], queries).with_ledger())
    }

    /// What is known after the documents so far.
    pub fn brief(&self) -> Brief {
        Brief::new(
            &self.0.ledger().map(Ledger::brief).unwrap_or_default(),
            self.0.now(),
        )
    }

    /// Reads the next document, and returns the updates that its arrival brings.
    pub fn push(&mut self, document: &Document) -> Vec<Update> {
        self.0
            .push(document)
            .into_iter()
            .map(|(_, update)| update)
            .collect()
    }

    /// Decides whatever is still waiting, as at the end of a file. More documents may follow.
    pub fn finish(&mut self) -> Vec<Update> {
        self.0
            .finish()
            .into_iter()
            .map(|(_, update)| update)
            .collect()
    }
}
