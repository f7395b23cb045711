//! The map of thresholds as a chart whose cells are buttons.

use wasm_bindgen::JsCast;
use web_sys::SvgElement;
use yew::prelude::*;

use crate::{
    metrics::ratio,
    model::Thresholds,
    web::{
        base::{dom, format, hooks::use_width, px, run_class, same::Same},
        worker::lab::{Cell, Grid},
    },
};

/// The room for the axes, on the left and below, and for the legend above.
const LEFT: f64 = 58.0;
const BOTTOM: f64 = 42.0;
const TOP: f64 = 26.0;
const CELL_HEIGHT: f64 = 28.0;
/// A narrower cell has no room for its figure, and its axis labels only every other one.
const ROOMY_CELL: f64 = 30.0;
/// Shading runs up to this opacity, over which the figures stay readable.
const DARKEST: f64 = 0.62;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub grid: Same<Grid>,
    pub color: usize,
    pub current: Thresholds,
    pub onpick: Callback<Thresholds>,
}

#[component]
pub(super) fn Heat(props: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let Grid {
        axes: [(across, columns), (up, rows)],
        cells,
    } = &*props.grid;
    let map = Map {
        columns: columns.len().max(1),
        rows: rows.len(),
        cell_width: ratio(width - LEFT - 2.0, columns.len() as f64).max(1.0),
        best: cells.iter().map(|cell| cell.f1).fold(0.0, f64::max),
        in_use: nearest(rows, props.current.1) * columns.len() + nearest(columns, props.current.0),
    };
    let (floor, stride) = (
        map.y(0) + CELL_HEIGHT,
        if map.cell_width < ROOMY_CELL { 2 } else { 1 },
    );
    let height = floor + BOTTOM;
    let is_exact = cells
        .get(map.in_use)
        .is_some_and(|cell| cell.thresholds == props.current);
    html! {
        <div ref={node} class={run_class(props.color)}>
            <svg class="chart heat" role="group" data-chart="thresholds" aria-label="F1 for each pair of thresholds"
                width={px(width)} height={px(height)} viewBox={format!("0 0 {width} {height}")}>
                <rect class="in-use" x={px(LEFT + 1.0)} y="4" width="12" height="12" rx="2"/>
                <text class="label" x={px(LEFT + 19.0)} y="14">{if is_exact { "in use" } else { "nearest to the pair in use" }}</text>
                <text class="label" x={px(width - 2.0)} y="14" text-anchor="end">{format!("★ best, {:.3}", map.best)}</text>
                {for cells.iter().enumerate().map(|(index, cell)| map.cell(index, cell, (across, up), &props.onpick))}
                for (column, value) in columns.iter().enumerate().step_by(stride) {
                    <text class="label" x={px(map.x(column) + map.cell_width / 2.0)} y={px(floor + 15.0)} text-anchor="middle">{tick(*value, columns)}</text>
                }
                for (row, value) in rows.iter().enumerate() {
                    <text class="label" x={px(LEFT - 6.0)} y={px(map.y(row) + 18.0)} text-anchor="end">{tick(*value, rows)}</text>
                }
                <text class="family" x={px((LEFT + width) / 2.0)} y={px(height - 6.0)} text-anchor="middle">{across}</text>
                <text class="family" transform={format!("translate(12 {}) rotate(-90)", (TOP + floor) / 2.0)} text-anchor="middle">{up}</text>
            </svg>
        </div>
    }
}

#[derive(Clone, Copy)]
struct Map {
    columns: usize,
    rows: usize,
    cell_width: f64,
    best: f64,
    /// The index of the cell nearest to the run's own pair.
    in_use: usize,
}

impl Map {
    fn x(self, column: usize) -> f64 {
        LEFT + column as f64 * self.cell_width
    }

    fn y(self, row: usize) -> f64 {
        TOP + self.rows.saturating_sub(row + 1) as f64 * CELL_HEIGHT
    }

    fn cell(
        self,
        index: usize,
        cell: &Cell,
        (across, up): (&str, &str),
        onpick: &Callback<Thresholds>,
    ) -> Html {
        let Cell {
            thresholds,
            f1,
            updates,
        } = *cell;
        let label = format!(
            "{across} {:.3}, {} {:.3}: F1 {f1:.3} with {}",
            thresholds.0,
            up.to_lowercase(),
            thresholds.1,
            format::plural(updates, "update")
        );
        let is_best = f1 == self.best && f1 > 0.0;
        let figure = match (is_best, self.cell_width >= ROOMY_CELL) {
            (true, _) => "★".to_owned(),
            (false, true) => format!("{f1:.2}").trim_start_matches('0').to_owned(),
            (false, false) => String::new(),
        };
        // Cubed, because the differences that matter are among the best cells.
        let shade = DARKEST * ratio(f1, self.best).powi(3);
        let onkeydown = onpick.filter_reform(move |event: KeyboardEvent| {
            self.on_key(&event, index).then_some(thresholds)
        });
        let (width, height) = (px(self.cell_width - 2.0), px(CELL_HEIGHT - 2.0));
        html! {
            <g class="cell" role="button" aria-label={label.clone()} data-cell={index.to_string()}
                tabindex={if index == self.in_use { "0" } else { "-1" }}
                transform={format!("translate({:.1} {})", self.x(index % self.columns) + 1.0, self.y(index / self.columns) + 1.0)}
                onclick={onpick.reform(move |_| thresholds)} onkeydown={move |event| { onkeydown.emit(event); }}>
                <title>{label}</title>
                <rect class="bar" width={width.clone()} height={height.clone()} rx="2" fill-opacity={format!("{:.2}", shade.max(0.04))}/>
                if index == self.in_use {
                    <rect class="in-use" {width} {height} rx="2"/>
                }
                <text x={px(self.cell_width / 2.0 - 1.0)} y="17" text-anchor="middle">{figure}</text>
            </g>
        }
    }

    /// Moves the focus for an arrow key. Returns whether the key presses the cell.
    fn on_key(self, event: &KeyboardEvent, index: usize) -> bool {
        let column = index % self.columns;
        let next = match event.key().as_str() {
            "Enter" | " " => {
                event.prevent_default();
                return true;
            }
            "ArrowLeft" => index - usize::from(column > 0),
            "ArrowRight" => index + usize::from(column + 1 < self.columns),
            "ArrowUp" => index + self.columns,
            "ArrowDown" => index.checked_sub(self.columns).unwrap_or(index),
            _ => return false,
        };
        event.prevent_default();
        if let Some(cell) = dom::find(&format!("[data-cell='{next}']")) {
            dom::log_failure(cell.unchecked_ref::<SvgElement>().focus());
        }
        false
    }
}

/// An axis label, with a third decimal if two would not tell it from its neighbours.
fn tick(value: f32, axis: &[f32]) -> String {
    let is_fine = matches!(axis, [first, second, ..] if second - first < 0.01);
    format!("{value:.*}", if is_fine { 3 } else { 2 })
}

fn nearest(values: &[f32], wanted: f32) -> usize {
    let distances = values
        .iter()
        .map(|value| (value - wanted).abs())
        .enumerate();
    distances
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(0, |(index, _)| index)
}
