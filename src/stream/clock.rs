//! Writes moments as the clocks of one zone show them.

use std::rc::Rc;

use jiff::{Timestamp, civil::DateTime, tz::Offset};

use super::Time;

/// The default is UTC.
#[derive(Clone, Default)]
pub(crate) struct Clock(Option<Rc<Zone>>);

struct Zone {
    name: String,
    /// Seconds east of UTC.
    offset: Box<dyn Fn(Time) -> i32>,
}

impl PartialEq for Clock {
    fn eq(&self, other: &Self) -> bool {
        self.zone() == other.zone()
    }
}

impl Clock {
    /// Each front end has its own table of zones, which gives the `offset` in seconds at any moment.
    pub(crate) fn new(zone: &str, offset: impl Fn(Time) -> i32 + 'static) -> Self {
        Self(Some(Rc::new(Zone {
            name: zone.to_owned(),
            offset: Box::new(offset),
        })))
    }

    pub(crate) fn zone(&self) -> &str {
        self.0.as_ref().map_or("UTC", |zone| &zone.name)
    }

    /// Such as "14 Jan 2031, 08:35 UTC+5:30".
    pub(crate) fn date_time(&self, time: Time) -> String {
        let (written, offset) = (self.write(time, "%-d %b %Y, %H:%M"), self.offset(time));
        let sign = if offset < 0 { '−' } else { '+' };
        match (offset.abs() / 3600, offset.abs() / 60 % 60) {
            (0, 0) => format!("{written} UTC"),
            (hours, 0) => format!("{written} UTC{sign}{hours}"),
            (hours, minutes) => format!("{written} UTC{sign}{hours}:{minutes:02}"),
        }
    }

    /// Such as "14 Jan, 08:35", for where the year and the zone are in view.
    pub(crate) fn short(&self, time: Time) -> String {
        self.write(time, "%-d %b, %H:%M")
    }

    /// Such as "2031-01-14T08:35", which [`Self::moment`] reads.
    pub(crate) fn reading(&self, time: Time) -> String {
        self.write(time, "%Y-%m-%dT%H:%M")
    }

    /// When the clock shows this reading.
    pub(crate) fn moment(&self, reading: &str) -> Option<Time> {
        let shown: Time = format!("{reading}Z").parse().ok()?;
        let by_offset_at = |time| shown.plus_seconds(-f64::from(self.offset(time)));
        Some(by_offset_at(by_offset_at(shown)))
    }

    fn offset(&self, time: Time) -> i32 {
        self.0.as_ref().map_or(0, |zone| (zone.offset)(time))
    }

    pub(crate) fn civil(&self, time: Time) -> DateTime {
        let shown = time.plus_seconds(f64::from(self.offset(time)));
        Offset::UTC.to_datetime(Timestamp::from_millisecond(shown.millis()).unwrap_or_default())
    }

    fn write(&self, time: Time, pattern: &str) -> String {
        self.civil(time).strftime(pattern).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Time {
        text.parse().unwrap()
    }

    #[test]
    fn a_moment_is_written_with_the_offset_that_held_then() {
        let noon = time("2031-12-04T12:05:59Z");
        let written =
            [0, 19_800, -46_800].map(|east| Clock::new("", move |_| east).date_time(noon));
        let expected = [
            "4 Dec 2031, 12:05 UTC",
            "4 Dec 2031, 17:35 UTC+5:30",
            "3 Dec 2031, 23:05 UTC−13",
        ];
        assert_eq!(written, expected);
    }

    #[test]
    fn a_reading_is_read_back_on_both_sides_of_a_change_to_summer_time() {
        let change = time("2031-03-30T01:00:00Z");
        let clock = Clock::new(
            "Berlin",
            move |time| if time < change { 3600 } else { 7200 },
        );
        for minutes in [-90.0, -1.0, 0.0, 59.0, 200.0] {
            let moment = change.plus_seconds(minutes * 60.0);
            assert_eq!(clock.moment(&clock.reading(moment)), Some(moment));
        }
    }
}
