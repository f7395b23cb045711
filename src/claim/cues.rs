//! Finds the phrases that make a sentence stronger or weaker.

use std::ops::Range;

use super::numbers::Number;
use crate::text::{Class, Tagged};

/// How many tokens after "not" a word of certainty is turned round.
const NEGATION_REACH: usize = 3;
/// The senses of "not confirmed", of "about" before a number, and of "police suspect".
const DENIED_CERTAINTY: Sense = (Family::Negation, None, -1.2);
const APPROXIMATE: Sense = (Family::Quantifier, None, -0.3);
const SUSPICION: Sense = (Family::Hedge, None, -1.0);

crate::text::keyed! {
    /// A way in which wording carries strength.
    Family {
        Hedge = "hedge",
        Modal = "modal",
        Attribution = "attribution",
        Quantifier = "quantifier",
        Intensity = "intensity",
        Causal = "causal",
        Negation = "negation",
        Evidence = "evidence",
        Impressive = "impressive",
    }
}

impl Family {
    /// Whether it bears on how sure a statement is, and not on how much it says.
    pub fn is_about_certainty(self) -> bool {
        matches!(self, Self::Hedge | Self::Modal | Self::Attribution)
    }

    pub(super) fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.key() == key)
    }
}

type Sense = (Family, Option<&'static str>, f32);

/// A phrase of a sentence, and what it does to it. One with two senses is found twice.
pub(crate) struct Phrase {
    pub family: Family,
    /// The scale on which `weight` is a level, if it only counts against its own kind.
    pub scale: Option<&'static str>,
    pub weight: f32,
    pub text: String,
    pub(super) tokens: Range<usize>,
}

impl Phrase {
    pub fn sense(&self) -> Sense {
        (self.family, self.scale, self.weight)
    }
}

/// The cues of a sentence, in order.
pub(super) fn find(words: &Tagged, numbers: &[Number]) -> Vec<Phrase> {
    let (mut found, mut at) = (Vec::<Phrase>::new(), 0);
    while at < words.len() {
        let (length, senses) = senses(words, numbers, at);
        let negator =
            (at.saturating_sub(NEGATION_REACH)..at).rfind(|&at| words.is(at, Class::Negator));
        for sense in senses {
            let asserts =
                matches!(sense, (Family::Hedge | Family::Evidence, None, weight) if weight > 0.0);
            let (start, (family, scale, weight)) = match negator.filter(|_| asserts) {
                Some(start) => {
                    found.retain(|earlier| earlier.tokens.end <= start);
                    (start, DENIED_CERTAINTY)
                }
                None => (at, sense),
            };
            let tokens = start..at + length;
            let text = words.written(tokens.clone()).to_owned();
            found.push(Phrase {
                family,
                scale,
                weight,
                text,
                tokens,
            });
        }
        at += length;
    }
    found
}

/// The length and the senses of what starts at `at`. A word's neighbours may decide them.
fn senses(words: &Tagged, numbers: &[Number], at: usize) -> (usize, Vec<Sense>) {
    let before_a_number = |class| {
        words.is(at, class)
            && numbers
                .iter()
                .any(|number| number.tokens.start == at + 1 && !number.vague)
    };
    if words.is(at, Class::Month) || before_a_number(Class::Claiming) {
        (1, Vec::new())
    } else if before_a_number(Class::Approximate) {
        (1, vec![APPROXIMATE])
    } else if words.follows(at, Class::Suspecting) {
        (1, vec![SUSPICION])
    } else {
        let (length, glosses) = words.language.cues().longest(|next| words.word(at + next));
        let senses = glosses
            .into_iter()
            .filter_map(|gloss| Some((Family::named(gloss.kind)?, gloss.scale, gloss.weight)));
        (length, senses.collect())
    }
}
