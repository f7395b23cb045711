//! Where the points of the plot go, in pixels.

pub(super) const RADIUS: f64 = 8.0;
/// The axis has about this many intervals.
const INTERVALS: f64 = 5.0;
/// The least that an axis spans, for when all values are equal.
const LEAST_RANGE: f64 = 0.001;

/// From one round number to another.
pub(super) struct Axis {
    pub left: f64,
    pub right: f64,
    step: f64,
    /// Its ends, in steps from 0.
    first: u32,
    last: u32,
}

impl Axis {
    pub fn new(values: impl Iterator<Item = f64> + Clone, left: f64, right: f64) -> Self {
        let highest = values.clone().fold(0.0, f64::max);
        let lowest = values.fold(highest, f64::min);
        let least = (highest - lowest).max(LEAST_RANGE) / INTERVALS;
        let power = 10_f64.powf(least.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|round| round * power);
        let step = steps.find(|step| *step >= least).unwrap_or(10.0 * power);
        let first = (lowest / step) as u32;
        let last = ((highest / step).ceil() as u32).max(first + 1);
        Self {
            left,
            right,
            step,
            first,
            last,
        }
    }

    pub fn x(&self, value: f64) -> f64 {
        let share = (value / self.step - f64::from(self.first)) / f64::from(self.last - self.first);
        self.left + share * (self.right - self.left)
    }

    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10()).ceil() as usize;
        let values = (self.first..=self.last).map(|count| f64::from(count) * self.step);
        values.map(move |value| (self.x(value), format!("{value:.decimals$}")))
    }
}

/// For each point along a line, how far above or below it to go so as to hide no other.
pub(super) fn dodge(xs: &[f64]) -> Vec<f64> {
    let mut ys: Vec<f64> = Vec::new();
    for x in xs {
        let is_clear = |y: &f64| {
            xs.iter()
                .zip(&ys)
                .all(|(a, b)| (x - a).hypot(y - b) >= 2.0 * RADIUS)
        };
        let mut nearest_first = (0..).flat_map(|away| [f64::from(away), f64::from(-away)]);
        let y = nearest_first.find(is_clear);
        ys.push(y.unwrap_or_default());
    }
    ys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_runs_between_round_numbers_at_any_scale() {
        let ticks = |values: [f64; 2]| {
            let axis = Axis::new(values.into_iter(), 0.0, 100.0);
            axis.ticks()
                .map(|(_, label)| label)
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(ticks([0.0, 0.0]), "0.0000 0.0002");
        assert_eq!(ticks([0.16, 0.34]), "0.15 0.20 0.25 0.30 0.35");
        assert_eq!(ticks([12.0, 290.0]), "0 100 200 300");
    }

    #[test]
    fn points_leave_the_line_only_to_clear_each_other() {
        assert_eq!(dodge(&[0.0, 0.0, 50.0, 0.0]), [0.0, 16.0, 0.0, -16.0]);
    }
}
