//! Chooses the standing facts that get a line in the brief.

use std::sync::Arc;

use super::{
    Brief, Matter, Standing, Totals,
    fact::Fact,
    facts::Facts,
    wording::{LEAST_MERIT, Wording},
    worth::Moment,
};
use crate::{
    claim::{Casualty, Magnitude, Subject, Topic},
    features::maths::dot,
    text::vector::cosine,
};

/// How many of the weightiest facts are considered.
const CONSIDERED: usize = 4 * Brief::MOST_STANDING;
/// A fact of less worth is left out even when there is room.
const LEAST_WORTH: f32 = 0.17;
/// Each fact chosen takes this share of their worth from others on its subject, and this much times
/// the chance that they are the same fact.
const SAME_SUBJECT: f32 = 0.06;
const SAME_FACT: f32 = 1.3;
/// The first under a heading takes this share from the others there.
const SAME_HEADING: f32 = 0.15;
/// A fact that is not key loses this share.
const UNLESS_KEY: f32 = 0.3;
/// Facts whose words are no more alike than this do not crowd each other out.
const SLIGHT_LIKENESS: f32 = 0.15;
/// A line loses this share times the chance that it tells what happened, once the opening has.
const RETOLD: f32 = 0.5;
/// A wording loses its worth as it nears this chance of telling of a situation that has ended.
const ENDED: f32 = 0.6;
/// A rumour is worth at least this much while it is among the latest articles.
const RUMOUR: f32 = 0.8;
const LATEST_ARTICLES: usize = 5;
/// What it adds to a fact's weight that it is such a rumour, or has replaced another.
const REPLACING: f32 = 0.25;

/// A fact that may be given a line.
struct Line<'a> {
    fact: &'a Fact,
    wording: &'a Wording,
    topic: Topic,
    worth: f32,
}

/// Of the weightiest standing facts, those that have a fit wording.
fn lines<'a>(facts: &'a Facts, totals: Totals) -> Vec<Line<'a>> {
    let Some(moment) = Moment::of(facts, totals) else {
        return Vec::new();
    };
    let (figures, phases, facts) = (&facts.figures, &facts.phases, facts.all());
    let is_fresh_rumour =
        |fact: &Fact| fact.is_rumour() && fact.articles.0 + LATEST_ARTICLES > moment.article;
    let (mut newer, mut weighed) = ([0; Subject::ALL.len()], Vec::new());
    for fact in facts.iter().rev() {
        let later = &mut newer[fact.subject as usize];
        if fact.replaced.is_none() && (fact.support.is_in_full() || fact.is_rumour()) {
            let is_due = is_fresh_rumour(fact) || !fact.replaces.is_empty();
            weighed.push((fact.weight() + REPLACING * f32::from(is_due), fact, *later));
        }
        *later += 1;
    }
    if weighed.len() > CONSIDERED {
        weighed.select_nth_unstable_by(CONSIDERED, |one, other| {
            other.0.total_cmp(&one.0).then(one.1.id.cmp(&other.1.id))
        });
        weighed.truncate(CONSIDERED);
    }
    let has_dead = totals.get(Casualty::Dead).is_some_and(|dead| dead > 0);
    let line = |(_, fact, later): (f32, &'a Fact, u32)| {
        // A rumour's toll need not be the one that stands, until that passes it. Its merit has been halved.
        let allowed = |wording: &Wording| match fact.is_rumour() {
            true => {
                wording.merit >= LEAST_MERIT / 2.0
                    && (is_fresh_rumour(fact) || !wording.tolls.are_outgrown(totals))
            }
            false => wording.stands(totals),
        };
        let share = |wording: &Wording| match allowed(wording) {
            true => wording.currency(figures) * (1.0 - wording.has_ended(phases) / ENDED).max(0.0),
            false => 0.0,
        };
        let (wording, share) = fact.support.weighted_wording(share)?;
        let is_news = (1.0 - fact.gist.colour) * (1.0 - UNLESS_KEY * (1.0 - fact.key()));
        // Beside the toll, a line on the numbers is mostly a vaguer or an older count.
        let is_no_count = match has_dead && fact.subject == Subject::Toll {
            true => 1.0 - fact.gist.is_about(&[Subject::Toll]) * (1.0 - fact.gist.reverses()),
            false => 1.0,
        };
        let worth = moment.worth(fact, wording, later) * is_news * is_no_count * share;
        Some(Line {
            fact,
            wording,
            topic: fact.gist.topic(),
            worth: worth.max(RUMOUR * f32::from(is_fresh_rumour(fact))),
        })
    };
    weighed.into_iter().filter_map(line).collect()
}

/// Adds the worthiest facts to `rows`, each making those like it worth less. One of the rows may be the `opening`.
pub(super) fn choose(
    facts: &Facts,
    totals: Totals,
    opening: Option<(Matter, &Wording)>,
    rows: &mut Vec<Arc<Standing>>,
) {
    let mut left = lines(facts, totals);
    let order = |one: &Line<'_>, other: &Line<'_>| {
        (other.worth.total_cmp(&one.worth)).then(one.fact.id.cmp(&other.fact.id))
    };
    let has_the_size = |Wording { quantities, .. }: &Wording| {
        Magnitude::among(quantities).is_some() && !facts.figures.give_a_lesser_quake(quantities)
    };
    let lacks_the_size = opening.is_none_or(|(_, wording)| !has_the_size(wording));
    if let Some((opening, _)) = opening {
        left.retain(|line| Matter::Fact(line.fact.id) != opening);
        for line in &mut left {
            line.worth *= 1.0 - RETOLD * line.fact.gist.recounts;
        }
        if let Matter::Fact(id) = opening
            && let Some(fact) = facts.get(id)
        {
            crowd_out(&mut left, fact, Some(Topic::Event));
        }
    }
    // No brief of a quake is whole without its magnitude.
    let sizes = left
        .iter()
        .filter(|line| lacks_the_size && has_the_size(line.wording));
    if let Some(&Line { fact, wording, .. }) = sizes.min_by(|one, other| order(one, other))
        && rows.iter().all(|row| row.quote != wording.quote)
    {
        rows.push(Arc::new(fact.as_standing(Topic::Event, wording)));
        left.retain(|line| line.fact.id != fact.id);
        crowd_out(&mut left, fact, None);
    }
    while rows.len() < Brief::MOST_STANDING
        && let Some(best) = (0..left.len()).min_by(|&one, &other| order(&left[one], &left[other]))
        && left[best].worth >= LEAST_WORTH
    {
        let Line {
            fact,
            wording,
            topic,
            ..
        } = left.swap_remove(best);
        // Worth only falls, so a line that has too little is done with.
        left.retain(|line| line.worth >= LEAST_WORTH);
        let opens_a_heading = rows.iter().all(|row| row.topic != topic);
        if rows.iter().all(|row| row.quote != wording.quote) {
            rows.push(Arc::new(fact.as_standing(topic, wording)));
        }
        crowd_out(&mut left, fact, opens_a_heading.then_some(topic));
    }
}

/// Lowers the lines that are like a `fact` just chosen, and those under the heading that it has `opened`.
fn crowd_out(left: &mut [Line<'_>], fact: &Fact, opened: Option<Topic>) {
    for line in left {
        let other = line.fact;
        let same = fact.may_be(other);
        let same =
            same.max(cosine(&fact.sketches[0].vector, &other.sketches[0].vector) - SLIGHT_LIKENESS);
        let subject = 1.0 - SAME_SUBJECT * dot(&fact.gist.subjects, &other.gist.subjects).sqrt();
        let heading = 1.0 - SAME_HEADING * f32::from(opened == Some(line.topic));
        line.worth *= heading * subject * (1.0 - SAME_FACT * same).max(0.0);
    }
}
