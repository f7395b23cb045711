//! The reported dead, injured and missing over time: a small panel for each, on its own scale.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    claim::{Casualty, Toll},
    ledger::{Role, TollReport, toll_in_words},
    stream::{Clock, Time},
    web::{
        base::{SourceLink, format, hooks::use_width, marks::round_up, same::Same},
        parts::credit::When,
        state::{
            Action,
            context::{use_clock, use_dispatch},
            view::Selection,
        },
    },
};

const LEFT: f64 = 44.0;
const RIGHT: f64 = 8.0;
const HEADING: f64 = 26.0;
const PLOT: f64 = 76.0;
const PANEL: f64 = HEADING + PLOT + 14.0;
const FOOT: f64 = 8.0;
/// A count off the line is drawn only up to this multiple of the toll, so as not to flatten it.
const HEADROOM: f64 = 2.0;
/// How many of the latest counts off the line are drawn in a panel.
const MOST_ASIDE: usize = 40;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub reports: Same<Vec<Rc<TollReport>>>,
    pub span: (Time, Time),
    /// The tolls as the brief words them.
    pub tolls: [Option<Toll>; 3],
}

/// The reports of one kind of casualty that are drawn.
struct Series {
    kind: Casualty,
    running: Vec<Rc<TollReport>>,
    others: Vec<(Role, Rc<TollReport>)>,
    top: f64,
    /// The last toll was denied or has lapsed, and none stands.
    is_withdrawn: bool,
}

impl Series {
    fn heading(&self, standing: Option<Toll>) -> Option<String> {
        let last = self.running.last()?.toll;
        let toll = toll_in_words(
            standing
                .filter(|toll| toll.count == last.count)
                .unwrap_or(last),
        );
        Some(if self.is_withdrawn {
            format!("No longer stands: {}", toll.to_lowercase())
        } else {
            toll
        })
    }

    fn all(reports: &[Rc<TollReport>]) -> Vec<Self> {
        let series = |kind| {
            let of_kind = reports
                .iter()
                .map(|report| (report.role, Rc::clone(report)))
                .filter(|(_, report)| report.toll.kind == kind);
            let (running, mut others): (Vec<_>, Vec<_>) =
                of_kind.partition(|(role, _)| *role == Role::Running);
            let highest = running.iter().map(|(_, report)| report.toll.count).max()?;
            others.retain(|(_, report)| {
                f64::from(report.toll.count) <= HEADROOM * f64::from(highest)
            });
            others.drain(..others.len().saturating_sub(MOST_ASIDE));
            let top = others
                .iter()
                .map(|(_, report)| report.toll.count)
                .fold(highest, u32::max);
            let running = running.into_iter().map(|(_, report)| report).collect();
            Some(Self {
                kind,
                running,
                others,
                is_withdrawn: (reports
                    .iter()
                    .rfind(|report| report.toll.kind == kind && report.moves_the_toll()))
                .is_some_and(|report| report.withdraws),
                top: round_up(f64::from(top.max(1))).ceil(),
            })
        };
        Casualty::ALL.into_iter().filter_map(series).collect()
    }
}

#[component]
pub(super) fn TollChart(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let node = use_node_ref();
    let width = use_width(&node);
    let series = use_memo(props.reports.clone(), |reports| Series::all(reports));
    let pointed = use_state(|| None::<Rc<TollReport>>);
    let plot = Plot {
        clock: use_clock(),
        width,
        span: props.span,
        tolls: props.tolls,
        onpoint: {
            let pointed = pointed.setter();
            Callback::from(move |report| pointed.set(Some(report)))
        },
        onopen: dispatch.on(|doc_index| {
            Action::Select(Some(Selection {
                doc_index,
                ..Selection::default()
            }))
        }),
    };
    let height = series.len() as f64 * PANEL + FOOT;
    let latest = series.first().and_then(|series| series.running.last());
    let shown = pointed
        .as_ref()
        .filter(|report| props.reports.iter().any(|known| Rc::ptr_eq(known, report)))
        .or(latest);
    let length = props.span.1.seconds_since(props.span.0);
    html! {
        <section class="card tolls" data-testid="toll-chart" hidden={series.is_empty()}>
            <h2>{"Reported toll"}</h2>
            <div ref={node}>
                <svg
                    class="chart"
                    data-chart="reported-toll"
                    role="group"
                    aria-label="The reported dead, injured and missing over time"
                    width={width.to_string()}
                    height={height.to_string()}
                    viewBox={format!("0 0 {width} {height}")}
                >
                    {for series.iter().zip(0..).map(|(series, place)| plot.panel(series, f64::from(place) * PANEL))}
                    <text class="label" x={LEFT.to_string()} y={(height - 4.0).to_string()}>{"onset"}</text>
                    <text class="label" x={(width - RIGHT).to_string()} y={(height - 4.0).to_string()} text-anchor="end">{format::elapsed(length)}</text>
                </svg>
            </div>
            if let Some(report) = shown {
                <blockquote data-testid="toll-source">
                    <p>{&report.quote.text}</p>
                    <p class="byline">
                        <When time={report.quote.time}/>
                        <SourceLink source={report.quote.source.clone()} url={report.quote.url.clone()}/>
                        <button class="link" onclick={let at = report.quote.doc_index; plot.onopen.reform(move |_| at)}>{"Read the article"}</button>
                    </p>
                </blockquote>
            }
            if series.iter().any(|series| !series.others.is_empty()) {
                <p class="toll-key muted">{"Grey points are partial, older or stray counts; rings are forecasts."}</p>
            }
        </section>
    }
}

struct Plot {
    clock: Clock,
    width: f64,
    span: (Time, Time),
    tolls: [Option<Toll>; 3],
    onpoint: Callback<Rc<TollReport>>,
    onopen: Callback<usize>,
}

impl Plot {
    fn panel(&self, series: &Series, offset: f64) -> Html {
        let length = self.span.1.seconds_since(self.span.0).max(1.0);
        let place = |report: &TollReport| {
            let x = LEFT
                + (self.width - LEFT - RIGHT) * report.time.seconds_since(self.span.0) / length;
            (
                x,
                HEADING + PLOT * (1.0 - f64::from(report.toll.count) / series.top),
            )
        };
        let steps = series
            .running
            .iter()
            .map(|report| place(report))
            .enumerate();
        let line: String = steps
            .map(|(step, (x, y))| {
                if step == 0 {
                    format!("M{x:.1} {y:.1}")
                } else {
                    format!("H{x:.1}V{y:.1}")
                }
            })
            .collect();
        let right = self.width - RIGHT;
        html! {
            <g class={format!("toll-{}", series.kind.label())} transform={format!("translate(0 {offset})")}>
                <text class="toll-figure" x="0" y="14">{series.heading(self.tolls[series.kind as usize])}</text>
                <path class="grid" d={format!("M{LEFT} {HEADING}H{right}")}/>
                <path class="axis" d={format!("M{LEFT} {}H{right}", HEADING + PLOT)}/>
                for (value, y) in [(series.top, HEADING), (0.0, HEADING + PLOT)] {
                    <text class="label" x={(LEFT - 7.0).to_string()} y={(y + 4.0).to_string()} text-anchor="end">{format::count(value as u64)}</text>
                }
                <path class="curve" d={line}/>
                {for series.others.iter().map(|(role, report)| self.point(report, *role, place(report)))}
                {for series.running.iter().map(|report| self.point(report, Role::Running, place(report)))}
            </g>
        }
    }

    fn point(&self, report: &Rc<TollReport>, role: Role, (x, y): (f64, f64)) -> Html {
        let (class, remark) = match role {
            Role::Running => ("running", ""),
            Role::Aside => ("aside", " (a partial, older or stray count)"),
            Role::Forecast => ("forecast", " (a forecast)"),
        };
        let (hovered, focused, at) = (Rc::clone(report), Rc::clone(report), report.quote.doc_index);
        let onopen = self.onopen.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
                onopen.emit(at);
            }
        };
        html! {
            <circle
                class={classes!("toll-point", class)}
                cx={format!("{x:.1}")}
                cy={format!("{y:.1}")}
                r={if role == Role::Aside { "2.5" } else { "3.5" }}
                role="button"
                tabindex="0"
                data-count={report.toll.count.to_string()}
                aria-label={format!("{}{remark}, {}", toll_in_words(report.toll), self.clock.date_time(report.time))}
                onpointerenter={self.onpoint.reform(move |_| Rc::clone(&hovered))}
                onfocus={self.onpoint.reform(move |_| Rc::clone(&focused))}
                onclick={self.onopen.reform(move |_| at)}
                {onkeydown}
            />
        }
    }
}
