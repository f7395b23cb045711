//! `tidings changes` and `tidings pairs`.

use serde_json::json;
use tempfile::TempDir;

use crate::{folder, printed, refusal, rows};

fn papers() -> TempDir {
    let old = "# Abstract\nThe new dam may fail in a wet spring. Gauges are cheap.\n# Method\nWe fit a straight line to the records. Farms are small.";
    let both = old
        .replace("may", "will")
        .replace("straight", "curved")
        .replace(" Farms are small.", "");
    folder(&[
        ("dams/v1.md", old),
        ("dams/v2.md", &both),
        ("weirs/v1.md", old),
        ("weirs/v2.md", &old.replace("wet", "stormy")),
        ("metadata.csv", "Paper;Authors\ndams;1\nweirs;3\n"),
    ])
}

#[test]
fn changes_are_averaged_over_texts_by_kind_section_and_metadata() {
    let found = rows(papers(), &["changes", "."]);
    let row = |by: &str, group: &str, kind: &str| {
        found
            .iter()
            .find(|row| row["by"] == by && row["group"] == group && row["kind"] == kind)
            .unwrap()
    };
    assert_eq!(
        row("all", "all", "any")["changes"],
        json!({ "mean": 2.0, "standard_error": 1.0 })
    );
    assert_eq!(
        row("section", "middle", "deletion")["share_changed"],
        json!({ "mean": 0.25, "standard_error": 0.25 })
    );
    assert_eq!(
        row("authors", "1", "rewrite")["changes_per_sentence"],
        json!({ "mean": 0.5, "standard_error": null })
    );
}

#[test]
fn pairs_come_from_the_abstract_and_a_seed_fixes_the_sample() {
    let papers = papers();
    let all = printed(&papers, &["pairs", "."]);
    assert!(all.lines().count() == 3 && !all.contains("curved"), "{all}");
    assert!(printed(&papers, &["pairs", ".", "--all-sections"]).contains("curved"));
    let sample = |seed: u8| {
        printed(
            &papers,
            &["pairs", ".", "--sample", "1", "--seed", &seed.to_string()],
        )
    };
    assert_eq!((sample(7).lines().count(), sample(7)), (2, sample(7)));
    assert!((0..8).any(|seed| sample(seed) != sample(7)));
}

#[test]
fn a_folder_with_no_versions_says_how_to_lay_one_out() {
    assert!(refusal(folder(&[("a.txt", "Tides rise.")]), &["changes", "."]).contains("NAME/v1"));
}
