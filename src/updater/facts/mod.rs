//! The decision of the `facts` model: a sentence goes out when it changes what the reader knows.
//!
//! One that would is held for a short wait in case a better wording comes. Then the held sentences
//! go out best first, each weighed again against those before it. The first report does not wait.

mod choice;
mod plain;
mod reader;
mod verdict;

use std::sync::Arc;

#[cfg(any(test, feature = "lessons"))]
pub(crate) use self::choice::CHOICE_SIGNALS;
pub(crate) use self::verdict::SKIMMED;
use self::{
    choice::Choice,
    plain::{Languages, Plain},
    reader::Reader,
    verdict::Verdict,
};
use super::{
    Explanation, Score, Settings, Update,
    explanation::Watch,
    lexical::{Appraisal, Policy},
    wait::Wait,
};
use crate::{
    claim::{How, Objection},
    features::{Article, Candidate, maths::ln_count},
    ledger::{Filed, Filing, Report},
    model::{Lexical, Pool, Thresholds},
    stream::Time,
    text::Language,
};

/// The least chances of being about this event: for any update, and for the first.
const LEAST_ON_STORY: f32 = 0.4;
const OPENING_ON_STORY: f32 = 0.6;
/// From this chance a sentence may tell a newcomer what happened.
const RECOUNTS: f32 = 0.15;
/// A whole article has many lesser facts beside its news, so its sentences need this much more chance.
const WHOLE_ARTICLE: f32 = 0.09;
/// It may also stray, so they need this share of their chance of being about something else.
const STRAYING: f32 = 0.6;
/// Past this many updates the bar rises, by this much with the logarithm of their number.
const LONG_FEED: u32 = 50;
const LENGTHENING: f32 = 0.15;
/// A sentence that must go out is worth this much beside its chance; a headline somewhat less.
const URGENT: f32 = 1.0;
const HEADLINE: f32 = 0.3;

/// The least chances of being key, and of its topic, for a title to go out in place of its article.
const PLAIN_TITLE: f32 = 0.35;

/// A sentence under consideration.
#[derive(Clone)]
struct Offer {
    article: Arc<Article>,
    /// Its place among [`Article::sentences`].
    place: usize,
    report: Arc<Report>,
    /// None for a sentence far down its article or in a skimmed one, which goes out only if it must.
    appraisal: Option<Arc<Appraisal>>,
}

impl Offer {
    fn sentence(&self) -> &Candidate {
        self.article.sentence(self.place)
    }

    fn is_english(&self) -> bool {
        self.article.origin.language == Language::ENGLISH
    }
}

/// What a sentence is worth, by the means that its language allows.
enum Merit {
    Learned(Choice),
    Plain(Plain),
}

impl Merit {
    fn value(&self) -> f32 {
        match self {
            Self::Learned(choice) => choice.chance,
            Self::Plain(plain) => plain.worth,
        }
    }

    fn score(&self, bar: Option<f32>) -> Score {
        match self {
            Self::Learned(choice) => choice.score(bar),
            Self::Plain(plain) => plain.score(bar),
        }
    }
}

/// An article, the appraisals of its candidates, and what the ledger made of it.
type Arrival<'a> = (&'a Arc<Article>, &'a [Arc<Appraisal>], &'a Filed);

/// Where decisions go.
struct Desk<'a> {
    explained: bool,
    watch: &'a mut Watch,
    updates: Vec<Update>,
}

/// One run of the `facts` model.
pub(super) struct FactsRun {
    reader: Reader,
    languages: Languages,
    policy: Policy,
    /// The least chance for a sentence that nothing else obliges it to deliver.
    bar: f32,
    pool: Pool,
    held: Vec<Offer>,
    /// Reports of a small step in the toll, each until its time comes or the input ends.
    small_steps: Vec<Offer>,
    is_ending: bool,
    wait: Wait,
}

impl FactsRun {
    pub fn new(model: &Lexical, settings: &Settings) -> Self {
        let Thresholds(cost, bar) = settings.thresholds;
        Self {
            reader: Reader::default(),
            languages: Languages::default(),
            policy: Policy {
                thresholds: Thresholds(cost, 0.0),
                bonuses: model.bonuses,
            },
            bar,
            pool: settings.pool,
            held: Vec::new(),
            small_steps: Vec::new(),
            is_ending: false,
            wait: Wait::new(settings.buffer),
        }
    }

    /// The updates brought by the arrival of an article, or with `None` by the end of input.
    pub fn decide(
        &mut self,
        arrival: Option<Arrival<'_>>,
        now: Time,
        explained: bool,
        watch: &mut Watch,
    ) -> Vec<Update> {
        let mut desk = Desk {
            explained,
            watch,
            updates: Vec::new(),
        };
        if let Some(deadline) = self.wait.ran_out(now) {
            self.settle(deadline, &mut desk);
        }
        if let Some((article, appraisals, filed)) = arrival {
            self.consider(article, appraisals, filed, now, &mut desk);
        }
        self.is_ending = arrival.is_none();
        for offer in std::mem::take(&mut self.small_steps) {
            match self.weigh(&offer, now).0 {
                verdict if verdict.delivers() => self.held.push(offer),
                Verdict::SmallStep => self.small_steps.push(offer),
                _ => {}
            }
        }
        if self.is_ending
            || (!self.held.is_empty() && (self.wait.is_full(now) || self.reader.is_new()))
        {
            self.settle(now, &mut desk);
        }
        self.is_ending = false;
        desk.updates
    }

    fn consider(
        &mut self,
        article: &Arc<Article>,
        appraisals: &[Arc<Appraisal>],
        filed: &Filed,
        now: Time,
        desk: &mut Desk<'_>,
    ) {
        self.reader.hear(filed);
        self.languages.hear(article);
        let pool = if self.pool == Pool::Titles {
            1
        } else {
            usize::MAX
        };
        for (place, (_, filing)) in filed.filings.iter().enumerate().take(pool) {
            let passed = match filing {
                Filing::Unread => Verdict::Unread,
                Filing::Reprint(report) if self.reader.new_tolls(report).next().is_none() => {
                    Verdict::Reprint
                }
                Filing::Fresh(report) | Filing::Reprint(report) => {
                    let offer = Offer {
                        article: Arc::clone(article),
                        place,
                        report: Arc::clone(report),
                        appraisal: appraisals.get(place).cloned(),
                    };
                    match self.weigh(&offer, now) {
                        (verdict, _) if verdict.delivers() => self.held.push(offer),
                        (verdict, choice) => {
                            desk.rule(article, place, verdict, choice, self.bar(&offer), now);
                            self.put_off(offer, verdict);
                        }
                    }
                    continue;
                }
            };
            desk.rule(article, place, passed, None, self.bar, now);
        }
    }

    /// Whether it is a title that should leave the news to its article: the article has been
    /// delivered from, or the title does not plainly state a fact of this event.
    fn is_mere_label(&self, offer: &Offer) -> bool {
        let gist = offer.sentence().claim.gist();
        let is_plain =
            gist.key >= PLAIN_TITLE && gist.clarity() >= PLAIN_TITLE && names_the_event(offer);
        self.pool == Pool::FirstTen
            && offer.article.is_mere_title(offer.sentence())
            && (self.reader.last_article == Some(offer.article.index) || !is_plain)
    }

    fn bar(&self, offer: &Offer) -> f32 {
        let article = &offer.article;
        if article.origin.language != Language::ENGLISH {
            return self.bar;
        }
        let is_whole =
            article.origin.titled && article.candidates.len() > 1 && self.pool == Pool::FirstTen;
        let long = (ln_count(self.reader.said.updates) - ln_count(LONG_FEED)).max(0.0);
        let within = WHOLE_ARTICLE + STRAYING * (1.0 - offer.report.on_story);
        let retold = self.reader.retelling(&offer.sentence().claim);
        self.bar + f32::from(is_whole) * within + long * LENGTHENING + retold
    }

    /// Keeps the first report of each small step.
    fn put_off(&mut self, offer: Offer, verdict: Verdict) {
        let is_kept = |kept: &Offer| kept.report.tolls == offer.report.tolls;
        if verdict == Verdict::SmallStep && !self.small_steps.iter().any(is_kept) {
            self.small_steps.push(offer);
        }
    }

    /// Ends the wait: rules on every held sentence, best first.
    fn settle(&mut self, time: Time, desk: &mut Desk<'_>) {
        self.wait.end();
        let (mut held, before) = (std::mem::take(&mut self.held), desk.updates.len());
        loop {
            let weighed = held.iter().map(|offer| self.weigh(offer, time)).enumerate();
            let worth = |(place, (verdict, choice)): &(usize, (Verdict, Option<Merit>))| {
                let is_title = held[*place].sentence().claim.is_title();
                let urgency = verdict.urgency() * URGENT - f32::from(is_title) * HEADLINE;
                urgency + choice.as_ref().map_or(0.0, Merit::value)
            };
            // A tie goes to the earlier.
            let Some((best, (verdict, choice))) =
                weighed.min_by(|one, other| worth(other).total_cmp(&worth(one)))
            else {
                break;
            };
            let offer = held.remove(best);
            let verdict = if verdict == Verdict::TooLittle {
                Verdict::Overtaken
            } else {
                verdict
            };
            desk.rule(
                &offer.article,
                offer.place,
                verdict,
                choice,
                self.bar(&offer),
                time,
            );
            if verdict.delivers() {
                self.reader.tell(&offer, time);
                if !offer.is_english() {
                    self.languages.tell(&offer);
                }
            }
            self.put_off(offer, verdict);
        }
        desk.updates[before..].sort_by_key(|update| (update.doc_index, update.position));
    }

    /// The verdict on a sentence as things stand, and its chance if it came to that.
    fn weigh(&self, offer: &Offer, now: Time) -> (Verdict, Option<Merit>) {
        let (report, claim, reader) = (&offer.report, &offer.sentence().claim, &self.reader);
        let step = reader.new_tolls(report).next();
        let toll = if self.is_ending {
            step
        } else {
            reader.pressing_toll(report, now)
        };
        if report.on_story < LEAST_ON_STORY && step.is_none() {
            return (Verdict::OffStory, None);
        } else if reader.is_new()
            && offer.is_english()
            && step.is_none()
            && !offer
                .appraisal
                .as_ref()
                .is_some_and(|appraisal| appraisal.may_open())
        {
            return (Verdict::NoNews, None);
        } else if reader.is_stale(report) {
            return (Verdict::Stale, None);
        }
        let ground = match toll {
            _ if reader.is_new() && report.on_story >= OPENING_ON_STORY && is_opening(offer) => {
                Some(Verdict::FirstReport)
            }
            Some((kind, count)) => Some(Verdict::NewToll(kind, count)),
            None => reader
                .reversal(report, now)
                .or_else(|| reader.new_milestone(offer)),
        };
        if ground.is_none()
            && report.fact.is_none()
            && step.is_none()
            && (offer.is_english() || report.tolls.any())
        {
            return (
                if report.tolls.any() {
                    Verdict::Repeat
                } else {
                    Verdict::NoNews
                },
                None,
            );
        }
        let objection = match ground {
            Some(Verdict::FirstReport) if toll.is_some() => {
                (claim.objection_to_opening()).and(claim.objection_to_owed_news())
            }
            Some(Verdict::FirstReport) => claim.objection_to_opening(),
            Some(Verdict::Replaces(How::Updated)) => claim.objection_to_a_fact(),
            Some(Verdict::NewToll(..) | Verdict::Replaces(_)) => claim.objection_to_owed_news(),
            _ => claim.objection_to_a_fact(),
        };
        if let Some(objection) = objection {
            return (Verdict::Unfit(objection), None);
        }
        if ground.is_none() && reader.is_new() && self.held.is_empty() && is_no_start(offer) {
            return (Verdict::NoNews, None);
        }
        if matches!(ground, None | Some(Verdict::Confirms)) && self.is_mere_label(offer) {
            return (Verdict::Unfit(Objection::Label), None);
        }
        let choice = match offer.is_english() {
            true => Choice::new(offer, reader, &self.policy, now).map(Merit::Learned),
            false => self.languages.weigh(offer).map(Merit::Plain),
        };
        let is_repeat = || match &choice {
            _ if reader.knows_the_dead() && claim.withholds_the_toll() => true,
            Some(Merit::Plain(plain)) => plain.is_repeat(),
            _ => !reader.has_new_word(offer),
        };
        let verdict = match ground {
            Some(ground) => ground,
            None if step.is_some() && report.fact.is_none() => Verdict::SmallStep,
            None if step.is_none() && self.languages.is_stray(&offer.article) => Verdict::Stray,
            None if step.is_none() && is_repeat() => Verdict::Repeat,
            None if choice
                .as_ref()
                .is_some_and(|choice| choice.value() >= self.bar(offer)) =>
            {
                Verdict::NewFact
            }
            None if step.is_some() => Verdict::SmallStep,
            None if reader.knows(report) => Verdict::Repeat,
            None => Verdict::TooLittle,
        };
        (verdict, choice)
    }
}

/// Whether a sentence can open the feed: it is news, and it names the event or counts its toll.
fn is_opening(offer: &Offer) -> bool {
    let report = &offer.report;
    (report.fact.is_some() || report.tolls.any()) && report.key >= 0.3 && names_the_event(offer)
}

/// Whether a reader who has been told nothing could not tell what it has to do with the event.
fn is_no_start(offer: &Offer) -> bool {
    offer.is_english()
        && !names_the_event(offer)
        && offer.sentence().claim.gist().recounts < RECOUNTS
}

fn names_the_event(offer: &Offer) -> bool {
    (offer.appraisal.as_ref())
        .is_some_and(|appraisal| appraisal.evidence.named().query_in_sentence > 0.0)
}

impl Desk<'_> {
    fn rule(
        &mut self,
        article: &Article,
        place: usize,
        verdict: Verdict,
        choice: Option<Merit>,
        bar: f32,
        time: Time,
    ) {
        let (delivered, watched) = (
            verdict.delivers(),
            self.watch.document == Some(article.index),
        );
        if let Some(passes) = &mut self.watch.passes
            && !delivered
            && verdict != Verdict::Unread
        {
            passes.note(
                article.index,
                article.sentence(place).position,
                verdict.reason(),
            );
        }
        if !delivered && !watched {
            return;
        }
        let mut explanation = Explanation {
            time,
            delivered,
            ..Explanation::default()
        };
        if self.explained {
            explanation.reason = verdict.reason().into();
            explanation.scores.extend(
                choice.map(|choice| choice.score(verdict.rests_on_chance().then_some(bar))),
            );
        }
        let sentence = article.sentence(place);
        if watched {
            self.watch.note(sentence.position, 0.0, explanation.clone());
        }
        if delivered {
            let text = sentence.claim.text().to_owned();
            self.updates.push(Update {
                text,
                ..Update::new(article, sentence, explanation)
            });
        }
    }
}
