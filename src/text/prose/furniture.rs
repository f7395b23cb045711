//! What stands around a story on its page: menus, notices, teasers, lists and captions.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::speech::SAYING;
use crate::text::lexicon;

/// A caption has named who is pictured within this many words.
const SUBJECT_WORDS: usize = 6;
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
    "latitude", "spoke on condition", "photos show", "original post", "news bulletin", "coming up in",
];
/// Leftovers of markup, a photograph's credit or key, and the tags of links and slides.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "&gt;", "&lt;", "\\n", "/ AP", "/AP", "/ AFP", "/AFP", ", right,", ", left,", ", center,", ", centre,", "(Video)",
    "(Updated)", " 1 of 2.",
];
/// What photographs' captions say, in their present tense. Headlines may say the same.
#[rustfmt::skip]
const CAPTIONS: &[&str] = &[
    "smoke rises", "gather at", "gather near", "gather around", "gather outside", "mourns", "reacts", "walk past",
    "walks past", "stand guard", "stands guard", "chant slogans", "shout slogans", "hold placards", "looks at the",
    "inspects", "women protest", "carry the body", "carry an injured", "speaks during", "a view of", "general view",
    "aerial view",
];
/// Who is in a photograph, and what they are seen to do. A report would use the past tense.
#[rustfmt::skip]
const PICTURED: &[&str] = &[
    "man", "woman", "boy", "girl", "child", "resident", "relative", "worker", "rescuer", "firefighter", "fighter",
    "soldier", "protester", "demonstrator", "officer", "policeman", "policemen", "volunteer", "survivor",
    "passenger", "villager", "mourner", "people", "men", "women", "children", "personnel",
];
#[rustfmt::skip]
const POSES: &[&str] = &[
    "aid", "battle", "carry", "carrie", "comfort", "cry", "crie", "weep", "gather", "hold", "inspect", "examine",
    "look", "pray", "sit", "stand", "walk", "wade", "wait", "watch", "attend", "shout", "chant", "survey", "grieve",
];
/// Words after which a lone digit is a figure, and not the number of the next item in a list.
const COUNTED: &[&str] = &[
    "category",
    "magnitude",
    "level",
    "phase",
    "number",
    "stage",
    "least",
    "kills",
    "reaches",
    "hit",
];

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
                && (is_figure(before)
                    || matches!(before, "killed" | "injured")
                    || !leads_to_a_figure(before))
        });
    let dated = words.windows(3).any(|run| {
        (run[0] == "may" || lexicon::month(&run[0]).is_some())
            && is_figure(&run[1])
            && run[2].len() == 4
            && is_figure(&run[2])
    });
    item || (dated && !words.iter().any(|word| SAYING.contains(&word.as_str())))
}

pub(super) fn is_furniture(text: &str, words: &[String], headline: bool) -> bool {
    static OPENERS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
        let phrases = FURNITURE.iter().chain(CAPTIONS);
        phrases
            .filter_map(|phrase| phrase.split(' ').next())
            .collect()
    });
    let openings: Vec<_> = (0..words.len())
        .filter(|&at| OPENERS.contains(words[at].as_str()))
        .collect();
    let has = |phrase: &&str| {
        openings.iter().any(|&at| {
            phrase.starts_with(words[at].as_str())
                && phrase
                    .split(' ')
                    .eq(words[at..].iter().take(phrase.split(' ').count()))
        })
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
        || (!headline && (CAPTIONS.iter().any(has) || is_posed(words)))
        || MARKS.iter().any(|mark| text.contains(mark))
        || opens_with_a_stamp(text)
        || (figures > 5 && figures * 4 > words.len())
        || figures * 3 > words.len() * 2
        || no_grammar
        || is_item_or_caption(text, words)
}

/// Whether it is an entry of a timeline or a live page: "March 16 - ", "8:34am: " or what is left of that.
fn opens_with_a_stamp(text: &str) -> bool {
    let mut words = text.split(' ');
    let [first, second, third] = std::array::from_fn(|_| words.next().unwrap_or_default());
    let month = first.trim_end_matches('.').to_lowercase();
    let is_day =
        (month == "may" || lexicon::month(&month).is_some()) && second.parse::<u8>().is_ok();
    let is_clock = first.starts_with(|digit: char| digit.is_ascii_digit()) && first.ends_with("m:");
    let is_zone = first
        .strip_suffix([':', ','])
        .is_some_and(|zone| matches!(zone, "ET" | "CT" | "PT" | "GMT"));
    (is_day && third == "-") || is_clock || is_zone
}

fn leads_to_a_figure(word: &str) -> bool {
    !word.bytes().all(|byte| byte.is_ascii_lowercase())
        || word.ends_with("ed")
        || word.ends_with("ing")
        || lexicon::is_stop_word(word)
        || COUNTED.contains(&word)
}

/// Whether it opens with uncounted people doing something in the present tense, on nobody's word.
fn is_posed(words: &[String]) -> bool {
    let is_among =
        |list: &[&str], word: &str| list.contains(&word.strip_suffix('s').unwrap_or(word));
    let subject = words
        .iter()
        .take(SUBJECT_WORDS + 1)
        .take_while(|word| !lexicon::is_number(word));
    let mut pairs = subject.clone().zip(subject.skip(1));
    pairs.any(|(who, does)| is_among(PICTURED, who) && is_among(POSES, does))
        && !words.iter().any(|word| SAYING.contains(&word.as_str()))
}
