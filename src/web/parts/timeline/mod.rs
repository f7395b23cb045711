//! Article volume, delivered updates and curves on one clock, with the playhead across them.

mod gestures;
mod layout;
mod plot;

use yew::prelude::*;

use self::{gestures::use_gestures, layout::Layout, plot::Plot};
use crate::{
    stream::Time,
    web::{
        base::{format, hooks::use_width, same::Same},
        state::context::{use_app, use_clock},
        worker::record::Run,
    },
};

/// A row of one run's updates.
#[derive(Clone, PartialEq)]
pub(crate) struct Lane {
    pub label: AttrValue,
    pub color: usize,
    pub run: Same<Run>,
}

/// A measure between 0 and 1 that changes in steps.
#[derive(Clone, PartialEq)]
pub(crate) struct Curve {
    pub label: AttrValue,
    pub color: usize,
    pub dashed: bool,
    pub points: Same<Vec<(Time, f64)>>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub lanes: Vec<Lane>,
    #[prop_or_default]
    pub curves: Vec<Curve>,
    /// What the curves measure, on one line or more; by default, the first one's label.
    #[prop_or_default]
    pub curves_label: Option<AttrValue>,
}

#[component]
pub(crate) fn Timeline(props: &Props) -> Html {
    let (app, clock) = (use_app(), use_clock());
    let node = use_node_ref();
    let layout = Layout::new(
        use_width(&node),
        app.visible_span(),
        &props.lanes,
        props.curves.len(),
    );
    let gestures = use_gestures(&node, layout, &props.lanes);
    let (now, (onset, end)) = (app.now(), app.span());
    let first_label = props.curves.first().map(|curve| curve.label.clone());
    let elapsed = format::elapsed(now.seconds_since(onset));
    html! {
        <div
            ref={node}
            class="timeline"
            role="slider"
            tabindex="0"
            aria-label="Timeline"
            aria-valuemin="0"
            aria-valuemax={end.seconds_since(onset).round().to_string()}
            aria-valuenow={now.seconds_since(onset).round().to_string()}
            aria-valuetext={app.has_begun().then(|| format!("{elapsed}, {}", clock.date_time(now)))}
            onpointerdown={gestures.down}
            onpointermove={gestures.moved}
            onpointerup={gestures.up}
            onpointercancel={gestures.cancel}
            onwheel={gestures.wheel}
        >
            <svg
                class="chart"
                data-chart="timeline"
                role="img"
                aria-label="Articles and updates over time"
                width={layout.width.to_string()}
                height={layout.height().to_string()}
                viewBox={format!("0 0 {} {}", layout.width, layout.height())}
            >
                if let Some(record) = &app.record {
                    <Plot
                        {layout}
                        record={Same::from(record)}
                        lanes={props.lanes.clone()}
                        curves={props.curves.clone()}
                        curves_label={props.curves_label.clone().or(first_label)}
                    />
                }
                {playhead(&layout, now)}
            </svg>
        </div>
    }
}

/// The line at `now`, and a veil over what is still to come. Only these move during play.
fn playhead(layout: &Layout, now: Time) -> Html {
    let x = layout.x(now).clamp(layout.left, layout.right());
    let bottom = layout.axis_top();
    html! {
        <g>
            if x < layout.right() {
                <path class="future" d={format!("M{x:.1} 0H{}V{bottom}H{x:.1}z", layout.width)}/>
            }
            if layout.shows(now) {
                <path class="playhead" d={format!("M{x:.1} {bottom}V7l-4-6h8l-4 6")}/>
            }
        </g>
    }
}
