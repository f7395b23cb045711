//! The words that differ between two matched texts, and the kind of change that they make.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff};

use crate::{
    claim::numbers,
    text::{Class, Language, Tagged},
};

/// The greatest edit distance of a typo.
const TYPO_DISTANCE: usize = 2;
const LONG_WORD: usize = 6;
/// No typo spans more bytes.
const LONGEST_TYPO: usize = 200;
/// The most words of each text that are compared at once.
const WINDOW: usize = 400;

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

    /// Only a slip of the fingers is a typo.
    pub fn between(old: &str, new: &str) -> Self {
        Self::by(is_slip, old, new)
    }

    /// The words that differ, with no judgment of what is a typo.
    pub fn marked(old: &str, new: &str) -> Self {
        Self::by(|_, _| false, old, new)
    }

    /// Tan and Lee's rule, by which any small change is a typo.
    pub(super) fn as_in_the_paper(old: &str, new: &str) -> Self {
        Self::by(is_small, old, new)
    }

    fn by(is_typo: fn(&str, &str) -> bool, old: &str, new: &str) -> Self {
        if old.split_whitespace().eq(new.split_whitespace()) {
            return Self::whole(Kind::Unchanged);
        } else if old.trim().is_empty() {
            return Self::whole(Kind::Insertion);
        } else if new.trim().is_empty() {
            return Self::whole(Kind::Deletion);
        }
        let [before, after] = [old, new].map(|text| Tagged::as_written(text, Language::default()));
        let mut difference = Self::whole(if changes_a_figure(&before, &after) {
            Kind::Rewrite
        } else {
            Kind::Typo
        });
        for (gone, come) in changes(&texts(&before), &texts(&after)) {
            if difference.kind == Kind::Typo
                && !is_typo(before.written(gone.clone()), after.written(come.clone()))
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

/// The runs of words that are gone, each with those in its place. A long text is compared a window at a time.
fn changes(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let (mut i, mut j, mut changes) = (0, 0, Vec::new());
    while i < old.len() || j < new.len() {
        let (olds, news) = (i..old.len().min(i + WINDOW), j..new.len().min(j + WINDOW));
        let is_last = olds.end == old.len() && news.end == new.len();
        let steps = capture_diff(Algorithm::Myers, old, olds, new, news);
        // What follows the last long run in common may belong with the next window.
        let is_firm = |step: &DiffOp| step.tag() == DiffTag::Equal && step.old_range().len() > 3;
        let firm = steps.iter().rposition(is_firm).filter(|&at| {
            let (gone, come) = (steps[at].old_range().end - i, steps[at].new_range().end - j);
            !is_last && gone.max(come) > WINDOW / 8
        });
        for step in &steps[..firm.map_or(steps.len(), |at| at + 1)] {
            let (tag, gone, come) = step.as_tag_tuple();
            (i, j) = (i + gone.len(), j + come.len());
            changes.extend((tag != DiffTag::Equal).then_some((gone, come)));
        }
    }
    changes
}

/// Whether the letters are the same, or two neighbours are swapped, or inside a long word one is
/// added, dropped, or changed from vowel to vowel. Two words of the dictionary are never a slip.
fn is_slip(old: &str, new: &str) -> bool {
    let letters = |text: &str| -> Vec<char> {
        text.to_lowercase()
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect()
    };
    let (one, other) = (letters(old), letters(new));
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let end = (one[start..].iter().rev().zip(other[start..].iter().rev()))
        .take_while(|(a, b)| a == b)
        .count();
    let is_name = [old, new]
        .iter()
        .all(|word| word.starts_with(char::is_uppercase));
    let is_inside = start > 1 && one.len().max(other.len()) >= LONG_WORD && !is_name;
    let is_vowel = |letter: &char| "aeiou".contains(*letter);
    let are_words = one != other
        && [&one, &other]
            .iter()
            .all(|word| Language::default().is_confusable(&String::from_iter(*word)));
    is_small(old, new)
        && !are_words
        && match (
            &one[start..one.len() - end],
            &other[start..other.len() - end],
        ) {
            ([], []) => true,
            ([a, b], [c, d]) => a == d && b == c,
            ([a], [b]) => is_inside && end > 1 && is_vowel(a) && is_vowel(b),
            ([extra], []) | ([], [extra]) => {
                (is_inside && end > 0)
                    || (start > 0 && one[start - 1] == *extra && one.len().min(other.len()) > 3)
            }
            _ => false,
        }
}

fn is_small(old: &str, new: &str) -> bool {
    old.len().max(new.len()) <= LONGEST_TYPO && strsim::levenshtein(old, new) <= TYPO_DISTANCE
}

/// "12" to "13", "two" to "ten" and "$5" to "€5" do; "1000" to "1,000" and "wto" to "two" do not.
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
    fn a_typo_is_a_slip_in_every_span_and_never_another_word_or_figure() {
        for (old, new, kind) in [
            ("It  rose.", "It rose.", Kind::Unchanged),
            (
                "Teh tide rose quikly.",
                "The tide rose quickly.",
                Kind::Typo,
            ),
            ("It cost 1000 crowns.", "It cost 1,000 crowns.", Kind::Typo),
            ("We saw wto ships.", "We saw two ships.", Kind::Typo),
            ("The link is casual.", "The link is causal.", Kind::Rewrite),
            ("They were united.", "They were untied.", Kind::Rewrite),
            ("The trail ended.", "The trial ended.", Kind::Rewrite),
            (
                "Teh tide rose slowly.",
                "The tide rose quickly.",
                Kind::Rewrite,
            ),
            ("It is not safe.", "It is now safe.", Kind::Rewrite),
            ("It is legal.", "It is illegal.", Kind::Rewrite),
            ("Levels increased.", "Levels decreased.", Kind::Rewrite),
            ("It came from Iran.", "It came from Iraq.", Kind::Rewrite),
            (
                "It came from Austria.",
                "It came from Australia.",
                Kind::Rewrite,
            ),
            ("The bridges fell.", "The bridge fell.", Kind::Rewrite),
            (
                "It occured in seperate towns.",
                "It occurred in separate towns.",
                Kind::Typo,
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
