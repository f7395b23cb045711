//! CSV that is safe to open in a spreadsheet.

/// A cell that starts with one of these would be run as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The rows as CSV. Text that looks like a formula gains a leading apostrophe; numbers do not.
pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    let written = rows
        .into_iter()
        .try_for_each(|row| writer.write_record(row.into_iter().map(as_text)));
    debug_assert!(written.is_ok(), "writing to memory cannot fail");
    writer.into_inner().unwrap_or_default()
}

fn as_text(cell: String) -> String {
    let is_formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(FORMULA_STARTS);
    let is_number = cell.parse().is_ok_and(f64::is_finite);
    if is_formula && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_formula_becomes_text_and_a_negative_number_stays_a_number() {
        let row = ["=1+1", " @cell", "-0.5", "a, b"]
            .map(String::from)
            .to_vec();
        assert_eq!(super::csv([row]), b"'=1+1,' @cell,-0.5,\"a, b\"\n");
    }
}
