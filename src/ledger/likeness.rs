//! How a sentence stands to a fact: whether it states it, and whether it puts it out of date.
//!
//! Shared words are only part of it. A reopening has few words in common with the closure, but it
//! has the same subject, and it ends something.

use super::{fact::Fact, sketch::Sketch, statement::Statement, tolls::CORRECTS};
use crate::{
    claim::{
        Gist, Hinge, Quantity,
        Subject::{self, *},
    },
    features::{
        maths::{dot, ln_count, log_hours, ratio},
        signals,
    },
    model::Judge,
    text::vocabulary::TermId,
};

/// The least likeness, of subject and words together, at which a quantity is taken for the same one.
const REQUANTIFIES: f32 = 0.6;
/// The least share of their words that a statement and its plain opposite have in common.
const FLIPS: f32 = 0.9;
const ORDERS: &[Subject] = &[
    Evacuation, Warning, Emergency, Transport, Closure, Utilities,
];
const CULPRITS: &[Subject] = &[Suspect, Claim, Arrest];
const CAUSES: &[Subject] = &[Cause, Blame, Inquiry];
const PEOPLE: &[Subject] = &[Toll, Victims, Search];

signals! {
    /// About a sentence and a fact.
    OfPair, PAIR_SIGNALS;
    cosine, behind_best, covered, covers, shared_terms, rarest_shared, length,
    same_subject, same_topic, shared_numbers, other_numbers, has_numbers, had_numbers,
    shared_names, new_names, lost_names, negation_differs, recurs,
    denies, corrects, ends, doubt, official, key, is_title,
    old_denies, old_corrects, old_ends, old_unconfirmed, old_key, old_reports,
    recounts, old_recounts, retells, passing, old_passing, old_threatened, colour, old_is_title, old_length, on_story,
    denied, outright, denied_again, old_gainsays, ended, ends_a_state, old_ongoing, has_ending, had_ending, prospective, old_prospective,
    since_first, since_last, same_article, after_title, facts,
    closes, restarts, reopens, rebuts, refigures, rewords, same_quantity, new_quantity, requantifies,
    event, strength, forecast, orders, culprits, causes, people, hazard,
    old_event, old_strength, old_forecast, old_orders, old_culprits, old_causes, old_people, old_hazard,
}

/// A sentence, to be set against facts.
pub(super) struct Comparison<'a> {
    pub statement: &'a Statement<'a>,
    pub sketch: &'a Sketch,
    /// Its highest cosine with any fact, and how many facts there are.
    pub best_cosine: f32,
    pub facts: usize,
}

/// The chances that a sentence states a fact, and that it replaces it.
#[derive(Clone, Copy)]
pub(super) struct Relation {
    pub same: f32,
    pub replaces: f32,
    /// How much of what the sentence denies, and of what it ends, the fact has.
    pub denied: f32,
    pub ended: f32,
    /// It denies something in so many words.
    pub is_outright: bool,
    /// It says that something has not ended.
    pub goes_on: bool,
    /// It has the fact's very words, but for a "not".
    pub flips: bool,
    /// It gives another figure for the same quantity, on the same subject.
    pub requantifies: bool,
}

impl Comparison<'_> {
    /// `cosine` is with the closest of the fact's sketches.
    pub fn with(&self, fact: &Fact, cosine: f32) -> Relation {
        let Statement {
            article,
            sentence,
            verdict,
            now,
            ..
        } = *self.statement;
        let (gist, old) = (sentence.claim.gist(), &fact.gist);
        let same_article = fact.articles.1 == article.index;
        let [
            event,
            strength,
            forecast,
            orders,
            culprits,
            causes,
            people,
            hazard,
        ] = kinds(gist);
        let [
            old_event,
            old_strength,
            old_forecast,
            old_orders,
            old_culprits,
            old_causes,
            old_people,
            old_hazard,
        ] = kinds(old);
        let (wording, same_subject) = (
            self.wording(&fact.sketches),
            dot(&gist.subjects, &old.subjects).sqrt(),
        );
        let (kinship, is_rumour) = (same_subject + cosine, f32::from(fact.is_rumour()));
        let signals = OfPair {
            cosine,
            closes: gist.phase.closes(&old.phase).sqrt(),
            restarts: old.phase.closes(&gist.phase).sqrt(),
            reopens: kinship * (gist.ends * (1.0 - old.ends)).sqrt(),
            rebuts: kinship * gist.denies.sqrt() * (0.3 + is_rumour),
            refigures: kinship * wording.other_numbers,
            requantifies: kinship * wording.new_quantity,
            rewords: same_subject * cosine,
            behind_best: self.best_cosine - cosine,
            same_subject,
            same_topic: dot(&gist.topics(), &old.topics()).sqrt(),
            recurs: f32::from(sentence.claim.recurs()),
            denies: gist.denies.sqrt(),
            corrects: gist.corrects.sqrt(),
            ends: gist.ends.sqrt(),
            doubt: verdict.doubt,
            official: gist.official,
            key: verdict.key,
            is_title: f32::from(self.sketch.is_title),
            old_denies: old.denies,
            old_corrects: old.corrects,
            old_ends: old.ends,
            old_unconfirmed: is_rumour,
            old_key: fact.key(),
            recounts: gist.recounts,
            old_recounts: old.recounts,
            retells: (gist.recounts * old.recounts).sqrt(),
            passing: gist.grades.passing,
            old_passing: old.grades.passing,
            old_threatened: fact.threatened.min(1.0),
            colour: gist.colour + gist.background,
            old_is_title: f32::from(fact.sketches[0].is_title),
            old_length: ln_count(fact.sketches[0].vector.len() as u32 + 1),
            on_story: verdict.on_story,
            old_reports: ln_count(fact.reports.min(20)),
            since_first: log_hours(now.seconds_since(fact.first)).min(6.0),
            since_last: log_hours(now.seconds_since(fact.last)).min(6.0),
            same_article: f32::from(same_article),
            after_title: f32::from(same_article && sentence.position == 1 && article.origin.titled),
            facts: ln_count(self.facts as u32),
            event,
            strength,
            forecast,
            orders,
            culprits,
            causes,
            people,
            hazard,
            old_event,
            old_strength,
            old_forecast,
            old_orders,
            old_culprits,
            old_causes,
            old_people,
            old_hazard,
            ..wording
        };
        let inputs: [f32; PAIR_SIGNALS.len()] = signals.into();
        let ask = |judge: Judge| {
            judge.chance(
                (article.index, sentence.position, [fact.id.0, 0, 0]),
                &inputs,
            )
        };
        // Each has names of its own, and they share none.
        let is_elsewhere =
            signals.shared_names == 0.0 && signals.new_names.min(signals.lost_names) > 0.0;
        let leaves_it =
            gist.corrects < CORRECTS && self.sketch.hinge.leaves(&fact.sketches[0].hinge);
        Relation {
            same: ask(Judge::Same),
            denied: signals.denied,
            goes_on: self.sketch.hinge.goes_on,
            is_outright: self.sketch.hinge.is_outright,
            ended: signals.ends_a_state * (1.0 - signals.prospective) * f32::from(!is_elsewhere),
            flips: signals.negation_differs >= FLIPS && fact.articles.0 != article.index,
            requantifies: signals.requantifies >= REQUANTIFIES,
            replaces: if fact.articles.0 == article.index || leaves_it {
                0.0
            } else {
                ask(Judge::Replaces)
            },
        }
    }

    /// The signals that compare words, numbers and names.
    fn wording(&self, olds: &[Sketch]) -> OfPair {
        let (new, mut signals) = (self.sketch, OfPair::default());
        let was_said = |term: TermId| olds.iter().any(|old| old.has(term));
        let mut shared = 0;
        for &(_, weight) in new.vector.iter().filter(|entry| was_said(entry.0)) {
            shared += 1;
            signals.covered += weight * weight;
            signals.rarest_shared = signals.rarest_shared.max(weight);
        }
        for old in olds {
            let kept = old.vector.iter().filter(|entry| new.has(entry.0));
            signals.covers = signals
                .covers
                .max(kept.map(|(_, weight)| weight * weight).sum());
        }
        let was_given = |number: &&f64| olds.iter().any(|old| old.numbers.contains(number));
        let numbers = new.numbers.iter().filter(was_given).count();
        let had_numbers = olds.iter().any(|old| !old.numbers.is_empty());
        let names = new.names.iter().filter(|&&name| was_said(name)).count();
        let lost = olds
            .iter()
            .take(1)
            .flat_map(|old| &old.names)
            .filter(|&&name| !new.has(name));
        let had = || olds.iter().flat_map(|old| &old.quantities);
        let is_kept = |quantity: &Quantity| had().any(|old| old == quantity);
        let has_changed =
            |quantity: &Quantity| had().any(|old| old.unit == quantity.unit) && !is_kept(quantity);
        let size = |count: usize| ln_count(count as u32 + 1);
        let (hinge, first) = (&new.hinge, &olds[0].hinge);
        let most = |share: fn(&Hinge, &Hinge) -> f32| {
            let shares = olds.iter().map(|old| share(hinge, &old.hinge));
            // The words of the query, which `shared` leaves out, tie nothing together.
            shares.fold(0.0, f32::max).min(shared as f32 / 3.0)
        };
        let (denied, ended) = (most(Hinge::denied_in), most(Hinge::ended_in));
        OfPair {
            denied: denied * f32::from(!first.denies()),
            outright: f32::from(hinge.is_outright),
            denied_again: denied * f32::from(first.denies()),
            old_gainsays: f32::from(first.denies()),
            ended,
            ends_a_state: ended * f32::from(first.is_ongoing),
            old_ongoing: f32::from(first.is_ongoing),
            has_ending: f32::from(hinge.ends()),
            had_ending: f32::from(first.ends()),
            prospective: f32::from(hinge.is_prospective),
            old_prospective: f32::from(first.is_prospective),
            same_quantity: f32::from(new.quantities.iter().any(is_kept)),
            new_quantity: f32::from(new.quantities.iter().any(has_changed)),
            shared_terms: size(shared),
            length: size(new.vector.len()),
            shared_numbers: size(numbers),
            other_numbers: f32::from(had_numbers)
                * ratio(
                    (new.numbers.len() - numbers) as f32,
                    new.numbers.len() as f32,
                ),
            has_numbers: f32::from(!new.numbers.is_empty()),
            had_numbers: f32::from(had_numbers),
            shared_names: size(names),
            new_names: size(new.names.len() - names),
            lost_names: size(lost.count()),
            // It matters only as far as the rest is the same.
            negation_differs: f32::from(olds.iter().all(|old| old.is_negated != new.is_negated))
                * signals.covered.min(signals.covers),
            ..signals
        }
    }
}

fn kinds(gist: &Gist) -> [f32; 8] {
    [
        &[Event][..],
        &[Strength],
        &[Forecast],
        ORDERS,
        CULPRITS,
        CAUSES,
        PEOPLE,
        &[Hazard],
    ]
    .map(|subjects| gist.is_about(subjects))
}
