//! What is made of a document before any run sees it. This step can run on a thread of its own.

use crate::{
    features::{Analyzer, Article, Tokenized},
    ledger::{Filed, Ledger},
    stream::Time,
};

pub(crate) struct Analysis {
    pub(super) article: Article,
    /// The latest time seen. A late document does not turn it back.
    pub(super) now: Time,
    pub(super) filed: Option<Filed>,
}

#[derive(Default)]
pub(crate) struct Analyst {
    pub(super) analyzer: Analyzer,
    pub(super) ledger: Option<Ledger>,
    /// No run looks at an article that the ledger only skims.
    may_skim: bool,
    now: Option<Time>,
}

impl Analyst {
    pub(super) fn new(analyzer: Analyzer, ledger: Option<Ledger>, may_skim: bool) -> Self {
        Self {
            analyzer,
            ledger,
            may_skim,
            now: None,
        }
    }

    pub fn read(&mut self, document: Tokenized) -> Analysis {
        let time = document.origin().time;
        let now = *self.now.insert(self.now.map_or(time, |now| now.max(time)));
        let article = match &self.ledger {
            Some(ledger) if self.may_skim && ledger.would_skim(now) => self.analyzer.skim(document),
            _ => self.analyzer.analyze(document),
        };
        Analysis {
            filed: (self.ledger.as_mut()).map(|ledger| ledger.push(&article, now)),
            article,
            now,
        }
    }
}
