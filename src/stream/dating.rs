//! A row's time, from its columns for the date, the time of day and the zone.

use super::{
    Report, Role,
    cell::Row,
    error::excerpt,
    fields,
    report::{Reason, Skip},
    times::{self, Calendar, Stamp},
};

/// Two columns within this many hours give one moment, in two zones.
const ZONES_APART: f64 = 14.0;

/// The first of `columns` that can be read, and its place. One with a zone is preferred to the same
/// moment without, and a column of bare clock times completes a date.
pub(super) fn stamp(
    calendar: &Calendar,
    row: &Row<'_>,
    columns: impl Iterator<Item = usize> + Clone,
    hours: impl Iterator<Item = usize>,
    report: &mut Report,
) -> Result<(Stamp, usize), Skip> {
    let cell = |at: usize| Some((at, row[at].1.text()?));
    let clock = hours
        .chain(columns.clone())
        .filter_map(cell)
        .find(|(_, text)| times::is_clock(text));
    let dates = columns
        .filter_map(cell)
        .filter(|(_, text)| !times::is_clock(text));
    let read = |(at, text): (usize, &str)| {
        let completed = clock.and_then(|(hour, clock)| {
            Some((calendar.stamp(&format!("{text} {clock}"))?, Some(hour)))
        });
        let (stamp, hour) = completed.or_else(|| Some((calendar.stamp(text)?, None)))?;
        Some((zoned(stamp, row, [Some(at), hour]), at, hour))
    };
    let mut readings = dates.clone().filter_map(read);
    let Some(mut best) = readings.next() else {
        return Err(match dates.chain(clock).next() {
            Some((_, text)) => Skip {
                reason: Reason::BadTime,
                detail: Some(format!("\"{}\"", excerpt(text))),
            },
            None => Reason::NoTime.into(),
        });
    };
    if best.0.is_zoneless() {
        let time = |stamp| calendar.settle(stamp, None).ok();
        let local = time(&best.0);
        let is_same = |other: &Stamp| {
            let apart = calendar
                .settle(other, None)
                .ok()
                .zip(local)
                .map(|(other, local)| other.seconds_since(local).abs());
            // Zones differ by quarters of an hour.
            !other.is_zoneless()
                && apart.is_some_and(|apart| {
                    apart <= ZONES_APART * 3600.0 && (apart + 1.0) % 900.0 < 2.0
                })
        };
        if let Some(zoned) = readings.find(|other| is_same(&other.0)) {
            best = zoned;
        }
    }
    let (stamp, at, hour) = best;
    for used in hour.into_iter().chain([at]) {
        report.note_field(Role::Time, &row[used].0);
    }
    Ok((stamp, at))
}

/// A stamp with no zone takes the one in the heading of its columns, or in a column of its own.
fn zoned(stamp: Stamp, row: &Row<'_>, columns: [Option<usize>; 2]) -> Stamp {
    if !stamp.is_zoneless() {
        return stamp;
    }
    let headed = columns
        .into_iter()
        .flatten()
        .filter_map(|at| Some(fields::with_zone(&row[at].0)?.1));
    let own = row
        .iter()
        .filter(|(name, _)| fields::is_zone(name))
        .filter_map(|(_, cell)| cell.text());
    match headed
        .chain(own)
        .find_map(|name| times::zones::any(name).ok())
    {
        Some(zone) => stamp.in_zone(&zone),
        None => stamp,
    }
}
