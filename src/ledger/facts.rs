//! Files each report under the fact that it states, and marks the facts that it replaces.

use super::{
    FactId, Replaced, Report, Status, Totals,
    corrections::Unlinked,
    effect::{Effect, effect, is_aimed},
    fact::{Fact, Replacement},
    figures::Figures,
    likeness::{Comparison, Relation},
    phases::Phases,
    shortlist::Shortlist,
    sketch::Sketch,
    statement::Statement,
};
use crate::{
    claim::{Awaited, How, Magnitude},
    features::{Query, maths::dot},
};

/// Beyond this many facts, the third that matter least are forgotten.
const MOST_FACTS: usize = 900;
/// The least chance for stating a fact.
const SAME: f32 = 0.42;
/// An article seldom says a thing twice, so that needs more.
const SAME_IN_ONE_ARTICLE: f32 = 0.7;
/// A sentence replaces nothing if it is this likely to be a scene, a quote or an opinion.
const COLOUR: f32 = 0.3;
/// From this chance a sentence may be a denial. A rumour needs more, as denials speak of rumours too.
const DENIAL: f32 = 0.35;
const RUMOUR_AS_DENIAL: f32 = 0.7;
/// Two sentences less likely than this to share a topic are taken not to.
const OTHER_TOPIC: f32 = 0.2;
/// Less than this is no likeness worth remembering.
const ALIKE: f32 = 0.1;
/// How many of the facts that it has replaced a fact remembers.
const MOST_REPLACED: usize = 16;
/// How many reports that something has not happened yet are remembered.
const MOST_AWAITING: usize = 16;
const PLAINLY_ON_STORY: f32 = 0.7;
/// For this many seconds after a denial, a report of what it denied is taken for a late copy.
const ECHO: f64 = 6.0 * 3600.0;

#[derive(Default)]
pub(super) struct Facts {
    queries: Vec<Query>,
    /// In the order of their ids.
    facts: Vec<Fact>,
    made: u32,
    shortlist: Shortlist,
    unlinked: Unlinked,
    /// The latest facts that said that something has not happened yet.
    awaiting: Vec<(FactId, Awaited)>,
    pub figures: Figures,
    pub phases: Phases,
    /// The replacements since the ledger last took them.
    pub replacements: Vec<Replaced>,
}

impl Facts {
    pub fn new(queries: &[Query], unlinked: Unlinked) -> Self {
        Self {
            unlinked,
            queries: queries.to_vec(),
            ..Self::default()
        }
    }

    pub fn all(&self) -> &[Fact] {
        &self.facts
    }

    fn place(&self, id: FactId) -> Option<usize> {
        self.facts.binary_search_by_key(&id, |fact| fact.id).ok()
    }

    /// None if it has been forgotten.
    pub fn get(&self, id: FactId) -> Option<&Fact> {
        self.place(id).map(|place| &self.facts[place])
    }

    pub fn reprint(&mut self, report: &Report) {
        if let Some(place) = report.fact.and_then(|id| self.place(id)) {
            self.facts[place].reprint();
        }
    }

    /// Files a statement, and completes its `report`. Gives the tolls of any rumours that it puts down.
    pub fn file(&mut self, statement: &Statement<'_>, report: &mut Report) -> Vec<Totals> {
        let mut denied = Vec::new();
        if self.facts.len() >= MOST_FACTS {
            self.forget();
        }
        let sketch = Sketch::new(statement, &self.queries);
        let relations = self.relations(statement, &sketch);
        let alike = relations
            .iter()
            .filter(|(_, relation)| relation.same >= ALIKE);
        report.alike = alike
            .map(|(place, relation)| (self.facts[*place].id, relation.same))
            .collect();
        let place = self.stated(statement, &relations).unwrap_or_else(|| {
            self.made += 1;
            self.facts.push(Fact::new(
                FactId(self.made),
                statement,
                report.alike.clone(),
            ));
            self.facts.len() - 1
        });
        self.unlinked.note(statement, self.facts[place].id);
        report.is_stale = self.facts[place].replaced.is_some();
        if !report.is_stale {
            (self.figures).note(&sketch.quantities, statement.sentence.claim.gist().corrects);
            self.facts[place].add(statement, sketch);
            self.shortlist.note(place, &self.facts[place]);
            let standing = |(old, _): &(usize, Relation)| {
                statement.article.origin.language.is_read()
                    && *old < place
                    && self.facts[*old].replaced.is_none()
            };
            let mut earlier: Vec<_> = relations.into_iter().filter(standing).collect();
            earlier.sort_by(|one, other| other.1.replaces.total_cmp(&one.1.replaces));
            for (old, relation) in earlier {
                denied.extend(self.set_against(statement, place, old, relation));
            }
            self.end_waits(statement, place);
        }
        let fact = &self.facts[place];
        (report.fact, report.status) = (Some(fact.id), fact.status());
        (report.reports, report.sources) = (fact.reports, fact.support.sources);
        report.replaces.clone_from(&fact.replaces);
        denied
    }

    /// The facts that a statement most likely bears on, by their places.
    fn relations(&self, statement: &Statement<'_>, sketch: &Sketch) -> Vec<(usize, Relation)> {
        let (listed, best_cosine) = self.shortlist.of(statement, sketch);
        let comparison = Comparison {
            statement,
            sketch,
            best_cosine,
            facts: self.facts.len(),
        };
        let relation = |(place, cosine)| (place, comparison.with(&self.facts[place], cosine));
        listed.into_iter().map(relation).collect()
    }

    /// The place of the fact that a statement states, if it is not a new one.
    fn stated(&self, statement: &Statement<'_>, relations: &[(usize, Relation)]) -> Option<usize> {
        let recurs = statement.sentence.claim.recurs();
        // A finding is not the inquiry that led to it, nor a landfall its forecast.
        let milestone = statement.sentence.claim.milestone();
        // A headline may join two things that its article goes on to tell one by one.
        let topics = statement.sentence.claim.gist().topics();
        let is_next_point = |fact: &Fact, same: f32| {
            fact.articles.1 == statement.article.index
                && fact.support.is_in_full()
                && (dot(&fact.gist.topics(), &topics) < OTHER_TOPIC || same < SAME_IN_ONE_ARTICLE)
        };
        // The size of a quake is more than the word that there was one.
        let adds_the_size = |fact: &Fact| {
            Magnitude::among(statement.sentence.claim.quantities()).is_some()
                && (fact.sketches.iter()).all(|old| Magnitude::among(&old.quantities).is_none())
        };
        let ends_its_wait = |fact: &Fact| {
            (self.awaiting.iter())
                .any(|&(id, awaited)| id == fact.id && statement.sentence.claim.brings(awaited))
        };
        let states = |(place, relation): &&(usize, Relation)| {
            relation.same >= SAME.max(relation.replaces)
                && !(relation.requantifies || relation.flips || is_aimed(*relation))
                && (milestone.is_none() || milestone == self.facts[*place].milestone)
                && !is_next_point(&self.facts[*place], relation.same)
                && !adds_the_size(&self.facts[*place])
                && !ends_its_wait(&self.facts[*place])
                && !(recurs && self.facts[*place].replaced.is_some())
        };
        let stated = relations.iter().filter(states);
        Some(
            stated
                .max_by(|one, other| one.1.same.total_cmp(&other.1.same))?
                .0,
        )
    }

    /// Lets the fact at `new` replace or dispute the earlier one `at`, if it does. Gives the
    /// toll of a rumour that it denies.
    fn set_against(
        &mut self,
        statement: &Statement<'_>,
        new: usize,
        at: usize,
        relation: Relation,
    ) -> Option<Totals> {
        let gist = statement.sentence.claim.gist();
        let is_rumour = self.facts[new].status() == Status::Unconfirmed;
        // A title says too little to be trusted with more than one link, and that a plain one.
        let is_spent = statement.article.is_mere_title(statement.sentence)
            && (!self.facts[new].replaces.is_empty() || gist.reverses() < 0.6);
        let (fact, old) = (self.facts[new].id, &mut self.facts[at]);
        old.threatened += relation.replaces;
        // A second denial, or a second word that something is over, only repeats the first.
        let denial = if old.is_rumour() {
            RUMOUR_AS_DENIAL
        } else {
            DENIAL
        };
        let repeats =
            gist.denies.min(old.gist.denies) > denial || gist.ends.min(old.gist.ends) > 0.5;
        if repeats || gist.colour > COLOUR || is_spent || self.unlinked.parts(old.id, fact) {
            return None;
        }
        let how = match effect(gist, old, relation)? {
            // A rumour may cast doubt on what was reported, and no more.
            Effect::Replaces(how) if !is_rumour || old.status() == Status::Unconfirmed => how,
            effect => {
                old.is_disputed |=
                    matches!(effect, Effect::Disputes | Effect::Replaces(How::Denied));
                return None;
            }
        };
        self.replace(statement, new, at, how)
    }

    /// Lets the fact at `new` replace those that said that what it reports had not happened, or notes that it is such a fact.
    fn end_waits(&mut self, statement: &Statement<'_>, new: usize) {
        let (claim, fact) = (&statement.sentence.claim, &self.facts[new]);
        let id = fact.id;
        if fact.reports == 1
            && let Some(awaited) = claim.awaits()
        {
            self.awaiting.truncate(MOST_AWAITING - 1);
            return self.awaiting.insert(0, (id, awaited));
        }
        let gist = claim.gist();
        // One that leans on the sentence before may tell of an earlier attack.
        if fact.is_rumour() || statement.verdict.on_story < PLAINLY_ON_STORY || gist.leans > 0.5 {
            return;
        }
        for (old, awaited) in self.awaiting.clone() {
            // Copies of a false report go on arriving for a while after its denial.
            let is_due = |at: &usize| {
                let old = &self.facts[*at];
                *at < new
                    && old.replaced.is_none()
                    && (old.replaces.is_empty() || statement.now.seconds_since(old.first) > ECHO)
            };
            if let Some(at) = self.place(old).filter(is_due)
                && claim.brings(awaited)
                && !self.unlinked.parts(old, id)
            {
                self.replace(statement, new, at, How::Updated);
            }
        }
    }

    /// Marks the fact at `old` as replaced by that at `new`. Gives the toll of a rumour that is denied.
    fn replace(
        &mut self,
        statement: &Statement<'_>,
        new: usize,
        old: usize,
        how: How,
    ) -> Option<Totals> {
        let (fact, old) = (self.facts[new].id, &mut self.facts[old]);
        old.replaced = Some(Replacement {
            how,
            fact,
            by: statement.quote(),
            time: statement.now,
        });
        self.replacements.extend(old.as_replaced(|_| true));
        let rumoured = old
            .support
            .wording(|wording| how == How::Denied && wording.tolls.any())
            .map(|wording| wording.tolls);
        let mut gone = std::mem::take(&mut old.replaces);
        gone.iter_mut().for_each(|earlier| earlier.1 = How::Updated);
        gone.push((old.id, how));
        let replaces = &mut self.facts[new].replaces;
        replaces.extend(gone);
        replaces.drain(..replaces.len().saturating_sub(MOST_REPLACED));
        rumoured
    }

    /// Keeps the newest facts, which have had no time to gather reports, and the weightiest.
    fn forget(&mut self) {
        let older = MOST_FACTS - MOST_FACTS / 6;
        let mut weights: Vec<_> = self.facts[..older].iter().map(Fact::weight).collect();
        let least = *weights
            .select_nth_unstable_by(MOST_FACTS / 3, f32::total_cmp)
            .1;
        let newest = self.facts[older].id;
        self.facts
            .retain(|fact| fact.id >= newest || fact.weight() > least);
        self.shortlist = Shortlist::default();
        for (place, fact) in self.facts.iter().enumerate() {
            self.shortlist.note(place, fact);
        }
    }
}
