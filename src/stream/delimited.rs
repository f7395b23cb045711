//! Text in rows of cells: which separator it has, and its records with their lines.

use csv::StringRecord;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// No real table is wider; a line of nothing but separators would cost eight times its size.
pub(super) const MOST_COLUMNS: usize = 16_384;

/// The separator under which the first `rows` have most merit, or else are most even, and what
/// `judge` made of them.
pub(crate) fn sniff<Merit: Ord + Copy, T>(
    text: &str,
    rows: usize,
    mut judge: impl FnMut(&[Vec<String>]) -> (Merit, T),
) -> Option<(u8, Merit, T)> {
    let tried = SEPARATORS.map(|separator| {
        let cells = |(_, record): (u64, StringRecord)| {
            record
                .iter()
                .take(MOST_COLUMNS)
                .map(str::to_owned)
                .collect()
        };
        let top: Vec<Vec<_>> = records(text, separator, true)
            .take(rows)
            .map(cells)
            .collect();
        let usual = top.get(top.len() / 2).map_or(0, Vec::len);
        let even = top
            .iter()
            .filter(|row| usual > 1 && row.len() == usual)
            .count();
        let (merit, found) = judge(&top);
        ((merit, even, usual), separator, found)
    });
    let ((merit, ..), separator, found) = tried.into_iter().rev().max_by_key(|(rank, ..)| *rank)?;
    Some((separator, merit, found))
}

/// Each record, with the line on which it starts.
pub(crate) fn records(
    text: &str,
    separator: u8,
    quoting: bool,
) -> impl Iterator<Item = (u64, StringRecord)> {
    let (bytes, mut builder) = (text.as_bytes(), csv::ReaderBuilder::new());
    builder
        .delimiter(separator)
        .quoting(quoting)
        .has_headers(false)
        .flexible(true);
    // Rows of any length, from text that is in memory, cannot fail to be read.
    let records = builder
        .from_reader(bytes)
        .into_records()
        .map_while(Result::ok);
    let (mut offset, mut line) = (0, 1);
    records.map(move |record| {
        // The csv crate places a record at the blank lines before it.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        while let Some(&byte) = bytes
            .get(offset)
            .filter(|byte| offset < start || b"\r\n".contains(byte))
        {
            offset += 1;
            line += u64::from(byte == b'\n' || byte == b'\r' && bytes.get(offset) != Some(&b'\n'));
        }
        (line, record)
    })
}
