//! The sentences that could open the brief, by telling a newcomer what happened.

use super::{FactId, Totals, facts::Facts, statement::Statement, wording::Wording};
use crate::{
    claim::Subject,
    features::{
        maths::{ln_count, log_odds, logistic},
        signals,
    },
    model::Judge,
    text::{
        vector::Entry,
        vocabulary::{IdMap, TermId},
    },
};

/// How many are kept, as the figures in any of them may be overtaken.
const KEPT: usize = 20;
/// The judge is not asked about a sentence whose own words give it less chance.
const LEAST_RECOUNTS: f32 = 0.03;
/// The brief is better with no opening than with one of less chance, or of less worth in the end.
const LEAST_CHANCE: f32 = 0.2;
const LEAST_WORTH: f32 = 0.1;
/// It must be more current than this, which is what one later report leaves of a figure that only one report gave.
const LEAST_CURRENCY: f32 = 0.75;
/// One that tells of a siege or a fire as under way loses this share once that is over.
const ENDED: f32 = 0.7;
/// One whose toll has since risen keeps this share.
const EARLY: f32 = 0.75;
/// One loses this much of its log odds times the chance that it tells of a moment that will pass.
const PASSING: f32 = 1.2;
/// One with no word of the others loses this much of its log odds, once they agree by more than the second figure.
const APART: f32 = 2.5;
const UNSETTLED: f32 = 1.5;

signals! {
    /// About a sentence in its place.
    OfAccount, ACCOUNT_SIGNALS;
    recounts, event, strength, toll, key, essential, passing, colour, background, other, clutter, leans, reverses,
    on_story, doubt, merit, names_query, likeness, known_names, new_names, core_name, other_disaster, head_strays,
    past_year, past_distant, position, is_title, titled, articles, age, length, has_toll, has_quantity, market, namesake, minor,
}

pub(super) struct Account {
    chance: f32,
    vector: Vec<Entry>,
    /// The chance that it tells of a moment that will pass.
    passing: f32,
    /// None if it was filed as a report of the toll alone.
    pub fact: Option<FactId>,
    pub wording: Wording,
}

#[derive(Default)]
pub(super) struct Accounts {
    kept: Vec<Account>,
    /// The sum of the vectors of all accounts, each times its chance.
    consensus: IdMap<TermId, f32>,
}

impl Accounts {
    /// Keeps a statement if it is among the best. `totals` are the tolls that stand.
    pub fn offer(&mut self, statement: &Statement<'_>, fact: Option<FactId>, totals: Totals) {
        let claim = &statement.sentence.claim;
        if claim.gist().recounts < LEAST_RECOUNTS || claim.opens_on_a_market() {
            return;
        }
        let (chance, vector) = (
            chance(statement),
            statement.article.vector_of(statement.sentence),
        );
        for &(term, weight) in vector {
            *self.consensus.at(term) += chance * weight;
        }
        if chance < LEAST_CHANCE {
            return;
        }
        self.kept.push(Account {
            chance,
            vector: vector.to_vec(),
            passing: claim.gist().grades.passing,
            fact,
            wording: Wording::new(statement, Wording::merit_of(statement)),
        });
        if self.kept.len() > KEPT {
            let worths = self.worths(totals).into_iter().enumerate();
            let least = worths.min_by(|one, other| one.1.total_cmp(&other.1));
            self.kept.remove(least.map_or(0, |(place, _)| place));
        }
    }

    /// For each, its chance, less what it loses by its figures and by telling of something that the rest do not.
    fn worths(&self, totals: Totals) -> Vec<f32> {
        let agreement = |account: &Account| {
            let products =
                (account.vector.iter()).map(|&(term, weight)| weight * self.consensus.get(term));
            products.sum::<f32>() - account.chance
        };
        let agreements: Vec<_> = self.kept.iter().map(agreement).collect();
        let most = agreements.iter().copied().fold(0.0, f32::max);
        let worth = |(account, agreement): (&Account, f32)| {
            let apart = (most - agreement) / (most + UNSETTLED);
            let figures = match &account.wording {
                wording if wording.stands(totals) => 1.0,
                wording => EARLY * f32::from(wording.is_early(totals)),
            };
            logistic(log_odds(account.chance) - APART * apart - PASSING * account.passing)
                * figures
                * (1.0 - account.wording.other_count)
        };
        self.kept.iter().zip(agreements).map(worth).collect()
    }

    /// Those that could open the brief now, best first, each with its worth.
    pub fn ranked(&self, totals: Totals, facts: &Facts) -> Vec<(f32, &Account)> {
        let mut ranked: Vec<_> = self.worths(totals).into_iter().zip(&self.kept).collect();
        ranked.retain_mut(|(worth, Account { wording, .. })| {
            let currency = wording.currency(&facts.figures);
            let is_fit = currency > LEAST_CURRENCY
                && *worth * currency >= LEAST_WORTH
                && !facts.figures.give_a_lesser_quake(&wording.quantities);
            *worth *= currency * (1.0 - ENDED * wording.has_ended(&facts.phases));
            is_fit
        });
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked
    }
}

/// The chance that it tells what happened, whatever becomes of its figures.
fn chance(statement: &Statement<'_>) -> f32 {
    let Statement {
        article,
        sentence,
        verdict,
        ..
    } = *statement;
    let (gist, place) = (sentence.claim.gist(), &verdict.signals);
    let signals = OfAccount {
        recounts: log_odds(gist.recounts),
        event: log_odds(gist.is_about(&[Subject::Event])),
        strength: gist.is_about(&[Subject::Strength]),
        toll: gist.is_about(&[Subject::Toll]),
        key: log_odds(verdict.key),
        essential: place.essential,
        passing: gist.grades.passing,
        colour: place.colour,
        background: place.background,
        other: place.other,
        clutter: place.clutter,
        leans: gist.leans,
        reverses: gist.reverses(),
        on_story: log_odds(verdict.on_story),
        doubt: verdict.doubt,
        merit: statement.merit(),
        names_query: place.query_in_sentence,
        likeness: place.likeness,
        known_names: place.known_names,
        new_names: place.new_names,
        core_name: place.core_name,
        other_disaster: place.other_disaster,
        head_strays: place.head_strays,
        past_year: place.past_year,
        past_distant: place.past_distant,
        position: place.position,
        is_title: place.is_title,
        titled: place.titled,
        articles: place.articles,
        age: place.age,
        length: ln_count(article.vector_of(sentence).len() as u32 + 1),
        market: gist.is_about(&[Subject::Market]),
        namesake: place.namesake,
        minor: place.minor,
        has_toll: f32::from(statement.tolls.any()),
        has_quantity: f32::from(!sentence.claim.quantities().is_empty()),
    };
    let inputs: [f32; ACCOUNT_SIGNALS.len()] = signals.into();
    Judge::Opens.chance((article.index, sentence.position, [0; 3]), &inputs)
}
