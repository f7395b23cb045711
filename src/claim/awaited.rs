//! What the news says has not happened yet, and the later word that it has. The two share few words.

use super::Subject;
use crate::text::{Class, Tagged};

/// Each with the words that say "not yet", and those that report it.
const WORDINGS: [(Awaited, Class, Class); 3] = [
    (Awaited::Arrest, Class::NoArrest, Class::Arrested),
    (Awaited::Claim, Class::NoClaim, Class::ClaimMade),
    (Awaited::Cause, Class::NoCause, Class::CauseFound),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    Arrest,
    /// Of responsibility.
    Claim,
    /// The finding of one.
    Cause,
}

impl Awaited {
    /// What a report of it is about.
    pub(super) fn subjects(self) -> &'static [Subject] {
        match self {
            Self::Arrest | Self::Claim => &[Subject::Arrest, Subject::Claim, Subject::Suspect],
            Self::Cause => &[Subject::Cause, Subject::Inquiry, Subject::Blame],
        }
    }

    /// What a sentence says has not happened.
    pub(super) fn denied_by(words: &Tagged) -> Option<Self> {
        let found = WORDINGS.iter().find(|(_, not_yet, _)| words.has(*not_yet));
        found.map(|&(awaited, ..)| awaited)
    }

    /// Whether a sentence reports it as fact.
    pub(super) fn is_reported_by(self, words: &Tagged) -> bool {
        let &(_, not_yet, done) = &WORDINGS[self as usize];
        let first = words.places().find(|&at| words.is(at, done));
        let is_doubted = |at| words.is(at, Class::NotAReport) || words.is(at, Class::Gainsaying);
        first.is_some_and(|first| !(0..first).any(is_doubted)) && !words.has(not_yet)
    }
}
