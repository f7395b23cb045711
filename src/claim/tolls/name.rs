//! The words that name something, so that the ledger can ask whether the story knows it.

use std::ops::Range;

use crate::text::{Tagged, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Name {
    start: usize,
    end: usize,
}

impl Name {
    pub(super) fn of(tokens: &Tagged, run: Range<usize>) -> Option<Self> {
        let span = tokens.span(run)?;
        let ordinal = |offset: usize| words::spans(&tokens.text[..offset]).count();
        Some(Self {
            start: ordinal(span.start),
            end: ordinal(span.end),
        })
    }

    /// Its ordinals among the sentence's words.
    pub fn words(self) -> Range<usize> {
        self.start..self.end
    }
}
