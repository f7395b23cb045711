//! Articles that only look as if they were about the event.

use super::{Article, Query};
use crate::text::vocabulary::{TermId, Token, Traits};

/// A name must come up this often in the body to be what a news article is about.
const FEWEST_MENTIONS: usize = 3;

/// Whether the title leaves the query out, and names something that the body returns to more than
/// to the query: a bulletin on another storm, say. A headline is freer than a bulletin's label, so
/// its name must lead by more.
pub(super) fn is_elsewhere(article: &Article, queries: &[Query]) -> bool {
    let (title, body) = match article.candidates.first().filter(|_| article.origin.titled) {
        Some(title) => article.tokens.split_at(article.tokens_of(title).len()),
        None => (&article.origin.label[..], &article.tokens[..]),
    };
    // Any bulletin on a storm may be labelled "hurricane", so a label must have a whole query.
    let in_title = |term: &TermId| title.iter().any(|token| token.term == *term);
    let is_a_kind = |term: TermId| {
        body.iter()
            .any(|token| token.term == term && token.is(Traits::DISASTER))
    };
    let is_telling = |term| {
        article.origin.titled
            || (!in_title(&term) && !is_a_kind(term))
            || queries.iter().any(|query| query.iter().all(in_title))
    };
    let in_query = |term| queries.iter().any(|query| query.contains(&term)) && is_telling(term);
    if title.is_empty() || title.iter().any(|token| in_query(token.term)) {
        return false;
    }
    let telling: Vec<_> = (queries.iter().flatten().copied())
        .filter(|&term| is_telling(term))
        .collect();
    let of_query = body
        .iter()
        .filter(|token| telling.contains(&token.term))
        .count();
    let enough = if article.origin.titled {
        FEWEST_MENTIONS.max(2 * of_query + 1)
    } else {
        of_query
    };
    let is_name = |token: &&Token| token.is_name();
    let mentions = |name: &Token| {
        body.iter()
            .filter(|token| token.term == name.term)
            .filter(is_name)
            .count()
    };
    of_query > 0
        && title
            .iter()
            .filter(is_name)
            .any(|name| mentions(name) >= enough)
}
