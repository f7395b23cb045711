//! Tables of results for a paper: in LaTeX, with booktabs, and in Markdown.

use super::{Row, Table, print::marks};
use crate::{
    metrics::Measure,
    text::escape::{escape_latex, escape_markdown},
};

pub(crate) fn latex(tables: &[Table], note: &str) -> String {
    let table = |table: &Table| {
        let measures = table.measures();
        let line = |cells: Vec<String>| cells.join(" & ") + " \\\\\n";
        let heading = |measure: &Measure| escape_latex(measure.symbol).replace('δ', "$\\delta$");
        let mut text = format!(
            "\\begin{{table*}}\n\\centering\\small\n\\begin{{tabular}}{{l{}}}\n\\toprule\n",
            "l".repeat(measures.len())
        );
        text += &line(
            ["Model".to_owned()]
                .into_iter()
                .chain(measures.iter().map(heading))
                .collect(),
        );
        for (pool, rows) in table.pools() {
            text += &format!(
                "\\midrule\n\\multicolumn{{{}}}{{l}}{{\\emph{{Candidates: {pool}}}}} \\\\\n",
                measures.len() + 1
            );
            for row in rows {
                let cell = |&measure: &Measure| {
                    let (mean, marks, margin) = parts(table, row, measure);
                    let mean = if table.is_best(row, measure) {
                        format!("\\textbf{{{mean}}}")
                    } else {
                        mean
                    };
                    mean + &wrapped("$^{\\mathrm{", &marks, "}}$")
                        + &wrapped(" {\\scriptsize$\\pm$", &margin, "}")
                };
                // The braces keep a name that opens with a bracket from being an option of the line break.
                let name = format!("{{{}}} ({})", escape_latex(&row.model), row.mark);
                text += &line(
                    [name]
                        .into_iter()
                        .chain(measures.iter().map(cell))
                        .collect(),
                );
            }
        }
        let caption = escape_latex(&caption(table, note));
        text + &format!("\\bottomrule\n\\end{{tabular}}\n\\caption{{{caption}}}\n\\end{{table*}}\n")
    };
    format!(
        "% Needs \\usepackage{{booktabs}}.\n{}",
        Vec::from_iter(tables.iter().map(table)).join("\n")
    )
}

pub(crate) fn markdown(tables: &[Table], note: &str) -> String {
    let table = |table: &Table| {
        let measures = table.measures();
        let line = |first: [String; 2], rest: Vec<String>| {
            format!("| {} |\n", [first.to_vec(), rest].concat().join(" | "))
        };
        let mut text = line(
            ["Model", "Candidates"].map(str::to_owned),
            measures
                .iter()
                .map(|measure| escape_markdown(measure.symbol))
                .collect(),
        );
        text += &format!("|{}\n", "---|".repeat(measures.len() + 2));
        for row in table.pools().flat_map(|(_, rows)| rows) {
            let cell = |&measure: &Measure| {
                let (mean, marks, margin) = parts(table, row, measure);
                let mean = if table.is_best(row, measure) {
                    format!("**{mean}**")
                } else {
                    mean
                };
                mean + &wrapped("<sup>", &marks, "</sup>") + &wrapped(" ± ", &margin, "")
            };
            let name = format!("{} ({})", escape_markdown(&row.model), row.mark);
            text += &line(
                [name, row.pool.to_string()],
                measures.iter().map(cell).collect(),
            );
        }
        format!("{text}\n{}\n", escape_markdown(&caption(table, note)))
    };
    Vec::from_iter(tables.iter().map(table)).join("\n")
}

/// A cell's mean, marks and margin, each of which may be empty.
fn parts(table: &Table, row: &Row, measure: Measure) -> (String, String, String) {
    let shown = |value: Option<f64>| {
        value
            .map(|value| measure.show_mean(value))
            .unwrap_or_default()
    };
    (
        shown(row.mean(measure)),
        marks(table, row, measure),
        shown(table.margin(row, measure)),
    )
}

fn wrapped(before: &str, text: &str, after: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        [before, text, after].concat()
    }
}

fn caption(table: &Table, note: &str) -> String {
    let of = wrapped(" of ", &table.name, "");
    let opening = format!(
        "Means over {} events{of}. The best of a column is in bold.",
        table.events.len()
    );
    let sentences = [opening, table.statistics.legend(), note.trim().to_owned()]
        .into_iter()
        .chain(table.cautions());
    Vec::from_iter(sentences.filter(|sentence| !sentence.is_empty())).join(" ")
}
