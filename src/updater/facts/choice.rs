//! The chance that a sentence brings the reader a fact that they want and lack.

use super::{Offer, Reader};
use crate::{
    claim::Subject,
    features::{
        maths::{ln_count, log_hours, log_odds, logistic, ratio, rough_ln},
        signals,
    },
    ledger::Status,
    model::Judge,
    stream::Time,
    updater::{Score, Share, lexical::Policy},
};

signals! {
    /// About a sentence and what the reader knows.
    OfChoice, CHOICE_SIGNALS;
    key: "Key fact", "How likely it is that a handover brief would hold it, as log odds.";
    on_story: "About this event", "How likely it is to be about this event, as log odds.";
    essential: "Essential", "How likely its words are to be those of a fact that a later brief must hold, as log odds.";
    recounts: "Tells what happened", "How likely it is to tell a newcomer what happened.";
    retells: "Tells it again", "The same, times the highest such chance of any update.";
    passing: "Passing", "How likely it is to tell of a moment that will pass.";
    colour: "Colour", "How likely it is to be a scene, a quote or an opinion.";
    clarity: "Clear topic", "How plainly it belongs under one heading of the brief.";
    clutter: "Clutter", "How likely it is to be a caption, a notice or texts run together.";
    leans: "Needs context", "How likely it is to make no sense without the sentence before it.";
    official: "Official", "How likely it is to cite an authority.";
    reverses: "Denies, corrects or ends", "How likely its own words are to do one of these.";
    unconfirmed: "Unconfirmed", "Whether only rumour and unnamed sources have it.";
    toll: "About the toll", "How likely it is to be about numbers of casualties.";
    reaction: "Reaction or forecast", "How likely it is to be a reaction, a forecast or market news.";
    replaces: "Replaces a fact", "Whether it puts an earlier report out of date.";
    known: "Already told", "Whether you have been told its fact.";
    may_know: "Perhaps told", "How likely it is to state a fact that you have been told.";
    reported_before: "Reported before", "How likely it is to state any earlier fact, told or not.";
    likeness: "Like an update", "How many of its rarer words it shares with one update.";
    subject_told: "Subject told", "How many updates have had its subject, as a logarithm.";
    reports: "Reports", "How many differently worded reports have its fact, as a logarithm.";
    sources: "Sources", "How many independent sources have its fact, as a logarithm.";
    new_share: "New words", "The share of its content words that no update has had.";
    new_words: "Number of new words", "The logarithm of how many of its words no update has had.";
    summary_words: "Summary words", "How likely its new words are to be in a summary of the event, on average.";
    worth: "Worth word by word", "What its new words would add to a summary, less their cost.";
    salience: "Salience", "How much it looks like the sentences that summaries keep, as log odds.";
    corroborated: "Corroborated words", "The share of its content words that several reports have used.";
    query: "Names the event", "The share of the best query's terms that it contains.";
    numbers: "Numbers", "The share of its words that are numbers.";
    length: "Length", "The logarithm of its number of words.";
    position: "Position", "How far down its article it stands, as a logarithm.";
    headline: "Headline", "Whether it is a title.";
    has_lead: "Headline with a lead", "Whether it is the title of an article that goes on to say more.";
    titled: "Titled article", "Whether its article has a title.";
    updates: "Updates so far", "The logarithm of the number of updates so far.";
    articles: "Articles so far", "The logarithm of the number of articles so far.";
    age: "Age of the story", "The time since the first article, as ln(1 + hours).";
    silence: "Time since an update", "The time since the last update, as ln(1 + hours).";
}

pub(super) struct Choice {
    pub chance: f32,
    inputs: [f32; CHOICE_SIGNALS.len()],
}

impl Choice {
    pub fn new(offer: &Offer, reader: &Reader, policy: &Policy, now: Time) -> Option<Self> {
        let (appraisal, report, sentence) =
            (offer.appraisal.as_ref()?, &offer.report, offer.sentence());
        let (gist, named) = (sentence.claim.gist(), appraisal.evidence.named());
        let worth = reader.said.worth(appraisal, policy);
        let signals = OfChoice {
            key: log_odds(report.key),
            on_story: log_odds(report.on_story),
            essential: log_odds(gist.grades.essential),
            recounts: gist.recounts,
            retells: gist.recounts * reader.recounted,
            passing: gist.grades.passing,
            colour: gist.colour,
            clarity: gist.clarity(),
            clutter: gist.clutter,
            leans: gist.leans,
            official: gist.official,
            reverses: gist.reverses(),
            unconfirmed: f32::from(report.status == Status::Unconfirmed),
            toll: gist.is_about(&[Subject::Toll]),
            reaction: gist.is_about(&[Subject::Reaction, Subject::Forecast, Subject::Market]),
            replaces: f32::from(!report.replaces.is_empty()),
            known: f32::from(reader.knows(report)),
            may_know: reader.may_know(report),
            reported_before: report
                .alike
                .iter()
                .map(|(_, chance)| *chance)
                .fold(0.0, f32::max),
            likeness: reader.likeness(appraisal.vector()),
            subject_told: rough_ln(1.0 + reader.told_of(gist)),
            reports: ln_count(report.reports.min(50)),
            sources: ln_count(report.sources.min(50)),
            new_share: worth.new_share,
            new_words: ln_count(worth.new_words as u32 + 1),
            summary_words: ratio(worth.chances, worth.new_words),
            worth: worth.total.clamp(-4.0, 4.0),
            salience: log_odds(appraisal.evidence.salience),
            corroborated: named.corroborated,
            query: named.query_in_sentence,
            numbers: named.numbers,
            length: named.length,
            position: named.position.min(4.0),
            headline: f32::from(sentence.claim.is_title()),
            has_lead: f32::from(sentence.claim.is_title() && offer.article.candidates.len() > 1),
            titled: f32::from(offer.article.origin.titled),
            updates: ln_count(reader.said.updates + 1),
            articles: named.articles,
            age: named.age.min(6.0),
            silence: log_hours(reader.last_told.map_or(0.0, |last| now.seconds_since(last)))
                .min(4.0),
        };
        let (inputs, matter): ([f32; CHOICE_SIGNALS.len()], _) =
            (signals.into(), [reader.said.updates, 0, 0]);
        let chance =
            Judge::Choice.chance((offer.article.index, sentence.position, matter), &inputs);
        Some(Self { chance, inputs })
    }

    /// Its log odds and each signal's share of them. `bar` is the chance that it had to reach, if any.
    pub fn score(&self, bar: Option<f32>) -> Score {
        let (value, parts) = Judge::Choice.network().shares(&self.inputs);
        let signals = CHOICE_SIGNALS.into_iter().zip(self.inputs).zip(&parts);
        Score {
            label: format!(
                "A new fact that matters: {:.0}% (log odds)",
                100.0 * logistic(value)
            ),
            value,
            threshold: bar.map(log_odds),
            base: value - parts.iter().sum::<f32>(),
            shares: signals
                .map(|((signal, input), part)| Share::new(signal, input, *part))
                .collect(),
        }
    }
}
