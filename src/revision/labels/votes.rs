//! Reads who said what of which item, from the three ways in which such a table is laid out:
//! a row for each label, a column for each labeller, or a column of counts for each label.

use std::collections::BTreeSet;

use super::{ITEM, LABEL, LABELLER, check_version};
use crate::revision::{
    FileError, Strength, TextFile,
    table::{self, Row},
};

/// Words that head a labeller's column.
const LABELLER_WORDS: [&str; 6] = [
    "rater",
    "labeller",
    "labeler",
    "annotator",
    "coder",
    "judge",
];

/// One or more votes for a label.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Vote {
    pub item: String,
    /// Empty if unknown.
    pub labeller: String,
    /// Its labeller is named, or is the one person whose file it is in.
    pub is_one_persons: bool,
    pub label: String,
    pub count: u32,
    pub comment: String,
    pub old: String,
    pub new: String,
}

impl Vote {
    fn new(item: &str, labeller: &str, label: &str, count: u32) -> Self {
        let label = Strength::spelled(label)
            .map_or_else(|| label.to_lowercase(), |known| known.key().to_owned());
        Self {
            item: item.to_owned(),
            labeller: labeller.to_owned(),
            is_one_persons: !labeller.is_empty(),
            label,
            count,
            ..Self::default()
        }
    }
}

pub(super) fn read(file: &TextFile) -> Result<Vec<Vote>, FileError> {
    let mut rows = table::rows(file)?;
    // A row of headings may stand over the header, and a row of totals under the table.
    if rows[0].column(ITEM).is_none() && rows.get(1).is_some_and(|row| row.column(ITEM).is_some()) {
        rows.remove(0);
    }
    if rows.len() > 1 {
        rows.pop_if(|row| {
            matches!(
                row.cell(0).to_lowercase().as_str(),
                "total" | "totals" | "sum"
            )
        });
    }
    check_version(file, &rows)?;
    let mut votes = match rows[0].column(LABEL) {
        Some(label) => by_row(file, &rows, label)?,
        None => by_column(file, &rows)?,
    };
    votes.retain(|vote| !matches!(vote.label.as_str(), "" | "na" | "n/a") && vote.count > 0);
    Ok(votes)
}

fn by_row(file: &TextFile, rows: &[Row], label: usize) -> Result<Vec<Vote>, FileError> {
    let header = &rows[0];
    let [item, labeller, comment, old, new] =
        [ITEM, LABELLER, &["comment"], &["old"], &["new"]].map(|names| header.column(names));
    // With a column for the labeller and at most one name in it, the file is one person's.
    let names = rows[1..].iter().filter_map(|row| Some(row.cell(labeller?)));
    let names: BTreeSet<_> = names.filter(|name| !name.is_empty()).collect();
    let owner =
        (labeller.is_some() && names.len() < 2).then(|| names.first().copied().unwrap_or_default());
    let vote = |row: &Row| {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column)).to_owned();
        let item = item.map_or_else(
            || cell(old) + &cell(new),
            |column| row.cell(column).to_owned(),
        );
        if item.is_empty() {
            return Err(FileError::new(
                &file.name,
                Some(row.line),
                "nothing says which item this label is for: fill in a column headed \"pair\" or \"item\"",
            ));
        }
        let name = owner.map_or_else(|| cell(labeller), str::to_owned);
        Ok(Vote {
            is_one_persons: owner.is_some() || !name.is_empty(),
            comment: cell(comment),
            old: cell(old),
            new: cell(new),
            ..Vote::new(&item, &name, row.cell(label), 1)
        })
    };
    rows[1..]
        .iter()
        .filter(|row| row.cell(label) != header.cell(label))
        .map(vote)
        .collect()
}

fn by_column(file: &TextFile, rows: &[Row]) -> Result<Vec<Vote>, FileError> {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    let (header, body) = if is_header(rows, width) {
        (Some(&rows[0]), &rows[1..])
    } else {
        (None, rows)
    };
    if let Some(row) = body
        .iter()
        .find(|row| header.is_some_and(|header| row.width() > header.width()))
    {
        return Err(FileError::new(
            &file.name,
            Some(row.line),
            "the row has more cells than the header",
        ));
    }
    let headed = |names: &[&str]| header.and_then(|header| header.column(names));
    let item = headed(ITEM).or_else(|| {
        (!are_counts(body, &Vec::from_iter(0..width)) && names_items(body, width)).then_some(0)
    });
    let aside = [
        item,
        headed(&["old"]),
        headed(&["new"]),
        headed(&["comment"]),
        headed(&["total"]),
        headed(&["majority"]),
        headed(&["source"]),
    ];
    let mut columns: Vec<_> = (0..width)
        .filter(|column| !aside.contains(&Some(*column)))
        .collect();
    let heading = |column: usize| {
        header.map_or_else(
            || (column + 1).to_string(),
            |header| header.cell(column).to_owned(),
        )
    };
    let of_labellers = columns.iter().any(|&column| {
        LABELLER_WORDS
            .iter()
            .any(|word| heading(column).to_lowercase().contains(word))
    });
    let names_a_label = |column: &usize| Strength::spelled(&heading(*column)).is_some();
    let of_labels = columns.iter().any(names_a_label);
    if of_labels && !are_counts(body, &columns) {
        columns.retain(names_a_label);
    }
    let counted = of_labels || !of_labellers && are_counts(body, &columns);

    let mut votes = Vec::new();
    for (number, row) in (1..).zip(body) {
        let item = item.map_or_else(|| number.to_string(), |column| row.cell(column).to_owned());
        for &column in &columns {
            let cell = row.cell(column);
            votes.push(if counted {
                let refuse = || {
                    FileError::new(
                        &file.name,
                        Some(row.line),
                        format!("\"{cell}\" is not a number of votes"),
                    )
                };
                Vote::new(&item, "", &heading(column), count(cell).ok_or_else(refuse)?)
            } else {
                Vote::new(
                    &item,
                    &header.map_or_else(String::new, |_| heading(column)),
                    cell,
                    1,
                )
            });
        }
    }
    Ok(votes)
}

fn count(cell: &str) -> Option<u32> {
    if cell.is_empty() {
        return Some(0);
    }
    let value: f64 = cell.replace(',', ".").parse().ok()?;
    (f64::from(value as u32) == value).then_some(value as u32)
}

/// A header names the items' column, or is made of words that no later row uses.
fn is_header(rows: &[Row], width: usize) -> bool {
    let first = &rows[0];
    let is_own = |cell: &str| {
        count(cell).is_none()
            && rows[1..]
                .iter()
                .all(|row| (0..width).all(|column| row.cell(column) != cell))
    };
    first.column(ITEM).is_some() || (1..width).all(|column| is_own(first.cell(column)))
}

/// Whether the first column differs in every row, and holds something that the others never do.
fn names_items(body: &[Row], width: usize) -> bool {
    let names: BTreeSet<_> = body.iter().map(|row| row.cell(0)).collect();
    let labels: BTreeSet<_> = body
        .iter()
        .flat_map(|row| (1..width).map(|column| row.cell(column)))
        .collect();
    names.len() == body.len() && !names.is_subset(&labels)
}

/// Counts add up to the number of labellers in every row; numbered labels do not.
fn are_counts(body: &[Row], columns: &[usize]) -> bool {
    let sum = |row: &Row| {
        columns
            .iter()
            .map(|&column| count(row.cell(column)).map(u64::from))
            .sum::<Option<u64>>()
    };
    let sums: BTreeSet<_> = body.iter().map(sum).collect();
    sums.len() == 1 && !sums.contains(&None)
}
