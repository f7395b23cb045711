//! The comparison's part of the Export dialog.

use yew::prelude::*;

use crate::{
    revision::{Kind, Row},
    web::{
        base::{
            download::download,
            escape::{escape_markdown, safe_csv},
            files::Files,
            marks::{cue_in_words, figures_in_words},
        },
        parts::use_comparison,
        state::{
            context::use_app,
            view::{
                Tab,
                revisions::{Pane, Show},
            },
        },
    },
};

/// A format's name, purpose, file, type and writer.
type Format = (
    &'static str,
    &'static str,
    &'static str,
    &'static str,
    fn(Vec<Row>) -> Vec<u8>,
);

const FORMATS: [Format; 3] = [
    ("CSV", "for a spreadsheet", "revisions.csv", "text/csv", csv),
    (
        "Markdown",
        "the changes, to read",
        "revisions.md",
        "text/markdown",
        markdown,
    ),
    (
        "JSON Lines",
        "as tidings revise prints",
        "revisions.jsonl",
        "application/jsonl",
        json_lines,
    ),
];

/// Nothing, unless two versions are on screen.
#[component]
pub(crate) fn Exports() -> Html {
    let app = use_app();
    let view = &app.view.revisions;
    let request = view
        .request()
        .filter(|_| app.view.tab == Tab::Revisions && view.pane == Pane::Versions);
    let is_shown = request.is_some();
    let comparison = use_comparison(request, Files::default()).and_then(Result::ok);
    let button = |(name, purpose, file, mime, write): Format| {
        let (ready, show, strength) = (comparison.clone(), view.show, view.strength);
        let onclick = move |_| {
            let Some(comparison) = &ready else { return };
            let listed = comparison
                .groups
                .iter()
                .filter(|group| show.admits(strength, group));
            download(
                file,
                mime,
                &write(listed.map(|group| comparison.row(group)).collect()),
            );
        };
        html! { <button type="button" disabled={comparison.is_none()} {onclick}>{name}<span class="muted">{purpose}</span></button> }
    };
    html! {
        if is_shown { <section><h3>{"Aligned sentences"}if view.show != Show::All || view.strength.is_some() { {", as filtered on screen"} }</h3><div class="formats">{for FORMATS.map(button)}</div></section> }
    }
}

fn cues(row: &Row) -> String {
    row.cues
        .iter()
        .map(cue_in_words)
        .collect::<Vec<_>>()
        .join("; ")
}

fn csv(rows: Vec<Row>) -> Vec<u8> {
    let header = [
        "section",
        "kind",
        "moved",
        "similarity",
        "estimated strength",
        "cues",
        "figures",
        "old",
        "new",
    ];
    let rows = rows.into_iter().map(|row| {
        let (moved, similarity) = (row.moved.to_string(), format!("{:.3}", row.similarity));
        [
            row.section.key(),
            row.kind.key(),
            &moved,
            &similarity,
            row.strength.key(),
            &cues(&row),
            &figures_in_words(row.figures),
            &row.old_text,
            &row.new_text,
        ]
        .map(str::to_owned)
        .to_vec()
    });
    safe_csv(std::iter::once(header.map(str::to_owned).to_vec()).chain(rows))
}

fn markdown(rows: Vec<Row>) -> Vec<u8> {
    let mut text = String::from("# Revisions\n\nStrength is an estimate, from the wording.\n\n");
    for row in rows
        .iter()
        .filter(|row| row.kind != Kind::Unchanged || row.moved)
    {
        let moved = if row.moved { ", moved" } else { "" };
        text += &format!("- **{}{moved}** ({})\n", row.kind.key(), row.section.key());
        let strength = if row.cues.is_empty() {
            String::new()
        } else {
            format!("{} ({})", row.strength.label(), cues(row))
        };
        for (label, line) in [
            ("Was", &row.old_text),
            ("Now", &row.new_text),
            ("Strength", &strength),
        ] {
            if !line.is_empty() {
                text += &format!("  - {label}: {}\n", escape_markdown(line));
            }
        }
    }
    text.into_bytes()
}

fn json_lines(rows: Vec<Row>) -> Vec<u8> {
    let lines = rows
        .iter()
        .filter_map(|row| serde_json::to_string(&row).ok());
    lines.flat_map(|line| (line + "\n").into_bytes()).collect()
}
