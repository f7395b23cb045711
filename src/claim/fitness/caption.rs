//! The captions of photographs. They tell in the present tense what is to be seen, on nobody's word.

use super::{phrases::Phrases, speech::SAYING, stamp::is_month};
use crate::text::lexicon;

/// A caption has named who is pictured, and what they do, within this many words.
const OPENING_WORDS: usize = 9;
#[rustfmt::skip]
static CAPTIONS: Phrases = Phrases::new(&[
    "smoke rises", "smoke pours", "smoke billows",
    "gather at", "gather near", "gather around", "gather outside", "mourns", "reacts", "walk past",
    "walks past", "walks away", "stand guard", "stands guard", "chant slogans", "shout slogans", "hold placards",
    "looks at the", "looks on", "inspects", "women protest", "carry the body", "carry an injured", "speaks during",
    "speaks to the media", "speaks to reporters", "poses for", "poses with", "a view of", "general view",
    "aerial view", "as shown on", "as seen from", "is rescued from", "is carried by", "is carried from",
]);
/// Who is in a photograph, alone and in numbers.
#[rustfmt::skip]
const PICTURED: &[&str] = &[
    "man", "woman", "boy", "girl", "child", "resident", "relative", "worker", "rescuer", "firefighter", "fighter",
    "soldier", "protester", "protestor", "demonstrator", "officer", "policeman", "volunteer", "survivor", "passenger",
    "villager", "mourner", "crew", "patient", "commuter", "student", "activist", "supporter", "local", "rebel",
];
#[rustfmt::skip]
const CROWDS: &[&str] = &["people", "men", "women", "children", "personnel", "policemen", "crew"];
/// What they are seen to do. A report would use the past tense.
#[rustfmt::skip]
const POSES: &[&str] = &[
    "aid", "battle", "carry", "carrie", "comfort", "cry", "crie", "weep", "gather", "hold", "inspect", "examine",
    "look", "pray", "sit", "stand", "walk", "wade", "wait", "watch", "attend", "shout", "chant", "survey", "grieve",
    "clear", "clean", "work", "search", "run", "show", "repair", "lower", "remove", "pull", "push", "dig", "ride",
    "evacuate", "march", "throw", "wave", "light", "wash", "collect", "queue", "spray", "patrol", "kneel", "flee",
];
/// What a picture calls itself in its first words.
const PICTURES: &[&str] = &["scene", "animation", "image", "map", "graphic", "footage"];

pub(super) fn is_caption(words: &[String]) -> bool {
    CAPTIONS.are_in(words) || ((is_posed(words) || names_itself(words)) && !is_reported(words))
}

fn is_reported(words: &[String]) -> bool {
    words.iter().any(|word| SAYING.contains(&word.as_str()))
}

/// Whether it carries a full date on nobody's word. A report may open with one, and a caption does not.
pub(super) fn is_dated(words: &[String]) -> bool {
    let is_day = |word: &str| {
        word.trim_end_matches(char::is_alphabetic)
            .parse::<u8>()
            .is_ok()
    };
    let is_date = |run: &[String]| {
        is_month(&run[0]) && is_day(&run[1]) && run[2].len() == 4 && run[2].parse::<u16>().is_ok()
    };
    let opens_a_report = |at: usize| at <= 3 && matches!(words[0].as_str(), "on" | "as");
    words
        .windows(3)
        .position(is_date)
        .is_some_and(|at| !opens_a_report(at))
        && !is_reported(words)
}

/// Whether it opens with uncounted people doing something in the present tense.
fn is_posed(words: &[String]) -> bool {
    let is_plural = |list: &[&str], word: &str| {
        word.strip_suffix('s')
            .is_some_and(|one| list.contains(&one))
    };
    let agree = |(who, does): (&String, &String)| {
        let is_crowd = CROWDS.contains(&who.as_str()) || is_plural(PICTURED, who);
        (is_crowd && POSES.contains(&does.as_str()))
            || (PICTURED.contains(&who.as_str()) && is_plural(POSES, does))
    };
    let opening = words
        .iter()
        .take(OPENING_WORDS)
        .take_while(|word| !lexicon::is_number(word));
    opening.clone().zip(opening.skip(1)).any(agree)
}

/// Whether it opens as "Animation of" and "The scene at" do, and has no verb of its own.
fn names_itself(words: &[String]) -> bool {
    let opens = words.windows(2).take(2).any(|pair| {
        PICTURES.contains(&pair[0].as_str())
            && matches!(pair[1].as_str(), "of" | "on" | "at" | "in")
    });
    let is_verb =
        |word: &String| matches!(word.as_str(), "is" | "was" | "has" | "shows" | "showed");
    opens && !words.iter().any(is_verb)
}
