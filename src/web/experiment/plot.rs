//! One measure, event by event, as a dot plot whose points open their event.

use yew::prelude::*;

use super::{bench::Bench, table::color};
use crate::{
    experiment::results::Row,
    metrics::Measure,
    model::Pool,
    updater::RunSpec,
    web::{compare::px, hooks::use_width},
};

const RADIUS: f64 = 8.0;
const LINE: f64 = 24.0;
const CHARACTER_WIDTH: f64 = 6.4;
const LONGEST_NAME: usize = 36;
/// Below this width, an event's name goes above its line.
const NARROW: f64 = 560.0;
/// The axis has at most this many intervals.
const INTERVALS: f64 = 6.0;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub bench: Bench,
    pub pool: Pool,
    pub measure: Measure,
    /// Told of an event, and of the run to show it with.
    pub onopen: Callback<(usize, Option<RunSpec>)>,
}

#[component]
pub(super) fn Plot(props: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let table = &props.bench.results.table;
    let rows: Vec<_> = table
        .rows
        .iter()
        .filter(|row| row.pool == props.pool)
        .collect();
    let values = rows
        .iter()
        .flat_map(|row| &row.outcomes)
        .filter_map(|outcome| outcome.get(props.measure));
    let longest = table
        .events
        .iter()
        .map(|event| event.chars().count())
        .max()
        .unwrap_or_default();
    let is_narrow = width < NARROW;
    let names = if is_narrow {
        0.0
    } else {
        longest.min(LONGEST_NAME) as f64 * CHARACTER_WIDTH
    };
    let axis = Axis::new(
        values.fold(0.0, f64::max),
        names + 2.0 * RADIUS,
        width - 2.0 * RADIUS,
    );

    let (legend, legend_height) = legend(&props.bench, &rows, width);
    let (top, pitch) = (
        legend_height + LINE,
        if is_narrow { 1.75 * LINE } else { LINE },
    );
    let bottom = top + table.events.len() as f64 * pitch;
    let height = bottom + LINE;
    let line = |(event, name): (usize, &String)| {
        let (x, y, anchor) = if is_narrow {
            (axis.left, -1.6 * RADIUS, "start")
        } else {
            (names, 4.0, "end")
        };
        html! {
            <g transform={format!("translate(0 {})", top + (event + 1) as f64 * pitch - LINE / 2.0)}>
                <path class="grid" d={format!("M{} 0H{}", axis.left, axis.right)}/>
                <text class="label" x={px(x)} y={px(y)} text-anchor={anchor}>{name.chars().take(LONGEST_NAME).collect::<String>()}</text>
                {for rows.iter().rev().filter_map(|row| point(props, row, (event, name), &axis))}
            </g>
        }
    };
    html! {
        <div ref={node}>
            <svg class="chart event-plot" role="group" data-chart="events" aria-label={format!("{} on each event", props.measure.label)}
                width={px(width)} height={px(height)} viewBox={format!("0 0 {width} {height}")}>
                {legend}
                for (x, label) in axis.ticks() {
                    <g>
                        <path class="grid" d={format!("M{x:.1} {top}V{bottom}")}/>
                        for y in [top - 6.0, bottom + 14.0] {
                            <text class="label" x={px(x)} y={px(y)} text-anchor="middle">{&label}</text>
                        }
                    </g>
                }
                {for table.events.iter().enumerate().map(line)}
            </svg>
        </div>
    }
}

fn point(props: &Props, row: &Row, (event, name): (usize, &str), axis: &Axis) -> Option<Html> {
    let value = row.outcomes.get(event)?.get(props.measure)?;
    let label = format!(
        "Open {name}: {} has {} {}",
        row.model,
        props.measure.symbol,
        props.measure.show_mean(value)
    );
    let spec = props.bench.spec(row);
    let open = props.onopen.reform(move |()| (event, spec.clone()));
    let onclick = open.reform(|_| ());
    let onkeydown = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            open.emit(());
        }
    };
    Some(html! {
        <g class="point" role="button" tabindex="0" aria-label={label.clone()} {onclick} {onkeydown}>
            <title>{label}</title>
            {dot(&props.bench, row, axis.x(value), 0.0)}
        </g>
    })
}

fn dot(bench: &Bench, row: &Row, x: f64, y: f64) -> Html {
    html! {
        <g class={classes!("lettered", color(bench, row))} transform={format!("translate({x:.1} {y})")}>
            <circle r={px(RADIUS)}/>
            <text y="3.5" text-anchor="middle">{row.mark}</text>
        </g>
    }
}

/// The models' dots and names, wrapped to the width, and the height that they take.
fn legend(bench: &Bench, rows: &[&Row], width: f64) -> (Html, f64) {
    let (mut x, mut y) = (0.0, LINE / 2.0);
    let entry = |row: &&Row| {
        let room = row.model.chars().count() as f64 * CHARACTER_WIDTH + 4.5 * RADIUS;
        if x > 0.0 && x + room > width {
            (x, y) = (0.0, y + LINE);
        }
        let centre = x + RADIUS + 1.0;
        x += room;
        html! {
            <g>{dot(bench, row, centre, y)}<text class="label" x={px(centre + 1.5 * RADIUS)} y={px(y + 4.0)}>{&row.model}</text></g>
        }
    };
    let entries = rows.iter().map(entry).collect();
    (entries, y + LINE / 2.0)
}

/// From 0 to a round number.
struct Axis {
    left: f64,
    right: f64,
    step: f64,
    intervals: u8,
}

impl Axis {
    fn new(highest: f64, left: f64, right: f64) -> Self {
        let least = highest.max(0.001) / INTERVALS;
        let power = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|round| round * power)
            .into_iter()
            .find(|step| *step >= least)
            .unwrap_or(10.0 * power);
        Self {
            left,
            right,
            step,
            intervals: (highest / step).ceil().max(1.0) as u8,
        }
    }

    fn x(&self, value: f64) -> f64 {
        self.left + value / (self.step * f64::from(self.intervals)) * (self.right - self.left)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10()).ceil() as usize;
        let values = (0..=self.intervals).map(|count| f64::from(count) * self.step);
        values.map(move |value| (self.x(value), format!("{value:.decimals$}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_ends_on_a_round_number_at_any_scale() {
        let last = |highest| Axis::new(highest, 0.0, 100.0).ticks().last().unwrap().1;
        assert_eq!(
            [0.0, 0.013, 0.43, 290.0].map(last),
            ["0.0002", "0.015", "0.5", "300"]
        );
    }
}
