//! Reads a time in whatever way a file spells it.
//!
//! A spelling becomes a `Stamp`, which may leave the zone or the order of day and month open.
//! A `Calendar` closes the first with the user's zone; the rest of the column closes the second.

mod number;
mod spelling;
#[cfg(test)]
mod tests;
pub(super) mod zones;

use jiff::{
    civil::DateTime,
    tz::{Offset, TimeZone},
};

use super::{Clock, DayOrder, Problem, Time};
pub(super) use spelling::is_clock;

/// What a time cell says.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stamp {
    Plain(Reading),
    /// A date in figures with the year last. A reading is absent if there is no such day.
    Either {
        text: Box<str>,
        day_first: Option<Reading>,
        month_first: Option<Reading>,
    },
}

/// A date and clock time, with its offset if one was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    clock: DateTime,
    offset: Option<Offset>,
}

impl Stamp {
    pub(super) fn is_zoneless(&self) -> bool {
        match self {
            Self::Plain(reading) => reading.offset.is_none(),
            Self::Either {
                day_first,
                month_first,
                ..
            } => day_first
                .or(*month_first)
                .is_some_and(|reading| reading.offset.is_none()),
        }
    }
}

/// Whether any dates of a column could only be day first, or only month first.
#[derive(Default)]
pub(super) struct DayEvidence {
    day_first: bool,
    month_first: bool,
}

impl DayEvidence {
    pub(super) fn add(&mut self, stamp: &Stamp) {
        if let Stamp::Either {
            day_first,
            month_first,
            ..
        } = stamp
        {
            self.day_first |= month_first.is_none();
            self.month_first |= day_first.is_none();
        }
    }

    /// The order, unless the column shows neither or both.
    pub(super) fn verdict(&self) -> Option<DayOrder> {
        match (self.day_first, self.month_first) {
            (true, false) => Some(DayOrder::DayFirst),
            (false, true) => Some(DayOrder::MonthFirst),
            _ => None,
        }
    }
}

/// Reads times for a user in one zone.
#[derive(Clone)]
pub(super) struct Calendar {
    /// The zone and its name, if the user chose one.
    chosen: Option<(TimeZone, String)>,
}

impl Calendar {
    pub(super) fn new(zone: Option<&str>) -> Result<Self, Problem> {
        let look_up = |name: &str| {
            // "CET" is also a region with summer time, which is what a user means by it.
            let zone = match zones::offset(name) {
                Some(offset) if !name.ends_with("ET") => offset.to_time_zone(),
                _ => zones::named(name)?,
            };
            Ok((zone, name.to_owned()))
        };
        let chosen = zone
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .map(look_up)
            .transpose()?;
        Ok(Self { chosen })
    }

    pub(super) fn name(&self) -> &str {
        self.chosen.as_ref().map_or("UTC", |(_, name)| name)
    }

    /// A zone's abbreviation that is unknown or has several meanings is read only if the user chose a zone.
    pub(super) fn stamp(&self, text: &str) -> Option<Stamp> {
        spelling::parse(text, self.chosen.is_some())
    }

    /// A time that stands alone, and so must not be ambiguous.
    pub(super) fn time(&self, text: &str) -> Option<Time> {
        self.settle(&self.stamp(text)?, None).ok()
    }

    pub(super) fn settle(&self, stamp: &Stamp, order: Option<DayOrder>) -> Result<Time, Problem> {
        let reading = match stamp {
            Stamp::Plain(reading) => Some(*reading),
            Stamp::Either {
                text,
                day_first: Some(day_first),
                month_first: Some(month_first),
            } if day_first != month_first => match order {
                Some(DayOrder::DayFirst) => Some(*day_first),
                Some(DayOrder::MonthFirst) => Some(*month_first),
                None => {
                    return Err(Problem::DayOrder {
                        example: super::error::excerpt(text),
                        day_first: instant(day_first.clock, &TimeZone::UTC),
                        month_first: instant(month_first.clock, &TimeZone::UTC),
                    });
                }
            },
            Stamp::Either {
                day_first,
                month_first,
                ..
            } => day_first.or(*month_first),
        };
        let Reading { clock, offset } =
            reading.ok_or_else(|| Problem::Broken("there is no such date".to_owned()))?;
        Ok(match (offset, &self.chosen) {
            (Some(offset), _) => instant(clock, &offset.to_time_zone()),
            (None, Some((zone, _))) => instant(clock, zone),
            (None, None) => instant(clock, &TimeZone::UTC),
        })
    }
}

/// Conversion fails only near the year 9999, which no stamp has.
fn instant(clock: DateTime, zone: &TimeZone) -> Time {
    Time::from_millis(
        zone.to_timestamp(clock)
            .map_or(i64::MAX, |moment| moment.as_millisecond()),
    )
}

/// The clock of a zone, given by its name or its offset.
pub(crate) fn clock_of(zone: &str) -> Result<Clock, Problem> {
    let Some((zone, name)) = Calendar::new(Some(zone))?.chosen else {
        return Ok(Clock::default());
    };
    let name = zone.iana_name().map_or(name, str::to_owned);
    Ok(Clock::new(&name, move |time| {
        let moment = jiff::Timestamp::from_millisecond(time.millis());
        zone.to_offset(moment.unwrap_or_default()).seconds()
    }))
}

/// A time in any spelling that is not ambiguous; UTC unless it names a zone.
pub(crate) fn parse_time(text: &str) -> Option<Time> {
    Calendar { chosen: None }.time(text)
}
