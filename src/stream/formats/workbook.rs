//! Excel workbooks. Every sheet with a time and some text is read; failing that, the likeliest one.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::{
    Found,
    table::{self, Header},
};
use crate::stream::{
    Problem, ReadError, Spot,
    limits::{self, Limit},
    rows::Rows,
};

/// Cells further right are not read, so that one stray cell cannot widen every row.
const MOST_COLUMNS: usize = 256;
/// Only this many characters of a cell are looked at to find the header.
const LONGEST_NAME: usize = 200;
const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], rows: &mut Rows<'_>) -> Result<Found, ReadError> {
    check_archive(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let mut top = Vec::new();
        each_row(&mut workbook, &name, table::TOP, |_, values| {
            top.push(
                values
                    .iter()
                    .map(|value| value.chars().take(LONGEST_NAME).collect())
                    .collect(),
            );
            Ok(())
        })?;
        sheets.push((Header::find(&top, rows), name));
    }
    let has_news = |header: &Header| header.known_roles > 1 && header.timed_rows > 0;
    if sheets.iter().any(|(header, _)| has_news(header)) {
        let others = sheets
            .iter()
            .filter(|(header, _)| !has_news(header) && header.timed_rows > 0);
        others.for_each(|(_, name)| rows.pass_over(name));
        sheets.retain(|(header, _)| has_news(header));
    } else {
        sheets
            .sort_by_key(|(header, _)| std::cmp::Reverse((header.timed_rows, header.known_roles)));
        sheets.truncate(1);
    }
    for (header, name) in sheets {
        let mut seen = 0;
        each_row(&mut workbook, &name, usize::MAX, |spot, values| {
            seen += 1;
            match seen > header.first_row {
                true => header.push(spot, values.iter().map(String::as_str), rows),
                false => Ok(()),
            }
        })?;
    }
    Ok(Found::Whole("xlsx"))
}

/// Refuses other zip archives, and unpacks this one to nowhere to learn its true size.
fn check_archive(bytes: &[u8]) -> Result<(), ReadError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(Problem::Unrecognised(
            "a zip archive or an Office file other than xlsx".to_owned(),
        )
        .into());
    }
    let mut room = limits::MARKUP;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut member.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Limit::Markup)?;
    }
    Ok(())
}

/// Calls `take` with up to `most` rows that hold something, never building the sheet's full grid.
fn each_row(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    mut most: usize,
    mut take: impl FnMut(Spot, &[String]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut cells = match workbook.worksheet_cells_reader(sheet) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
        cells => cells.map_err(damaged)?,
    };
    let (mut row, mut values) = (0, Vec::new());
    while most > 0 {
        let cell = cells.next_cell().map_err(damaged)?;
        if cell
            .as_ref()
            .is_none_or(|cell| cell.get_position().0 != row)
            && !values.is_empty()
        {
            take(Spot::Row(u64::from(row) + 1), &values)?;
            values.clear();
            most -= 1;
        }
        let Some(cell) = cell else { break };
        let (column, value) = (cell.get_position().1 as usize, text(cell.get_value()));
        row = cell.get_position().0;
        // One shared string may fill any number of cells.
        if (value.len() + values.iter().map(String::len).sum::<usize>()) as u64 > limits::ROW {
            return Err(Problem::TooLarge(Limit::Row).at(Spot::Row(u64::from(row) + 1)));
        }
        if column < MOST_COLUMNS && !value.is_empty() {
            values.resize(values.len().max(column + 1), String::new());
            values[column] = value;
        }
    }
    Ok(())
}

fn text(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::DateTime(moment) => date_text(moment),
        _ => String::new(),
    }
}

/// A date cell as a date, a clock time or both, whichever it holds.
fn date_text(moment: &calamine::ExcelDateTime) -> String {
    /// The last day that a spreadsheet can show, in the year 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    let clock = format!("{hour:02}:{minute:02}:{second:02}.{milli:03}");
    let clock = clock.trim_end_matches(".000");
    match (days < 1.0, days.fract() * MILLISECONDS_A_DAY < 0.5) {
        (true, _) => clock.to_owned(),
        (_, true) => date,
        _ => format!("{date} {clock}"),
    }
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::Broken(format!("the workbook is damaged ({error})"))
}
