//! `tidings revise` and `tidings strength`.

use crate::{common::shared_data, fields, folder, refusal, rows};

const OLD: &str = "The river rose overnight.
Our code is free for anyone to use.
Teh bridge is closed.
The flood killed 12 people.
The dam may fail tonight.
Crews cleared the main road and engineers restored power to the hospital.
Hill farming has a long history here.
Schools stay shut.
";
const NEW: &str = "The river rose overnight.
The bridge is closed.
The flood killed 13 people.
The dam will fail tonight.
Crews cleared the main road.
Engineers restored power to the hospital.
Schools stay shut.
Volunteers brought blankets.
Our code is free for anyone to use.
";

#[test]
fn each_change_is_classified_and_a_moved_sentence_is_found() {
    let texts = folder(&[("old", OLD), ("new", NEW)]);
    let found = rows(&texts, &["revise", "old", "new", "--lines"]);
    assert_eq!(
        fields(&found, &["old", "new", "kind", "strength", "moved"]),
        [
            "[0] [0] unchanged no-change false",
            "[2] [1] typo no-change false",
            "[3] [2] rewrite no-change false",
            "[4] [3] rewrite stronger false",
            "[5] [4,5] rewrite no-change false",
            "[6] [] deletion no-change false",
            "[7] [6] unchanged no-change false",
            "[] [7] insertion no-change false",
            "[1] [8] unchanged no-change true",
        ]
    );
}

#[test]
fn the_papers_aligner_splits_a_sentence_but_never_crosses() {
    let texts = folder(&[("old", OLD), ("new", NEW)]);
    let found = fields(
        &rows(
            &texts,
            &["revise", "old", "new", "--lines", "--aligner", "paper"],
        ),
        &["old", "new", "kind"],
    );
    for expected in ["[1] [] deletion", "[5] [4,5] rewrite", "[] [8] insertion"] {
        assert!(found.contains(&expected.to_owned()), "{found:?}");
    }
}

#[test]
fn sections_are_matched_by_title_even_when_they_change_places() {
    let (method, data) = (
        "# Method\nWe fit a line.\n",
        "# Data\nGauges report hourly.\n",
    );
    let texts = folder(&[
        ("a.md", &format!("{method}{data}")),
        ("b.md", &format!("{data}{method}")),
    ]);
    let found = rows(&texts, &["revise", "a.md", "b.md", "--aligner", "paper"]);
    assert_eq!(
        fields(&found, &["old", "new", "kind"]),
        ["[1] [0] unchanged", "[0] [1] unchanged"]
    );
}

#[test]
fn a_book_in_which_every_sentence_changed_aligns_past_a_long_insertion() {
    const LENGTH: usize = 6000;
    const INSERTED: usize = 1500;
    let line = |number: usize, verb: &str| {
        format!(
            "Gauge g{number} near town t{} {verb} at station s{number} again.\n",
            number % 97
        )
    };
    let old: String = (0..LENGTH).map(|number| line(number, "rose")).collect();
    let preface = (0..INSERTED).map(|number| format!("Preface note p{number}.\n"));
    let new: String = preface
        .chain((0..LENGTH).map(|number| line(number, "fell")))
        .collect();
    let texts = folder(&[("old", &old), ("new", &new)]);
    for aligner in ["default", "paper"] {
        let found = rows(
            &texts,
            &["revise", "old", "new", "--lines", "--aligner", aligner],
        );
        let expected: Vec<_> = (0..LENGTH)
            .map(|at| format!("[{at}] [{}]", at + INSERTED))
            .collect();
        assert!(
            fields(&found[INSERTED..], &["old", "new"]) == expected,
            "{aligner}"
        );
    }
}

#[test]
fn real_papers_read_as_prose_from_a_main_file_or_a_folder() {
    let Some(data) = shared_data() else { return };
    for paper in ["rms-maillard", "dual-attention"] {
        let paper = data.join("revisions/latex").join(paper);
        let found = rows(
            &paper,
            &["revise", "arxiv_v1/main.tex", "arxiv_v2/main.tex"],
        );
        assert!(found == rows(&paper, &["revise", "arxiv_v1", "arxiv_v2"]));
        let is_veiled = |row: &&serde_json::Value| row["kind"] != "rewrite";
        let veiled: Vec<_> = found.iter().filter(is_veiled).cloned().collect();
        let texts = fields(&veiled, &["old_text", "new_text"]);
        assert_eq!(
            texts.iter().find(|text| text.contains(['\\', '$', '{'])),
            None
        );
        assert!(texts.iter().any(|text| text.contains("[MATH]")));
        let first = found.iter().find(|row| row["title"] == false);
        assert_eq!(first.unwrap()["section"], "abstract");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_by_name() {
    let texts = folder(&[("a.pdf", "%PDF-1.7 stream"), ("b.txt", "Tides rise.")]);
    assert!(
        refusal(&texts, &["revise", "a.pdf", "b.txt"]).contains("a.pdf: this is not plain text")
    );
    assert!(refusal(&texts, &["revise", "b.txt", "gone.txt"]).contains("gone.txt"));
}

#[test]
fn every_family_of_cue_is_shown_and_detail_alone_is_not_strength() {
    let cases = [
        (
            "The leak seems small.",
            "The leak is small.",
            "stronger",
            "hedge",
        ),
        ("It will rain.", "It might rain.", "weaker", "modal"),
        ("He allegedly fled.", "He fled.", "stronger", "attribution"),
        (
            "All roads are shut.",
            "Some roads are shut.",
            "weaker",
            "quantifier",
        ),
        (
            "The pier was damaged.",
            "The pier was destroyed.",
            "stronger",
            "intensity",
        ),
        (
            "Salt is linked to strokes.",
            "Salt causes strokes.",
            "stronger",
            "causal",
        ),
        (
            "The fault was confirmed.",
            "The fault was not confirmed.",
            "weaker",
            "negation",
        ),
        (
            "The well is foul.",
            "Tests show the well is foul.",
            "stronger",
            "evidence",
        ),
        (
            "A method is studied.",
            "A method is proposed.",
            "stronger",
            "impressive",
        ),
        (
            "The mayor spoke.",
            "The mayor spoke for an hour on the steps of the old town hall by the river.",
            "no-change",
            "",
        ),
    ];
    let pairs: String = cases
        .iter()
        .map(|(old, new, ..)| format!("{}\n", serde_json::json!({ "old": old, "new": new })))
        .collect();
    let found = rows(
        folder(&[("pairs.jsonl", &pairs)]),
        &["strength", "pairs.jsonl"],
    );
    assert_eq!(found.len(), cases.len());
    for (row, (old, _, label, family)) in found.iter().zip(cases) {
        assert_eq!(
            (
                row["label"].as_str(),
                row["cues"][0]["family"].as_str().unwrap_or("")
            ),
            (Some(label), family),
            "{old}"
        );
    }
}

#[test]
fn a_pair_without_its_new_text_is_refused_by_line() {
    let texts = folder(&[(
        "p.jsonl",
        "{\"old\": \"a\", \"new\": \"b\"}\n\n{\"old\": \"c\"}\n",
    )]);
    let message = refusal(&texts, &["strength", "p.jsonl"]);
    assert!(
        message.contains("p.jsonl, line 3") && message.contains("`new`"),
        "{message}"
    );
}
