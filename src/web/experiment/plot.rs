//! One measure, event by event, as a dot plot whose points open their event.

use yew::prelude::*;

use super::{
    bench::Bench,
    scale::{Axis, RADIUS, dodge},
    table::{color, pool_label},
};
use crate::{
    experiment::results::Row,
    metrics::Measure,
    model::Pool,
    updater::RunSpec,
    web::base::{hooks::use_width, px},
};

const LINE: f64 = 24.0;
const CHARACTER_WIDTH: f64 = 6.4;
const LONGEST_NAME: usize = 36;
/// Below this width, an event's name goes above its line.
const NARROW: f64 = 560.0;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub bench: Bench,
    pub pool: Pool,
    pub measure: Measure,
    /// Told of an event, and of the run to show it with.
    pub onopen: Callback<(usize, RunSpec)>,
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
        .filter_map(|outcome| outcome.as_opened(props.measure));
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
    let axis = Axis::new(values, names + 2.0 * RADIUS, width - 2.0 * RADIUS);

    let (legend, legend_height) = legend(&props.bench, &rows, width);
    let top = legend_height + LINE;
    let (mut bottom, mut lines) = (top, Vec::new());
    for event in table.events.iter().enumerate() {
        let (points, above, below) = points(props, &rows, event, &axis);
        let (x, y, anchor) = match is_narrow {
            true => (axis.left, -above - 2.0, "start"),
            false => (names, 4.0, "end"),
        };
        let middle = bottom + above + if is_narrow { 2.0 * RADIUS } else { 0.0 };
        bottom = middle + below;
        lines.push(html! {
            <g transform={format!("translate(0 {middle})")}>
                <path class="grid" d={format!("M{} 0H{}", axis.left, axis.right)}/>
                <text class="label" x={px(x)} y={px(y)} text-anchor={anchor}>{event.1.chars().take(LONGEST_NAME).collect::<String>()}</text>
                {points}
            </g>
        });
    }
    let height = bottom + LINE;
    html! {
        <div ref={node}>
            <svg class="chart event-plot" role="group" data-chart="events" aria-label={format!("{} on each event ({})", props.measure.label, pool_label(props.pool).to_lowercase())}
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
                {lines}
            </svg>
        </div>
    }
}

/// One event's points, and the room that they take above and below their line.
fn points(props: &Props, rows: &[&Row], event: (usize, &String), axis: &Axis) -> (Html, f64, f64) {
    let value = |row: &Row| row.outcomes.get(event.0)?.as_opened(props.measure);
    let values: Vec<_> = rows
        .iter()
        .filter_map(|&row| Some((row, value(row)?)))
        .collect();
    let ys = dodge(
        &values
            .iter()
            .map(|(_, value)| axis.x(*value))
            .collect::<Vec<_>>(),
    );
    let room = |side: f64| ys.iter().fold(0.0, |most, y| (side * y).max(most)) + 0.6 * LINE;
    let points = values
        .iter()
        .zip(&ys)
        .map(|(&(row, value), &y)| point(props, row, event, value, (axis.x(value), y)));
    (points.collect(), room(-1.0), room(1.0))
}

fn point(
    props: &Props,
    row: &Row,
    (event, name): (usize, &String),
    value: f64,
    (x, y): (f64, f64),
) -> Html {
    let label = format!(
        "{name}: {} has {} {}",
        row.model,
        props.measure.symbol,
        props.measure.show_mean(value)
    );
    let Some(spec) = props.bench.spec(row, name) else {
        return html! { <g role="img" aria-label={label.clone()}><title>{label}</title>{dot(&props.bench, row, x, y)}</g> };
    };
    let label = format!("Open {label}");
    let open = props.onopen.reform(move |()| (event, spec.clone()));
    let onclick = open.reform(|_| ());
    let onkeydown = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            open.emit(());
        }
    };
    html! {
        <g class="point" role="button" tabindex="0" aria-label={label.clone()} {onclick} {onkeydown}>
            <title>{label}</title>
            {dot(&props.bench, row, x, y)}
        </g>
    }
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
