//! LaTeX: the running text of a document that may be spread over several files.
//!
//! Nothing is typeset and no macro is expanded. Maths becomes `[MATH]`, citations `[CITATION]` and
//! cross-references `[REF]`; floats, listings and the bibliography are left out.

mod commands;
mod cursor;
mod inputs;
mod names;
mod prose;

pub(crate) use self::inputs::{leads_out, requested};
use super::{Block, TextFile};

pub(super) const MATH: &str = "[MATH]";

/// The text of a formula that is only a figure, such as `12\%` or `1{,}200`.
pub(super) fn figure(formula: &str) -> Option<String> {
    let plain = formula
        .replace("\\,", "")
        .replace(['\\', '{', '}', ' '], "");
    let is_figure = plain.contains(char::is_numeric)
        && plain
            .chars()
            .all(|letter| letter.is_ascii_digit() || ".,%-+$<>".contains(letter));
    is_figure.then_some(plain)
}

pub(super) fn blocks(files: &[TextFile], warnings: &mut Vec<String>) -> Vec<Block> {
    let source = inputs::assemble(files, warnings);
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
    prose::blocks(&(opening + body), warnings)
}
