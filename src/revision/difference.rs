//! The words that differ between two matched texts, and the kind of change that they make.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::{
    claim::numbers,
    text::{Class, Language, Tagged},
};

/// The greatest edit distance of a typo.
const TYPO_DISTANCE: usize = 2;

crate::text::keyed! {
    /// Tan and Lee's three kinds of change, with insertion and no change at all.
    Kind {
        Unchanged = "unchanged",
        Typo = "typo",
        Rewrite = "rewrite",
        Deletion = "deletion",
        Insertion = "insertion",
    }
}

impl Kind {
    pub const CHANGES: [Self; 4] = [Self::Rewrite, Self::Typo, Self::Deletion, Self::Insertion];
}

/// How two texts differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Difference {
    pub kind: Kind,
    /// The bytes of the old text that are gone.
    pub removed: Vec<Range<usize>>,
    /// The bytes of the new text that are new.
    pub added: Vec<Range<usize>>,
}

impl Difference {
    /// A change with no words to single out.
    pub(super) fn whole(kind: Kind) -> Self {
        Self {
            kind,
            removed: Vec::new(),
            added: Vec::new(),
        }
    }

    pub fn between(old: &str, new: &str) -> Self {
        if old.split_whitespace().eq(new.split_whitespace()) {
            return Self::whole(Kind::Unchanged);
        } else if old.trim().is_empty() {
            return Self::whole(Kind::Insertion);
        } else if new.trim().is_empty() {
            return Self::whole(Kind::Deletion);
        }
        let [before, after] = [old, new].map(|text| Tagged::new(text, Language::default()));
        let mut difference = Self::whole(if changes_a_figure(&before, &after) {
            Kind::Rewrite
        } else {
            Kind::Typo
        });
        for operation in capture_diff_slices(Algorithm::Myers, &texts(&before), &texts(&after)) {
            let (tag, gone, come) = operation.as_tag_tuple();
            if tag == DiffTag::Equal {
                continue;
            }
            if difference.kind == Kind::Typo
                && !is_slip(before.written(gone.clone()), after.written(come.clone()))
            {
                difference.kind = Kind::Rewrite;
            }
            difference.removed.extend(before.span(gone));
            difference.added.extend(after.span(come));
        }
        difference
    }
}

fn texts(words: &Tagged) -> Vec<&str> {
    words.places().map(|at| words.written(at..at + 1)).collect()
}

fn is_slip(old: &str, new: &str) -> bool {
    old.chars().count().abs_diff(new.chars().count()) <= TYPO_DISTANCE
        && strsim::levenshtein(old, new) <= TYPO_DISTANCE
}

/// "12" to "13", "two" to "ten" and "$5" to "€5" do; "1000" to "1,000" and "tow" to "two" do not.
fn changes_a_figure(old: &Tagged, new: &Tagged) -> bool {
    let figures = |words: &Tagged| -> Vec<String> {
        let has_digit = |at| words.word(at).contains(char::is_numeric);
        let is_sign = |at| {
            let leads = has_digit(at + 1)
                && words.is(at + 1, Class::Joined)
                && !words.is(at, Class::Joined);
            words.word(at) == "%"
                || leads && (matches!(words.word(at), "-" | "−") || words.is(at, Class::Currency))
        };
        let places = words.places().filter(|&at| has_digit(at) || is_sign(at));
        places.map(|at| words.word(at).replace(',', "")).collect()
    };
    let values = |words| -> Vec<f64> { numbers(words).iter().map(|number| number.value).collect() };
    let (before, after) = (values(old), values(new));
    figures(old) != figures(new) || before.len() == after.len() && before != after
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_is_within_two_edits_in_every_span_and_never_a_figure() {
        for (old, new, kind) in [
            ("It  rose.", "It rose.", Kind::Unchanged),
            (
                "Teh tide rose quikly.",
                "The tide rose quickly.",
                Kind::Typo,
            ),
            ("It cost 1000 crowns.", "It cost 1,000 crowns.", Kind::Typo),
            ("We saw tow ships.", "We saw two ships.", Kind::Typo),
            (
                "Teh tide rose slowly.",
                "The tide rose quickly.",
                Kind::Rewrite,
            ),
            ("It killed 12.", "It killed 13.", Kind::Rewrite),
            ("It cost 2 million.", "It cost 2 billion.", Kind::Rewrite),
            ("We saw two ships.", "We saw ten ships.", Kind::Rewrite),
            ("It was 5 degrees.", "It was -5 degrees.", Kind::Rewrite),
        ] {
            assert_eq!(Difference::between(old, new).kind, kind, "{old}");
        }
    }
}
