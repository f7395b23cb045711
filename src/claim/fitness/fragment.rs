//! Texts that lack the start or the end of their sentence.

use crate::text::{
    Class::*,
    Tagged,
    words::{self, is_quote},
};

/// `text` is the sentence with plain quotation marks.
pub(super) fn is_cut(words: &Tagged, text: &str, headline: bool) -> bool {
    let opens = text
        .trim_start_matches(['"', '“', '‘', '\''])
        .starts_with(|first: char| first.is_alphanumeric() && !first.is_lowercase());
    let bare_end = text.trim_end_matches(['"', '”', '’', '\'', ')', ' ']);
    let closes = headline || bare_end.ends_with(['.', '?', '。', '।', '؟']);
    let paired = text.matches(is_quote).count().is_multiple_of(2)
        && text.matches('(').count() == text.matches(')').count();
    // A quotation needs more beside it than "Ruiz said".
    let unquoted = words::unquoted(text).flat_map(words::spans);
    let all_quotation = text.contains(is_quote) && unquoted.count() < if headline { 1 } else { 3 };
    let trails_off = bare_end.ends_with("..") || bare_end.ends_with(". .") || text.contains('…');
    // Dots were taken for the end in "by Mayor T.K." and in "When the dam broke at 3 a.m."
    let at_initials = words.closes_with(EndsInInitials) && !words.closes_with(WholeInitials);
    let at_a_clock =
        words.opens_with(Subordinating) && words.closes_with(EndsAtAClock) && !text.contains(',');
    let unfinished = words.closes_with(Unfinished) || (!headline && (at_initials || at_a_clock));
    !opens || !closes || !paired || all_quotation || trails_off || unfinished
}
