//! Tables of results as text, CSV and JSON.

use serde_json::{Map, Value, json};

use super::{Row, Table};
use crate::metrics::{Measure, SIGNIFICANCE_LEVEL};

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
    lines.push(format!(
        "* marks the best of a column. A letter marks a difference from that row \
         (paired t-test, p < {SIGNIFICANCE_LEVEL}).\n"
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
            format!("{value}{best}{}", marks(table, row, measure))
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

fn marks(table: &Table, row: &Row, measure: Measure) -> String {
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

/// A header, then a record for each model and pool. The columns are the same whatever was measured.
pub(crate) fn records(tables: &[Table]) -> Vec<Vec<String>> {
    let ranked = || {
        Measure::ALL
            .into_iter()
            .filter(|measure| measure.ranks_runs())
    };
    let header = ([
        "folder",
        "candidates",
        "model",
        "mark",
        "events",
        "trained_on_events",
    ]
    .into_iter())
    .chain(Measure::ALL.map(|measure| measure.key))
    .map(str::to_owned)
    .chain(ranked().map(|measure| format!("{}_differs_from", measure.key)));
    let mut records = vec![header.collect()];
    for table in tables {
        for row in &table.rows {
            let mut record = vec![
                table.name.clone(),
                row.pool.to_string(),
                row.model.clone(),
                row.mark.to_string(),
                table.events.len().to_string(),
                row.seen().to_string(),
            ];
            record.extend(Measure::ALL.map(|measure| {
                row.mean(measure)
                    .map(|mean| format!("{mean:.6}"))
                    .unwrap_or_default()
            }));
            record.extend(ranked().map(|measure| marks(table, row, measure)));
            records.push(record);
        }
    }
    records
}

/// Everything: the means, each event's figures and every p-value.
pub(crate) fn json(tables: &[Table], folds: Option<usize>) -> Value {
    let table = |table: &Table| {
        let rows: Vec<_> = table.rows.iter().map(|row| row_json(table, row)).collect();
        json!({ "folder": table.name, "cautions": table.cautions(), "rows": rows })
    };
    json!({ "folds": folds, "tables": tables.iter().map(table).collect::<Vec<_>>() })
}

fn row_json(table: &Table, row: &Row) -> Value {
    let events: Vec<_> = (table.events.iter().zip(&row.outcomes))
        .map(|(event, outcome)| json!({ "event": event, "trained_on": outcome.seen, "measures": by_key(|measure| outcome.get(measure)) }))
        .collect();
    let p_values: Map<_, _> = (table.rivals(row))
        .map(|rival| {
            (
                rival.model.clone(),
                by_key(|measure| row.p_value(rival, measure)),
            )
        })
        .collect();
    json!({
        "model": row.model,
        "candidates": row.pool.to_string(),
        "trained_on_events": row.seen(),
        "means": by_key(|measure| row.mean(measure)),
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
