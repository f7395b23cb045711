//! Cross-validation that keeps every stream of one story on the same side.

use std::collections::{BTreeMap, BTreeSet};

use crate::experiment::Case;

/// How many folds there are unless the user says.
pub(crate) const DEFAULT_FOLDS: usize = 5;
/// Training takes one story for each of the two models and one for the thresholds.
const STORIES_TO_TRAIN: usize = 3;

/// Stories dealt into folds in the order of their names, so that the split never varies.
#[derive(Debug)]
pub(crate) struct Folds {
    count: usize,
    of_story: BTreeMap<String, usize>,
}

/// Holding out a fold would leave too little to train on.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot cross-validate {stories} stories in {folds} folds: holding out a fold must leave \
     {STORIES_TO_TRAIN} stories to train on"
)]
pub(crate) struct TooFewStories {
    stories: usize,
    folds: usize,
}

impl Folds {
    /// Deals the stories into `wanted` folds, or one each if there are fewer.
    pub(crate) fn new(
        stories: impl IntoIterator<Item = String>,
        wanted: usize,
    ) -> Result<Self, TooFewStories> {
        let stories: BTreeSet<_> = stories.into_iter().collect();
        let count = wanted.min(stories.len()).max(1);
        if stories.len() - stories.len().div_ceil(count) < STORIES_TO_TRAIN {
            return Err(TooFewStories {
                stories: stories.len(),
                folds: count,
            });
        }
        Ok(Self {
            count,
            of_story: stories.into_iter().zip((0..count).cycle()).collect(),
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The fold in which a case is held out.
    pub(crate) fn of(&self, case: &Case) -> usize {
        self.of_story
            .get(&case.story())
            .copied()
            .unwrap_or_default()
    }

    /// The cases to train on while `fold` is held out.
    pub(crate) fn training<'a>(&self, fold: usize, cases: &[&'a Case]) -> Vec<&'a Case> {
        cases
            .iter()
            .copied()
            .filter(|case| self.of(case) != fold)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folds(stories: &str, wanted: usize) -> Result<Folds, TooFewStories> {
        Folds::new(stories.chars().map(String::from), wanted)
    }

    #[test]
    fn a_story_counts_once_however_many_streams_tell_it() {
        let dealt = folds("badcab", DEFAULT_FOLDS).unwrap();
        assert_eq!(
            dealt.of_story.into_values().collect::<Vec<_>>(),
            [0, 1, 2, 3]
        );
        assert!(folds("abcabc", DEFAULT_FOLDS).is_err());
    }

    #[test]
    fn every_fold_must_leave_enough_to_train_on() {
        assert!(folds("", 2).is_err());
        assert!(folds("abcde", 2).is_err());
        assert_eq!(folds("abcdef", 2).unwrap().count(), 2);
    }
}
