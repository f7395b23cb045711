//! Text that only looks as if it were about the event.

use jiff::{Timestamp, ToSpan, civil::Date, tz::Offset};

use crate::{
    features::Article,
    stream::Time,
    text::{
        lexicon,
        vocabulary::{TermId, Token},
        words,
    },
};

/// A name must come up this often in the body to be what a news article is about.
const FEWEST_MENTIONS: usize = 3;

/// Whether the title leaves the query out, and names something that the body returns to more than
/// to the query: a bulletin on another storm, say. A headline is freer than a bulletin's label, so
/// its name must lead by more.
pub(super) fn is_elsewhere(article: &Article, in_query: impl Fn(TermId) -> bool) -> bool {
    let (title, body) = match article.candidates.first().filter(|_| article.origin.titled) {
        Some(title) => article.tokens.split_at(article.tokens_of(title).len()),
        None => (&article.origin.label[..], &article.tokens[..]),
    };
    if title.is_empty() || title.iter().any(|token| in_query(token.term)) {
        return false;
    }
    let of_query = body.iter().filter(|token| in_query(token.term)).count();
    let enough = if article.origin.titled {
        FEWEST_MENTIONS.max(2 * of_query + 1)
    } else {
        of_query
    };
    let is_name = |token: &&Token| token.capital && !token.stop && !token.temporal;
    let mentions = |name: &Token| {
        body.iter()
            .filter(is_name)
            .filter(|token| token.term == name.term)
            .count()
    };
    of_query > 0
        && title
            .iter()
            .filter(is_name)
            .any(|name| mentions(name) >= enough)
}

/// Whether `text` dates what it tells to before the story, whose articles span `first` to `now`.
pub(super) fn looks_back(text: &str, first: Time, now: Time) -> bool {
    let (Some(first), Some(now)) = (date(first), date(now)) else {
        return false;
    };
    // A day to each side allows for time zones and for slow first reports.
    let (from, to) = (first.saturating_sub(1.day()), now.saturating_add(1.day()));
    let days = (to - from).get_days();
    let months = i32::from(to.year() - from.year()) * 12 + i32::from(to.month() - from.month());
    let mut previous = String::new();
    words::lowercase(text).any(|word| {
        let weekday = lexicon::weekday(&word).is_some_and(|day| {
            i32::from((day - from.weekday().to_monday_one_offset()).rem_euclid(7)) > days
        });
        let month = lexicon::month(&word)
            .is_some_and(|month| i32::from((month - from.month()).rem_euclid(12)) > months);
        let span = match word.as_str() {
            "week" => days < 5,
            "month" => months == 0,
            "year" => from.year() == to.year(),
            _ => false,
        };
        let year = word
            .parse()
            .is_ok_and(|year: i16| (1900..from.year()).contains(&year))
            && matches!(
                previous.as_str(),
                "in" | "since" | "between" | "from" | "the"
            );
        let distance = match previous.trim_end_matches('s') {
            "week" => 7,
            "month" => 28,
            "year" => 365,
            _ => 0,
        };
        let long_ago = word == "anniversary" && days < 365
            || matches!(word.as_str(), "ago" | "after" | "earlier") && days < distance;
        let after_last = std::mem::replace(&mut previous, word) == "last";
        weekday || month || year || long_ago || (after_last && span)
    })
}

fn date(time: Time) -> Option<Date> {
    Some(
        Offset::UTC
            .to_datetime(Timestamp::from_millisecond(time.millis()).ok()?)
            .date(),
    )
}

#[cfg(test)]
mod tests {
    use super::looks_back;

    #[test]
    fn a_date_before_the_story_is_noticed() {
        let (tuesday, wednesday) = (
            "2031-01-14T03:00:00Z".parse().unwrap(),
            "2031-01-15T09:00:00Z".parse().unwrap(),
        );
        for past in [
            "A blast killed 90 last month.",
            "In November a blast killed 90.",
            "Blasts killed 758 between 2026 and 2030.",
            "A blast on Saturday killed 90.",
            "It comes a month after a blast killed 90.",
            "A blast killed 90 two years ago.",
            "It fell on the anniversary of a blast that killed 90.",
        ] {
            assert!(looks_back(past, tuesday, wednesday), "{past}");
        }
        for present in [
            "Tuesday's blast killed 90.",
            "The toll stood at 90 a day after the blast.",
            "The blast of January 14 may have killed 90.",
        ] {
            assert!(!looks_back(present, tuesday, wednesday), "{present}");
        }
    }
}
