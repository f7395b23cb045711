//! A sentence on its way into the ledger, with what has been judged of it.

use std::{cell::OnceCell, sync::Arc};

use super::{Quote, Totals, story::Verdict};
use crate::{
    features::{Article, Candidate},
    stream::Time,
};

pub(super) struct Statement<'a> {
    pub article: &'a Article,
    pub sentence: &'a Candidate,
    pub verdict: &'a Verdict,
    pub tolls: Totals,
    pub now: Time,
    quote: OnceCell<Arc<Quote>>,
}

impl<'a> Statement<'a> {
    pub fn new(
        article: &'a Article,
        sentence: &'a Candidate,
        verdict: &'a Verdict,
        tolls: Totals,
        now: Time,
    ) -> Self {
        Self {
            article,
            sentence,
            verdict,
            tolls,
            now,
            quote: OnceCell::new(),
        }
    }

    pub fn quote(&self) -> Arc<Quote> {
        Arc::clone(
            self.quote
                .get_or_init(|| Arc::new(Quote::new(self.article, self.sentence))),
        )
    }

    /// Whether it is more than a guess, an allegation, or something that the next sentence says could not be checked.
    pub fn is_asserted(&self) -> bool {
        let next = self.article.after(self.sentence);
        !self.sentence.claim.is_a_guess() && !next.is_some_and(|next| next.claim.is_a_caveat())
    }

    /// How well it would stand in a brief, from 0 to about 1.
    pub fn merit(&self) -> f32 {
        let (claim, gist) = (&self.sentence.claim, self.sentence.claim.gist());
        let is_unfit = claim.objection_to_a_fact().is_some();
        let form = match () {
            () if is_unfit && gist.reverses() > 0.5 && claim.objection_to_owed_news().is_none() => {
                0.6
            }
            () if is_unfit => 0.1,
            () if self.article.is_mere_title(self.sentence) => 0.4,
            () if claim.is_title() => 0.8,
            () => 1.0,
        };
        let sound = (1.0 - gist.clutter) * (1.0 - gist.leans / 2.0) * self.verdict.on_story;
        let grade = 1.0 + (gist.grades.essential - gist.grades.minor - gist.grades.unfit) / 2.0;
        form * sound * grade * (0.5 + self.verdict.key / 2.0)
    }
}
