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

fn any(found: &[serde_json::Value], group: &str) -> String {
    let is_it = |row: &&serde_json::Value| row["group"] == group && row["kind"] == "any";
    let row = Vec::from_iter(found.iter().find(is_it).cloned());
    crate::fields(&row, &["texts", "total", "share_changed"]).concat()
}

const BEFORE: &str = "The ferry may sail at noon.";
const AFTER: &str = "The ferry will sail at noon.";

#[test]
fn the_changes_of_a_new_section_are_counted_but_have_no_rate() {
    let grown = format!("Abstract\n\n{BEFORE}\n\nConclusion\n\nBuy tickets. Bring coats.");
    let texts = folder(&[
        ("a.old.txt", &format!("Abstract\n\n{BEFORE}")),
        ("a.new.txt", &grown),
    ]);
    assert_eq!(
        any(&rows(texts, &["changes", "."]), "conclusion"),
        "1 2 null"
    );
}

#[test]
fn no_text_is_lost_to_a_paper_beside_it_a_folders_name_or_a_stray_file() {
    let [old, new] =
        [BEFORE, AFTER].map(|text| format!("\\begin{{document}}{text}\\end{{document}}"));
    let mixed = [
        ("old/p.tex", &*old),
        ("new/p.tex", &new),
        ("old/s.md", BEFORE),
        ("new/s.md", AFTER),
    ];
    let marked = [
        "set-v2/a.old.txt",
        "set-v2/a.new.txt",
        "set-v2/b.old.txt",
        "set-v2/b.new.txt",
    ];
    let stray = [
        "a/old.txt",
        "a/new.txt",
        "b/old.txt",
        "b/new.txt",
        "a/log.jsonl",
        "b/data.csv",
    ];
    let filled = |names: &[&'static str]| -> Vec<_> {
        names
            .iter()
            .copied()
            .zip([BEFORE, AFTER, BEFORE, AFTER, "{\"loss\": 1}", ""])
            .collect()
    };
    for files in [mixed.to_vec(), filled(&marked), filled(&stray)] {
        let found = any(&rows(folder(&files), &["changes", "."]), "all");
        assert!(found.starts_with("2 2 "), "{found}: {files:?}");
    }
}

#[test]
fn metadata_may_name_a_text_by_its_file() {
    let texts = folder(&[
        ("old/a.txt", BEFORE),
        ("new/a.txt", AFTER),
        ("old/b.txt", BEFORE),
        ("new/b.txt", BEFORE),
        ("metadata.csv", "file,field\na.txt,ships\n"),
    ]);
    assert!(any(&rows(texts, &["changes", "."]), "ships").starts_with("1 1 "));
}
