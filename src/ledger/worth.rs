//! Whether a fact is worth a line of the brief now, by a judge that has learned from graded briefs.

use super::{Totals, fact::Fact, facts::Facts, wording::Wording};
use crate::{
    claim::{How, Subject},
    features::{
        maths::{ln_count, log_hours, log_odds, ratio, rough_ln},
        signals,
    },
    model::Judge,
    stream::Time,
};

signals! {
    /// About a fact, and what has happened since it was reported.
    OfFact, FACT_SIGNALS;
    key, essential, useful, minor, passing, unfit, colour, strays, clarity, official, leans, reverses, ends, recounts,
    merit, is_title, has_toll, other_count, toll_stands, has_numbers, has_quantity, overtaken, length, names_query, on_story,
    reports, reprints, sources, has_led, is_rumour, updates, concludes, threatened, alike, under_way, is_over, has_ended,
    ordinal, since_first, since_last, articles_since, share_since, later_on_subject, facts,
    event, strength, forecast, toll, victims, search, damage, hazard, cause, culprits, orders, services, aid, fallout, reaction, market,
}

/// The moment of a brief, which is that of the newest fact.
pub(super) struct Moment<'a> {
    pub article: usize,
    time: Time,
    facts: &'a Facts,
    tolls: Totals,
}

impl<'a> Moment<'a> {
    pub fn of(facts: &'a Facts, tolls: Totals) -> Option<Self> {
        facts.all().last().map(|newest| Self {
            article: newest.articles.0,
            time: newest.first,
            facts,
            tolls,
        })
    }

    /// The chance that an editor would keep `fact`, in this wording. `later` is how many newer facts have its subject.
    pub fn worth(&self, fact: &Fact, wording: &Wording, later: u32) -> f32 {
        use Subject::*;
        let (gist, sketch) = (&fact.gist, &fact.sketches[0]);
        let hours = |since: Time| log_hours(self.time.seconds_since(since).max(0.0)).min(6.0);
        let since = self.article.saturating_sub(fact.articles.1);
        let has_replaced =
            |holds: fn(&How) -> bool| fact.replaces.iter().any(|(_, how)| holds(how));
        let signals = OfFact {
            key: log_odds(fact.key()),
            essential: log_odds(gist.grades.essential),
            useful: gist.grades.useful,
            minor: gist.grades.minor,
            passing: gist.grades.passing,
            unfit: gist.grades.unfit,
            colour: gist.colour,
            strays: gist.other + gist.background,
            clarity: gist.clarity(),
            official: gist.official,
            leans: gist.leans,
            reverses: gist.reverses(),
            ends: gist.ends,
            recounts: gist.recounts,
            merit: wording.merit,
            is_title: f32::from(sketch.is_title),
            has_toll: f32::from(wording.tolls.any()),
            other_count: wording.other_count,
            toll_stands: f32::from(self.tolls.any()) * gist.is_about(&[Toll]),
            has_numbers: f32::from(!sketch.numbers.is_empty()),
            has_quantity: f32::from(!sketch.quantities.is_empty()),
            overtaken: self.facts.figures.overtaken(&wording.quantities),
            length: ln_count(sketch.vector.len() as u32 + 1),
            names_query: fact.names_query,
            on_story: log_odds(fact.on_story),
            reports: ln_count(fact.reports.min(50)),
            reprints: ln_count(fact.reprints.min(50) + 1),
            sources: ln_count(fact.support.sources.clamp(1, 20)),
            has_led: f32::from(fact.has_led),
            is_rumour: f32::from(fact.is_rumour()),
            updates: f32::from(has_replaced(|how| *how == How::Updated)),
            concludes: f32::from(has_replaced(|how| *how != How::Updated)),
            threatened: rough_ln(1.0 + fact.threatened),
            alike: fact.alike.iter().map(|other| other.1).fold(0.0, f32::max),
            under_way: wording.under_way.iter().sum(),
            is_over: gist.phase.ends(),
            has_ended: wording.has_ended(&self.facts.phases),
            ordinal: ln_count(fact.id.0.min(500)),
            since_first: hours(fact.first),
            since_last: hours(fact.last),
            articles_since: ln_count(since.min(500) as u32 + 1),
            share_since: ratio(since as f32, self.article as f32 + 3.0),
            later_on_subject: ln_count(later.min(50) + 1),
            facts: ln_count(self.facts.all().len() as u32),
            event: gist.is_about(&[Event]),
            strength: gist.is_about(&[Strength]),
            forecast: gist.is_about(&[Forecast, Warning]),
            toll: gist.is_about(&[Toll]),
            victims: gist.is_about(&[Victims]),
            search: gist.is_about(&[Search]),
            damage: gist.is_about(&[Damage, Displaced]),
            hazard: gist.is_about(&[Hazard]),
            cause: gist.is_about(&[Cause, Blame, Inquiry]),
            culprits: gist.is_about(&[Suspect, Claim, Arrest]),
            orders: gist.is_about(&[Evacuation, Emergency]),
            services: gist.is_about(&[Utilities, Transport, Closure]),
            aid: gist.is_about(&[Aid]),
            fallout: gist.is_about(&[Fallout]),
            reaction: gist.is_about(&[Reaction]),
            market: gist.is_about(&[Market, Other]),
        };
        let (inputs, (article, position)): ([f32; FACT_SIGNALS.len()], _) =
            (signals.into(), wording.quote.place());
        let detail = [fact.id.0, self.article as u32, 0];
        Judge::Keeps.chance((article, position, detail), &inputs)
    }
}
