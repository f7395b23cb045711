//! Times written as one number. Their sizes tell them apart.

use std::ops::Range;

use jiff::{
    SignedDuration, Timestamp,
    civil::{self, DateTime},
    fmt::strtime,
    tz::Offset,
};

use super::Reading;

/// Spreadsheets count days from here.
const SPREADSHEET_EPOCH: DateTime = civil::datetime(1899, 12, 30, 0, 0, 0, 0);
/// The years 1954 to 2119, as spreadsheet days.
const SPREADSHEET_DAYS: Range<f64> = 20_000.0..80_000.0;
/// The years 1973 to 2286, as seconds since the Unix epoch.
const EPOCH_SECONDS: Range<f64> = 1e8..1e10;
/// Seconds, milliseconds, microseconds and nanoseconds.
const EPOCH_UNITS: [f64; 4] = [1.0, 1e3, 1e6, 1e9];
const SECONDS_A_DAY: f64 = 86_400.0;

/// `text` has only digits and a decimal mark.
pub(super) fn parse(text: &str) -> Option<Reading> {
    let zoneless = |clock| Reading {
        clock,
        offset: None,
    };
    if let Some(clock) = compact(text) {
        return Some(zoneless(clock));
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    if SPREADSHEET_DAYS.contains(&number) {
        let since = SignedDuration::from_secs((number * SECONDS_A_DAY).round() as i64);
        return SPREADSHEET_EPOCH.checked_add(since).ok().map(zoneless);
    }
    let unit = EPOCH_UNITS
        .into_iter()
        .find(|unit| EPOCH_SECONDS.contains(&(number / unit)))?;
    let moment = Timestamp::from_millisecond((number / unit * 1e3).round() as i64).ok()?;
    Some(Reading {
        clock: Offset::UTC.to_datetime(moment),
        offset: Some(Offset::UTC),
    })
}

/// 20310114, 203101140305 or 20310114030500.
fn compact(text: &str) -> Option<DateTime> {
    if !matches!(text.len(), 8 | 12 | 14) || !(text.starts_with("19") || text.starts_with("20")) {
        return None;
    }
    strtime::parse("%Y%m%d%H%M%S", format!("{text:0<14}"))
        .ok()?
        .to_datetime()
        .ok()
}
