//! What a reader would object to in a sentence shown on its own.
//!
//! Length, punctuation, capitals and markup are checked by rule. The rest is the [`Gist`]'s to judge.

mod fragment;
mod run_on;

use std::{borrow::Cow, ops::RangeInclusive};

use super::Gist;
use crate::text::{Class::*, Language, Tagged, words};

const SENTENCE_WORDS: RangeInclusive<usize> = 6..=60;
const HEADLINE_WORDS: RangeInclusive<usize> = 4..=30;
/// "The bridge reopened." is enough when the reader is owed it.
const FEWEST_OWED: usize = 3;
const MARKUP: [char; 14] = [
    '|', '»', '›', '©', '•', '<', '>', '{', '[', '@', '#', '*', '_', '\u{fffd}',
];
/// From these chances a sentence is taken for clutter, and to lean on the one before.
const CLUTTER: f32 = 0.33;
/// A gloss reads a little like texts run together.
const CLUTTER_IN_A_GLOSS: f32 = 0.6;
const LEANS: f32 = 0.4;
/// From this chance of being a key fact, a sentence may be as short as one that is owed.
const TERSE: f32 = 0.3;

/// Why a sentence is not fit to be an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Fragment,
    RunOn,
    Clutter,
    Leans,
    Chat,
    Label,
}

impl Objection {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Fragment => "It is not a whole sentence.",
            Self::RunOn => "It runs several sentences or headings together.",
            Self::Clutter => "It looks like a menu, a caption or a notice.",
            Self::Leans => "It makes no sense without the sentence before it.",
            Self::Chat => "It is a question or a personal remark, not a report.",
            Self::Label => "It is a headline, and the article says it in full.",
        }
    }
}

/// How much is asked of a sentence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standard {
    Usual,
    /// The reader is owed its news, so it may be terse, or go on to ask a question.
    Owed,
}

/// What is wrong with a sentence as an update, if anything. A title needs no full stop.
pub(super) fn objection<'a>(
    words: &Tagged,
    is_title: bool,
    standard: Standard,
    gist: impl Fn() -> Option<&'a Gist>,
) -> Option<Objection> {
    let is_english = words.language == Language::ENGLISH;
    let text = &*match is_english {
        true => Cow::from(&*words.text),
        false => words
            .text
            .replace(words::is_any_quote, "\"")
            .replace(['¿', '¡'], "")
            .into(),
    };
    let headline = is_title || (is_shouted(text) && !text.ends_with('.'));
    let allowed = if headline {
        HEADLINE_WORDS
    } else {
        SENTENCE_WORDS
    };
    let length = words::spans(text).count();
    let (fewest, asks) = match standard {
        Standard::Usual => (*allowed.start(), text.contains('?')),
        Standard::Owed => (
            FEWEST_OWED,
            text.contains('?') && !states_before_asking(text),
        ),
    };
    // Scripts written without spaces have few runs of letters, however much they say.
    if (length < fewest && !text.contains(words::is_unspaced))
        || fragment::is_cut(words, text, headline)
    {
        Some(Objection::Fragment)
    } else if length > *allowed.end()
        || (!headline && !is_shouted(text) && run_on::runs_on(words, text))
    {
        Some(Objection::RunOn)
    } else if asks
        || text.ends_with('!')
        || (words.has(Personal) && gist().is_none_or(|gist| gist.key < 0.5))
    {
        Some(Objection::Chat)
    } else if text.contains(MARKUP) || (!headline && words.has(Caption)) {
        Some(Objection::Clutter)
    } else if text.contains('?') {
        // The classifier takes any question for clutter.
        None
    } else if is_english && !text.is_ascii() && !words.has(Stop) {
        // An English article may quote another language, of which the classifier knows nothing.
        None
    } else if gist()?.clutter
        >= match is_english {
            true => CLUTTER,
            false => CLUTTER_IN_A_GLOSS,
        }
    {
        Some(Objection::Clutter)
    } else {
        (gist()?.leans >= LEANS && !words.opens_with(Indefinite)).then_some(Objection::Leans)
    }
}

/// Whether a whole sentence's worth of words leads up to a colon or a dash, before any question mark.
fn states_before_asking(text: &str) -> bool {
    text.split_once([':', '–', '—']).is_some_and(|(lead, _)| {
        !lead.contains('?') && words::spans(lead).count() >= *SENTENCE_WORDS.start()
    })
}

/// Whether a sentence has a verb and a key fact, and so needs few words.
pub(super) fn may_be_terse(words: &Tagged, gist: &Gist) -> bool {
    (words.has(Auxiliary) || words.has(Narrating)) && gist.key >= TERSE && gist.leans < LEANS / 2.0
}

/// Whether the classifier objects to a sentence that it finds no likelier to be clutter than not.
pub(super) fn is_borderline(gist: &Gist) -> bool {
    (CLUTTER..0.5).contains(&gist.clutter)
}

/// Whether `text` is all in capitals, as the headlines within a bulletin are.
pub(super) fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}
