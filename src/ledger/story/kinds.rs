//! Which of a story's words name one kind of disaster, as "blaze" and "fire" do.

use crate::{
    claim::{Claim, Term},
    text::{
        Language,
        vocabulary::{TermId, Token, Traits, Vocabulary},
    },
};

/// The words for a disaster that have come up, each with its kind. The word lists bound their number.
#[derive(Default)]
pub(super) struct Kinds(Vec<(TermId, Term)>);

impl Kinds {
    pub fn of_queries(typed: &[String]) -> Self {
        // The queries are the first words of any vocabulary, so this one numbers them as the stream's does.
        let (mut kinds, mut vocabulary) = (Self::default(), Vocabulary::default());
        for query in typed {
            kinds.note(
                &vocabulary.query(query),
                &Claim::new(&**query, Language::ENGLISH, None),
            );
        }
        kinds
    }

    pub fn note(&mut self, words: &[Token], claim: &Claim) {
        let named = words.iter().filter(|token| token.is(Traits::DISASTER));
        if named.clone().all(|token| self.of(token.term).is_some()) {
            return;
        }
        // A gloss need not have a word for each.
        let kinds: Vec<_> = claim.disasters().collect();
        if kinds.len() == named.clone().count() {
            for (token, kind) in named.zip(kinds) {
                if self.of(token.term).is_none() {
                    self.0.push((token.term, kind));
                }
            }
        }
    }

    fn of(&self, term: TermId) -> Option<Term> {
        let found = self.0.iter().find(|(known, _)| *known == term);
        found.map(|&(_, kind)| kind)
    }

    /// The token's own term, and the others for its kind of disaster.
    pub fn synonyms(&self, token: &Token) -> impl Iterator<Item = TermId> {
        let own = token.term;
        let kind = token.is(Traits::DISASTER).then(|| self.of(own)).flatten();
        let others = kind.into_iter().flat_map(move |kind| {
            (self.0.iter()).filter(move |other| other.1 == kind && other.0 != own)
        });
        std::iter::once(own).chain(others.map(|&(term, _)| term))
    }
}
