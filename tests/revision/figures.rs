//! The figures in docs/revisions.md. `--nocapture` prints them.

use std::{collections::BTreeSet, fs, path::Path};

use serde::Deserialize;
use serde_json::Value;

use crate::{common::shared_data, fixture, folder, json_lines, rows};

#[derive(Deserialize)]
struct Essay {
    writer: u32,
    old: Vec<String>,
    new: Vec<String>,
    links: Vec<(usize, usize)>,
}

/// Precision, recall and F1 on the links between sentences that differ.
fn changed_links(essays: &[Essay], aligner: &str) -> [f64; 3] {
    let (mut right, mut given, mut wanted) = (0, 0, 0);
    for essay in essays {
        let drafts = folder(&[
            ("old", &essay.old.join("\n")),
            ("new", &essay.new.join("\n")),
        ]);
        let links = |group: &Value| {
            let side = |key: &str| {
                serde_json::from_value::<Vec<usize>>(group[key].clone()).expect("indices")
            };
            side("old")
                .into_iter()
                .flat_map(|i| side("new").into_iter().map(move |j| (i, j)))
                .collect::<Vec<_>>()
        };
        let changed = |&(i, j): &(usize, usize)| essay.old[i] != essay.new[j];
        let groups = rows(
            &drafts,
            &["revise", "old", "new", "--lines", "--aligner", aligner],
        );
        let found: BTreeSet<_> = groups.iter().flat_map(links).filter(changed).collect();
        let labelled: BTreeSet<_> = essay.links.iter().copied().filter(changed).collect();
        right += found.intersection(&labelled).count();
        given += found.len();
        wanted += labelled.len();
    }
    [(right, given), (right, wanted), (2 * right, given + wanted)]
        .map(|(part, whole)| part as f64 / whole as f64)
}

#[test]
fn the_default_aligner_beats_the_papers_on_writers_held_out() {
    let Some(data) = shared_data() else { return };
    let text = fs::read_to_string(data.join("revisions/essay-alignments.jsonl")).unwrap();
    let essays = text
        .lines()
        .map(|line| serde_json::from_str::<Essay>(line).unwrap());
    let held_out: Vec<_> = essays.filter(|essay| essay.writer % 2 == 0).collect();
    let [default, paper] = ["default", "paper"].map(|aligner| changed_links(&held_out, aligner));
    println!(
        "{} essays; precision, recall, F1: default {default:.3?}, paper {paper:.3?}",
        held_out.len()
    );
    assert!(default[2] >= 0.94 && default[2] > paper[2]);
}

/// The accuracy of the label, and the balanced accuracy of `supersedes`.
fn on_news(path: &Path) -> [f64; 2] {
    let labelled = json_lines(&fs::read_to_string(path).expect("a file of pairs"));
    let found = rows(".", &[Path::new("strength"), path]);
    let accuracy = |key: &str, only: Option<bool>| {
        let pairs = labelled
            .iter()
            .zip(&found)
            .filter(|(pair, _)| only.is_none_or(|only| pair[key] == only));
        pairs
            .clone()
            .filter(|(pair, row)| pair[key] == row[key])
            .count() as f64
            / pairs.count() as f64
    };
    let figures = [
        accuracy("label", None),
        (accuracy("supersedes", Some(true)) + accuracy("supersedes", Some(false))) / 2.0,
    ];
    println!(
        "{}: {} pairs; strength, supersedes: {figures:.3?}",
        path.display(),
        labelled.len()
    );
    figures
}

#[test]
fn the_news_pairs_used_in_development_stay_right() {
    for name in ["news-examples.jsonl", "news-development.jsonl"] {
        assert!(
            on_news(&fixture(name)).iter().all(|figure| *figure >= 0.95),
            "{name}"
        );
    }
}

#[test]
fn four_in_five_held_out_news_pairs_are_right() {
    assert!(
        on_news(&fixture("news-held-out.jsonl"))
            .iter()
            .all(|figure| *figure >= 0.8)
    );
}
