//! The weights of a run's linear models, as bar charts grouped by feature family.

use yew::prelude::*;

use crate::{
    features::{Family, Feature},
    web::{
        base::{hooks::use_width, px, run_class, same::Same},
        worker::record::Run,
    },
};

const OWN: &str = "Your own";
const ROW: f64 = 17.0;
const BAR: f64 = 11.0;
const TITLE: f64 = 22.0;
const FAMILY_GAP: f64 = 8.0;
/// The room for a feature's name, on the left, and for its weight, on the right.
const NAMES: f64 = 190.0;
const VALUES: f64 = 46.0;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub run: Same<Run>,
    pub index: usize,
}

#[component]
pub(super) fn Weights(Props { run, index }: &Props) -> Html {
    let models = &run.about.weights;
    html! {
        <section class={classes!("weights", run_class(*index))}>
            <h3>{"Feature weights"}</h3>
            if models.is_empty() {
                <p class="empty">{format!("{} has no linear weights. “Why?” on any of its updates shows what counted.", run.about.name)}</p>
            } else {
                <p class="muted small">{"Features are standardised, so a longer bar matters more. A bar to the left counts against a sentence."}</p>
                <div class="weight-charts">
                    for (label, weights, outside) in models {
                        <Chart label={label.clone()} weights={weights.clone()} outside={outside.clone()}/>
                    }
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    label: String,
    weights: Vec<(String, f32)>,
    outside: Vec<(String, f32)>,
}

#[component]
fn Chart(
    ChartProps {
        label,
        weights,
        outside,
    }: &ChartProps,
) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let own = outside
        .iter()
        .map(|(name, weight)| ((OWN, &**name, ""), f64::from(*weight)));
    let built_in = weights.iter().filter_map(|(key, weight)| {
        let feature: Feature = key.parse().ok()?;
        Some((
            (feature.family().label(), feature.label(), feature.about()),
            f64::from(*weight),
        ))
    });
    let weights: Vec<_> = built_in.chain(own).collect();
    let reach = weights
        .iter()
        .map(|(_, weight)| weight.abs())
        .fold(f64::EPSILON, f64::max);
    let half = ((width - NAMES - VALUES) / 2.0).max(1.0);
    let zero = NAMES + half;

    let mut y = TITLE;
    let mut rows = Vec::new();
    for family in Family::ALL.map(Family::label).into_iter().chain([OWN]) {
        let members: Vec<_> = weights
            .iter()
            .filter(|(feature, _)| feature.0 == family)
            .collect();
        if members.is_empty() {
            continue;
        }
        y += FAMILY_GAP + ROW;
        rows.push(html! { <text class="family" y={px(y - 5.0)}>{family}</text> });
        rows.push(html! { <path class="axis" d={format!("M{zero} {y}v{}", ROW * members.len() as f64)}/> });
        for &(feature, weight) in members {
            rows.push(bar(
                feature,
                weight,
                y,
                (zero, zero + half * weight / reach),
                width,
            ));
            y += ROW;
        }
    }
    html! {
        <div ref={node}>
            <svg class="chart" role="img" data-chart={format!("weights-{}", label.to_lowercase().replace(' ', "-"))}
                aria-label={format!("Weights of the model of {}", label.to_lowercase())}
                width={px(width)} height={px(y)} viewBox={format!("0 0 {width} {y}")}>
                <text class="chart-title" y="16">{label}</text>
                {rows}
            </svg>
        </div>
    }
}

fn bar(
    (_, label, about): (&str, &str, &str),
    weight: f64,
    y: f64,
    (zero, tip): (f64, f64),
    width: f64,
) -> Html {
    html! {
        <g class="weight" transform={format!("translate(0 {y})")}>
            <title>{about}</title>
            <text class="label" x="8" y="12">{label}</text>
            <rect class={classes!("bar", (weight < 0.0).then_some("negative"))}
                x={px(zero.min(tip))} y={px((ROW - BAR) / 2.0)} width={px((tip - zero).abs())} height={px(BAR)}/>
            <text class="label" x={px(width)} y="12" text-anchor="end">{format!("{weight:+.3}")}</text>
        </g>
    }
}
