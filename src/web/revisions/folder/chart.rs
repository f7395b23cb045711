//! One measure of change as bars with standard errors: a cluster for each group, a bar for each kind.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    revision::{Mean, Statistic},
    web::base::{format, hooks::use_width, marks::round_up},
};

const KIND_LABELS: f64 = 64.0;
const VALUES: f64 = 84.0;
const HEADING: f64 = 24.0;
const BAR: f64 = 15.0;
const FOOT: f64 = 22.0;
/// Beyond this many groups, the rest are only in the download.
const MOST_GROUPS: usize = 24;

pub(super) struct Measure {
    pub title: &'static str,
    pub of: fn(&Statistic) -> Option<Mean>,
    write: fn(f64) -> String,
}

pub(super) const MEASURES: [Measure; 3] = [
    Measure {
        title: "Changes per text",
        of: |row| Some(row.changes),
        write: |value| format!("{value:.1}").replace(".0", ""),
    },
    Measure {
        title: "Changes per sentence",
        of: |row| row.changes_per_sentence,
        write: |value| format!("{value:.2}"),
    },
    Measure {
        title: "Share of sentences changed",
        of: |row| row.share_changed,
        write: |value| format!("{:.0}%", 100.0 * value),
    },
];

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub rows: Rc<Vec<Statistic>>,
    /// Its place in [`MEASURES`].
    pub measure: usize,
}

#[component]
pub(super) fn BarChart(props: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let measure = &MEASURES[props.measure];
    let groups = props.rows.chunk_by(|a, b| a.group == b.group);
    let groups: Vec<_> = groups
        .filter(|rows| (measure.of)(&rows[0]).is_some())
        .collect();
    let drawn = &groups[..groups.len().min(MOST_GROUPS)];
    let reach = |row: &Statistic| {
        (measure.of)(row).map_or(0.0, |of| of.mean + of.standard_error.unwrap_or(0.0))
    };
    let top = round_up(
        drawn
            .iter()
            .copied()
            .flatten()
            .map(reach)
            .fold(0.01, f64::max),
    );
    let x = |value: f64| KIND_LABELS + (width - KIND_LABELS - VALUES) * value.max(0.0) / top;

    let mut y = 0.0;
    let mut clusters = Vec::new();
    for rows in drawn {
        y += HEADING;
        let heading = format!(
            "{} · {}",
            rows[0].group,
            format::plural(rows[0].texts, "text")
        );
        clusters.push(
            html! { <text class="group-name" x="0" y={(y - 6.0).to_string()}>{heading}</text> },
        );
        for row in *rows {
            clusters.push(bar(row, measure, y, &x));
            y += BAR;
        }
    }
    let (height, by) = (y + FOOT, props.rows.first().map_or("", |row| &row.by));
    html! {
        <section class="card">
            <h3>{measure.title}</h3>
            <div ref={node}>
                <svg
                    class="chart"
                    data-chart={measure.title.to_lowercase().replace(' ', "-")}
                    role="img"
                    aria-label={format!("{}, by {by} and kind of change, with standard errors", measure.title)}
                    width={width.to_string()}
                    height={height.to_string()}
                    viewBox={format!("0 0 {width} {height}")}
                >
                    {for clusters}
                    <path class="axis" d={format!("M{KIND_LABELS} {}v-3H{:.1}v3", y + 8.0, x(top))}/>
                    for value in [0.0, top / 2.0, top] {
                        <text class="label" x={format!("{:.1}", x(value))} y={(height - 2.0).to_string()} text-anchor="middle">{(measure.write)(value)}</text>
                    }
                </svg>
            </div>
            if groups.len() > MOST_GROUPS { <p class="small muted">{format!("{} more are in the download.", groups.len() - MOST_GROUPS)}</p> }
        </section>
    }
}

fn bar(row: &Statistic, measure: &Measure, y: f64, x: &impl Fn(f64) -> f64) -> Html {
    let Some(Mean {
        mean,
        standard_error,
    }) = (measure.of)(row)
    else {
        return Html::default();
    };
    let (baseline, spread) = ((y + 10.0).to_string(), standard_error.unwrap_or(0.0));
    let error = standard_error.map_or_else(String::new, |error| {
        format!(" ± {}", (measure.write)(error))
    });
    html! {
        <g class={format!("kind-{}", row.kind)}>
            <text class="label" x={(KIND_LABELS - 6.0).to_string()} y={baseline.clone()} text-anchor="end">{&row.kind}</text>
            <rect class="bar" x={KIND_LABELS.to_string()} y={y.to_string()} width={format!("{:.1}", x(mean) - KIND_LABELS)} height="12" rx="1.5"/>
            if spread > 0.0 { <path class="whisker" d={format!("M{:.1} {}v6m0-3H{:.1}m0-3v6", x(mean - spread), y + 3.0, x(mean + spread))}/> }
            <text class="label" x={format!("{:.1}", x(mean + spread) + 5.0)} y={baseline}>{(measure.write)(mean)}{error}</text>
        </g>
    }
}
