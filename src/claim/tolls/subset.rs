//! Some out of a larger number, of whom only the few are casualties: "two of 40 passengers killed".

use super::context::Context;
use crate::{claim::numbers::Number, text::Class::*};

/// The most tokens in "three out of the firm's".
const LONGEST_SHARE: usize = 5;

impl Context<'_> {
    /// Where "three of the" starts, if such words lead to `number`.
    fn share_of(&self, number: &Number) -> Option<usize> {
        let (words, start) = (self.words, number.tokens.start);
        let determines =
            |at: usize| words.is(at, Whose) || words.is(at, BeforeACount) || words.is_an_owner(at);
        let of = (start.saturating_sub(LONGEST_SHARE)..start).rfind(|&at| !determines(at))?;
        (of.saturating_sub(2)..of).find(|&at| words.is(of, Of) && words.is(at, SomeOf))
    }

    /// The 24 of "three of the 24 crew were hurt", unlike that of "three of the 24 injured are children".
    pub(super) fn is_only_at_risk(&self, number: &Number) -> bool {
        let words = self.words;
        let (Some(share), Some((_, named))) = (self.share_of(number), self.group(number)) else {
            return false;
        };
        let has_a_noun = named > number.tokens.end;
        let verb = self.skip_aside(named, has_a_noun);
        let told = (verb..).find(|&at| !words.is(at, Linking)).unwrap_or(verb);
        // A headline drops its "were", so the casualty word is the verb if no other follows.
        let is_the_verb = || {
            let mut rest = (told + 1..words.len()).take_while(|&at| !words.is(at, PartsAClause));
            has_a_noun
                && (share == 0 || words.follows(share, Saying) || words.follows(share, Colon))
                && words.is(share, Numeral)
                && !rest.any(|at| words.is(at, Auxiliary) || words.is(at, Narrating))
        };
        (words.is(told, CasualtyWord) && (words.is(verb, AfterAPlace) || is_the_verb()))
            || (words.is(named - 1, Spared) && has_a_noun)
            || self.dies_later(named)
    }

    fn number_after(&self, number: &Number) -> Option<&Number> {
        (self.numbers.iter()).find(|other| other.tokens.start > number.tokens.start)
    }

    /// The number at risk of which `part` counts some.
    pub(super) fn at_risk_with(&self, part: &Number) -> Option<&Number> {
        let next = self.number_after(part)?;
        let is_its_share = self
            .share_of(next)
            .is_some_and(|at| part.tokens.contains(&at));
        (is_its_share && self.is_only_at_risk(next)).then_some(next)
    }

    /// The ten of "ten were shot, two of whom died", who are neither all dead nor all injured.
    pub(super) fn holds_the_dead(&self, number: &Number) -> bool {
        let words = self.words;
        self.number_after(number).is_some_and(|next| {
            words.is(next.tokens.end, OfThemDead)
                && next.value < number.value
                && !words.any(0..next.tokens.start, Dead)
                && !words.any(0..next.tokens.start, Kills)
                && !words.any(0..next.tokens.start, TollWord)
        })
    }
}
