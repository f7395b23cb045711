//! One run's choice among appraised sentences.
//!
//! A sentence whose worth clears the margin, or that brings a new toll or a milestone, is held for a
//! short wait in case a better wording comes. Then the held sentences go out best first, each
//! weighed again against those before it. The first report does not wait.

use std::sync::Arc;

use super::{
    Appraisal, Policy, Said, appraisal::LEAST_SALIENCE, said::Worth, tolls::Tolls, verdict::Verdict,
};
use crate::{
    claim::{Objection, Told},
    model::Pool,
    stream::Time,
    text::vocabulary::WordId,
    updater::wait::Wait,
};

/// The first report, and a milestone, must match the query this well.
const LEAST_MATCH: f32 = 0.4;

impl Worth {
    fn clears(&self, margin: f32) -> bool {
        self.new_words > 0.0 && self.total >= margin
    }
}

/// The last word on one sentence.
pub(crate) struct Ruling<'a> {
    pub appraisal: &'a Appraisal,
    pub time: Time,
    pub verdict: Verdict,
    /// The run as it stands, before this sentence is delivered.
    pub editor: &'a Editor,
}

pub(crate) struct Editor {
    policy: Policy,
    pool: Pool,
    said: Said,
    told: Told,
    tolls: Tolls,
    held: Vec<Arc<Appraisal>>,
    wait: Wait,
}

impl Editor {
    pub fn new(policy: Policy, pool: Pool, buffer: usize) -> Self {
        Self {
            policy,
            pool,
            said: Said::default(),
            told: Told::default(),
            tolls: Tolls::default(),
            held: Vec::new(),
            wait: Wait::new(buffer),
        }
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    #[inline]
    pub fn has_said(&self, word: WordId) -> bool {
        self.said.has(word)
    }

    /// Takes the candidates of an article that arrives at `now`. Every sentence gets one ruling, in time.
    pub fn consider(
        &mut self,
        candidates: &[Arc<Appraisal>],
        now: Time,
        record: &mut impl FnMut(&Ruling<'_>),
    ) {
        if let Some(deadline) = self.wait.ran_out(now) {
            self.settle(deadline, record);
        }
        for appraisal in candidates.iter().take(self.pool.per_document()) {
            self.tolls.hear(appraisal);
            match self.weigh(appraisal) {
                verdict if verdict.delivers() => self.held.push(Arc::clone(appraisal)),
                verdict => record(&Ruling {
                    appraisal,
                    time: now,
                    verdict,
                    editor: self,
                }),
            }
        }
        if !self.held.is_empty() && (self.wait.is_full(now) || self.said.updates == 0) {
            self.settle(now, record);
        }
    }

    /// Ends the wait: rules on every held sentence, best first.
    pub fn settle(&mut self, time: Time, record: &mut impl FnMut(&Ruling<'_>)) {
        self.wait.end();
        let mut held = std::mem::take(&mut self.held);
        while let Some(best) = self.best(&held) {
            let appraisal = held.remove(best);
            let verdict = match self.weigh(&appraisal) {
                Verdict::TooLittle => Verdict::Overtaken,
                other => other,
            };
            record(&Ruling {
                appraisal: &appraisal,
                time,
                verdict,
                editor: self,
            });
            if verdict.delivers() {
                self.deliver(&appraisal);
            }
        }
    }

    /// The place of the sentence to rule on next: the first report's lead, and then the one worth
    /// most. A tie goes to the earlier.
    fn best(&self, held: &[Arc<Appraisal>]) -> Option<usize> {
        let is_lead = |appraisal: &Arc<Appraisal>| {
            self.weigh(appraisal) == Verdict::FirstReport && !appraisal.heads_a_report()
        };
        if self.said.updates == 0
            && let Some(lead) = held.iter().position(is_lead)
        {
            return Some(lead);
        }
        let worths = held
            .iter()
            .map(|appraisal| self.worth(appraisal).total)
            .enumerate();
        worths
            .min_by(|one, other| other.1.total_cmp(&one.1))
            .map(|(place, _)| place)
    }

    fn weigh(&self, appraisal: &Appraisal) -> Verdict {
        let ground = self.ground(appraisal);
        if !ground.delivers() {
            ground
        } else if self.tolls.is_stale(appraisal) {
            Verdict::Stale
        } else if appraisal.evidence.elsewhere {
            Verdict::Elsewhere
        } else if let Some(objection) = match ground {
            Verdict::FirstReport => appraisal.claim().objection_to_opening(),
            _ => appraisal.claim().objection(),
        } {
            Verdict::Unfit(objection)
        } else if self.pool == Pool::FirstTen
            && ground != Verdict::FirstReport
            && appraisal.heads_a_report()
        {
            Verdict::Unfit(Objection::Label)
        } else if ground == Verdict::Worthwhile
            && self.told.covers(appraisal.claim(), appraisal.vector())
        {
            Verdict::Repeat
        } else {
            ground
        }
    }

    /// The ground for delivering a sentence, before any objection. The cheapest tests come first.
    fn ground(&self, appraisal: &Appraisal) -> Verdict {
        let (evidence, opening) = (&appraisal.evidence, self.said.updates == 0);
        if opening && !appraisal.may_open() {
            Verdict::OffStory
        } else if opening
            && evidence.named().query_in_sentence > 0.0
            && evidence.query_match >= LEAST_MATCH
        {
            Verdict::FirstReport
        } else if let Some(toll) = self.tolls.news(appraisal) {
            Verdict::NewToll(toll)
        } else if evidence.salience < LEAST_SALIENCE {
            Verdict::OffStory
        } else if evidence.query_match >= LEAST_MATCH
            && let Some(milestone) = self.told.new_milestone(appraisal.claim())
        {
            Verdict::Milestone(milestone)
        } else if self.worth(appraisal).clears(self.policy.thresholds.1) {
            Verdict::Worthwhile
        } else {
            Verdict::TooLittle
        }
    }

    pub fn worth(&self, appraisal: &Appraisal) -> Worth {
        self.said.worth(appraisal, &self.policy)
    }

    fn deliver(&mut self, appraisal: &Appraisal) {
        self.said.add(appraisal.words.iter().map(|word| word.id));
        self.told.add(appraisal.claim(), appraisal.vector());
        self.tolls.deliver(appraisal);
    }
}
