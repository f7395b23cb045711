//! One run's choice among appraised sentences.
//!
//! A sentence's worth is the sum, over its words not yet delivered, of the word's chance less a
//! fixed cost, plus a few bonuses. One that clears the margin, or brings a new toll or a
//! milestone, is held for a short wait in case a better wording comes. Then the held sentences go
//! out best first, each weighed again against those before it. The first report does not wait.

use std::sync::Arc;

use super::{Appraisal, appraisal::LEAST_SALIENCE, tolls::Tolls, verdict::Verdict};
use crate::{
    claim::{Objection, Told},
    features::{
        lexical::OfWorth,
        maths::{dot, ln_count, ratio},
    },
    model::{Bonuses, Pool, Thresholds},
    stream::Time,
    text::vocabulary::{IdMap, WordId},
};

/// The longest wait for a better wording.
const WAIT_SECONDS: f64 = 600.0;
/// The first report, and a milestone, must match the query this well.
const LEAST_MATCH: f32 = 0.4;
/// From this salience a sentence may open the feed with no other sign that the story has begun.
const CLEAR_SALIENCE: f32 = 0.4;

/// The numbers that turn predictions into a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    /// The cost of a new word, and the margin.
    pub thresholds: Thresholds,
    pub bonuses: Bonuses,
}

/// A sentence's worth at one moment, and its parts.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub total: f32,
    pub new_words: f32,
    pub chances: f32,
    pub bonuses: Bonuses,
}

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
    /// The most articles that a wait may span.
    buffer: usize,
    said: IdMap<WordId, bool>,
    updates: u32,
    told: Told,
    tolls: Tolls,
    held: Vec<Arc<Appraisal>>,
    /// When the wait ends, and how many articles it has spanned.
    wait: Option<(Time, usize)>,
}

impl Editor {
    pub fn new(policy: Policy, pool: Pool, buffer: usize) -> Self {
        Self {
            policy,
            pool,
            buffer,
            said: IdMap::default(),
            updates: 0,
            told: Told::default(),
            tolls: Tolls::default(),
            held: Vec::new(),
            wait: None,
        }
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    #[inline]
    pub fn has_said(&self, word: WordId) -> bool {
        self.said.get(word)
    }

    /// Takes the candidates of an article that arrives at `now`. Every sentence gets one ruling, in time.
    pub fn consider(
        &mut self,
        candidates: &[Arc<Appraisal>],
        now: Time,
        record: &mut impl FnMut(&Ruling<'_>),
    ) {
        if let Some((deadline, _)) = self.wait.filter(|&(deadline, _)| deadline < now) {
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
        if !self.held.is_empty() {
            let (_, articles) = self.wait.get_or_insert((now.plus_seconds(WAIT_SECONDS), 0));
            *articles += 1;
            if *articles >= self.buffer || self.updates == 0 {
                self.settle(now, record);
            }
        }
    }

    /// Ends the wait: rules on every held sentence, best first.
    pub fn settle(&mut self, time: Time, record: &mut impl FnMut(&Ruling<'_>)) {
        self.wait = None;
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
        if self.updates == 0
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
        } else if let Some(objection) = appraisal.claim().objection() {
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
        let (evidence, opening) = (&appraisal.evidence, self.updates == 0);
        if opening && !evidence.credible && evidence.salience < CLEAR_SALIENCE {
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
        let (evidence, signals) = (&appraisal.evidence, appraisal.evidence.named());
        let (mut new_words, mut chances, mut content, mut new_content) = (0.0, 0.0, 0.0, 0.0);
        for (place, word) in appraisal.words.iter().enumerate() {
            content += f32::from(word.content);
            if !self.has_said(word.id) {
                new_words += 1.0;
                new_content += f32::from(word.content);
                chances += appraisal.chance(place);
            }
        }
        let bonuses = Bonuses::from(OfWorth {
            salient_and_new: evidence.salience * ratio(new_content, content),
            salience: evidence.salience,
            length: evidence.words.len() as f32 / 10.0,
            long_feed: new_words * ln_count(self.updates + 1),
            big_story: new_words * signals.articles,
            age: signals.age,
            headline: signals.headline,
        });
        let total =
            chances - self.policy.thresholds.0 * new_words + dot(&bonuses, &self.policy.bonuses);
        Worth {
            total,
            new_words,
            chances,
            bonuses,
        }
    }

    fn deliver(&mut self, appraisal: &Appraisal) {
        for word in &appraisal.words {
            *self.said.at(word.id) = true;
        }
        self.updates += 1;
        self.told.add(appraisal.claim(), appraisal.vector());
        self.tolls.deliver(appraisal);
    }
}
