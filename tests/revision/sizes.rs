//! Large and odd input. How its time grows is measured by `bench/growth.py`.

use serde_json::json;

use crate::{fields, folder, refusal, rows};

#[test]
fn absurd_nesting_is_refused_by_line_and_an_endless_macro_ends() {
    let deep = format!("It rose.\n{}", "\\emph{".repeat(50_000));
    let endless = r"\def\a{\b\b}\def\b{\a\a}It rose.\a";
    let texts = folder(&[("deep.tex", &deep), ("endless.tex", endless)]);
    let message = refusal(&texts, &["revise", "deep.tex", "endless.tex"]);
    assert!(
        message.contains("deep.tex, line 2: more than 255 braces"),
        "{message}"
    );
    let found = rows(&texts, &["revise", "endless.tex", "endless.tex"]);
    assert_eq!(fields(&found, &["new_text"]), ["It rose."]);
}

#[test]
fn one_change_is_found_among_thousands_of_like_lines() {
    let items = "\\item [0,1) is half open.\n".repeat(3000);
    let old = format!("{items}\\item The last is shut.\n{items}");
    let texts = folder(&[("a.tex", &old), ("b.tex", &old.replace("shut", "empty"))]);
    let mut found = rows(&texts, &["revise", "a.tex", "b.tex"]);
    assert_eq!(found.len(), 6001);
    found.retain(|row| row["kind"] != "unchanged");
    assert_eq!(
        fields(&found, &["new", "new_text"]),
        ["[3000] The last is empty."]
    );
}

#[test]
fn each_issue_of_a_live_blog_shows_only_its_new_post() {
    let post = |number: usize| format!("Crews reached street number {number} this morning. ");
    let issue = |number: usize| {
        let text: String = (0..=number).rev().map(post).collect();
        let time = format!("2031-01-14T{:02}:{:02}:00Z", number / 60, number % 60);
        json!({"time": time, "url": "https://news.example/live", "text": text}).to_string() + "\n"
    };
    let stream: String = (0..100).map(issue).collect();
    let found = rows(folder(&[("s.jsonl", &stream)]), &["edits", "s.jsonl"]);
    assert_eq!(found.len(), 99);
    for (row, number) in found.iter().zip(1..) {
        let edits = fields(row["edits"].as_array().unwrap(), &["kind", "new_text"]);
        assert_eq!(edits, [format!("insertion {}", post(number).trim())]);
    }
}
