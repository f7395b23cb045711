//! Storms and fires that have names, by which one is told from another of its kind.

use rustc_hash::FxHashMap;

use crate::{
    features::Query,
    text::vocabulary::{TermId, Token, Traits},
};

const MOST_NAMES: usize = 500;

/// Whether it is the "Imara" of "Hurricane Imara": a name, and no kind of disaster.
pub(super) fn is_proper_name(token: &Token) -> bool {
    token.is_name() && !token.is(Traits::DISASTER)
}

#[derive(Default)]
pub(super) struct Namesakes {
    /// Each name, and whether a query has it.
    names: FxHashMap<TermId, bool>,
    /// The event is one that has a name.
    is_named: bool,
}

impl Namesakes {
    /// Learns the names in "Hurricane Imara" and "the Tamsin Fire".
    pub fn note(&mut self, words: &[Token], queries: &[Query]) {
        let is_small = |token: &&Token| !token.is(Traits::CAPITAL) && !token.is(Traits::STOP);
        // In some headlines every word has a capital.
        if !Traits::of_any(words).has(Traits::DISASTER)
            || words.iter().filter(is_small).count() < words.len() / 4
        {
            return;
        }
        let is_kind = |token: &Token| token.is(Traits::DISASTER) && token.is(Traits::CAPITAL);
        for (at, name) in words.iter().enumerate().skip(1) {
            let (before, after) = (&words[at - 1], &words[at + 1..]);
            let rest = match after {
                _ if is_kind(before) => after,
                [kind, rest @ ..] if before.is(Traits::STOP) && is_kind(kind) => rest,
                _ => continue,
            };
            // A longer run of capitals names a body, such as a fire department.
            if is_proper_name(name)
                && !rest.first().is_some_and(is_proper_name)
                && self.names.len() < MOST_NAMES
            {
                let is_own = queries.iter().any(|query| query.contains(&name.term));
                self.names.insert(name.term, is_own);
                self.is_named |= is_own;
            }
        }
    }

    /// Whether these words name another such event, and not this one.
    pub fn is_of_another<'a>(&self, words: impl Iterator<Item = &'a Token>) -> bool {
        let mut named = (words.filter(|token| self.is_named && token.is(Traits::CAPITAL)))
            .filter_map(|token| self.names.get(&token.term))
            .peekable();
        named.peek().is_some() && named.all(|is_own| !is_own)
    }
}
