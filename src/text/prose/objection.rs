//! What a reader would object to in a sentence shown on its own.

use std::ops::RangeInclusive;

use crate::text::{lexicon, words};

const SENTENCE_WORDS: RangeInclusive<usize> = 6..=60;
const HEADLINE_WORDS: RangeInclusive<usize> = 4..=30;

/// Phrases of menus, notices, captions and teasers, as words in lower case.
#[rustfmt::skip]
const FURNITURE: &[&str] = &[
    "click", "cookies", "cookie", "subscribe", "newsletter", "sign up", "log in", "javascript", "browser",
    "privacy policy", "terms of use", "rights reserved", "copyright", "read more", "full story", "more on",
    "related stories", "related articles", "follow us", "share this", "comments", "advertisement", "http",
    "https", "www", "com", "html", "hrs ago", "mins ago", "posted", "last updated", "photo", "photograph",
    "getty", "pictured", "caption", "slideshow", "gallery", "file picture", "this picture", "this image",
    "is seen", "are seen", "reporting by", "editing by", "writing by", "contributed to this", "live blog",
    "live updates", "please", "enlarge", "continue reading", "main story", "press release", "media advisory",
    "latitude",
];
/// What photographs' captions say, in their present tense. Headlines may say the same.
#[rustfmt::skip]
const CAPTIONS: &[&str] = &[
    "smoke rises", "gather at", "gather near", "gather around", "gather outside", "mourns", "reacts", "walk past",
    "walks past", "stand guard", "stands guard", "chant slogans", "shout slogans", "hold placards", "looks at the",
    "inspects", "women protest", "carry the body", "carry an injured", "speaks during",
];
/// First words that lean on the sentence before.
#[rustfmt::skip]
const LEANING: &[&str] = &[
    "he", "she", "they", "his", "her", "their", "its", "it", "this", "that", "these", "those", "such", "but", "and",
    "or", "so", "yet", "however", "also", "then", "instead", "still", "therefore", "thus", "nevertheless",
    "nonetheless", "moreover", "furthermore", "besides", "others", "both", "neither", "here", "which", "because",
    "later", "separately", "another", "similarly",
];
const PERSONAL: &[&str] = &["i", "we", "my", "our", "me", "you", "your"];
const SAYING: &[&str] = &["said", "says", "added", "told", "wrote", "warned"];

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

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// The stretches of `text` outside quotation marks.
fn unquoted(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_quote).step_by(2)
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
    !opens || !closes || !paired || all_quotation || trails_off
}

/// Whether a full stop, or a join such as "NamedThe", shows that two texts were run together.
fn runs_on(text: &str) -> bool {
    let second_sentence = |outside: &str| {
        outside.match_indices(". ").any(|(at, _)| {
            let before = outside[..at].rsplit(' ').next().unwrap_or_default();
            before.len() > 3
                && before.chars().all(char::is_lowercase)
                && outside[at + 2..].starts_with(char::is_uppercase)
        })
    };
    let fused = |word: &str| {
        word.char_indices()
            .zip(word.chars().skip(1))
            .any(|((at, one), next)| at > 3 && one.is_lowercase() && next.is_uppercase())
    };
    let mut capitals = (0, 0);
    for word in words::spans(text)
        .map(|span| &text[span])
        .filter(|word| word.len() > 3)
    {
        capitals = (
            capitals.0 + usize::from(word.starts_with(char::is_uppercase)),
            capitals.1 + 1,
        );
    }
    let headings = capitals.1 >= 8 && capitals.0 * 10 > capitals.1 * 7;
    unquoted(text).any(|outside| second_sentence(outside) || restarts(outside))
        || words::spans(text).any(|span| fused(&text[span]))
        || headings
}

/// Whether a sentence or a dateline opens in the middle of `text`, as after a headline with no full stop.
fn restarts(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let opener = |word: &str| {
        matches!(
            word,
            "The"
                | "A"
                | "An"
                | "In"
                | "It"
                | "At"
                | "This"
                | "There"
                | "Police"
                | "Hundreds"
                | "Thousands"
        )
    };
    let dateline = |word: &str| {
        word.strip_suffix(':')
            .is_some_and(|town| town.len() > 3 && town.chars().all(char::is_uppercase))
    };
    let introduces = |word: &str| {
        word.ends_with([':', ',']) || lexicon::is_stop_word(word) || SAYING.contains(&word)
    };
    words.windows(3).any(|run| {
        let unannounced = opener(run[1])
            && !introduces(run[0])
            && (run[1] != "Police" || run[0].starts_with(char::is_lowercase));
        (unannounced && run[2].starts_with(char::is_alphanumeric))
            || dateline(run[1])
            || (run[0].ends_with(')') && matches!(run[1], "-" | "--" | "—"))
    })
}

/// Whether the words end as a numbered list's item does, or carry a caption's full date with no speaker.
fn is_item_or_caption(text: &str, words: &[String]) -> bool {
    let is_figure = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let item = text
        .trim_end_matches('.')
        .rsplit_once(' ')
        .is_some_and(|(rest, last)| {
            let before = rest.rsplit(' ').next().unwrap_or_default();
            last.len() == 1
                && is_figure(last)
                && (is_figure(before) || matches!(before, "dead" | "killed" | "injured"))
        });
    let dated = words.windows(3).any(|run| {
        (run[0] == "may" || lexicon::month(&run[0]).is_some())
            && is_figure(&run[1])
            && run[2].len() == 4
            && is_figure(&run[2])
    });
    item || (dated && !words.iter().any(|word| SAYING.contains(&word.as_str())))
}

fn is_furniture(text: &str, words: &[String], headline: bool) -> bool {
    let has = |phrase: &&str| {
        let starts_at = |at: usize| {
            phrase.starts_with(words[at].as_str())
                && phrase
                    .split(' ')
                    .eq(words[at..].iter().take(phrase.split(' ').count()))
        };
        (0..words.len()).any(starts_at)
    };
    let figures = words
        .iter()
        .filter(|word| word.starts_with(|first: char| first.is_ascii_digit()))
        .count();
    let no_grammar = text.is_ascii()
        && words.len() > 14
        && !words.iter().any(|word| lexicon::is_stop_word(word));
    text.contains([
        '|', '»', '›', '©', '•', '<', '>', '{', '[', '@', '#', '*', '_', '\u{fffd}',
    ]) || FURNITURE.iter().any(has)
        || (!headline && CAPTIONS.iter().any(has))
        || (figures > 5 && figures * 4 > words.len())
        || figures * 3 > words.len() * 2
        || no_grammar
        || is_item_or_caption(text, words)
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
    pronoun_speaks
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
