//! Changes outside plain running text: none may pass for no change.

use crate::{fields, folder, rows};

/// The kind and the new text of each group, once `from` has become `to`.
fn after(name: &str, text: &str, from: &str, to: &str) -> Vec<String> {
    let (old, new) = (format!("old.{name}"), format!("new.{name}"));
    let texts = folder(&[(&old, text), (&new, &text.replace(from, to))]);
    fields(&rows(texts, &["revise", &old, &new]), &["kind", "new_text"])
}

#[test]
fn a_changed_headline_heading_or_caption_is_shown() {
    for (name, text) in [
        ("txt", "5 Dead in Harbour Fire\n\nIt burns."),
        ("md", "# 5 Dead in Harbour Fire\nIt burns."),
        ("md", "### 5 Dead in Harbour Fire\nIt burns."),
        (
            "html",
            "<title>5 Dead in Harbour Fire</title><p>It burns.</p>",
        ),
        ("html", "<h1>5 Dead in Harbour Fire</h1><p>It burns.</p>"),
        (
            "tex",
            r"\title{5 Dead in Harbour Fire}\begin{document}\par It burns.\end{document}",
        ),
        ("tex", r"\section{5 Dead in Harbour Fire}It burns."),
        (
            "tex",
            r"\begin{figure}\caption{5 Dead in Harbour Fire}\end{figure}\par It burns.",
        ),
    ] {
        let expected = ["rewrite 9 Dead in Harbour Fire", "unchanged It burns."];
        assert_eq!(after(name, text, "5", "9"), expected, "{text}");
    }
}

#[test]
fn the_items_of_a_list_are_text() {
    for (name, text, expected) in [
        (
            "txt",
            "1. Leave the shore\n2. Close the north bridge",
            "2. Close the south bridge",
        ),
        (
            "txt",
            "- leave the shore\n- close the north bridge",
            "- close the south bridge",
        ),
        (
            "md",
            "1. Leave the shore\n2. Close the north bridge",
            "Close the south bridge",
        ),
        (
            "tex",
            r"\item Leave the shore \item[north] Close the bridge",
            "south Close the bridge",
        ),
    ] {
        let found = after(name, text, "north", "south");
        assert_eq!(found[1..], [format!("rewrite {expected}")], "{text}");
    }
}

#[test]
fn a_change_behind_a_placeholder_or_a_macro_is_a_rewrite_that_shows_it() {
    for (name, text, expected) in [
        (
            "tex",
            r"It holds for $x$ if $p<5$.",
            "It holds for [MATH] if [MATH p<7].",
        ),
        (
            "tex",
            r"So \begin{equation}y = 5x.\label{a}\end{equation}",
            "So [MATH y = 7x].",
        ),
        ("md", "It holds if $p<5$.", "It holds if [MATH p<7]."),
        (
            "md",
            "It cost US$5, or CA$9 in all.",
            "It cost US$7, or CA$9 in all.",
        ),
        (
            "tex",
            r"As in \cite{a5}, it rose.",
            "As in [CITATION a7], it rose.",
        ),
        (
            "tex",
            r"\newcommand{\acc}{51}We reach \acc{} points.",
            "We reach 71 points.",
        ),
        (
            "tex",
            r"\def\n#1{#1 of 5}\newcommand\m[1][two]{\n{#1}}We saw \m.",
            "We saw two of 7.",
        ),
        (
            "tex",
            r"At \url{http://a.example/x%20y} are 5 maps.",
            "At [URL] are 7 maps.",
        ),
    ] {
        assert_eq!(after(name, text, "5", "7"), [format!("rewrite {expected}")]);
    }
    let swapped = after(
        "tex",
        "So $a$ exceeds $b$.",
        "$a$ exceeds $b$",
        "$b$ exceeds $a$",
    );
    assert_eq!(swapped, ["rewrite So [MATH b] exceeds [MATH a]."]);
}

#[test]
fn what_is_never_printed_is_no_change() {
    for (name, text) in [
        ("tex", "It rose.\n\\endinput\nBy 5 metres."),
        ("tex", r"It rose. % by 5 metres"),
        ("html", "<p>It rose.</p><script>t = 5</script>"),
    ] {
        assert_eq!(
            after(name, text, "5", "7"),
            ["unchanged It rose."],
            "{text}"
        );
    }
    assert_eq!(
        after("tex", "So $a+b$.", "+", " + "),
        ["unchanged So [MATH]."]
    );
}

#[test]
fn only_the_papers_rule_calls_another_word_a_typo() {
    let texts = folder(&[
        ("a", "The quay is not open."),
        ("b", "The quay is now open."),
    ]);
    for (aligner, kind) in [("default", "rewrite"), ("paper", "typo")] {
        assert_eq!(
            rows(&texts, &["revise", "a", "b", "--aligner", aligner])[0]["kind"],
            kind
        );
    }
}
