//! Tan and Lee's aligner, after Barzilay and Elhadad (2003).
//!
//! Each pair of sentences in a match gains its similarity less the mismatch penalty. It departs
//! from the paper only in a stretch too large for one table, which is cut at sure matches first.

use super::{
    Match, Texts,
    similarity::{Corpus, ratio},
    sure,
    table::{Recent, Shape, Stretch, best_matches},
};

const MISMATCH_PENALTY: f32 = 0.1;
const SHAPES: [Shape; 3] = [(1, 1), (1, 2), (2, 1)];

pub(super) fn align(texts: Texts, corpus: &Corpus, sections: &[Stretch]) -> Vec<Match> {
    let mut recent = Recent::new(corpus.new.len());
    let mut gain = |olds: &[usize], news: &[usize]| {
        let pairs = olds.iter().flat_map(|&i| news.iter().map(move |&j| (i, j)));
        let gains = pairs.map(|(i, j)| recent.get(i, j, || pair_gain(texts, corpus, i, j)));
        // A pair that gains nothing is better left out of the match.
        gains
            .map(|gain| if gain > 0.0 { gain } else { f32::NEG_INFINITY })
            .sum()
    };
    let mut matches = Vec::new();
    for &section in sections {
        let anchors = if section.is_too_large() {
            sure::in_order(&sure::pairs(texts, corpus, section, sure::SURE))
        } else {
            Vec::new()
        };
        matches.extend(anchors.iter().map(|&(i, j)| Match::pair(i, j, false)));
        for stretch in section.between(&anchors) {
            matches.extend(best_matches(stretch, &SHAPES, usize::MAX, &mut gain));
        }
    }
    matches
}

fn pair_gain(texts: Texts, corpus: &Corpus, i: usize, j: usize) -> f32 {
    let (old, new) = (&corpus.old[i], &corpus.new[j]);
    if texts.are_equal(i, j) {
        1.0 - MISMATCH_PENALTY
    } else if ratio(corpus.shared(old, new), old.weight.max(new.weight)) <= MISMATCH_PENALTY {
        0.0
    } else {
        corpus.similarity(old, new) - MISMATCH_PENALTY
    }
}
