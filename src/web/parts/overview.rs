//! The whole comparison as one strip, which leads to any place in it.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    revision::{Comparison, Group, Kind, Strength},
    web::base::{hooks::use_width, marks::kind_class, same::Same},
};

const TOP: f64 = 10.0;
const STRIP: f64 = 22.0;
const HEIGHT: f64 = 50.0;
/// The narrowest column, in pixels; a long text has several groups to a column.
const NARROWEST: f64 = 3.0;
const LETTER_WIDTH: f64 = 6.4;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub comparison: Same<Comparison>,
    /// The groups that pass the filters, in order.
    pub listed: Same<Vec<usize>>,
    /// Told the group at the place that was clicked.
    pub onpick: Callback<usize>,
}

#[component]
pub(super) fn Overview(props: &Props) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let groups = &props.comparison.groups;
    let unit = width / groups.len().max(1) as f64;
    let per_column = (NARROWEST / unit).ceil().max(1.0) as usize;
    let column = |listed: &[usize]| {
        let x = (listed[0] / per_column * per_column) as f64 * unit;
        let members: Vec<_> = listed.iter().filter_map(|&at| groups.get(at)).collect();
        stack(
            &members,
            x,
            unit * per_column as f64,
            STRIP / per_column as f64,
        )
    };
    let (onpick, strip) = (props.onpick.clone(), node.clone());
    let onclick = move |event: MouseEvent| {
        let left = strip
            .cast::<Element>()
            .map_or(0.0, |strip| strip.get_bounding_client_rect().left());
        onpick.emit(((f64::from(event.client_x()) - left) / unit) as usize);
    };
    html! {
        <div ref={node} class="overview" data-testid="overview" {onclick}>
            <svg
                class="chart"
                data-chart="overview-of-changes"
                role="img"
                aria-label="Where in the text the changes are"
                width={width.to_string()}
                height={HEIGHT.to_string()}
                viewBox={format!("0 0 {width} {HEIGHT}")}
            >
                <rect class="track" y={TOP.to_string()} width={width.to_string()} height={STRIP.to_string()}/>
                {for props.listed.chunk_by(|a, b| a / per_column == b / per_column).map(column)}
                {sections(&props.comparison, unit)}
            </svg>
        </div>
    }
}

/// A column: a bar for each kind, and above it an arrow if its statements grew stronger or weaker.
fn stack(groups: &[&Group], x: f64, width: f64, height_each: f64) -> Html {
    let mut y = TOP + STRIP;
    let bars = Kind::CHANGES.map(|kind| {
        let height = height_each * groups.iter().filter(|group| group.difference.kind == kind).count() as f64;
        y -= height;
        html! {
            if height > 0.0 {
                <rect class={classes!("bar", kind_class(kind))} x={format!("{x:.1}")} y={format!("{y:.1}")} width={format!("{:.1}", width - 0.6)} height={format!("{height:.1}")}/>
            }
        }
    });
    let count = |strength| {
        groups
            .iter()
            .filter(|group| group.estimate.strength == strength)
            .count()
    };
    let middle = x + width / 2.0;
    let arrow = match count(Strength::Stronger).cmp(&count(Strength::Weaker)) {
        std::cmp::Ordering::Greater => {
            html! { <path class="stronger" d={format!("M{middle:.1} 1l3.5 6h-7z")}/> }
        }
        std::cmp::Ordering::Less => {
            html! { <path class="weaker" d={format!("M{middle:.1} 7l3.5-6h-7z")}/> }
        }
        std::cmp::Ordering::Equal => Html::default(),
    };
    html! { <>{for bars}{arrow}</> }
}

/// A tick where each section of the later version starts, with as much of its title as fits.
fn sections(comparison: &Comparison, unit: f64) -> Html {
    let starts = comparison.section_starts();
    let ends = starts
        .iter()
        .skip(1)
        .map(|(at, _)| *at)
        .chain([comparison.groups.len()]);
    let tick = |(&(start, title), end): (&(usize, &str), usize)| {
        let (x, room) = (
            start as f64 * unit,
            ((end - start) as f64 * unit / LETTER_WIDTH) as usize,
        );
        let fitted = match title.char_indices().nth(room.saturating_sub(2)) {
            None => title.to_owned(),
            Some((cut, _)) if room > 5 => format!("{}…", title[..cut].trim_end()),
            Some(_) => String::new(),
        };
        html! {
            <>
                <path class="axis" d={format!("M{:.1} {}v15", x + 0.5, TOP + STRIP)}/>
                <text class="label" x={format!("{:.1}", x + 4.0)} y={(HEIGHT - 4.0).to_string()}>{fitted}</text>
            </>
        }
    };
    starts
        .iter()
        .zip(ends)
        .filter(|((_, title), _)| !title.is_empty())
        .map(tick)
        .collect()
}
