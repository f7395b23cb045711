//! The figures on news pairs in docs/revisions.md. `--nocapture` prints them.

use std::{fs, path::Path};

use crate::{fixture, json_lines, rows};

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
fn the_held_out_news_pairs_stay_near_their_documented_figures() {
    assert!(
        on_news(&fixture("news-held-out.jsonl"))
            .iter()
            .all(|figure| *figure >= 0.96)
    );
}
