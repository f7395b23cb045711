//! What CSV files and worksheets share: a header somewhere near the top, and rows under it.

use crate::stream::{
    ReadError, Role, Spot,
    cell::{Cell, Row},
    rows::Rows,
};

/// How many rows are searched for the header.
pub(super) const TOP: usize = 30;

/// Where a table's rows begin, and what its columns are called.
pub(super) struct Header {
    /// The index of the first row of values.
    pub first_row: usize,
    names: Vec<String>,
    /// Whether its names were known; a table may also be recognised by its shape alone.
    pub known_roles: usize,
    /// How many of the rows under it hold a time in some column.
    pub timed_rows: usize,
}

impl Header {
    /// The header among the first rows: the one that names most roles, else the first full one.
    pub(super) fn find(top: &[Vec<String>], rows: &mut Rows<'_>) -> Self {
        let mapper = &mut rows.mapper;
        let filled =
            |row: &Vec<String>| row.iter().filter(|value| !value.trim().is_empty()).count();
        let has_time = |row: &Vec<String>| {
            row.iter()
                .any(|value| mapper.calendar.stamp(value).is_some())
        };
        let width = top.iter().map(filled).max().unwrap_or(0);
        let mut roles = |row: &Vec<String>| {
            let mut roles: Vec<Role> = row
                .iter()
                .filter_map(|name| Some(mapper.fields.meaning(name)?.0))
                .collect();
            roles.sort_unstable();
            roles.dedup();
            // A line such as "Source: wire" above the table names a role but is no header.
            if roles.len() < 2 && filled(row) < width {
                0
            } else {
                roles.len()
            }
        };
        let named = top
            .iter()
            .map(&mut roles)
            .enumerate()
            .rev()
            .max_by_key(|(_, roles)| *roles);
        let full = top
            .iter()
            .position(|row| filled(row) * 2 > width)
            .unwrap_or(0);
        let (at, known_roles) = named.filter(|(_, roles)| *roles > 0).unwrap_or((full, 0));
        let header = top.get(at).filter(|row| known_roles > 1 || !has_time(row));
        let first_row = at + usize::from(header.is_some());
        Self {
            first_row,
            names: header
                .into_iter()
                .flatten()
                .map(|name| name.trim().to_owned())
                .collect(),
            known_roles,
            timed_rows: top
                .iter()
                .skip(first_row)
                .filter(|row| has_time(row))
                .count(),
        }
    }

    /// How many columns it names.
    pub(super) fn width(&self) -> usize {
        self.names.len()
    }

    /// Adds one row of values, unless it is the header again, as in files that were joined.
    pub(super) fn push<'v>(
        &self,
        spot: Spot,
        values: impl Iterator<Item = &'v str> + Clone,
        rows: &mut Rows<'_>,
    ) -> Result<(), ReadError> {
        if values.clone().map(str::trim).eq(&self.names) {
            return Ok(());
        }
        let name = |at: usize| match self.names.get(at).filter(|name| !name.is_empty()) {
            Some(name) => name.into(),
            None => format!("Column {}", at + 1).into(),
        };
        let cells = values
            .enumerate()
            .filter(|(at, value)| *at < self.names.len() || !value.is_empty());
        let row: Row<'_> = cells
            .map(|(at, value)| (name(at), Cell::new(value)))
            .collect();
        rows.push(spot, row)
    }
}
