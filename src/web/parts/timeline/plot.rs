//! The parts of the timeline that stand still during play, binned to the width on screen.

use yew::prelude::*;

use super::{
    Curve, Lane,
    layout::{Dot, LANE_HEIGHT, Layout, TOP, VOLUME_HEIGHT},
};
use crate::{
    stream::Time,
    web::{
        base::{format, run_class, same::Same},
        worker::record::{Arrivals, Record, Run},
    },
};

const BAR_WIDTH: f64 = 5.0;
const SMALLEST_DOT: f64 = 3.2;
const LARGEST_DOT: f64 = 8.0;
/// The gap between a label and the plot, and the drop that centres text on a line.
const LABEL_GAP: f64 = 12.0;
const TEXT_DROP: f64 = 4.0;
const LINE_HEIGHT: f64 = 15.0;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub layout: Layout,
    pub record: Same<Record>,
    pub lanes: Vec<Lane>,
    pub curves: Vec<Curve>,
    pub curves_label: Option<AttrValue>,
}

#[component]
pub(super) fn Plot(props: &Props) -> Html {
    let layout = &props.layout;
    html! {
        <g>
            {axis(layout, props.record.onset())}
            {volume(layout, &props.record.arrivals)}
            if let Some(name) = &props.curves_label { {curves(layout, name, &props.curves)} }
            for (index, shown) in props.lanes.iter().enumerate() { {lane(layout, index, shown)} }
        </g>
    }
}

fn label(layout: &Layout, middle: f64, text: &str) -> Html {
    let (x, y) = (layout.left - LABEL_GAP, middle + TEXT_DROP);
    html! {
        <text class="label" text-anchor="end" x={x.to_string()} y={y.to_string()}>{layout.fitted(text)}</text>
    }
}

fn rule(layout: &Layout, class: &'static str, y: f64) -> Html {
    html! { <path {class} d={format!("M{} {y}H{}", layout.left, layout.right())}/> }
}

fn axis(layout: &Layout, onset: Time) -> Html {
    let bottom = layout.axis_top();
    let tick = |seconds: f64| {
        let x = layout.x(onset.plus_seconds(seconds)).round();
        let text = if seconds == 0.0 {
            "onset".to_owned()
        } else {
            format::elapsed(seconds)
        };
        let anchor = if x > layout.right() - 2.0 * LABEL_GAP {
            "end"
        } else {
            "middle"
        };
        html! {
            <>
                <path class="grid" d={format!("M{x} {TOP}V{}", bottom + TEXT_DROP)}/>
                <text class="label" text-anchor={anchor} x={x.to_string()} y={(bottom + LABEL_GAP + TEXT_DROP).to_string()}>{text}</text>
            </>
        }
    };
    html! { <g>{for layout.ticks(onset).map(tick)}{rule(layout, "axis", bottom)}</g> }
}

fn volume(layout: &Layout, arrivals: &Arrivals) -> Html {
    let bars = (layout.plot_width() / BAR_WIDTH).ceil() as u32;
    let mut before = arrivals.documents_until(Time::from_millis(layout.from.millis() - 1));
    let counts: Vec<_> = (0..bars)
        .map(|bar| {
            let x = layout.left + f64::from(bar) * BAR_WIDTH;
            let until = arrivals.documents_until(layout.time(x + BAR_WIDTH));
            (x, until - std::mem::replace(&mut before, until))
        })
        .filter(|(_, count)| *count > 0)
        .collect();
    let most = counts.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let bottom = layout.axis_top();
    let bar = |(x, count): &(f64, usize)| {
        let height = (*count as f64 / most as f64 * (VOLUME_HEIGHT - TEXT_DROP)).max(2.0);
        format!("M{x} {bottom}v-{height:.1}h{}V{bottom}z", BAR_WIDTH - 1.0)
    };
    html! {
        <g>
            {label(layout, bottom - VOLUME_HEIGHT / 2.0, "Articles")}
            <path class="volume" d={counts.iter().map(bar).collect::<String>()}>
                <title>{format!("The tallest bar is {}", format::plural(most, "article"))}</title>
            </path>
        </g>
    }
}

fn curves(layout: &Layout, name: &str, curves: &[Curve]) -> Html {
    let values = curves.iter().flat_map(|curve| curve.points.iter());
    let highest = values.fold(0.1, |highest, (_, value)| value.max(highest));
    let ceiling = (highest * 10.0).ceil() / 10.0;
    let bottom = TOP + layout.curves_height - TEXT_DROP;
    let curve = |curve: &Curve| {
        let line = steps(layout, &curve.points, |value| {
            bottom - value / ceiling * (bottom - TOP)
        });
        html! {
            <g class={run_class(curve.color)}>
                if curves.len() == 1 {
                    <path class="area" d={format!("{line}V{bottom}H{}z", layout.left)}/>
                }
                <path class="curve" stroke-dasharray={curve.dashed.then_some("5 4")} d={line}>
                    <title>{&curve.label}</title>
                </path>
            </g>
        }
    };
    html! {
        <g>
            {rule(layout, "grid", TOP)}
            {rule(layout, "grid", bottom)}
            {label(layout, TOP, &format!("{ceiling:.1}"))}
            for (line, text) in (0..).zip(name.lines()) {
                {label(layout, (TOP + bottom) / 2.0 + TEXT_DROP + f64::from(line) * LINE_HEIGHT, text)}
            }
            {for curves.iter().map(curve)}
        </g>
    }
}

/// A path with at most one step for each pixel across.
fn steps(layout: &Layout, points: &[(Time, f64)], y: impl Fn(f64) -> f64) -> String {
    let value_at = |x: f64| {
        let time = layout.time(x);
        let past = &points[..points.partition_point(|(at, _)| *at <= time)];
        past.last().map_or(0.0, |(_, value)| *value)
    };
    let mut last = value_at(layout.left);
    let mut path = format!("M{} {:.1}", layout.left, y(last));
    for x in (layout.left as u32..=layout.right() as u32).map(f64::from) {
        let value = value_at(x);
        if value != std::mem::replace(&mut last, value) {
            path += &format!("H{x}V{:.1}", y(value));
        }
    }
    format!("{path}H{}", layout.right())
}

fn lane(layout: &Layout, index: usize, lane: &Lane) -> Html {
    let middle = layout.lane_top(index) + LANE_HEIGHT / 2.0;
    html! {
        <g class={classes!("lane", run_class(lane.color))}>
            {label(layout, middle, &lane.label)}
            {rule(layout, "grid", middle)}
            for shown in layout.dots(&lane.run) { {dot(&shown, middle, &lane.run)} }
        </g>
    }
}

/// A circle whose size tells how many updates it holds, or a diamond if they revise earlier ones.
fn dot(dot: &Dot, y: f64, run: &Run) -> Html {
    let entries = run.entries.get(dot.updates.clone()).unwrap_or_default();
    let radius = (SMALLEST_DOT * (entries.len() as f64).cbrt()).min(LARGEST_DOT);
    let shape = match entries.iter().all(|entry| entry.link.is_some()) {
        true => format!(
            "m-{0:.1} 0l{0:.1}-{0:.1} {0:.1} {0:.1}-{0:.1} {0:.1}z",
            radius * 1.4
        ),
        false => format!("m-{radius:.1} 0a{radius:.1} {radius:.1} 0 1 0 0-.01z"),
    };
    let title = match entries {
        [only] => only.update.text.clone(),
        several => format::plural(several.len(), "update"),
    };
    html! { <path class="dot" d={format!("M{:.1} {y}{shape}", dot.x)}><title>{title}</title></path> }
}
