//! The figures and dates of a statement, and which of them a revision changes.

use serde::{Deserialize, Serialize};

use super::statement::Term;
use crate::claim::{
    numbers::Number,
    tokens::{DAYS, Token, WordSet, covered, is_month, word_at, word_before},
    tolls::{Casualty, Mention},
};

/// A figure as it was and as it now is, such as 12 and 29.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FigureChange {
    pub old: String,
    pub new: String,
}

/// What a figure measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Toll(Casualty),
    /// The noun or unit after it.
    Count(Term),
    Date,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub measure: Measure,
    /// The same for "twelve" as for "12".
    value: String,
    text: String,
}

pub(super) fn figures(
    sentence: &str,
    tokens: &[Token],
    numbers: &[Number],
    tolls: &[Mention],
) -> Vec<Figure> {
    static NOT_A_UNIT: WordSet =
        WordSet::new("in on at to of and or after as from for by with the a is are was were");
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let Some(number) = numbers.iter().find(|number| number.tokens.start == at) {
            let toll = tolls.iter().find(|toll| toll.number == *number);
            let unit = tokens
                .get(number.tokens.end)
                .filter(|unit| (unit.is_word() || unit.text == "%") && !NOT_A_UNIT.has(&unit.word));
            let measure = match (toll, unit) {
                (Some(mention), _) => Measure::Toll(mention.toll.kind),
                (_, Some(unit)) if !is_month(tokens, number.tokens.end) => {
                    Measure::Count(Term::of_token(unit))
                }
                _ => Measure::Other,
            };
            let priced = usize::from(matches!(word_before(tokens, at), "$" | "£" | "€"));
            let text = covered(sentence, &tokens[at - priced..number.tokens.end]).to_owned();
            found.push(Figure {
                measure,
                value: number.value.to_string(),
                text,
            });
        } else if DAYS.has(word_at(tokens, at)) || is_month(tokens, at) {
            found.push(Figure {
                measure: Measure::Date,
                value: token.word.to_string(),
                text: token.text.to_owned(),
            });
        } else if token.word.starts_with(char::is_numeric)
            && numbers.iter().all(|number| !number.tokens.contains(&at))
        {
            found.push(Figure {
                measure: Measure::Other,
                value: token.word.to_string(),
                text: token.text.to_owned(),
            });
        }
    }
    found
}

/// Each figure of `old` that gave way to another of the same measure.
pub(super) fn changes(old: &[Figure], new: &[Figure]) -> Vec<(Measure, FigureChange)> {
    let kept = |figure: &Figure, others: &[Figure]| {
        others.iter().any(|other| {
            other.value == figure.value
                && (other.measure == figure.measure || !matches!(other.measure, Measure::Toll(_)))
        })
    };
    let mut added: Vec<_> = new.iter().filter(|figure| !kept(figure, old)).collect();
    let removed = old.iter().filter(|figure| !kept(figure, new));
    removed
        .filter_map(|before| {
            let after = added.remove(
                added
                    .iter()
                    .position(|after| after.measure == before.measure)?,
            );
            Some((
                before.measure,
                FigureChange {
                    old: before.text.clone(),
                    new: after.text.clone(),
                },
            ))
        })
        .collect()
}
