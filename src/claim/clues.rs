//! What the classifiers see of a sentence. A change here calls for training them again.

use crate::text::{
    Class::{self, *},
    Note, Tagged, words,
};

/// A word's first letters stand for its stem.
const STEM: usize = 5;
/// How many tokens after "not" or "no" it still bears on.
const NEGATION_REACH: usize = 4;
/// No sentence worth reading has more tokens, and a longer text is seen only this far.
const MOST_TOKENS: usize = 90;
/// Words that are each too rare to learn from teach one another as a class.
const TELLING: [(Class, &str); 21] = [
    (PlainlyUntrue, "untrue"),
    (PlainlyOver, "over"),
    (Gainsaying, "not"),
    (Ending, "ending"),
    (Ongoing, "ongoing"),
    (Prospect, "prospect"),
    (Denying, "denial"),
    (Verdict, "verdict"),
    (CasualtyWord, "casualty"),
    (OfCasualties, "harm"),
    (Found, "found"),
    (Anyone, "people"),
    (Numeral, "number"),
    (Temporal, "time"),
    (Span, "span"),
    (Narrating, "did"),
    (Auxiliary, "auxiliary"),
    (Progressive, "doing"),
    (Reporting, "report"),
    (Doubting, "doubt"),
    (Lowering, "lower"),
];

/// The token at `at`, with figures and years made alike.
pub(super) fn form(words: &Tagged, at: usize) -> &str {
    match |class| words.is(at, class) {
        is if is(End) => "¶",
        is if is(Year) => "1999",
        is if is(Digits) => "0",
        _ if words.word(at).starts_with(words::is_quote) => "\"",
        _ => words.word(at),
    }
}

/// The same, but any number is like any other, and so is any name.
pub(super) fn class_of(words: &Tagged, at: usize, names_show: bool) -> &str {
    match |class| words.is(at, class) {
        is if is(Weekday) => "monday",
        is if is(Month) => "april",
        is if is(Spelled) && words.value(at) > 1 => "0",
        is if names_show && at > 0 && is(Capital) && !is(Stop) => "N",
        _ => stem(form(words, at)),
    }
}

pub(super) fn stem(word: &str) -> &str {
    &word[..word.floor_char_boundary(STEM + 1)]
}

/// Whether a capital marks a name, as it does not in a headline where most words have one.
pub(super) fn names_show(words: &Tagged) -> bool {
    let content = || words.words().filter(|&at| !words.is(at, Stop));
    5 * content().filter(|&at| words.is(at, Small)).count() > content().count()
}

/// How a token is written, which shows where texts were run together.
fn shape(words: &Tagged, at: usize) -> &str {
    match |class| words.is(at, class) {
        is if !is(Word) => form(words, at),
        is if is(Digits) => "0",
        is if is(Shouted) && !is(Letter) => "AA",
        _ if is_fused(words.written(at..at + 1)) => "aA",
        is if is(Capital) && is(Stop) => "The",
        is if is(Capital) => "Aa",
        is if is(Stop) => "of",
        is if is(PastTense) => "ed",
        _ => "a",
    }
}

/// Such as "namedThe", and unlike "McKay" and "iPad".
fn is_fused(word: &str) -> bool {
    let tail = word.as_bytes().get(2..).unwrap_or_default();
    tail.array_windows()
        .any(|[one, next]| one.is_ascii_lowercase() && next.is_ascii_uppercase())
}

/// A rough size, as a word.
pub(super) fn band(size: usize, edges: &[usize]) -> &'static str {
    const BANDS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    BANDS[edges.partition_point(|&edge| edge <= size)]
}

/// Notes the clues to what a whole sentence says.
pub(super) fn of_sentence(words: &Tagged, is_title: bool, note: Note<'_>) {
    let (length, names_show) = (words.len().min(MOST_TOKENS), names_show(words));
    let kind = if is_title { "title" } else { "body" };
    let class = |at: usize| class_of(words, at, names_show);
    let last = words.len().wrapping_sub(1);
    note(&["all"]);
    note(&[
        "length",
        kind,
        band(words.len(), &[4, 6, 9, 13, 20, 30, 45, 60, 80]),
    ]);
    note(&["case", kind, if names_show { "plain" } else { "capitals" }]);
    note(&["ends", kind, shape(words, last)]);
    note(&["ends", class(last.wrapping_sub(1)), class(last)]);
    note(&["opens", shape(words, 0)]);
    note(&["opens", kind, class(0)]);
    note(&["starts", class(0), class(1)]);
    let (mut negated, mut quoted) = (0, 0);
    // Those of the token in hand and of the next ones.
    let (mut classes, mut shapes) = (["", class(0)], ["", shape(words, 0), shape(words, 1)]);
    for at in 0..length {
        classes = [classes[1], class(at + 1)];
        shapes = [shapes[1], shapes[2], shape(words, at + 2)];
        let word = form(words, at);
        note(&["w", word]);
        if word.len() > STEM {
            note(&["s", &word[..word.floor_char_boundary(STEM)]]);
        }
        if at + 1 < length {
            note(&["b", classes[0], classes[1]]);
            let joint = if words.is(at + 1, Joined) { "+" } else { "_" };
            // Plain words in a row say nothing of how the text was put together.
            if !shapes
                .iter()
                .all(|shape| matches!(*shape, "a" | "of" | "ed"))
            {
                note(&["c", shapes[0], joint, shapes[1], shapes[2]]);
            }
        }
        if is_fused(words.written(at..at + 1)) {
            note(&["fused"]);
        }
        if negated > at {
            note(&["n", classes[0]]);
        }
        if at < 5 && !is_title {
            note(&["e", classes[0]]);
        }
        if words.is(at, Negator) {
            negated = at + 1 + NEGATION_REACH;
        }
        quoted += usize::from(words.is(at, Quoted));
    }
    of_joins(words, length, kind, note);
    of_verbs(words, length, kind, note);
    for (class, name) in TELLING {
        if words.has(class) {
            note(&["has", name]);
        }
    }
    note(&["quoted", band(10 * quoted / length.max(1), &[1, 3, 6, 9])]);
}

/// Notes the form of the first verb, which tells a report from a caption or a label.
fn of_verbs(words: &Tagged, length: usize, kind: &str, note: Note<'_>) {
    let verb = |at: usize| match |class| words.is(at, class) {
        is if is(Auxiliary) => Some(words.word(at)),
        _ if at == 0 || words.follows(at, NotBeforeAVerb) => None,
        is if is(Narrating) => Some("did"),
        is if is(Depicting) && is(Small) => Some("stands"),
        _ => None,
    };
    let first = (0..length).find_map(|at| Some((at, verb(at)?)));
    let (at, first) = first.unwrap_or((0, "none"));
    note(&["verb", kind, first, band(length, &[13, 20, 30])]);
    note(&["verb at", kind, first, band(at, &[3, 6, 10])]);
    if words.opens_with(Indefinite) {
        note(&["a verb", kind, first]);
    }
    if words.has(CasualtyWord) {
        note(&["toll verb", kind, first]);
    }
    if words.has(NamedDay) {
        note(&["day verb", kind, first]);
    }
}

/// Notes the marks of a headline, a menu or a credit that has run into a sentence.
fn of_joins(words: &Tagged, length: usize, kind: &str, note: Note<'_>) {
    let (mut run, mut longest, mut shouted, mut repeats) = (0, 0, 0, 0);
    let mut said = Vec::with_capacity(length);
    for at in 0..length {
        run = if words.is(at, Capital) { run + 1 } else { 0 };
        longest = longest.max(run);
        shouted += usize::from(words.is(at, Shouted) && words.word(at).len() > 3);
        if words.is(at, Word) && !words.is(at, Stop) {
            repeats += usize::from(said.contains(&words.word(at)));
            said.push(words.word(at));
        }
    }
    let opening = (0..length).take_while(|&at| words.is(at, Capital)).count();
    note(&["capitals", kind, band(longest, &[3, 4, 5, 6, 8])]);
    note(&["opening", kind, band(opening, &[2, 3, 4, 6])]);
    note(&["shouted", band(shouted, &[1, 2, 4])]);
    note(&["repeats", band(repeats, &[1, 2, 3, 4, 6])]);
}
