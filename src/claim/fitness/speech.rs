//! Quotations, and the verbs that report them.

pub(super) const SAYING: &[&str] = &["said", "says", "added", "told", "wrote", "warned"];

pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// The stretches of `text` outside quotation marks.
pub(super) fn unquoted(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_quote).step_by(2)
}
