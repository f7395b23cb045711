//! Parts a sentence into the fact that it states, its figures, and the wording around them.

use std::{ops::Range, sync::LazyLock};

use rustc_hash::FxHashMap;

use super::figures::{Figure, figures};
use crate::claim::{
    numbers::{Number, numbers},
    tokens::{DAYS, Token, WordSet, is_month, tokens, word_at, word_before},
    tolls::{Toll, mentions},
};
use crate::revision::strength::{
    Family,
    lexicon::{self, Found},
    wording::Wording,
};

/// The most tokens that may name a source, as in "the home ministry said".
const LONGEST_SOURCE: usize = 6;

/// The most bytes in a dateline.
const LONGEST_DATELINE: usize = 60;

static WIRE_TAGS: WordSet = WordSet::new("UPDATE WRAPUP FLASH ALERT BRIEF CORRECTED REFILE RPT");

/// Says nothing of which fact is meant.
static EMPTY: WordSet = WordSet::new(
    "a an the this that these those there here it its they their them he his him she her we our i \
     you who which what when where while and or but if as so than then also of in on at to for \
     from by with into onto about over after before during since until between through across \
     around near against up down out off is are was were be been being am has have had having do \
     does did get got now still yet already just only more less other others another one people \
     person persons number total count far new latest early later last next remain remains \
     remained stand stands stood reach reaches reached put puts left leaves leaving jump jumps \
     jumped top tops surpasses passes revised breaking pm act both such own \
     morning afternoon evening night",
);

/// Tells one of several like things from the others.
static DISTINGUISHING: WordSet = WordSet::new(
    "north south east west northern southern eastern western northeast northwest southeast \
     southwest central upper lower inner outer first second third fourth",
);

static REPORTING: WordSet = WordSet::new(
    "say says said confirm confirms confirmed announce announces announced report reports reported \
     show shows showed suggest suggests prove proves indicate indicates found determined concluded \
     established believe believes think thinks fear fears suspect claim claims claimed allege \
     alleges deny denies denied warn warns warned told admitted demonstrates hints",
);

/// A word, or a class of words with one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Term(u64);

impl Term {
    /// FNV-1a, which is the same on every platform.
    fn of(text: &str) -> Self {
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }

    pub fn of_token(token: &Token) -> Self {
        CLASSES
            .get(&*token.word)
            .map_or_else(|| Self::of(&token.stem()), |class| class.term)
    }
}

#[derive(Clone, Copy)]
struct Class {
    term: Term,
    is_cause: bool,
    state: Option<usize>,
}

static CLASSES: LazyLock<FxHashMap<String, Class>> = LazyLock::new(|| {
    let mut classes = FxHashMap::default();
    for (head, listed) in lexicon::entries(include_str!("../../text/english/terms.txt")) {
        for (side, words) in listed.split(" | ").enumerate() {
            let class = Class {
                term: Term::of(head),
                is_cause: head.starts_with("cause"),
                state: head.starts_with("state").then_some(side),
            };
            classes.extend(
                words
                    .split(", ")
                    .flat_map(lexicon::inflections)
                    .map(|word| (word, class)),
            );
        }
    }
    classes
});

/// A sentence, read once so that it can be set against many others.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// What it is about, each term once, in order.
    pub terms: Vec<Term>,
    /// The terms that name a place.
    pub places: Vec<Term>,
    /// The terms that name anything else, or tell it from its like.
    pub names: Vec<Term>,
    /// The terms that name a kind of disaster.
    pub causes: Vec<Term>,
    /// Terms such as open or closed, each with the state that it is in.
    pub states: Vec<(Term, usize)>,
    /// Each toll, with the group that it counts.
    pub tolls: Vec<(Toll, Option<Term>)>,
    pub figures: Vec<Figure>,
    pub wording: Wording,
    /// It is dated "last month", "years ago" or the like, and so tells of another event.
    pub is_history: bool,
}

impl Statement {
    pub fn new(sentence: &str) -> Self {
        let sentence = without_dateline(sentence);
        let tokens = tokens(sentence);
        let numbers = numbers(&tokens);
        let cues = lexicon::find(&tokens, &numbers);
        let mentions = mentions(&tokens, &numbers, None);
        let mut statement = Self {
            terms: Vec::new(),
            places: Vec::new(),
            names: Vec::new(),
            causes: Vec::new(),
            states: Vec::new(),
            tolls: mentions
                .iter()
                .map(|found| {
                    (
                        found.toll,
                        found.group.map(|at| Term::of_token(&tokens[at])),
                    )
                })
                .collect(),
            figures: figures(sentence, &tokens, &numbers, &mentions),
            wording: Wording::new(sentence, &tokens, &cues),
            is_history: tokens
                .windows(2)
                .any(|pair| dates_to_the_past(&pair[0].word, &pair[1].word)),
        };
        let capitals = tokens.iter().filter(|token| token.is_capitalised()).count();
        let in_title_case = 3 * capitals > 2 * tokens.len();
        for at in without_source(&tokens) {
            if let Some(term) = term(&tokens, at, &numbers, &cues) {
                statement.add(term, &tokens, at, in_title_case);
            }
        }
        statement
    }

    fn add(&mut self, term: Term, tokens: &[Token], at: usize, in_title_case: bool) {
        if self.terms.contains(&term) {
            return;
        }
        self.terms.push(term);
        let token = &tokens[at];
        if let Some(class) = CLASSES.get(&*token.word) {
            self.causes.extend(class.is_cause.then_some(term));
            self.states.extend(class.state.map(|state| (term, state)));
        } else if DISTINGUISHING.has(&token.word) {
            self.places.push(term);
        } else if token.is_capitalised() && at > 0 {
            let lead = (0..at).rfind(|&at| {
                word_at(tokens, at) != "the" && !DISTINGUISHING.has(word_at(tokens, at))
            });
            if lead.is_some_and(|at| {
                matches!(word_at(tokens, at), "in" | "at" | "near" | "on" | "off")
            }) {
                self.places.push(term);
            } else if !in_title_case {
                self.names.push(term);
            }
        }
    }
}

fn dates_to_the_past(first: &str, second: &str) -> bool {
    matches!(
        (first, second),
        ("last", "month" | "month's" | "year" | "year's")
            | (
                "month" | "months" | "year" | "years" | "decade" | "decades",
                "ago"
            )
    )
}

/// What follows a wire's "UPDATE 2-" or "BRENNO, Jan 14 (Meridian) - ".
fn without_dateline(sentence: &str) -> &str {
    let dash = ['-', '–', '—'];
    let opening = &sentence[..sentence.floor_char_boundary(LONGEST_DATELINE)];
    let dateline = opening
        .split_once(')')
        .filter(|(place, rest)| place.contains('(') && rest.trim_start().starts_with(dash));
    let tag = opening.split_once('-').filter(|(tag, _)| {
        WIRE_TAGS.has(tag.trim_end_matches(|letter: char| !letter.is_alphabetic()))
    });
    dateline.or(tag).map_or(sentence, |(before, _)| {
        sentence[before.len() + 1..]
            .trim_start_matches(|letter| letter == ' ' || dash.contains(&letter))
    })
}

/// The term that the token at `at` adds to the fact, if any.
fn term(tokens: &[Token], at: usize, numbers: &[Number], cues: &[Found]) -> Option<Term> {
    let token = &tokens[at];
    if CLASSES.contains_key(&*token.word) {
        return Some(Term::of_token(token));
    }
    let senses = cues
        .iter()
        .filter(|cue| cue.tokens.contains(&at))
        .map(|cue| cue.sense);
    let is_empty = !token.is_word()
        || token.has_digit()
        || token.word.len() == 1
        || EMPTY.has(&token.word)
        || DAYS.has(&token.word)
        || is_month(tokens, at)
        || numbers.iter().any(|number| number.tokens.contains(&at))
        || senses.clone().any(|sense| sense.scale.is_none());
    // Words of one scale state one fact with more or less force.
    let scale = senses
        .filter(|sense| sense.family == Family::Intensity)
        .find_map(|sense| sense.scale);
    match scale {
        _ if is_empty => None,
        Some("rise" | "fall") => None,
        Some(scale) => Some(Term::of(scale)),
        None => Some(Term::of_token(token)),
    }
}

/// The tokens left once "Police said that", ", officials say" or ": ministry" is set aside.
fn without_source(tokens: &[Token]) -> Range<usize> {
    let reports = |at: usize| REPORTING.has(word_at(tokens, at));
    let last_break = (tokens.len().saturating_sub(LONGEST_SOURCE + 2).max(3)..tokens.len())
        .rfind(|&at| matches!(word_at(tokens, at), "," | ":"));
    let end = last_break
        .filter(|&at| {
            word_at(tokens, at) == ":"
                || word_at(tokens, at + 1) == "according"
                || (at..tokens.len()).any(reports)
        })
        .unwrap_or(tokens.len());
    let names_a_source = |&at: &usize| {
        let passive = matches!(
            word_before(tokens, at),
            "is" | "are" | "was" | "were" | "been" | "the" | "a"
        );
        let own_deed = matches!(
            word_at(tokens, at + 1),
            "it" | "he" | "she" | "they" | "to" | "dead" | "missing" | "in" | "at"
        );
        reports(at) && !passive && !own_deed && at + 3 < end
    };
    (1..LONGEST_SOURCE)
        .find(names_a_source)
        .map_or(0, |at| at + 1)..end
}
