//! The words that differ between two matched texts, and the kind of change that they make.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::claim::{
    numbers::numbers,
    tokens::{Token, covered, tokens},
};

/// The greatest edit distance of a typo.
const TYPO_DISTANCE: usize = 2;

/// Tan and Lee's three kinds of change, with insertion and no change at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Unchanged,
    Typo,
    Rewrite,
    Deletion,
    Insertion,
}

impl Kind {
    pub const CHANGES: [Self; 4] = [Self::Rewrite, Self::Typo, Self::Deletion, Self::Insertion];

    pub fn key(self) -> &'static str {
        match self {
            Self::Unchanged => "unchanged",
            Self::Typo => "typo",
            Self::Rewrite => "rewrite",
            Self::Deletion => "deletion",
            Self::Insertion => "insertion",
        }
    }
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
        let (before, after) = (tokens(old), tokens(new));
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
            let (gone, come) = (
                before.get(gone).unwrap_or_default(),
                after.get(come).unwrap_or_default(),
            );
            if difference.kind == Kind::Typo && !is_slip(covered(old, gone), covered(new, come)) {
                difference.kind = Kind::Rewrite;
            }
            difference.removed.extend(span(gone));
            difference.added.extend(span(come));
        }
        difference
    }
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

fn span(run: &[Token]) -> Option<Range<usize>> {
    Some(run.first()?.span.start..run.last()?.span.end)
}

fn is_slip(old: &str, new: &str) -> bool {
    old.chars().count().abs_diff(new.chars().count()) <= TYPO_DISTANCE
        && strsim::levenshtein(old, new) <= TYPO_DISTANCE
}

/// "12" to "13", "two" to "ten" and "$5" to "€5" do; "1000" to "1,000" and "tow" to "two" do not.
fn changes_a_figure(old: &[Token], new: &[Token]) -> bool {
    let figures = |tokens: &[Token]| -> Vec<String> {
        let signs = |at: usize| {
            let mark = &tokens[at];
            let leads = tokens
                .get(at + 1)
                .is_some_and(|next| next.has_digit() && next.span.start == mark.span.end);
            let stands_free = at == 0 || tokens[at - 1].span.end < mark.span.start;
            mark.text == "%"
                || leads && stands_free && matches!(mark.text, "-" | "−" | "$" | "£" | "€")
        };
        (0..tokens.len())
            .filter(|&at| tokens[at].has_digit() || signs(at))
            .map(|at| tokens[at].word.replace(',', ""))
            .collect()
    };
    let values = |tokens: &[Token]| -> Vec<f64> {
        numbers(tokens).iter().map(|number| number.value).collect()
    };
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
