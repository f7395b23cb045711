//! Where one run's update turns up in another run, in the same or similar words. It needs no target.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::{
    metrics::{Subtopics, share},
    stream::Time,
};

/// Two updates say much the same if they share this much of their content words (Dice's coefficient).
const ALIKE: f64 = 0.5;

/// A run's updates in time order.
type Updates = Vec<(Time, BTreeSet<String>)>;

/// The first update of a run that says much the same as some other update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Echo {
    pub index: usize,
    /// How many seconds after that other update it came; negative if before.
    pub delay: f64,
}

/// How a run's updates so far stand against those of all the other runs.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Firsts {
    /// No other run has it.
    pub alone: usize,
    /// Others have it, but all had it later.
    pub first: usize,
    pub tied: usize,
    pub behind: usize,
}

/// By run, by other run, and by update of the first.
pub(super) struct Echoes(Vec<Vec<Vec<Option<Echo>>>>);

impl Echoes {
    pub fn new(runs: &[Vec<(Time, &str)>]) -> Self {
        let runs: Vec<Updates> = (runs.iter())
            .map(|run| {
                run.iter()
                    .map(|(time, text)| (*time, words(text)))
                    .collect()
            })
            .collect();
        Self(
            runs.iter()
                .map(|own| runs.iter().map(|other| find(own, other)).collect())
                .collect(),
        )
    }

    /// For each update that `run` has delivered, its echo among those that `other` has delivered.
    /// `counts` says how many each run has.
    pub fn between(&self, run: usize, other: usize, counts: &[usize]) -> Vec<Option<Echo>> {
        let count = |run| counts.get(run).copied().unwrap_or_default();
        let echoes = self.0.get(run).and_then(|by_other| by_other.get(other));
        (echoes.into_iter().flatten().take(count(run)))
            .map(|echo| echo.filter(|echo| echo.index < count(other)))
            .collect()
    }

    /// A run that repeats itself is timed by its first telling.
    pub fn firsts(&self, run: usize, counts: &[usize]) -> Firsts {
        let others: Vec<_> = (0..counts.len())
            .filter(|&other| other != run)
            .map(|other| self.between(run, other, counts))
            .collect();
        let mut firsts = Firsts::default();
        for (update, own) in self.between(run, run, counts).into_iter().enumerate() {
            let Some(Echo {
                delay: head_start, ..
            }) = own
            else {
                continue;
            };
            let delays = others
                .iter()
                .filter_map(|echoes| Some((*echoes.get(update)?)?.delay));
            match delays.reduce(f64::min).map(|delay| delay - head_start) {
                None => firsts.alone += 1,
                Some(0.0) => firsts.tied += 1,
                Some(0.0..) => firsts.first += 1,
                Some(_) => firsts.behind += 1,
            }
        }
        firsts
    }
}

/// The content words, or the whole text if it has none. An update whose text is unknown has no echo, even in its own run.
fn words(text: &str) -> BTreeSet<String> {
    let words = Subtopics::ContentWords.of(text);
    if words.is_empty() && !text.is_empty() {
        BTreeSet::from([text.to_owned()])
    } else {
        words
    }
}

/// An index from words to updates keeps this from comparing every pair word by word.
fn find(own: &Updates, other: &Updates) -> Vec<Option<Echo>> {
    let mut holders = FxHashMap::<&str, Vec<usize>>::default();
    for (index, (_, words)) in other.iter().enumerate() {
        for word in words {
            holders.entry(word).or_default().push(index);
        }
    }
    let echo = |(time, words): &(Time, BTreeSet<String>)| {
        let mut shared = vec![0; other.len()];
        for &index in words
            .iter()
            .filter_map(|word| holders.get(word.as_str()))
            .flatten()
        {
            shared[index] += 1;
        }
        (other.iter().zip(shared).enumerate()).find_map(|(index, ((echoed, theirs), shared))| {
            let alike = share(2 * shared, words.len() + theirs.len()) >= ALIKE;
            alike.then(|| Echo {
                index,
                delay: echoed.seconds_since(*time),
            })
        })
    };
    own.iter().map(echo).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn echoes() -> Echoes {
        let at = |seconds: i64| Time::from_millis(seconds * 1000);
        Echoes::new(&[
            vec![
                (at(0), "The dam broke."),
                (at(5), "Roads are closed."),
                (at(9), "Schools reopened."),
            ],
            vec![
                (at(5), "Roads are closed."),
                (at(7), "A dam broke overnight."),
            ],
        ])
    }

    #[test]
    fn a_rewording_is_an_echo_but_only_once_it_is_delivered() {
        let late = Echo {
            index: 1,
            delay: 7.0,
        };
        assert_eq!(echoes().between(0, 1, &[1, 2]), [Some(late)]);
        assert_eq!(echoes().between(0, 1, &[1, 1]), [None]);
    }

    #[test]
    fn repeating_news_does_not_put_a_run_behind() {
        let told = |millis| (Time::from_millis(millis), "The dam broke.");
        let echoes = Echoes::new(&[vec![told(0), told(9)], vec![told(5)]]);
        assert_eq!(echoes.firsts(0, &[2, 1]).first, 2);
    }

    #[test]
    fn each_update_is_alone_first_tied_or_behind() {
        assert_eq!(
            echoes().firsts(0, &[3, 2]),
            Firsts {
                alone: 1,
                first: 1,
                tied: 1,
                behind: 0
            }
        );
        assert_eq!(
            echoes().firsts(1, &[3, 2]),
            Firsts {
                alone: 0,
                first: 0,
                tied: 1,
                behind: 1
            }
        );
    }
}
