//! Turns in a disaster that are news when they happen, even if their words were used to foretell them.

use std::fmt;

use crate::text::{Class, Tagged};

/// A milestone's verb stands within this many words of its noun.
const REACH: usize = 4;

/// The noun of each milestone, and the verbs that report it.
const WORDINGS: [(Milestone, Class, Class); 6] = [
    (Milestone::Landfall, Class::Landfall, Class::Made),
    (Milestone::Claim, Class::Responsibility, Class::Claimed),
    (Milestone::Emergency, Class::Emergency, Class::Declared),
    (Milestone::AllClear, Class::Tsunami, Class::Lifted),
    (Milestone::Finding, Class::Inquiry, Class::Concluded),
    (Milestone::Category(0), Class::Category, Class::Strengthened),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Landfall,
    Claim,
    Emergency,
    AllClear,
    Finding,
    /// A storm's, from 1 to 5.
    Category(u32),
}

impl Milestone {
    /// The milestone that a sentence reports as fact, if any. A forecast in a later clause does not undo it.
    pub(super) fn of(words: &Tagged) -> Option<Self> {
        let ends = words
            .places()
            .filter(|&at| words.is(at, Class::EndsAClause));
        ends.chain([words.len()])
            .take_while(|&end| !words.any(0..end, Class::NotAReport))
            .find_map(|end| Self::before(words, end))
    }

    fn before(words: &Tagged, end: usize) -> Option<Self> {
        let places: Vec<_> = words.words().take_while(|&at| at < end).collect();
        let has = |run: &[usize], class| run.iter().any(|&at| words.is(at, class));
        let &(milestone, noun, _) = WORDINGS.iter().find(|&&(_, noun, verb)| {
            let mut runs = places.windows(places.len().clamp(1, REACH + 1));
            has(&places, verb) && runs.any(|run| has(run, noun) && has(run, verb))
        })?;
        let Self::Category(_) = milestone else {
            return Some(milestone);
        };
        // "Major hurricane" has a value of its own.
        let named = places.iter().rposition(|&at| words.is(at, noun))?;
        let next = places
            .get(named + 1)
            .filter(|&&next| words.is(next, Class::Numeral));
        let category = words.value(*next.unwrap_or(&places[named]));
        (1..=5)
            .contains(&category)
            .then_some(Self::Category(category))
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Landfall => f.write_str("the landfall"),
            Self::Claim => f.write_str("a claim of responsibility"),
            Self::Emergency => f.write_str("a declared emergency"),
            Self::AllClear => f.write_str("the end of a tsunami warning"),
            Self::Finding => f.write_str("an investigation's finding"),
            Self::Category(category) => write!(f, "the storm at category {category}"),
        }
    }
}
