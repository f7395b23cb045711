//! The models written as plainly as possible, with everything computed afresh from strings at every
//! step, and property tests that the engine agrees with them.

mod cascade;
mod features;
mod lexical;
mod maths;

use proptest::prelude::*;

use crate::stream::{Body, Document, Time};

const QUERY: &str = "harbour flood";
/// What single and double precision may differ by.
const ROUNDING: f32 = 2e-3;

fn documents() -> impl Strategy<Value = Vec<Document>> {
    const WORDS: &str = "flood floods Harbour harbour the of were 12 40 Monday dead injured bridge closed rescue crews river \
        mayor Ruiz school homes power rain São evacuated police said night town damage water levels rising boats";
    let word = prop::sample::select(WORDS.split(' ').collect::<Vec<_>>());
    let sentence = prop::collection::vec(word, 1..9).prop_map(|words| words.join(" "));
    prop::collection::vec((0..7200_i64, prop::collection::vec(sentence, 1..13)), 1..7).prop_map(
        |drafts| {
            let mut seconds = 0;
            let document = |(gap, sentences): (i64, Vec<String>)| {
                seconds += gap;
                let body = Body::Sentences((0..).zip(sentences).collect());
                Document {
                    body,
                    ..Document::new("id", Time::from_millis(seconds * 1000), "")
                }
            };
            drafts.into_iter().map(document).collect()
        },
    )
}
