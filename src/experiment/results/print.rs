//! Tables of results as text, CSV and JSON.

use serde_json::{Map, Value, json};

use super::{Row, Table};
use crate::metrics::Measure;

/// The tables laid out like the paper's, for a terminal.
pub(crate) fn text(tables: &[Table]) -> String {
    let mut lines = Vec::new();
    for table in tables {
        for (pool, rows) in table.pools() {
            lines.push(format!(
                "{} (events: {}, candidates: {pool})",
                table.name,
                table.events.len()
            ));
            lines.extend(aligned(&cells(table, &rows)));
            lines.push(String::new());
        }
        let cautions = table.cautions();
        lines.extend(cautions.iter().map(|caution| format!("Caution: {caution}")));
        lines.extend(cautions.first().map(|_| String::new()));
    }
    let legend = tables.first().map(|table| table.statistics.legend());
    lines.push(format!(
        "* marks the best of a column. {}\n",
        legend.unwrap_or_default()
    ));
    lines.join("\n")
}

fn cells(table: &Table, rows: &[&Row]) -> Vec<Vec<String>> {
    let measures = table.measures();
    let header = ["model"]
        .into_iter()
        .chain(measures.iter().map(|measure| measure.symbol));
    let body = rows.iter().map(|row| {
        let figures = measures.iter().map(|&measure| {
            let value = row
                .mean(measure)
                .map(|mean| measure.show_mean(mean))
                .unwrap_or_default();
            let best = if table.is_best(row, measure) { "*" } else { "" };
            let margin = table
                .margin(row, measure)
                .map(|margin| format!(" ±{}", measure.show_mean(margin)));
            format!(
                "{value}{best}{}{}",
                marks(table, row, measure),
                margin.unwrap_or_default()
            )
        });
        [format!("{} ({})", row.model, row.mark)]
            .into_iter()
            .chain(figures)
            .collect()
    });
    [header.map(str::to_owned).collect()]
        .into_iter()
        .chain(body)
        .collect()
}

pub(super) fn marks(table: &Table, row: &Row, measure: Measure) -> String {
    table
        .differs_from(row, measure)
        .iter()
        .map(|rival| rival.mark)
        .collect()
}

fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let line = |row: &Vec<String>| {
        let padded = (row.iter().enumerate())
            .map(|(column, cell)| format!("{cell:<0$}  ", width(column).unwrap_or_default()));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A header, then a record for each model and pool. The columns are the same whatever was measured,
/// but for the margins.
pub(crate) fn records(tables: &[Table]) -> Vec<Vec<String>> {
    type Cell = fn(&Table, &Row, Measure) -> String;
    let mean: Cell = |_, row, measure| figure(row.mean(measure));
    let margin: Cell = |table, row, measure| figure(table.margin(row, measure));
    // The counts of facts come after the older columns, which keep their places.
    let (older, facts) = Measure::ALL.split_at(Measure::ALL.len() - 2);
    let margins = if tables.iter().any(|table| table.statistics.intervals) {
        &Measure::ALL[..]
    } else {
        &[]
    };
    let groups = [
        (older, "", mean),
        (&older[1..], "_differs_from", marks),
        (facts, "", mean),
        (facts, "_differs_from", marks),
        (margins, "_margin", margin),
    ];
    let columns = || {
        groups.iter().flat_map(|&(measures, ending, cell)| {
            measures.iter().map(move |&measure| (measure, ending, cell))
        })
    };
    let keys = [
        "folder",
        "candidates",
        "model",
        "mark",
        "events",
        "trained_on_events",
    ]
    .map(str::to_owned);
    let header = keys
        .into_iter()
        .chain(columns().map(|(measure, ending, _)| format!("{}{ending}", measure.key)));
    let record = |table: &Table, row: &Row| {
        let keys = [
            table.name.clone(),
            row.pool.to_string(),
            row.model.clone(),
            row.mark.to_string(),
            row.played().to_string(),
            row.seen().to_string(),
        ];
        keys.into_iter()
            .chain(columns().map(|(measure, _, cell)| cell(table, row, measure)))
            .collect()
    };
    let records = tables
        .iter()
        .flat_map(|table| table.rows.iter().map(move |row| record(table, row)));
    [header.collect()].into_iter().chain(records).collect()
}

fn figure(value: Option<f64>) -> String {
    value.map(|value| format!("{value:.6}")).unwrap_or_default()
}

/// Everything: the means, each event's figures and every p-value.
pub(crate) fn json(tables: &[Table], folds: Option<usize>) -> Value {
    let table = |table: &Table| {
        let rows: Vec<_> = table.rows.iter().map(|row| row_json(table, row)).collect();
        json!({ "folder": table.name, "correction": table.statistics.correction, "cautions": table.cautions(), "rows": rows })
    };
    json!({ "folds": folds, "tables": tables.iter().map(table).collect::<Vec<_>>() })
}

fn row_json(table: &Table, row: &Row) -> Value {
    let events: Vec<_> = (table.events.iter().zip(&row.outcomes))
        .map(|(event, outcome)| json!({ "event": event, "trained_on": outcome.seen, "measures": by_key(|measure| outcome.get(measure)) }))
        .collect();
    let p_values: Map<_, _> = (table.rivals(row))
        .map(|rival| {
            let p_value = |measure| {
                Some(
                    table
                        .tests(row, measure)
                        .into_iter()
                        .find(|test| test.0.model == rival.model)?
                        .1,
                )
            };
            (rival.model.clone(), by_key(p_value))
        })
        .collect();
    json!({
        "model": row.model,
        "candidates": row.pool.to_string(),
        "trained_on_events": row.seen(),
        "means": by_key(|measure| row.mean(measure)),
        "margins": by_key(|measure| table.margin(row, measure)),
        "outside": row.outside(),
        "p_values": p_values,
        "events": events,
    })
}

fn by_key(value: impl Fn(Measure) -> Option<f64>) -> Value {
    Measure::ALL
        .into_iter()
        .filter_map(|measure| Some((measure.key, value(measure)?)))
        .collect()
}
