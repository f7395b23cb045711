//! Small tables as spreadsheets save them: any common separator, blank rows, a title on top.

use super::FileError;
use crate::revision::TextFile;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// A row that is not blank, with the line on which it starts.
#[derive(Clone, Debug)]
pub(super) struct Row {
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
pub(super) fn rows(file: &TextFile) -> Result<Vec<Row>, FileError> {
    let tables = SEPARATORS.map(|separator| split(&file.text, separator));
    let merit = |rows: &Vec<Row>| {
        let usual = rows.get(rows.len() / 2).map_or(0, |row| row.cells.len());
        (
            rows.iter()
                .filter(|row| usual > 1 && row.cells.len() == usual)
                .count(),
            usual,
        )
    };
    let mut rows = tables
        .into_iter()
        .rev()
        .max_by_key(merit)
        .unwrap_or_default();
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

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    // Reading text that is already in memory cannot fail.
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .map_while(Result::ok);
    let rows = records.map(|record| {
        let position = record.position().map_or((1, 0), |position| {
            (position.line(), position.byte() as usize)
        });
        // The reader places a record at the blank lines before it.
        let skipped = text
            .bytes()
            .skip(position.1)
            .take_while(|byte| b"\r\n".contains(byte))
            .filter(|byte| *byte == b'\n');
        Row {
            line: position.0 + skipped.count() as u64,
            cells: record.iter().map(unguarded).collect(),
        }
    });
    rows.filter(|row| row.filled() > 0).collect()
}

/// Takes off the apostrophe that keeps a spreadsheet from running a cell.
fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(cell)
        .to_owned()
}
