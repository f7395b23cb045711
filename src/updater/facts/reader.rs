//! What the reader has been told, beside what the ledger now holds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Offer, Verdict, names_the_event};
use crate::{
    claim::{Casualty, Claim, Gist, How, Milestone, Subject},
    features::maths::dot,
    ledger::{FactId, Filed, Report, Status, Totals},
    stream::Time,
    text::{
        vector::{Entry, Index},
        vocabulary::{Token, Traits},
    },
    updater::lexical::Said,
};

/// A toll that moves by less than this share waits until this many hours after it was last told.
const DEAD: (f32, f64) = (0.1, 3.0);
const OTHERS: (f32, f64) = (0.4, 8.0);
/// A reading that has been updated this many times, such as a storm's position, is told once in so many hours.
const ROUTINE: (usize, f64) = (3, 24.0);
/// Between so many accounts of what happened, the bar for another rises by this much.
const ACCOUNTS: (f32, f32) = (2.0, 5.0);
const RETOLD: f32 = 0.12;
const MILESTONE_RETOLD: f32 = 0.15;

#[derive(Default)]
pub(super) struct Reader {
    pub said: Said,
    /// Each fact told, with its status then and the time.
    facts: FxHashMap<FactId, (Status, Time)>,
    /// Those that the reader has been told are replaced, and those that the ledger knows to be.
    withdrawn: FxHashSet<FactId>,
    replaced: FxHashSet<FactId>,
    vectors: Index,
    milestones: Vec<Milestone>,
    subjects: [f32; Subject::ALL.len()],
    /// The highest chance that an update has told what happened.
    pub recounted: f32,
    /// The sum of those chances.
    accounts: f32,
    /// The toll as told, and as it stands.
    tolls: Totals,
    standing: Totals,
    /// When each was last told.
    tolls_told: [Time; 3],
    pub last_told: Option<Time>,
    /// The ordinal of the article of the latest update.
    pub last_article: Option<usize>,
}

impl Reader {
    pub fn is_new(&self) -> bool {
        self.last_told.is_none()
    }

    pub fn hear(&mut self, filed: &Filed) {
        self.standing = filed.tolls;
        self.replaced.extend(&filed.replaced);
    }

    pub fn tell(&mut self, offer: &Offer, time: Time) {
        let (report, sentence) = (&offer.report, offer.sentence());
        if offer.is_english() {
            let words = offer.article.words_of(sentence);
            self.said.add(words.iter().map(|token| token.word));
        }
        self.facts
            .extend(report.fact.map(|fact| (fact, (report.status, time))));
        self.withdrawn
            .extend(report.replaces.iter().map(|&(fact, _)| fact));
        self.milestones.extend(sentence.claim.milestone());
        self.recounted = self.recounted.max(sentence.claim.gist().recounts);
        self.accounts += sentence.claim.gist().recounts;
        self.vectors.push(offer.article.vector_of(sentence));
        for (told, subject) in self.subjects.iter_mut().zip(sentence.claim.gist().subjects) {
            *told += subject;
        }
        for kind in Casualty::ALL {
            if let Some(count) = report
                .tolls
                .get(kind)
                .filter(|&count| Some(count) == self.standing.get(kind))
            {
                (self.tolls.0[kind as usize], self.tolls_told[kind as usize]) = (Some(count), time);
            }
        }
        (self.last_told, self.last_article) = (Some(time), Some(offer.article.index));
    }

    /// The standing tolls that a report gives and the reader lacks.
    pub fn new_tolls(&self, report: &Report) -> impl Iterator<Item = (Casualty, u32)> {
        Casualty::ALL.into_iter().filter_map(|kind| {
            let (count, told) = (report.tolls.get(kind)?, self.tolls.get(kind));
            (Some(count) == self.standing.get(kind) && Some(count) != told).then_some((kind, count))
        })
    }

    /// The first of those that cannot wait: a correction, a large step, or any step after a lull.
    pub fn pressing_toll(&self, report: &Report, now: Time) -> Option<(Casualty, u32)> {
        self.new_tolls(report).find(|&(kind, count)| {
            let (step, lull) = if kind == Casualty::Dead { DEAD } else { OTHERS };
            self.tolls.get(kind).is_none_or(|told| {
                count.abs_diff(told) as f32 > step * told as f32
                    || (count < told && report.corrects(kind))
                    || now.seconds_since(self.tolls_told[kind as usize]) >= lull * 3600.0
            })
        })
    }

    /// Whether a report states what has been replaced, or gives as the toll what is not. A rumour
    /// of another toll may be told, as a rumour.
    pub fn is_stale(&self, report: &Report) -> bool {
        let is_rumour = report.status == Status::Unconfirmed && report.reports == 1;
        report.is_stale
            || report
                .fact
                .is_some_and(|fact| self.replaced.contains(&fact))
            || !(report.tolls.agree(self.standing) || is_rumour)
    }

    /// What a report does to something that the reader was told and still believes.
    pub fn reversal(&self, report: &Report, now: Time) -> Option<Verdict> {
        let is_due = |(fact, how): &&(FactId, How)| {
            let is_routine = *how == How::Updated && report.replaces.len() >= ROUTINE.0;
            let told = self
                .facts
                .get(fact)
                .filter(|_| !self.withdrawn.contains(fact));
            told.is_some_and(|&(_, time)| {
                !is_routine || now.seconds_since(time) >= ROUTINE.1 * 3600.0
            })
        };
        let replaced = report.replaces.iter().rev().find(is_due);
        let was_doubted = self
            .facts
            .get(&report.fact?)
            .is_some_and(|told| told.0 == Status::Unconfirmed);
        (replaced.map(|&(_, how)| Verdict::Replaces(how)))
            .or((was_doubted && report.status == Status::Confirmed).then_some(Verdict::Confirms))
    }

    /// How much more chance a sentence needs for telling once more what happened, or of a milestone.
    pub fn retelling(&self, claim: &Claim) -> f32 {
        let (few, many) = ACCOUNTS;
        let weary = ((self.accounts - few) / (many - few)).clamp(0.0, 1.0);
        let is_told =
            (claim.milestone()).is_some_and(|milestone| self.milestones.contains(&milestone));
        RETOLD * weary * claim.gist().recounts + MILESTONE_RETOLD * f32::from(is_told)
    }

    pub fn new_milestone(&self, offer: &Offer) -> Option<Verdict> {
        let milestone = offer.sentence().claim.milestone();
        milestone
            .filter(|milestone| names_the_event(offer) && !self.milestones.contains(milestone))
            .map(Verdict::Milestone)
    }

    /// Whether a sentence has a word that no update has had, other than a number or a time.
    pub fn has_new_word(&self, offer: &Offer) -> bool {
        let is_plain = |token: &&Token| {
            ![Traits::STOP, Traits::NUMERAL, Traits::TEMPORAL]
                .into_iter()
                .any(|one| token.is(one))
        };
        (offer
            .article
            .words_of(offer.sentence())
            .iter()
            .filter(is_plain))
        .any(|token| !self.said.has(token.word))
    }

    pub fn knows_the_dead(&self) -> bool {
        self.tolls.get(Casualty::Dead).is_some_and(|dead| dead > 0)
    }

    pub fn knows(&self, report: &Report) -> bool {
        report
            .fact
            .is_some_and(|fact| self.facts.contains_key(&fact))
    }

    /// The chance that a report states a fact already told, whichever it was filed under.
    pub fn may_know(&self, report: &Report) -> f32 {
        let told = report
            .alike
            .iter()
            .filter(|(fact, _)| self.facts.contains_key(fact));
        told.map(|(_, chance)| *chance).fold(0.0, f32::max)
    }

    /// The highest cosine of `vector` and an update.
    pub fn likeness(&self, vector: &[Entry]) -> f32 {
        let mut similarities = Vec::new();
        self.vectors.similarities(vector, &mut similarities);
        similarities.into_iter().fold(0.0, f32::max)
    }

    /// How many updates have had the subject of this gist.
    pub fn told_of(&self, gist: &Gist) -> f32 {
        dot(&self.subjects, &gist.subjects)
    }
}
