//! Small tables as spreadsheets save them: any common separator, blank rows, a title on top.

use super::FileError;
use crate::{revision::TextFile, stream::delimited};

/// How many rows the separator is judged by.
const SNIFFED_ROWS: usize = 200;

/// A row that is not blank, with the line on which it starts.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: u64,
    cells: Vec<String>,
}

impl Row {
    /// Empty beyond the last cell.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn width(&self) -> usize {
        self.cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1)
    }

    /// The first column headed by one of `names`, whatever its case, spacing or ending in "id".
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let plain = |cell: &String| {
            cell.to_lowercase()
                .replace(|letter: char| !letter.is_alphanumeric(), "")
        };
        let headings: Vec<_> = self.cells.iter().map(plain).collect();
        names.iter().find_map(|name| {
            headings
                .iter()
                .position(|heading| heading == name || heading.strip_suffix("id") == Some(name))
        })
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows of a table of at least two columns, from its header or first row of data.
pub(crate) fn rows(file: &TextFile) -> Result<Vec<Row>, FileError> {
    let sniffed = delimited::sniff(&file.text, SNIFFED_ROWS, |_| ((), ()));
    let mut rows: Vec<_> =
        delimited::records(&file.text, sniffed.map_or(b',', |found| found.0), true)
            .map(|(line, record)| Row {
                line,
                cells: record.iter().map(str::trim).map(unguarded).collect(),
            })
            .filter(|row| row.filled() > 0)
            .collect();
    // A row of one cell is a title above the table or a note below it.
    let (first, last) = (
        rows.iter().position(|row| row.filled() > 1),
        rows.iter().rposition(|row| row.filled() > 1),
    );
    let Some((first, last)) = first.zip(last) else {
        return Err(FileError::new(
            &file.name,
            None,
            "there is no table here: expected columns parted by commas, semicolons or tabs",
        ));
    };
    rows.truncate(last + 1);
    let mut rows = rows.split_off(first);
    let margin = (0..)
        .take_while(|&column| rows.iter().all(|row| row.cell(column).is_empty()))
        .count();
    rows.iter_mut()
        .for_each(|row| drop(row.cells.drain(..margin.min(row.cells.len()))));
    Ok(rows)
}

/// Takes off the apostrophe that keeps a spreadsheet from running a cell.
fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(cell)
        .to_owned()
}
