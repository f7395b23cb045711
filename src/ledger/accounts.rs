//! The sentences that could open the brief, by telling a newcomer what happened.

use super::{FactId, Totals, facts::Facts, statement::Statement, wording::Wording};
use crate::{
    claim::{Magnitude, Subject},
    features::{
        maths::{ln_count, log_odds},
        signals,
    },
    model::Judge,
};

/// How many are kept, as the figures in any of them may be overtaken.
const KEPT: usize = 12;
/// The judge is not asked about a sentence whose own words give it less chance.
const LEAST_RECOUNTS: f32 = 0.03;
/// The brief is better with no opening than with one of less chance.
const LEAST_CHANCE: f32 = 0.2;
/// It must be more current than this, which is what one later report leaves of a figure that only one report gave.
const LEAST_CURRENCY: f32 = 0.75;
/// One that tells of a siege or a fire as under way loses this share once that is over.
const ENDED: f32 = 0.7;

signals! {
    /// About a sentence in its place.
    OfAccount, ACCOUNT_SIGNALS;
    recounts, event, strength, toll, key, essential, passing, colour, background, other, clutter, leans, reverses,
    on_story, doubt, merit, names_query, likeness, known_names, new_names, core_name, other_disaster, head_strays,
    past_year, past_distant, position, is_title, titled, articles, age, length, has_toll, has_quantity, market, namesake, minor,
}

pub(super) struct Account {
    chance: f32,
    /// None if it was filed as a report of the toll alone.
    pub fact: Option<FactId>,
    pub wording: Wording,
}

#[derive(Default)]
pub(super) struct Accounts(Vec<Account>);

impl Accounts {
    /// Keeps a statement if it is among the best. `totals` are the tolls that stand.
    pub fn offer(&mut self, statement: &Statement<'_>, fact: Option<FactId>, totals: Totals) {
        let claim = &statement.sentence.claim;
        if claim.gist().recounts < LEAST_RECOUNTS || claim.opens_on_a_market() {
            return;
        }
        let chance = chance(statement);
        if chance < LEAST_CHANCE {
            return;
        }
        let wording = Wording::new(statement, Wording::merit_of(statement));
        self.0.push(Account {
            chance,
            fact,
            wording,
        });
        if self.0.len() > KEPT {
            let worth = |account: &Account| account.worth(totals);
            self.0
                .sort_by(|one, other| worth(other).total_cmp(&worth(one)));
            self.0.pop();
        }
    }

    /// Those that could open the brief now, best first.
    pub fn ranked(&self, totals: Totals, facts: &Facts) -> impl Iterator<Item = &Account> {
        let worth = |account: &Account| {
            let currency = account.wording.currency(&facts.figures);
            account.worth(totals) * currency * f32::from(currency > LEAST_CURRENCY)
        };
        let mut ranked: Vec<_> = (self.0.iter().map(|account| (worth(account), account)))
            .filter(|(worth, _)| *worth >= LEAST_CHANCE)
            .collect();
        let magnitude = |account: &Account| Magnitude::among(&account.wording.quantities);
        let all: Vec<_> = (ranked.iter().filter_map(|(_, account)| magnitude(account))).collect();
        let is_lesser = |own: Magnitude| {
            all.iter()
                .any(|&other| own < other && own.is_apart_from(other))
        };
        ranked.retain(|(_, account)| !magnitude(account).is_some_and(is_lesser));
        for (worth, account) in &mut ranked {
            *worth *= 1.0 - ENDED * account.wording.has_ended(&facts.phases);
        }
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.into_iter().map(|(_, account)| account)
    }
}

impl Account {
    /// Its chance, unless it counts casualties by a figure that is not the toll.
    fn worth(&self, totals: Totals) -> f32 {
        self.chance * f32::from(self.wording.stands(totals)) * (1.0 - self.wording.other_count)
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
