//! The one victim whom a headline names with no article or number.

use super::{context::Context, toll::Casualty};
use crate::text::Class::*;

/// The most words before the noun, as in "Elderly Belgian man".
const LONGEST_EPITHET: usize = 3;
/// The tokens in ", 72,".
pub(super) const AGE_ASIDE: usize = 3;

impl Context<'_> {
    /// What befell the person at `at`, in "Firefighter dies in blaze" or "Body of missing hiker found".
    pub fn bare_victim(&self, at: usize) -> Option<Casualty> {
        let words = self.words;
        if !words.is(at, Person) {
            return None;
        }
        let is_epithet = |at: &usize| {
            words.is(*at, Word)
                && ![Stop, Numeral, ImpliesACount, Another, Kills, Injures]
                    .into_iter()
                    .any(|class| words.is(*at, class))
        };
        let start = at - (0..at).rev().take_while(is_epithet).count();
        if at - start > LONGEST_EPITHET {
            return None;
        } else if start >= 2 && words.is(start - 2, BodyOf) {
            return (words.has(Recovered) && !words.has(Negator)).then_some(Casualty::Dead);
        }
        let fate = at + 1 + AGE_ASIDE * usize::from(words.is(at + 1, AgeAside));
        let last = (fate..fate + 3).find(|&at| words.is(at, CasualtyWord))?;
        let is_told = (start == 0 || words.follows(start, Colon))
            && words.is(fate, Befallen)
            && words.is(last + 1, AfterAFate);
        is_told.then(|| match () {
            () if words.is(last, Injured) => Casualty::Injured,
            () if words.is(last, Missing) => Casualty::Missing,
            () => Casualty::Dead,
        })
    }
}
