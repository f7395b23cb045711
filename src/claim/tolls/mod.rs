//! The dead, injured and missing that a sentence reports.
//!
//! Each number is read in three ways, and the first that fits wins: before its casualty word
//! ("40 people were killed"), after it ("kills 40"), or as the level of a toll ("toll rises to 40").

mod context;
mod reading;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

pub(crate) use self::words::any_casualty_word;
use super::{
    numbers::{Number, numbers},
    tokens::{Token, tokens},
};

/// What happened to the people counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Casualty {
    Dead,
    Injured,
    Missing,
}

impl Casualty {
    pub const ALL: [Self; 3] = [Self::Dead, Self::Injured, Self::Missing];

    pub fn label(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Injured => "injured",
            Self::Missing => "missing",
        }
    }
}

/// How firmly a count is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hedge {
    /// "29 dead"
    Stated,
    /// "at least 29", "tops 29"
    AtLeast,
    /// "about 30", "up to 30"
    About,
    /// "29 feared dead"
    Feared,
    /// "the toll could reach 100"
    Forecast,
    /// "dozens"; the count is the least that the word could mean.
    Vague,
}

/// How much of the event a count covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scope {
    /// Called the toll.
    Overall,
    /// People, with nothing more said.
    Plain,
    /// One group, such as "four Britons", or an addition, such as "six more".
    Part,
}

/// A reported count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Toll {
    pub kind: Casualty,
    pub count: u32,
    pub hedge: Hedge,
    pub scope: Scope,
    /// The sentence corrects the count downwards, or tells how many are missing still.
    pub lowered: bool,
}

/// A toll and where its sentence gives it.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub toll: Toll,
    pub number: Number,
    /// The token that names the group counted, such as "soldiers".
    pub group: Option<usize>,
}

/// The tolls that `sentence` reports, leaving out those that it dates to a past year.
pub(crate) fn tolls(sentence: &str) -> Vec<Toll> {
    tolls_in_year(sentence, None)
}

/// As [`tolls`], for a sentence known to have been written in `year`.
pub(crate) fn tolls_in_year(sentence: &str, year: Option<i16>) -> Vec<Toll> {
    if !any_casualty_word(sentence) {
        return Vec::new();
    }
    let tokens = tokens(sentence);
    let mentions = mentions(&tokens, &numbers(&tokens), year);
    mentions.into_iter().map(|mention| mention.toll).collect()
}

/// The tolls among the `numbers` of a sentence.
pub(crate) fn mentions(tokens: &[Token], numbers: &[Number], year: Option<i16>) -> Vec<Mention> {
    /// More numbers than this make a table, not a report.
    const MOST_NUMBERS: usize = 40;
    let numbers = &numbers[..numbers.len().min(MOST_NUMBERS)];
    let sentence = context::Sentence {
        tokens,
        numbers,
        year,
    };
    let mut mentions: Vec<_> = numbers
        .iter()
        .filter_map(|number| sentence.mention(number))
        .collect();
    // The missing are found, so a tally of the whole event may lower their count without saying so.
    let is_tally = mentions.len() > 1 || sentence.any(0..tokens.len(), &words::REMAINING);
    for Mention { toll, .. } in &mut mentions {
        toll.lowered |= toll.kind == Casualty::Missing
            && (toll.scope == Scope::Overall || is_tally && toll.scope == Scope::Plain);
    }
    mentions
}
