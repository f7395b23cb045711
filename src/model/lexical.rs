//! The lexical model: it predicts word by word what a summary of the event will say.
//!
//! Its file names the input of every weight. Reading puts the weights in today's order, and gives
//! none to an input that the model never saw.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Network;
use crate::features::{
    Signal,
    lexical::{BONUSES, PRIOR_FIGURES, Prior, Priors, SENTENCE_SIGNALS, WORD_SIGNALS},
};

pub(crate) type Bonuses = [f32; BONUSES.len()];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Lexical {
    /// The weight of each of [`BONUSES`].
    pub bonuses: Bonuses,
    /// From a sentence's signals, how likely it is to hold news that a summary will keep.
    pub salience: Network,
    /// From those and then a word's signals, the chance that the word is in the target.
    pub chance: Network,
    pub priors: Priors,
}

impl Lexical {
    /// The meaning of its two thresholds.
    pub const THRESHOLDS: [&str; 2] = ["Cost of a new word", "Margin"];
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(default = "Inputs::unnamed")]
    inputs: Inputs,
    bonuses: Vec<f32>,
    salience: Network,
    chance: Network,
    priors: BTreeMap<String, Vec<i8>>,
}

#[derive(Serialize, Deserialize)]
struct Inputs {
    sentence: Vec<String>,
    word: Vec<String>,
    bonuses: Vec<String>,
    priors: Vec<String>,
}

impl Inputs {
    /// The order in a file that names no inputs. It must never change.
    fn unnamed() -> Self {
        let names = |names: &str| names.split_whitespace().map(str::to_owned).collect();
        Self {
            sentence: names(
                "query_in_sentence query_in_article bm25f length position capitals numbers time_words \
                 article_length headline likeness on_story peculiar corroborated summary_words \
                 newsworthy_words most_newsworthy everyday_words casualties quotation copies age \
                 articles grammar_words",
            ),
            word: names(
                "reach lift commonness newsworthy wordings articles near_query salient_use \
                 coverage_share stem_use company burst name number time_word grammar_word query_word \
                 letters past_tense first_use staying_power salience",
            ),
            bonuses: names("salient_and_new salience length long_feed big_story age headline"),
            priors: names("reach lift commonness salience"),
        }
    }
}

/// For each of the `known` inputs, its place among `names`.
fn places<const N: usize>(
    names: &[String],
    known: &[Signal; N],
) -> Result<[Option<usize>; N], String> {
    let places = known.map(|signal| names.iter().position(|name| name == signal.key));
    match (0..names.len()).find(|&at| !places.contains(&Some(at))) {
        Some(at) => Err(format!(
            "the input \"{}\" is unknown or named twice",
            names[at]
        )),
        None => Ok(places),
    }
}

fn arranged<T: Copy + Default>(values: &[T], places: &[Option<usize>]) -> Result<Vec<T>, String> {
    if values.len() != places.iter().flatten().count() {
        return Err("a list of weights has the wrong number of inputs".to_owned());
    }
    Ok(places
        .iter()
        .map(|place| place.map_or_else(T::default, |at| values[at]))
        .collect())
}

impl TryFrom<Stored> for Lexical {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let inputs = &stored.inputs;
        let sentence = places(&inputs.sentence, &SENTENCE_SIGNALS)?;
        let word = places(&inputs.word, &WORD_SIGNALS)?.map(|at| Some(at? + inputs.sentence.len()));
        let network = |stored: Network, places: &[Option<usize>]| {
            let (means, weights) = (
                arranged(&stored.means, places)?,
                arranged(&stored.weights, places)?,
            );
            Ok::<_, String>(Network {
                means,
                weights,
                ..stored
            })
        };
        let bonuses = arranged(&stored.bonuses, &places(&inputs.bonuses, &BONUSES)?)?;
        let figures = places(&inputs.priors, &PRIOR_FIGURES)?;
        let prior = |(word, tenths): (String, Vec<i8>)| {
            Ok((word, Prior::from_tenths(&arranged(&tenths, &figures)?)))
        };
        let priors = stored
            .priors
            .into_iter()
            .map(prior)
            .collect::<Result<_, String>>()?;
        Ok(Self {
            bonuses: std::array::from_fn(|at| bonuses[at]),
            salience: network(stored.salience, &sentence)?,
            chance: network(stored.chance, &[&sentence[..], &word].concat())?,
            priors: Arc::new(priors),
        })
    }
}

impl From<Lexical> for Stored {
    fn from(model: Lexical) -> Self {
        let names =
            |signals: &[Signal]| signals.iter().map(|signal| signal.key.to_owned()).collect();
        let tenths = |(word, prior): (&String, &Prior)| (word.clone(), prior.tenths().into());
        Self {
            inputs: Inputs {
                sentence: names(&SENTENCE_SIGNALS),
                word: names(&WORD_SIGNALS),
                bonuses: names(&BONUSES),
                priors: names(&PRIOR_FIGURES),
            },
            bonuses: model.bonuses.into(),
            salience: model.salience,
            chance: model.chance,
            priors: model.priors.iter().map(tenths).collect(),
        }
    }
}
