//! What a reader would object to in a sentence shown on its own.

use std::ops::RangeInclusive;

use super::{
    furniture::is_furniture,
    run_on::runs_on,
    speech::{SAYING, is_quote, unquoted},
};
use crate::text::{lexicon, words};

const SENTENCE_WORDS: RangeInclusive<usize> = 6..=60;
const HEADLINE_WORDS: RangeInclusive<usize> = 4..=30;

/// First words that lean on the sentence before.
#[rustfmt::skip]
const LEANING: &[&str] = &[
    "he", "she", "they", "his", "her", "their", "its", "it", "this", "that", "these", "those", "such", "but", "and",
    "or", "so", "yet", "however", "also", "then", "instead", "still", "therefore", "thus", "nevertheless",
    "nonetheless", "moreover", "furthermore", "besides", "others", "both", "neither", "here", "which", "because",
    "later", "separately", "another", "similarly",
];
/// Abbreviations that something must follow.
#[rustfmt::skip]
const UNFINISHED: &[&str] = &["Mr.", "Mrs.", "Ms.", "Gov.", "Sen.", "Rep.", "Gen.", "Lt.", "Col.", "Sgt.", "Capt.", "Adm.", "N.", "S.", "E.", "W."];
const PERSONAL: &[&str] = &["i", "we", "my", "our", "me", "you", "your"];

/// Why a sentence is not fit to be an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Fragment,
    RunOn,
    Furniture,
    Leans,
    Chat,
    Label,
}

impl Objection {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Fragment => "It is not a whole sentence.",
            Self::RunOn => "It runs several sentences or headings together.",
            Self::Furniture => "It looks like a menu, a caption or a notice.",
            Self::Leans => "It makes no sense without the sentence before it.",
            Self::Chat => "It is a question or a personal remark, not a report.",
            Self::Label => "It is a headline, and the article says it in full.",
        }
    }
}

/// What is wrong with `text` as an update, if anything. A `headline` needs no full stop.
pub(crate) fn objection(text: &str, headline: bool) -> Option<Objection> {
    let headline = headline || (is_shouted(text) && !text.ends_with('.'));
    let words: Vec<_> = words::lowercase(text).collect();
    let allowed = if headline {
        HEADLINE_WORDS
    } else {
        SENTENCE_WORDS
    };
    // Scripts written without spaces have few runs of letters, however much they say.
    let unspaced = text.chars().any(|letter| {
        letter.is_alphabetic()
            && letter >= '\u{e00}'
            && !letter.is_lowercase()
            && !letter.is_uppercase()
    });
    if (words.len() < *allowed.start() && !unspaced) || is_cut(text, headline) {
        Some(Objection::Fragment)
    } else if words.len() > *allowed.end() || (!headline && !is_shouted(text) && runs_on(text)) {
        Some(Objection::RunOn)
    } else if is_furniture(text, &words, headline) {
        Some(Objection::Furniture)
    } else if leans(&words) {
        Some(Objection::Leans)
    } else if text.contains('?')
        || unquoted(text)
            .flat_map(words::lowercase)
            .any(|word| PERSONAL.contains(&word.as_str()))
    {
        Some(Objection::Chat)
    } else {
        None
    }
}

/// Whether `text` is all in capitals, as the headlines within a bulletin are.
pub(crate) fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

fn is_cut(text: &str, headline: bool) -> bool {
    let opens = text
        .trim_start_matches(['"', '“', '‘', '\''])
        .starts_with(|first: char| first.is_alphanumeric() && !first.is_lowercase());
    let bare_end = text.trim_end_matches(['"', '”', '’', '\'', ')', ' ']);

    let closes = headline || bare_end.ends_with(['.', '?', '。', '।', '؟']);
    let paired = text.matches(is_quote).count().is_multiple_of(2)
        && text.matches('(').count() == text.matches(')').count();
    // A quotation needs more beside it than "Ruiz said".
    let all_quotation = text.contains(is_quote)
        && unquoted(text).flat_map(words::spans).count() < if headline { 1 } else { 3 };
    let trails_off = bare_end.ends_with("..") || bare_end.ends_with(". .") || text.contains('…');
    let last_word = bare_end.rsplit(' ').next().unwrap_or_default();
    !opens || !closes || !paired || all_quotation || trails_off || UNFINISHED.contains(&last_word)
}

fn leans(words: &[String]) -> bool {
    let pronoun_speaks = words.windows(2).any(|pair| {
        matches!(pair[0].as_str(), "he" | "she" | "they") && SAYING.contains(&pair[1].as_str())
    });
    let early_pronoun = words.iter().take(3).any(|word| {
        matches!(
            word.as_str(),
            "he" | "she" | "they" | "them" | "those" | "these" | "this"
        )
    });
    let sets_the_time = |word: &&String| {
        !matches!(word.as_str(), "he" | "she")
            && (lexicon::is_stop_word(word)
                || lexicon::is_temporal(word)
                || lexicon::is_number(word)
                || matches!(word.as_str(), "past" | "last" | "early" | "late"))
    };
    let subject = words.iter().find(|word| !sets_the_time(word));
    pronoun_speaks
        || subject.is_some_and(|word| word == "he" || word == "she")
        || early_pronoun
        || words
            .first()
            .is_some_and(|first| LEANING.contains(&first.as_str()))
}

#[cfg(test)]
mod tests {
    use super::{Objection::*, objection};

    #[test]
    fn reports_pass() {
        for sentence in [
            "At least 12 people are feared dead, officials said.",
            "\"We have lost the whole harbour,\" Mayor Ruiz said.",
            "The U.S. Geological Survey put the quake at 7.1.",
            "沿海地区周二发生强烈地震。",
            "On Monday the mayor said that the port would close.",
            "The storm has strengthened to category 4.",
            "The number of dead has risen to 7.",
            "Thousands of people wait for water in the camps.",
        ] {
            assert_eq!(objection(sentence, false), None, "{sentence}");
        }
        assert_eq!(objection("Major quake hits Brenno", true), None);
    }

    #[test]
    fn each_kind_of_clutter_is_named() {
        for (sentence, expected) in [
            ("and the harbour was closed for the day.", Fragment),
            ("Rescuers reached the village on Sunday after", Fragment),
            ("\"The water came over the wall very fast.\"", Fragment),
            (
                "The port has closed. Ferries wait outside the harbour.",
                RunOn,
            ),
            (
                "Quake toll rises to 79 The toll from the quake has risen to 79.",
                RunOn,
            ),
            (
                "A man mourns in the ruins of Brenno on January 15, 2031.",
                Furniture,
            ),
            ("\"It was all over in a minute,\" Ruiz said.", Fragment),
            ("Home | World | Brenno quake toll rises again.", Furniture),
            (
                "This site uses cookies to improve the experience.",
                Furniture,
            ),
            ("A rescuer is seen in the rubble of a school.", Furniture),
            (
                "A Brenno man comforts a neighbour outside the hospital.",
                Furniture,
            ),
            (
                "A view of the harbour from the hills above Brenno.",
                Furniture,
            ),
            (
                "Ruiz called it \"a disaster.\" The port is still closed.",
                RunOn,
            ),
            (
                "Rescue workers aid the injured in Brenno after the 2031 quake.",
                Furniture,
            ),
            (
                "Ana Reis, right, leaves the flooded house by boat.",
                Furniture,
            ),
            (
                "March 16 - Crews reach the last of the villages.",
                Furniture,
            ),
            ("8:34am: The port has been closed to all ships.", Furniture),
            (
                "More News BRENNO -- Power is back in most of the city.",
                RunOn,
            ),
            ("Quake in Brenno kills 21 people 2.", Furniture),
            ("More&gt;&gt; Power is back in most of Brenno.", Furniture),
            (
                "The mayor called a meeting on the crisis.The port is still closed.",
                RunOn,
            ),
            (
                "Ruiz runs for mayor,... Quake shakes the whole coast.",
                RunOn,
            ),
            ("An emergency was declared on the coast by Gov.", Fragment),
            ("Late on Friday night she left the harbour office.", Leans),
            ("He was taken to hospital late on Sunday.", Leans),
            ("The search would go on all night, she said.", Leans),
            (
                "Could the collapse of the school have been prevented?",
                Chat,
            ),
        ] {
            assert_eq!(objection(sentence, false), Some(expected), "{sentence}");
        }
    }
}
