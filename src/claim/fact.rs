//! The fact that a sentence states, apart from its source and the force of its wording.

use super::{
    cues::{Family, Phrase},
    figures::{self, Figure, FigureChange, Measure},
    numbers::Number,
    sourcing,
    term::Term,
    time::Past,
    tolls::{Mention, Toll},
};
use crate::text::{Class::*, Tagged};

#[derive(Default)]
pub(crate) struct Fact {
    /// What it is about, each term once, in order.
    pub terms: Vec<Term>,
    /// The terms that name a place, or tell a thing from its like.
    pub places: Vec<Term>,
    /// The terms that name anything else.
    pub names: Vec<Term>,
    /// The terms that name a kind of disaster.
    pub causes: Vec<Term>,
    /// Terms such as open or closed, each with the state that it is in.
    states: Vec<(Term, f32)>,
    /// Each toll, with the group that it counts.
    pub tolls: Vec<(Toll, Option<Term>)>,
    figures: Vec<Figure>,
    /// It is dated long before the story and gives no toll of the present, so it tells of another event.
    pub(super) is_history: bool,
}

impl Fact {
    pub(super) fn new(
        words: &Tagged,
        numbers: &[Number],
        cues: &[Phrase],
        tolls: &[Mention],
        past: Option<Past>,
    ) -> Self {
        let with_group = |found: &Mention| (found.toll, found.group.map(|at| Term::at(words, at)));
        let mut fact = Self {
            tolls: tolls.iter().map(with_group).collect(),
            figures: figures::find(words, numbers, tolls),
            is_history: tolls.is_empty() && past.is_some_and(|past| past != Past::Recent),
            ..Self::default()
        };
        let capitals = words.places().filter(|&at| words.is(at, Capital)).count();
        for at in sourcing::statement(words) {
            if let Some(term) =
                term(words, at, numbers, cues).filter(|term| !fact.terms.contains(term))
            {
                fact.add(term, words, at, 3 * capitals > 2 * words.len());
            }
        }
        fact
    }

    fn add(&mut self, term: Term, words: &Tagged, at: usize, in_title_case: bool) {
        self.terms.push(term);
        if let Some(gloss) = words.language.terms().get(words.word(at)) {
            self.causes.extend((gloss.kind == "cause").then_some(term));
            self.states
                .extend((gloss.kind == "state").then_some((term, gloss.weight)));
        } else if words.is(at, Distinguishing) {
            self.places.push(term);
        } else if words.is(at, Capital) && at > 0 {
            let lead = (0..at).rfind(|&at| !words.is(at, The) && !words.is(at, Distinguishing));
            if lead.is_some_and(|at| words.is(at, LeadsToAPlace)) {
                self.places.push(term);
            } else if !in_title_case {
                self.names.push(term);
            }
        }
    }

    /// Each of its figures that gives way, in `new`, to another of the same measure.
    pub fn changed_figures(&self, new: &Self) -> Vec<(Measure, FigureChange)> {
        figures::changes(&self.figures, &new.figures)
    }

    /// Whether something was closed and in `new` is open, or the like.
    pub fn is_turned_by(&self, new: &Self) -> bool {
        let turns = |(term, state): &(Term, f32)| {
            new.states
                .iter()
                .any(|(other, now)| other == term && now != state)
        };
        self.states.iter().any(turns)
    }
}

/// The term that the token at `at` adds to the fact, if any.
fn term(words: &Tagged, at: usize, numbers: &[Number], cues: &[Phrase]) -> Option<Term> {
    let word = words.word(at);
    if words.language.terms().get(word).is_some() {
        return Some(Term::at(words, at));
    }
    let cues = cues.iter().filter(|cue| cue.tokens.contains(&at));
    let is_empty = !words.is(at, Word)
        || word.contains(char::is_numeric)
        || word.len() == 1
        || words.is(at, Filler)
        || numbers.iter().any(|number| number.tokens.contains(&at))
        || cues.clone().any(|cue| cue.scale.is_none());
    // Words of one scale state one fact with more or less force.
    match cues
        .filter(|cue| cue.family == Family::Intensity)
        .find_map(|cue| cue.scale)
    {
        _ if is_empty => None,
        Some("rise" | "fall") => None,
        Some(scale) => Some(Term::named(&[scale])),
        None => Some(Term::at(words, at)),
    }
}
