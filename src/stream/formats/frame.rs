//! A table written as one JSON object, as pandas does: by columns, by row labels, or split.

use std::collections::BTreeMap;

use crate::stream::{
    cell::{self, Cell, Row},
    fields, header,
};

/// Its rows, if the object is such a table.
pub(super) fn rows<'a>(object: &Row<'a>) -> Option<Vec<Row<'a>>> {
    if header::is_header(object) {
        return None;
    }
    let has_time = |row: &Row<'_>| fields::names_a_time(row.iter().map(|(name, _)| &**name));
    if let (Some(Cell::List(names)), Some(Cell::List(rows))) =
        (cell::find(object, "columns"), cell::find(object, "data"))
    {
        let names = || {
            names
                .iter()
                .map(|name| name.text().unwrap_or_default().to_owned().into())
        };
        return Some(
            rows.iter()
                .map(|row| names().zip(row.items().iter().cloned()).collect())
                .collect(),
        );
    }
    let members: Vec<_> = object
        .iter()
        .map(|(name, cell)| Some((name, labelled(cell)?)))
        .collect::<Option<_>>()?;
    let [(_, first), _, ..] = &members[..] else {
        return None;
    };
    if !has_time(object) {
        return has_time(first).then(|| members.into_iter().map(|(_, row)| row).collect());
    }
    let places: BTreeMap<_, _> = first
        .iter()
        .map(|(label, _)| label.clone())
        .zip(0..)
        .collect();
    let mut rows = vec![Row::new(); first.len()];
    for (name, column) in members {
        for (label, cell) in column {
            rows[*places.get(&label)?].push((name.clone(), cell));
        }
    }
    (rows.len() > 1).then_some(rows)
}

/// An object's members, or a list's items by their places.
fn labelled<'a>(cell: &Cell<'a>) -> Option<Row<'a>> {
    match cell {
        Cell::Object(members) => Some(members.clone()),
        Cell::List(items) => Some(
            (0..)
                .map(|at: usize| at.to_string().into())
                .zip(items.iter().cloned())
                .collect(),
        ),
        _ => None,
    }
}
