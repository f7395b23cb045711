//! Numbers and times as the page writes them.

use crate::stream::{Clock, Time};
pub(crate) use crate::text::figures::{count, plural};

/// A length of time in its two largest units, such as "2 d 4 h".
pub(crate) fn duration(seconds: f64) -> String {
    let minutes = (seconds.abs() / 60.0) as u64;
    match (minutes / 1440, minutes / 60 % 24, minutes % 60) {
        (0, 0, minutes) => format!("{minutes} min"),
        (0, hours, 0) => format!("{hours} h"),
        (0, hours, minutes) => format!("{hours} h {minutes} min"),
        (days, 0, _) => format!("{days} d"),
        (days, hours, _) => format!("{days} d {hours} h"),
    }
}

/// So many seconds after the onset, such as "+9 h 5 min".
pub(crate) fn elapsed(seconds: f64) -> String {
    let sign = if seconds < 0.0 { '−' } else { '+' };
    format!("{sign}{}", duration(seconds))
}

/// A moment in UTC, such as "14 Jan 2031, 03:05 UTC".
pub(crate) fn date_time(time: Time) -> String {
    Clock::default().date_time(time)
}

/// A number of bytes, such as "84 KB".
pub(crate) fn file_size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} KB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// Files by name, such as "“a.csv” and 2 other files".
pub(crate) fn file_names(names: &[String]) -> String {
    match names {
        [] => "a file".to_owned(),
        [name] => format!("“{name}”"),
        [first, others @ ..] => format!("“{first}” and {}", plural(others.len(), "other file")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elapsed_time_shows_its_two_largest_units() {
        let written = [0.0, 300.0, 3_600.0, 32_700.0, 187_260.0, -60.0].map(elapsed);
        let expected = [
            "+0 min",
            "+5 min",
            "+1 h",
            "+9 h 5 min",
            "+2 d 4 h",
            "−1 min",
        ];
        assert_eq!(written, expected);
    }

    #[test]
    fn a_moment_is_written_in_utc() {
        let time = "2031-12-04T01:05:59+02:00".parse().unwrap();
        assert_eq!(date_time(time), "3 Dec 2031, 23:05 UTC");
    }

    #[test]
    fn counts_mark_their_thousands_and_their_plural() {
        assert_eq!(plural(1, "update"), "1 update");
        assert_eq!(plural(4_000_030, "sentence"), "4,000,030 sentences");
    }
}
