//! Turns in a disaster that are news when they happen, even if their words were used to foretell them.

use crate::text::words;

/// A milestone's verb stands within this many words of its noun.
const REACH: usize = 4;
/// Words that make it a forecast, a denial or a mere point in time.
#[rustfmt::skip]
const NOT_A_REPORT: &[&str] = &[
    "will", "would", "could", "may", "might", "should", "if", "expected", "forecast", "likely", "not", "no", "nobody",
    "denied", "denies", "before", "until", "when",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Landfall,
    Claim,
    Emergency,
    AllClear,
}

impl Milestone {
    const ALL: [Self; 4] = [Self::Landfall, Self::Claim, Self::Emergency, Self::AllClear];

    /// Its noun, the verbs that report it, and its name.
    #[rustfmt::skip]
    fn wording(self) -> (&'static str, &'static [&'static str], &'static str) {
        match self {
            Self::Landfall => ("landfall", &["made", "makes"], "the landfall"),
            Self::Claim => ("responsibility", &["claimed", "claims"], "a claim of responsibility"),
            Self::Emergency => ("emergency", &["declared", "declares"], "a declared emergency"),
            Self::AllClear => ("tsunami", &["lifted", "lifts", "cancelled", "canceled"], "the end of a tsunami warning"),
        }
    }

    pub fn label(self) -> &'static str {
        self.wording().2
    }

    /// Whether a sentence with this word is worth reading for a milestone.
    pub(super) fn is_hinted_by(word: &str) -> bool {
        Self::ALL
            .iter()
            .any(|milestone| milestone.wording().0 == word)
    }

    /// The milestone that `text` reports as fact, if any.
    pub(super) fn of(text: &str) -> Option<Self> {
        let words: Vec<_> = words::lowercase(text).collect();
        let has = |run: &[String], listed: &[&str]| {
            run.iter().any(|word| listed.contains(&word.as_str()))
        };
        let is_reported = |milestone: &Self| {
            let (noun, verbs, _) = milestone.wording();
            let mut runs = words.windows(words.len().clamp(1, REACH + 1));
            runs.any(|run| has(run, &[noun]) && has(run, verbs))
        };
        Self::ALL
            .into_iter()
            .find(is_reported)
            .filter(|_| !has(&words, NOT_A_REPORT))
    }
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
