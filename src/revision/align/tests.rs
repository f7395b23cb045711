//! Chooses and measures the default aligner's settings on labelled essays.

use std::{collections::BTreeSet, fs};

use serde::Deserialize;

use super::{moves::Tuning, *};
use crate::testing::shared_data;

const FOLDS: usize = 10;

#[derive(Deserialize)]
struct Essay {
    writer: usize,
    old: Vec<String>,
    new: Vec<String>,
    links: Vec<(usize, usize)>,
}

/// The links between sentences that differ: found and labelled, found, and labelled.
type Counts = [usize; 3];

impl Essay {
    fn count(&self, matches: &[Match]) -> Counts {
        let changed = |&(i, j): &(usize, usize)| self.old[i] != self.new[j];
        let links = matches.iter().flat_map(|found| {
            found
                .old
                .iter()
                .flat_map(|&i| found.new.iter().map(move |&j| (i, j)))
        });
        let found: BTreeSet<_> = links.filter(changed).collect();
        let labelled: BTreeSet<_> = self.links.iter().copied().filter(changed).collect();
        [
            found.intersection(&labelled).count(),
            found.len(),
            labelled.len(),
        ]
    }
}

/// Precision, recall and F1.
fn measures(counts: impl IntoIterator<Item = Counts>) -> [f64; 3] {
    let [right, found, labelled] = counts.into_iter().fold([0.0; 3], |sum, counts| {
        std::array::from_fn(|at| sum[at] + counts[at] as f64)
    });
    [
        right / found,
        right / labelled,
        2.0 * right / (found + labelled),
    ]
}

fn grid() -> Vec<Tuning> {
    let mut grid = Vec::new();
    for alike in [0.25, 0.33] {
        for alike_anywhere in [0.55, 0.65] {
            grid.extend([0.05, 0.13, 0.2].map(|joining_penalty| Tuning {
                alike,
                alike_anywhere,
                joining_penalty,
            }));
        }
    }
    grid
}

#[test]
fn the_default_aligner_reaches_its_target_when_cross_validated_by_writer() {
    let Some(data) = shared_data() else { return };
    let text = fs::read_to_string(data.join("revisions/essay-alignments.jsonl")).unwrap();
    let grid = grid();
    // For each essay: its fold, and its counts under each tuning.
    let (mut tried, mut by_paper) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let essay: Essay = serde_json::from_str(line).unwrap();
        let [old, new] =
            [&essay.old, &essay.new].map(|draft| Version::from_sentences(draft.clone()));
        let (texts, stems) = (
            Texts {
                old: &essay.old,
                new: &essay.new,
            },
            Corpus::of_stems(&old, &new),
        );
        let [olds, news] = [&essay.old, &essay.new].map(|draft| Vec::from_iter(0..draft.len()));
        let whole = [Stretch {
            old: &olds,
            new: &news,
        }];
        let counts = grid
            .iter()
            .map(|tuning| essay.count(&moves::align(texts, &stems, &whole, *tuning)));
        tried.push((essay.writer % FOLDS, counts.collect::<Vec<_>>()));
        by_paper.push(essay.count(&align(
            &old,
            &new,
            &Corpus::of_words(&old, &new),
            Aligner::Paper,
        )));
    }
    let best_without = |fold: usize| {
        let f1 = |at: usize| {
            measures(
                tried
                    .iter()
                    .filter(|essay| essay.0 != fold)
                    .map(|essay| essay.1[at]),
            )[2]
        };
        (0..grid.len())
            .max_by(|a, b| f1(*a).total_cmp(&f1(*b)))
            .unwrap()
    };
    let chosen: Vec<_> = (0..FOLDS).map(best_without).collect();
    let default = measures(tried.iter().map(|(fold, counts)| counts[chosen[*fold]]));
    let paper = measures(by_paper);
    println!("precision, recall, F1: default {default:.3?}, paper {paper:.3?}");
    assert_eq!(grid[best_without(FOLDS)], moves::TUNED);
    assert!(default[2] >= 0.94 && paper[2] >= 0.85);
}
