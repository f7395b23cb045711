//! The times and numbers that a page prints beside the entries of a list, a gallery or a live blog.

use crate::text::lexicon;

/// Words after which a lone digit is a figure, and not the number of the next item in a list.
#[rustfmt::skip]
const COUNTED: &[&str] = &[
    "category", "magnitude", "level", "phase", "number", "no", "stage", "terminal", "unit", "reactor", "channel",
    "zone", "line", "route", "highway", "may", "least", "nearly", "kills", "reaches", "reached", "hit", "killing",
    "injuring", "wounding", "injures", "wounds", "aged",
];

pub(super) fn is_stamped(text: &str) -> bool {
    let pieces: Vec<_> = text.split_whitespace().collect();
    opens_with_a_stamp(&pieces)
        || ends_with_a_stamp(&pieces)
        || pieces.windows(3).any(has_a_stamp_inside)
}

fn is_figure(piece: &str) -> bool {
    !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `piece` is `count` figures joined by `mark`.
fn is_joined(piece: &str, mark: char, count: usize) -> bool {
    piece.split(mark).all(is_figure) && piece.split(mark).count() == count
}

/// Beside a day's number, even the names and short forms that are also plain words are months.
pub(super) fn is_month(piece: &str) -> bool {
    let month = piece.trim_end_matches('.').to_lowercase();
    matches!(
        month.as_str(),
        "mar" | "apr" | "may" | "jun" | "jul" | "sep"
    ) || lexicon::month(&month).is_some()
}

/// "Tuesday" or "Tue".
pub(super) fn is_weekday(piece: &str) -> bool {
    let day = piece.trim_end_matches([',', '.']).to_lowercase();
    lexicon::weekday(&day).is_some()
        || matches!(
            day.as_str(),
            "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun"
        )
}

/// "January 14 - ", "Tue, Jan 14: ", "14 Jan Brenno", "9:05am: ", "1/14 Brenno" or what is left of a time's zone.
fn opens_with_a_stamp(pieces: &[&str]) -> bool {
    let [first, second, third, ..] = *pieces else {
        return false;
    };
    let opens = |piece: &str| !piece.starts_with(char::is_lowercase);
    let is_zone = |zone: &str| matches!(zone, "ET" | "CT" | "PT" | "GMT");
    (is_figure(second) && third == "-" && is_month(first))
        || (third.ends_with(':') && is_month(second) && is_weekday(first))
        || (is_figure(first) && third.starts_with(char::is_uppercase) && is_month(second))
        || (first.starts_with(|digit: char| digit.is_ascii_digit()) && first.ends_with("m:"))
        || ((is_joined(first, '/', 2) || is_joined(first, ':', 2)) && opens(second))
        || first.strip_suffix([':', ',']).is_some_and(is_zone)
}

/// A clock time or a lone digit that the word before does not lead up to.
fn ends_with_a_stamp(pieces: &[&str]) -> bool {
    let leads_up = |piece: &str| {
        let word = piece.trim_end_matches('.').to_lowercase();
        lexicon::is_stop_word(&word)
            || lexicon::is_temporal(&word)
            || COUNTED.contains(&word.as_str())
            || matches!(
                word.as_str(),
                "around" | "since" | "near" | "approximately" | "roughly" | "till" | "past" | "$"
            )
    };
    match *pieces {
        [.., before, clock, "a.m." | "p.m."] if is_joined(clock, ':', 2) => !leads_up(before),
        [ref rest @ .., before, last] => {
            let digit = last.trim_end_matches('.');
            // "Blast killed 3" counts the dead, but "7 killed 3" has counted them already.
            let counts = matches!(before, "killed" | "injured" | "wounded")
                && (rest.last() == Some(&"and")
                    || !rest
                        .iter()
                        .any(|piece| lexicon::is_number(&piece.to_lowercase())));
            digit.len() == 1 && is_figure(digit) && !counts && !leads_up(before)
        }
        _ => false,
    }
}

/// "3 hours ago Crews" or "28.08.2031 Crews", where a teaser's heading ends and its text begins.
fn has_a_stamp_inside(run: &[&str]) -> bool {
    run[2].starts_with(char::is_uppercase)
        && (matches!(run[..2], ["hour" | "hours" | "minutes", "ago"]) || is_joined(run[1], '.', 3))
}
