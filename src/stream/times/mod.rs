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

impl Reading {
    fn in_zone(self, zone: &TimeZone) -> Self {
        let offset = zone
            .to_timestamp(self.clock)
            .map(|moment| zone.to_offset(moment));
        Self {
            offset: self.offset.or(offset.ok()),
            ..self
        }
    }
}

impl Stamp {
    /// The same clock time, in this zone unless it names its own.
    pub(super) fn in_zone(self, zone: &TimeZone) -> Self {
        let place = |reading: Reading| reading.in_zone(zone);
        match self {
            Self::Plain(reading) => Self::Plain(place(reading)),
            Self::Either {
                text,
                day_first,
                month_first,
            } => Self::Either {
                text,
                day_first: day_first.map(place),
                month_first: month_first.map(place),
            },
        }
    }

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

/// The order of day and month that a column's dates show, or else the user's `choice`.
///
/// One date may be mistyped. Alone, it yields to the user, and settles the order only if it lies close
/// to another, or there are few.
pub(super) fn day_order<'a>(
    stamps: impl Iterator<Item = &'a Stamp>,
    choice: Option<DayOrder>,
) -> Option<DayOrder> {
    const FEW: usize = 2;
    const CLOSE_HOURS: i64 = 72;
    let (mut open, mut telling) = (Vec::new(), Vec::new());
    for stamp in stamps {
        match *stamp {
            Stamp::Either {
                day_first: Some(one),
                month_first: Some(other),
                ..
            } => open.push([one, other]),
            Stamp::Either {
                day_first: Some(only),
                ..
            } => telling.push((DayOrder::DayFirst, only)),
            Stamp::Either {
                month_first: Some(only),
                ..
            } => telling.push((DayOrder::MonthFirst, only)),
            _ => {}
        }
    }
    match telling[..] {
        [(order, only)] => {
            let is_close = |other: &[Reading; 2]| {
                other[order as usize]
                    .clock
                    .duration_since(only.clock)
                    .as_hours()
                    .abs()
                    <= CLOSE_HOURS
            };
            choice.or((open.len() <= FEW || open.iter().any(is_close)).then_some(order))
        }
        [(order, _), ..] if telling.iter().all(|other| other.0 == order) => Some(order),
        _ => choice,
    }
}

/// Reads times for a user in one zone.
#[derive(Clone, Default)]
pub(super) struct Calendar {
    /// The zone and its name, if the user chose one.
    chosen: Option<(TimeZone, String)>,
}

impl Calendar {
    pub(super) fn new(zone: Option<&str>) -> Result<Self, Problem> {
        let look_up = |name: &str| Ok((zones::any(name)?, name.to_owned()));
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

    /// The midnight that began the day of `time`, which is the time of a document that has only a date.
    pub(super) fn day_of(&self, time: Time) -> Time {
        let zone = self
            .chosen
            .as_ref()
            .map_or(TimeZone::UTC, |(zone, _)| zone.clone());
        let moment = jiff::Timestamp::from_millisecond(time.millis()).unwrap_or_default();
        instant(zone.to_datetime(moment).start_of_day(), &zone)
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
    parse_time_in_order(text, None)
}

/// The same, where the order of day and month may be known.
pub(crate) fn parse_time_in_order(text: &str, order: Option<DayOrder>) -> Option<Time> {
    let calendar = Calendar { chosen: None };
    calendar.settle(&calendar.stamp(text)?, order).ok()
}
