//! The clock: playing, stepping, seeking and zooming.

use super::State;
use crate::stream::Time;

/// At the automatic speed, each gap between updates takes this many seconds.
const SECONDS_PER_UPDATE: f64 = 1.6;
/// The shortest stretch that the timeline shows, in seconds.
const CLOSEST_ZOOM: f64 = 60.0;

/// Something done to the clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    PlayOrPause,
    Pause,
    /// This many seconds of the user's time have passed.
    Tick(f64),
    Seek(Time),
    /// Moves by this share of the visible stretch.
    Nudge(f64),
    Previous,
    Next,
    ToStart,
    ToEnd,
    Speed(Speed),
    /// Multiplies the visible stretch, about a moment or else the playhead.
    Zoom(f64, Option<Time>),
    /// Slides the visible stretch by this share of itself.
    Pan(f64),
    ZoomToFit,
}

/// How fast stream time passes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Speed {
    /// A steady pace of updates: slow when much is happening, fast when nothing is.
    #[default]
    Auto,
    /// So many seconds of the stream each second.
    Fixed(u32),
}

impl Speed {
    pub const CHOICES: [(Self, &str); 7] = [
        (Self::Auto, "Auto speed"),
        (Self::Fixed(60), "1 min/s"),
        (Self::Fixed(600), "10 min/s"),
        (Self::Fixed(3_600), "1 h/s"),
        (Self::Fixed(21_600), "6 h/s"),
        (Self::Fixed(86_400), "1 day/s"),
        (Self::Fixed(604_800), "1 week/s"),
    ];

    /// The choice so many places further down the list, stopping at its ends.
    pub fn shifted(self, places: isize) -> Self {
        let here = Self::CHOICES.iter().position(|(speed, _)| *speed == self);
        let there = here.and_then(|here| Self::CHOICES.get(here.checked_add_signed(places)?));
        there.map_or(self, |(speed, _)| *speed)
    }
}

impl State {
    /// The whole stretch of time that can be played.
    pub fn span(&self) -> (Time, Time) {
        let record = self.record.as_ref();
        record.map(|record| record.span()).unwrap_or_default()
    }

    /// Whether there is an onset or a document to set the clock by.
    pub fn has_begun(&self) -> bool {
        self.record
            .as_ref()
            .is_some_and(|record| record.start().is_some())
    }

    /// The stretch on the timeline; never empty.
    pub fn visible_span(&self) -> (Time, Time) {
        // Another onset or query may have left the zoom outside the stream.
        let (start, end) = self.span();
        let zoom = self
            .view
            .zoom
            .map(|(from, to)| (from.max(start), to.min(end)));
        let (from, to) = zoom.filter(|(from, to)| from < to).unwrap_or((start, end));
        (from, to.max(from.plus_seconds(CLOSEST_ZOOM)))
    }

    /// The playhead.
    pub fn now(&self) -> Time {
        let (start, end) = self.span();
        let playhead = self.view.playhead;
        playhead.map_or(end, |time| time.clamp(start, end))
    }

    pub(super) fn control(&mut self, control: Control) {
        let (start, end) = self.span();
        let (from, to) = self.visible_span();
        let visible = to.seconds_since(from);
        match control {
            Control::PlayOrPause => self.play_or_pause(),
            Control::Pause => (self.playing, self.cued) = (false, false),
            Control::Tick(seconds) => self.tick(seconds),
            Control::Seek(time) => self.pause_at(time),
            Control::Nudge(share) => self.pause_at(self.now().plus_seconds(share * visible)),
            Control::Previous => {
                let just_before = Time::from_millis(self.now().millis() - 1);
                self.pause_at(self.update_until(just_before).unwrap_or(start));
            }
            Control::Next => self.pause_at(self.update_after(self.now()).unwrap_or(end)),
            Control::ToStart => self.pause_at(start),
            Control::ToEnd => self.pause_at(end),
            Control::Speed(speed) => self.speed = speed,
            Control::Zoom(factor, about) => {
                let about = about.unwrap_or_else(|| self.now()).clamp(from, to);
                let length = (visible * factor).max(CLOSEST_ZOOM);
                let before = about.seconds_since(from) / visible * length;
                self.show(about.plus_seconds(-before), length);
            }
            Control::Pan(share) => self.show(from.plus_seconds(share * visible), visible),
            Control::ZoomToFit => self.view.zoom = None,
        }
    }

    /// Starts playing a stream that was just opened, from its first update.
    pub(super) fn take_cue(&mut self) {
        let first = self.run().and_then(|run| run.entries.first());
        if let (true, Some(first)) = (self.cued, first) {
            self.view.playhead = Some(first.update.time);
            (self.playing, self.cued) = (true, false);
        }
    }

    fn play_or_pause(&mut self) {
        let (start, end) = self.span();
        self.playing = !self.playing && self.record.is_some();
        if self.playing && self.now() >= end {
            self.move_to(start);
        }
    }

    fn tick(&mut self, seconds: f64) {
        if !self.playing {
            return;
        }
        let (now, (start, end)) = (self.now(), self.span());
        let time = match self.speed {
            Speed::Fixed(rate) => now.plus_seconds(seconds * f64::from(rate)),
            Speed::Auto => {
                let next = self.update_after(now).unwrap_or(end);
                let gap = next.seconds_since(self.update_until(now).unwrap_or(start));
                let step = gap.max(1.0) * seconds / SECONDS_PER_UPDATE;
                now.plus_seconds(step).min(next)
            }
        };
        if time < end {
            self.move_to(time);
        } else if self.phase.is_loading() {
            self.view.playhead = Some(end);
        } else {
            self.pause_at(end);
        }
    }

    fn pause_at(&mut self, time: Time) {
        (self.playing, self.cued) = (false, false);
        self.move_to(time);
    }

    /// Moves the playhead, and the visible stretch with it if it would be left behind.
    fn move_to(&mut self, time: Time) {
        let (start, end) = self.span();
        self.view.playhead = (time < end).then(|| time.max(start));
        let (now, (from, to)) = (self.now(), self.visible_span());
        if !(from..=to).contains(&now) {
            let length = to.seconds_since(from);
            self.show(now.plus_seconds(-length / 4.0), length);
        }
    }

    /// Shows so many seconds from a moment, slid to lie within the stream.
    fn show(&mut self, from: Time, seconds: f64) {
        let (start, end) = self.span();
        self.view.zoom = (seconds < end.seconds_since(start)).then(|| {
            let from = from.min(end.plus_seconds(-seconds)).max(start);
            (from, from.plus_seconds(seconds))
        });
    }

    /// When the last update on screen by `time` was delivered.
    fn update_until(&self, time: Time) -> Option<Time> {
        let runs = self.shown_runs().into_iter();
        let last = runs.filter_map(|run| run.until(time).last());
        last.map(|entry| entry.update.time).max()
    }

    /// When the first update on screen after `time` is delivered.
    fn update_after(&self, time: Time) -> Option<Time> {
        let runs = self.shown_runs().into_iter();
        let next = runs.filter_map(|run| run.entries.get(run.until(time).len()));
        next.map(|entry| entry.update.time).min()
    }
}
