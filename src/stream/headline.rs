//! Titles as aggregators pass them on: with the outlet's name at the end, or spaces around every mark.

use crate::text::{Class, Language};

const MOST_OUTLET_WORDS: usize = 5;
const FEWEST_TITLE_WORDS: usize = 3;

/// A title without the outlet's name, and that name. `source` is the outlet, if the row names it.
///
/// After a dash may stand who said so, as in "Toll rises - UN". That is taken for the outlet only if
/// it is the source, or there is none and it has several words.
pub(super) fn without_outlet<'a>(
    title: &'a str,
    source: Option<&str>,
) -> Option<(&'a str, &'a str)> {
    let (at, mark) = [" | ", " - ", " – ", " — "]
        .into_iter()
        .filter_map(|mark| Some((title.rfind(mark)?, mark)))
        .max()?;
    let (rest, name) = (&title[..at], &title[at + mark.len()..]);
    let words = || name.split(' ');
    let is_named = |word: &str| !word.starts_with(char::is_lowercase) || word.len() <= 3;
    let is_name = name.starts_with(char::is_uppercase)
        && words().all(is_named)
        && words().count() <= MOST_OUTLET_WORDS;
    let is_outlet = source.is_some_and(|source| source.eq_ignore_ascii_case(name))
        || (is_name
            && rest.split(' ').count() >= FEWEST_TITLE_WORDS
            && (mark == " | " || (source.is_none() && words().count() > 1)));
    is_outlet.then_some((rest, name))
}

/// Whether a text is its title and its outlet over again.
pub(super) fn only_repeats(text: &str, title: &str, outlet: &str) -> bool {
    let rest = text.trim().strip_prefix(title);
    rest.is_some_and(|rest| {
        rest.trim_start_matches(|letter: char| !letter.is_alphanumeric()) == outlet
    })
}

/// Whether a title has a space before its commas or full stops, as no writer leaves.
pub(super) fn is_spaced(title: &str) -> bool {
    title.contains(" , ") || (title.contains(" . ") && !title.contains(". . "))
}

/// Closes up "1 , 200", "U . S ." and "80 - year - old".
pub(super) fn closed_up(title: &str) -> String {
    let (words, lexicon) = (
        title.split(' ').collect::<Vec<_>>(),
        Language::ENGLISH.lexicon(),
    );
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let is_figure = |at: usize| word(at).starts_with(|letter: char| letter.is_ascii_digit());
    let is_initial = |at: usize| word(at).len() == 1 && word(at).starts_with(char::is_alphabetic);
    // Whether the mark at `at` has no space on either side.
    let binds = |at: usize| match word(at) {
        _ if at == 0 => false,
        "," => {
            let digits = word(at + 1).bytes().take_while(u8::is_ascii_digit).count();
            is_figure(at - 1)
                && word(at - 1).len() <= 3
                && digits == 3
                && !lexicon.has(word(at.wrapping_sub(2)), Class::Month)
        }
        "." => {
            (is_figure(at - 1) && is_figure(at + 1))
                || (is_initial(at - 1) && is_initial(at + 1) && word(at + 2) == ".")
        }
        ":" => is_figure(at - 1) && is_figure(at + 1) && word(at + 1).len() == 2,
        "-" => {
            is_figure(at - 1) != is_figure(at + 1)
                || word(at + 1).starts_with(char::is_lowercase)
                || word(at.wrapping_sub(2)) == "-"
        }
        _ => false,
    };
    let mut closed = String::new();
    for (at, &own) in words.iter().enumerate() {
        let trails = matches!(own, "," | "." | ":" | ";" | "?" | "!" | "%" | ")");
        let follows = at == 0 || binds(at - 1) || matches!(word(at - 1), "(" | "$" | "£" | "€");
        closed.extend([
            if trails || follows || binds(at) {
                ""
            } else {
                " "
            },
            own,
        ]);
    }
    closed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaced_marks_close_up_and_a_date_keeps_its_comma() {
        for (spaced, closed) in [
            (
                "U . S . says 1 , 200 hurt in 6 . 8 quake",
                "U.S. says 1,200 hurt in 6.8 quake",
            ),
            (
                "80 - year - old saved , but 40 % of town lost",
                "80-year-old saved, but 40% of town lost",
            ),
            (
                "On May 5 , 200 fled - Vessby Courier",
                "On May 5, 200 fled - Vessby Courier",
            ),
        ] {
            assert_eq!(closed_up(spaced), closed);
        }
    }

    #[test]
    fn an_outlet_is_told_from_an_attribution() {
        for (title, source, outlet) in [
            (
                "Dam fails in storm | The Times of Orlan",
                Some("times.example"),
                Some("The Times of Orlan"),
            ),
            (
                "Dam fails in storm - Vessby Courier",
                None,
                Some("Vessby Courier"),
            ),
            ("Dam fails in storm - CNN", Some("CNN"), Some("CNN")),
            ("Dam fails in storm - UN", None, None),
            ("Dam fails in storm - Red Cross", Some("Wire"), None),
            ("Live | Dam Fails", None, None),
        ] {
            assert_eq!(
                without_outlet(title, source).map(|(_, outlet)| outlet),
                outlet,
                "{title}"
            );
        }
    }
}
