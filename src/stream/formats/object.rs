//! One JSON object, as a row of cells or as members that are still unparsed.

use std::collections::BTreeMap;

use serde_json::{error::Category, value::RawValue};

use super::mend::mend;
use crate::stream::{
    Problem, ReadError, Spot,
    cell::{Cell, Row},
    limits::Limit,
};

pub(super) type Members<'a> = BTreeMap<String, &'a RawValue>;

/// Parses one object and lends it to `take`.
pub(in crate::stream) fn with_row<T>(
    line: &[u8],
    spot: Spot,
    take: impl FnOnce(Row<'_>) -> T,
) -> Result<T, ReadError> {
    let text = str::from_utf8(line).map_err(|_| Problem::Encoding("UTF-8".to_owned()).at(spot))?;
    let mended;
    let cell = match serde_json::from_str(text) {
        Ok(cell) => cell,
        Err(error) => {
            mended = mend(text);
            serde_json::from_str(&mended).map_err(|_| problem(&error).at(spot))?
        }
    };
    match cell {
        Cell::Object(row) => Ok(take(row)),
        _ => Err(Problem::Broken("a JSON object was expected".to_owned()).at(spot)),
    }
}

pub(super) fn problem(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |(cause, _)| cause);
    match error.classify() {
        _ if cause.starts_with("recursion limit") => Problem::TooLarge(Limit::Nesting),
        Category::Eof => Problem::Broken("not valid JSON: it is cut short".to_owned()),
        _ => Problem::Broken(format!(
            "not valid JSON: {cause} at column {}",
            error.column()
        )),
    }
}

pub(super) fn members(value: &RawValue) -> Option<Members<'_>> {
    serde_json::from_str(value.get()).ok()
}

/// A member that is a string or a number.
pub(super) fn member(members: &Members<'_>, name: &str) -> Option<String> {
    let value = members.get(name)?.get();
    let cell: Cell<'_> = serde_json::from_str(value)
        .ok()
        .filter(|_| !value.starts_with(['[', '{']))?;
    cell.text().map(str::to_owned)
}
