//! Where things go on the timeline, in pixels.

use std::ops::Range;

use super::Lane;
use crate::{stream::Time, web::worker::record::Run};

pub(super) const TOP: f64 = 10.0;
pub(super) const LANE_HEIGHT: f64 = 26.0;
pub(super) const VOLUME_HEIGHT: f64 = 34.0;
const AXIS_HEIGHT: f64 = 22.0;
const RIGHT_MARGIN: f64 = 14.0;
/// The room that one character of a label takes, and that around the label.
const CHARACTER_WIDTH: f64 = 6.4;
const LABEL_PADDING: f64 = 20.0;
const SHORTEST_LABEL: usize = 8;
/// Labels may take this share of the width.
const WIDEST_LABELS: f64 = 0.28;
/// Updates closer than this many pixels are drawn as one dot.
const DOT_SPACING: f64 = 7.0;
const TICK_SPACING: f64 = 84.0;
const MINUTE: f64 = 60.0;
/// Round intervals, in minutes, from one minute to a year.
const TICK_STEPS: [u32; 16] = [
    1, 2, 5, 10, 30, 60, 120, 180, 360, 720, 1_440, 2_880, 10_080, 43_200, 129_600, 525_600,
];

/// From the top: the curves, the lanes, the volume and the axis.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub width: f64,
    /// Where the labels end and the plot begins.
    pub left: f64,
    pub from: Time,
    pub to: Time,
    pub curves_height: f64,
    lanes: usize,
}

/// Updates drawn as one.
#[derive(Debug, PartialEq)]
pub(super) struct Dot {
    pub x: f64,
    pub updates: Range<usize>,
}

impl Layout {
    pub fn new(width: f64, (from, to): (Time, Time), lanes: &[Lane], curves: usize) -> Self {
        let lengths = lanes.iter().map(|lane| lane.label.chars().count());
        let room = |characters| characters as f64 * CHARACTER_WIDTH + LABEL_PADDING;
        let wanted = room(lengths.max().unwrap_or_default()).min(width * WIDEST_LABELS);
        Self {
            width,
            left: wanted.max(room(SHORTEST_LABEL)).round(),
            from,
            to,
            curves_height: match curves {
                0 => 0.0,
                1 => 56.0,
                _ => 140.0,
            },
            lanes: lanes.len(),
        }
    }

    pub fn right(&self) -> f64 {
        (self.width - RIGHT_MARGIN).max(self.left + 1.0)
    }

    pub fn plot_width(&self) -> f64 {
        self.right() - self.left
    }

    pub fn lane_top(&self, lane: usize) -> f64 {
        TOP + self.curves_height + lane as f64 * LANE_HEIGHT
    }

    pub fn axis_top(&self) -> f64 {
        self.lane_top(self.lanes) + VOLUME_HEIGHT
    }

    pub fn height(&self) -> f64 {
        self.axis_top() + AXIS_HEIGHT
    }

    pub fn shows(&self, time: Time) -> bool {
        (self.from..=self.to).contains(&time)
    }

    pub fn x(&self, time: Time) -> f64 {
        self.left + time.seconds_since(self.from) / self.seconds() * self.plot_width()
    }

    /// The moment at `x`, or at the nearer end of the plot.
    pub fn time(&self, x: f64) -> Time {
        match (x - self.left) / self.plot_width() {
            1.0.. => self.to,
            share => self.from.plus_seconds(share.max(0.0) * self.seconds()),
        }
    }

    /// A label cut to the room that it has.
    pub fn fitted(&self, label: &str) -> String {
        let room = ((self.left - LABEL_PADDING) / CHARACTER_WIDTH).round() as usize;
        match label.chars().count() <= room {
            true => label.to_owned(),
            false => label.chars().take(room - 1).chain(['…']).collect(),
        }
    }

    /// The round numbers of seconds since the onset that are in view.
    pub fn ticks(&self, onset: Time) -> impl Iterator<Item = f64> + use<> {
        let least = self.seconds() * TICK_SPACING / self.plot_width();
        let steps = TICK_STEPS.map(|minutes| f64::from(minutes) * MINUTE);
        let [.., year] = steps;
        let step = steps.into_iter().find(|step| *step >= least);
        let step = step.unwrap_or((least / year).ceil() * year);
        let first = (self.from.seconds_since(onset) / step).ceil() as i64;
        let last = (self.to.seconds_since(onset) / step).floor() as i64;
        (first..=last).map(move |count| count as f64 * step)
    }

    /// A run's updates in view. The work depends on the width, not on their number.
    pub fn dots(&self, run: &Run) -> Vec<Dot> {
        let mut dots = Vec::new();
        let mut first = run.until(Time::from_millis(self.from.millis() - 1)).len();
        while let Some(entry) = run
            .entries
            .get(first)
            .filter(|entry| self.shows(entry.update.time))
        {
            let x = self.x(entry.update.time);
            let end = run.until(self.time(x + DOT_SPACING)).len().max(first + 1);
            dots.push(Dot {
                x,
                updates: std::mem::replace(&mut first, end)..end,
            });
        }
        dots
    }

    fn seconds(&self) -> f64 {
        self.to.seconds_since(self.from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: f64 = 3_600.0;

    fn showing(from_hours: f64, to_hours: f64) -> Layout {
        let at = |hours| Time::default().plus_seconds(hours * HOUR);
        Layout::new(800.0, (at(from_hours), at(to_hours)), &[], 0)
    }

    #[test]
    fn ticks_fall_on_round_times_since_the_onset() {
        let ticks = showing(5.0, 40.0).ticks(Time::default());
        let hours: Vec<_> = ticks.map(|seconds| seconds / HOUR).collect();
        assert_eq!(hours, [6.0, 12.0, 18.0, 24.0, 30.0, 36.0]);
    }

    #[test]
    fn centuries_get_no_more_ticks_than_fit() {
        assert!(showing(0.0, 5e6).ticks(Time::default()).count() <= 10);
    }

    #[test]
    fn a_point_beyond_the_plot_is_its_nearer_end() {
        let layout = showing(1.0, 2.0);
        assert_eq!(
            (layout.time(-5.0), layout.time(900.0)),
            (layout.from, layout.to)
        );
    }
}
