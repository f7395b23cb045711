//! Sentences that make no sense without the one before.

use super::{phrases::Phrases, speech::SAYING};
use crate::text::lexicon;

#[rustfmt::skip]
static OPENINGS: Phrases = Phrases::new(&[
    "he", "she", "they", "his", "her", "their", "its", "it", "this", "that", "these", "those", "such", "but", "and",
    "or", "so", "yet", "however", "also", "then", "instead", "still", "therefore", "thus", "nevertheless",
    "nonetheless", "moreover", "furthermore", "besides", "others", "both", "neither", "here", "which", "because",
    "later", "separately", "another", "similarly", "again", "yes", "yeah", "oh", "lets", "let s", "not the",
    "even more", "for example", "for instance", "in other words", "in that", "at that", "after that", "by that",
    "the latter", "the others", "the other at", "the other was", "the other is", "the second was", "the third was",
    "the move comes", "the move came", "the news comes", "the news came", "in a separate",
    "in another",
]);

pub(super) fn leans(text: &str, words: &[String]) -> bool {
    let pronoun_speaks = words.windows(2).any(|pair| {
        matches!(pair[0].as_str(), "he" | "she" | "they") && SAYING.contains(&pair[1].as_str())
    });
    // In "Police say they have", the pronoun stands for the speaker.
    let is_not_said = |word: &&String| *word != "say" && !SAYING.contains(&word.as_str());
    let early_pronoun = words.iter().take(3).take_while(is_not_said).any(|word| {
        matches!(
            word.as_str(),
            "he" | "she" | "they" | "them" | "those" | "these" | "this"
        )
    });
    let answers = ["No, ", "Well, ", "In addition, ", "As a result, "]
        .iter()
        .any(|word| text.starts_with(word));
    // "One of the divers, Ana Reis," is of a group that an earlier sentence brought in.
    let picks_one = text
        .strip_prefix("One of the ")
        .and_then(|rest| rest.split(' ').next())
        .is_some_and(|group| group.ends_with(','));
    let points_back = [", it said.", ", it added.", " this."]
        .iter()
        .any(|end| text.ends_with(end));
    pronoun_speaks
        || points_back
        || early_pronoun
        || answers
        || picks_one
        || has_a_pronoun_for_subject(words)
        || OPENINGS.open(words)
}

/// As in "Late on Friday she left" or "On Monday it said".
fn has_a_pronoun_for_subject(words: &[String]) -> bool {
    let sets_the_time = |word: &String| {
        lexicon::is_stop_word(word)
            || lexicon::is_temporal(word)
            || lexicon::is_number(word)
            || matches!(word.as_str(), "past" | "last" | "early" | "late")
    };
    let mut opening = words.windows(2).take_while(|pair| sets_the_time(&pair[0]));
    opening.any(|pair| match pair[0].as_str() {
        "he" | "she" => true,
        "it" => SAYING.contains(&pair[1].as_str()) || pair[1].ends_with("ed"),
        _ => false,
    })
}
