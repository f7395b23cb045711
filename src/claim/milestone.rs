//! Turns in a disaster that are news when they happen, even if their words were used to foretell them.

use std::fmt;

use crate::text::words;

/// A milestone's verb stands within this many words of its noun.
const REACH: usize = 4;
/// Words that make it a forecast, a denial or a mere point in time.
#[rustfmt::skip]
const NOT_A_REPORT: &[&str] = &[
    "will", "would", "could", "may", "might", "should", "if", "expected", "forecast", "likely", "not", "no", "nobody",
    "denied", "denies", "before", "until", "when",
];

/// The nouns of each milestone, and the verbs that report it.
#[rustfmt::skip]
const WORDINGS: [(Milestone, &[&str], &[&str]); 6] = [
    (Milestone::Landfall, &["landfall"], &["made", "makes"]),
    (Milestone::Claim, &["responsibility"], &["claimed", "claims"]),
    (Milestone::Emergency, &["emergency"], &["declared", "declares"]),
    (Milestone::AllClear, &["tsunami"], &["lifted", "lifts", "cancelled", "canceled"]),
    (Milestone::Finding, &["investigators", "investigation", "inquiry"], &["established", "determined", "concluded"]),
    (Milestone::Category(0), &["category"], &["intensifies", "intensified", "strengthens", "strengthened", "upgraded", "becomes", "became", "now"]),
];
const CATEGORIES: [[&str; 2]; 5] = [
    ["1", "one"],
    ["2", "two"],
    ["3", "three"],
    ["4", "four"],
    ["5", "five"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Landfall,
    Claim,
    Emergency,
    AllClear,
    Finding,
    /// A storm's, from 1 to 5.
    Category(u8),
}

impl Milestone {
    /// Whether a sentence with this word is worth reading for a milestone.
    pub(crate) fn is_hinted_by(word: &str) -> bool {
        WORDINGS.iter().any(|(_, nouns, _)| nouns.contains(&word))
    }

    /// The milestone that `text` reports as fact, if any. A forecast in a later clause does not undo it.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let mut words = Vec::new();
        for clause in text.split([',', ';']) {
            words.extend(words::lowercase(clause));
            if has(&words, NOT_A_REPORT) {
                return None;
            }
            if let Some(milestone) = Self::among(&words) {
                return Some(milestone);
            }
        }
        None
    }

    fn among(words: &[String]) -> Option<Self> {
        let &(milestone, ..) = WORDINGS.iter().find(|(_, nouns, verbs)| {
            let mut runs = words.windows(words.len().clamp(1, REACH + 1));
            runs.any(|run| has(run, nouns) && has(run, verbs))
        })?;
        let Self::Category(_) = milestone else {
            return Some(milestone);
        };
        let last = words.iter().rposition(|word| word == "category")?;
        let number = words.get(last + 1)?.as_str();
        (1..).zip(CATEGORIES).find_map(|(category, names)| {
            names.contains(&number).then_some(Self::Category(category))
        })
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

fn has(words: &[String], listed: &[&str]) -> bool {
    words.iter().any(|word| listed.contains(&word.as_str()))
}

#[cfg(test)]
mod tests {
    use super::Milestone::{self, *};

    #[test]
    fn only_what_has_happened_is_a_milestone() {
        for (text, expected) in [
            ("Orla made landfall near Brenno at dawn.", Some(Landfall)),
            ("ORLA MAKES LANDFALL", Some(Landfall)),
            ("Ruiz declared a state of emergency.", Some(Emergency)),
            ("The tsunami warning has been lifted.", Some(AllClear)),
            (
                "ORLA NOW A CATEGORY 4 HURRICANE, EXPECTED TO TURN NORTH",
                Some(Category(4)),
            ),
            (
                "Orla strengthened to category three overnight.",
                Some(Category(3)),
            ),
            ("Orla could be upgraded to category 5.", None),
            (
                "The inquiry has concluded that a valve failed.",
                Some(Finding),
            ),
            ("Investigators have not determined the cause.", None),
            ("Orla will weaken once it makes landfall.", None),
            ("No group has claimed responsibility.", None),
            (
                "Emergency crews found a man who was later declared dead.",
                None,
            ),
        ] {
            assert_eq!(Milestone::of(text), expected, "{text}");
        }
    }
}
