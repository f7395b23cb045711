//! LaTeX: the running text of a document that may be spread over several files.
//!
//! Nothing is typeset. Maths becomes `[MATH]`, citations `[CITATION]` and cross-references `[REF]`.
//! Of a float only the caption is read, and listings and the bibliography are left out.

mod commands;
mod cursor;
mod inputs;
mod macros;
mod names;
mod prose;

use self::cursor::Cursor;
pub(crate) use self::inputs::{leads_out, requested};
use super::{Block, FileError, TextFile, veil};

/// A placeholder for a formula or, if it is only a figure such as `12\%` or `1{,}200`, that figure.
pub(super) fn formula(source: &str) -> String {
    figure(source).unwrap_or_else(|| {
        // Its label and its last mark are no part of it.
        let mut parts = source.split("\\label");
        let mut bare = parts.next().unwrap_or_default().to_owned();
        for mut rest in parts.map(Cursor) {
            rest.argument();
            bare.push_str(rest.0);
        }
        let bare = bare.replace("\\nonumber", "");
        veil::placeholder(veil::MATH, bare.trim_end().trim_end_matches(['.', ',']))
    })
}

fn figure(formula: &str) -> Option<String> {
    let plain = formula
        .replace("\\,", "")
        .replace(['\\', '{', '}', ' '], "");
    let is_figure = plain.contains(char::is_numeric)
        && plain
            .chars()
            .all(|letter| letter.is_ascii_digit() || ".,%-+$<>".contains(letter));
    is_figure.then_some(plain)
}

pub(super) fn blocks(
    files: &[TextFile],
    warnings: &mut Vec<String>,
) -> Result<Vec<Block>, FileError> {
    let source = macros::expanded(&inputs::assemble(files, warnings)?, warnings);
    if cursor::too_deep(&source).is_some() {
        let name = files.first().map_or("", |file| &file.name);
        return Err(cursor::refusal(name, None));
    }
    let (preamble, body) = source
        .split_once("\\begin{document}")
        .unwrap_or(("", &source));
    let body = body
        .split_once("\\end{document}")
        .map_or(body, |(body, _)| body);
    // Some classes take the abstract before the document begins.
    let early_abstract = preamble
        .split_once("\\begin{abstract}")
        .and_then(|(_, rest)| rest.split_once("\\end{abstract}"));
    let opening = early_abstract.map_or_else(String::new, |(text, _)| {
        format!("\\begin{{abstract}}{text}\\end{{abstract}}")
    });
    let title = preamble.split_once("\\title").and_then(|(_, rest)| {
        let mut rest = Cursor(rest);
        rest.option();
        rest.argument()
    });
    let title = title.map_or_else(String::new, |title| format!("\\title{{{title}}}"));
    Ok(prose::blocks(&(title + &opening + body), warnings))
}
