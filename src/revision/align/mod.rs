//! Which sentences of the old version became which of the new: sections first, then sentences.

mod moves;
mod paper;
mod sections;
pub(super) mod similarity;
mod sure;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::{similarity::Corpus, table::Stretch};
use super::Version;

/// A method of alignment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aligner {
    /// Ours, which also finds moved sentences.
    #[default]
    Default,
    /// Tan and Lee's.
    Paper,
}

/// Sentences of the two versions that say the same thing. One side is empty for a deletion or an insertion.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Match {
    pub old: Vec<usize>,
    pub new: Vec<usize>,
    pub moved: bool,
}

impl Match {
    fn pair(old: usize, new: usize, moved: bool) -> Self {
        Self {
            old: vec![old],
            new: vec![new],
            moved,
        }
    }
}

#[derive(Clone, Copy)]
struct Texts<'a> {
    old: &'a [String],
    new: &'a [String],
}

impl Texts<'_> {
    fn are_equal(self, old: usize, new: usize) -> bool {
        self.old[old] == self.new[new]
    }
}

/// Every sentence of both versions in exactly one match, in the order of the new version.
/// `words` is [`Corpus::of_words`] of the two.
pub(super) fn align(old: &Version, new: &Version, words: &Corpus, aligner: Aligner) -> Vec<Match> {
    let texts = Texts {
        old: &old.sentences,
        new: &new.sentences,
    };
    let indices: Vec<usize> = (0..texts.old.len().max(texts.new.len())).collect();
    let sections: Vec<_> = (sections::paired(old, new).into_iter())
        .map(|(old, new)| Stretch {
            old: &indices[old],
            new: &indices[new],
        })
        .collect();
    let matches = match aligner {
        Aligner::Default => {
            moves::align(texts, &Corpus::of_stems(old, new), &sections, moves::TUNED)
        }
        Aligner::Paper => paper::align(texts, words, &sections),
    };
    with_the_unmatched(matches, texts)
}

/// Adds the insertions, and puts each deletion after what came before it in the old version.
fn with_the_unmatched(mut matches: Vec<Match>, texts: Texts) -> Vec<Match> {
    let mut is_new = vec![true; texts.new.len()];
    let mut fates = vec![None; texts.old.len()];
    for found in &matches {
        found.new.iter().for_each(|&j| is_new[j] = false);
        found
            .old
            .iter()
            .for_each(|&i| fates[i] = Some((found.new[0], found.moved)));
    }
    let insertions = (0..texts.new.len()).filter(|&j| is_new[j]);
    matches.extend(insertions.map(|j| Match {
        old: Vec::new(),
        new: vec![j],
        moved: false,
    }));
    let mut placed: Vec<_> = matches
        .into_iter()
        .map(|found| (Some(found.new[0]), found))
        .collect();
    let mut place = None;
    for (i, fate) in fates.into_iter().enumerate() {
        match fate {
            Some((j, false)) => place = Some(j),
            Some((_, true)) => {}
            None => placed.push((
                place,
                Match {
                    old: vec![i],
                    new: Vec::new(),
                    moved: false,
                },
            )),
        }
    }
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, found)| found).collect()
}
