//! One thing that has been reported, however it was worded.

use std::sync::Arc;

use super::{
    FactId, Matter, Quote, Replaced, Standing, Status, sketch::Sketch, statement::Statement,
    support::Support, wording::Wording,
};
use crate::{
    claim::{Gist, How, Milestone, Subject, Topic},
    features::maths::rough_ln,
    stream::Time,
    text::likeliest,
};

/// A fact is known by its first few wordings, so that it cannot drift into another.
const MOST_SKETCHES: usize = 4;
/// From this chance it is taken to tell of a situation under way.
const UNDER_WAY: f32 = 0.15;

/// What put a fact out of date.
#[derive(Clone)]
pub(super) struct Replacement {
    pub how: How,
    pub fact: FactId,
    pub by: Arc<Quote>,
    pub time: Time,
}

pub(super) struct Fact {
    pub id: FactId,
    pub sketches: Vec<Sketch>,
    /// Of its first report, but for the subjects and grades, which are the mean of its sketches'.
    pub gist: Gist,
    pub subject: Subject,
    /// The turn that its first report tells of.
    pub milestone: Option<Milestone>,
    pub support: Support,
    /// Differently worded reports, and the sum and the highest of their chances of being key.
    pub reports: u32,
    keys: f32,
    best_key: f32,
    pub reprints: u32,
    /// Some article has led with it.
    pub has_led: bool,
    /// The highest among its reports: the chance of being about this event, and the share of the query.
    pub on_story: f32,
    pub names_query: f32,
    /// The sum of the chances that later reports have replaced it.
    pub threatened: f32,
    clarity: f32,
    pub first: Time,
    pub last: Time,
    /// The ordinals of the first article and the latest to have it.
    pub articles: (usize, usize),
    /// The earlier facts that it may be the same as, each with that chance.
    pub alike: Vec<(FactId, f32)>,
    /// Something may have been said against it.
    pub is_disputed: bool,
    pub replaced: Option<Replacement>,
    /// The latest facts that it, or one that it replaced, has replaced.
    pub replaces: Vec<(FactId, How)>,
}

impl Fact {
    /// A fact with no report yet, of which `statement` is to be the first.
    pub fn new(id: FactId, statement: &Statement<'_>, alike: Vec<(FactId, f32)>) -> Self {
        Self {
            id,
            sketches: Vec::new(),
            gist: *statement.sentence.claim.gist(),
            subject: Subject::Other,
            milestone: statement.sentence.claim.milestone(),
            support: Support::new(statement.now),
            reports: 0,
            keys: 0.0,
            best_key: 0.0,
            reprints: 0,
            has_led: false,
            on_story: 0.0,
            names_query: 0.0,
            threatened: 0.0,
            clarity: 0.0,
            first: statement.now,
            last: statement.now,
            articles: (statement.article.index, statement.article.index),
            alike,
            is_disputed: false,
            replaced: None,
            replaces: Vec::new(),
        }
    }

    /// Adds a report.
    pub fn add(&mut self, statement: &Statement<'_>, sketch: Sketch) {
        let key = statement.verdict.key;
        (self.reports, self.keys, self.best_key) =
            (self.reports + 1, self.keys + key, self.best_key.max(key));
        (self.last, self.articles.1) = (statement.now, statement.article.index);
        self.support.add(statement, 1.0);
        self.on_story = self.on_story.max(statement.verdict.on_story);
        self.names_query = (self.names_query).max(statement.verdict.signals.query_in_sentence);
        self.has_led |= statement.sentence.position <= 1;
        if self.sketches.len() == MOST_SKETCHES {
            return;
        }
        self.sketches.push(sketch);
        (self.gist).blend(
            statement.sentence.claim.gist(),
            1.0 / self.sketches.len() as f32,
        );
        self.clarity = self.gist.clarity();
        self.subject = Subject::ALL[likeliest(&self.gist.subjects)];
    }

    pub fn reprint(&mut self) {
        self.reprints = self.reprints.saturating_add(1);
    }

    /// Its row in a brief.
    pub fn as_standing(&self, topic: Topic, wording: &Wording) -> Standing {
        Standing {
            matter: Matter::Fact(self.id),
            topic,
            status: self.status(),
            sources: self.support.sources,
            quote: Arc::clone(&wording.quote),
            changed: self.support.changed,
        }
    }

    /// If it has been replaced, its row in a brief, in its best wording among those `allowed`.
    pub fn as_replaced(&self, allowed: impl Fn(&Wording) -> bool) -> Option<Replaced> {
        let replacement = self.replaced.as_ref()?;
        Some(Replaced {
            matter: Matter::Fact(self.id),
            successor: Some(Matter::Fact(replacement.fact)),
            how: replacement.how,
            topic: self.gist.topic(),
            quote: Arc::clone(&self.support.wording(allowed)?.quote),
            by: Arc::clone(&replacement.by),
            changed: replacement.time,
        })
    }

    /// The chance that the two are one fact, filed twice.
    pub fn may_be(&self, other: &Self) -> f32 {
        let chance = |one: &Self, id| {
            one.alike
                .iter()
                .find(|alike| alike.0 == id)
                .map_or(0.0, |alike| alike.1)
        };
        chance(self, other.id).max(chance(other, self.id))
    }

    /// Whether it tells of something that goes on for a time, such as a closure or a search.
    pub fn may_end(&self) -> bool {
        use Subject::*;
        let settled = self
            .gist
            .is_about(&[Event, Damage, Cause, Blame, Victims, Other, Reaction]);
        self.sketches.iter().any(|sketch| sketch.hinge.is_ongoing)
            || self.gist.phase.under_way.iter().sum::<f32>() > UNDER_WAY
            || settled < 0.5
    }

    pub fn is_rumour(&self) -> bool {
        self.support.is_rumour() && self.status() == Status::Unconfirmed
    }

    pub fn status(&self) -> Status {
        match self.support.status() {
            Status::Reported | Status::Confirmed if self.is_disputed => Status::Disputed,
            status => status,
        }
    }

    /// The chance that a brief would hold it.
    pub fn key(&self) -> f32 {
        (self.keys / self.reports.max(1) as f32 + self.best_key) / 2.0
    }

    /// How much it matters: how key it is, how widely and prominently reported, and how plain its topic.
    pub fn weight(&self) -> f32 {
        let spread = 1.0 + rough_ln(self.reports as f32 + self.reprints as f32 / 4.0) / 3.0;
        self.key() * spread * if self.has_led { 1.0 } else { 0.8 } * (0.5 + self.clarity).min(1.1)
    }
}
