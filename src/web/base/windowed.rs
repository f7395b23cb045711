//! A long list, newest first, that draws in full only what is near the screen.

use std::{
    iter::{once, successors},
    ops::Range,
};

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{DomRect, Element};
use yew::prelude::*;

/// Rows are drawn or left out in groups of this many.
const GROUP: usize = 12;
/// How far beyond the screen, in pixels, a group still counts as near.
const MARGIN: f64 = 600.0;
/// The height kept for a row that is left out.
const ROW_HEIGHT: usize = 92;
/// In a list up to this long, far rows keep their bare text, so that the browser can search it.
const LONGEST_SEARCHABLE: usize = 1000;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub count: usize,
    pub label: AttrValue,
    /// Draws the row with this index, which has the role `listitem` and a key.
    pub row: Callback<usize, Html>,
    /// Draws the same row cheaply, for when it is far from the screen.
    pub bare_row: Callback<usize, Html>,
}

#[component]
pub(crate) fn Windowed(props: &Props) -> Html {
    let list = use_node_ref();
    // Counted from the top, so that new rows are drawn in full from the first.
    let near = use_state_eq(|| 0..2);
    let groups = props.count.div_ceil(GROUP);
    {
        let (list, near) = (list.clone(), near.setter());
        use_effect_with(groups, move |_| {
            let measure = move || {
                if let Some(list) = list.cast::<Element>() {
                    near.set(near_groups(&list));
                }
            };
            measure();
            let listeners = ["scroll", "resize"].map(|event| {
                let (measure, options) = (
                    measure.clone(),
                    EventListenerOptions::run_in_capture_phase(),
                );
                EventListener::new_with_options(&gloo::utils::window(), event, options, move |_| {
                    measure()
                })
            });
            move || drop(listeners)
        });
    }
    let near = near.start.min(groups)..near.end.min(groups);
    let stretches = match props.count <= LONGEST_SEARCHABLE {
        true => (0..groups).map(|group| group..group + 1).collect(),
        false => stretches_around(&near, groups),
    };
    let stretch = |from_top: Range<usize>| {
        let (first, end) = (groups - from_top.end, groups - from_top.start);
        let rows = first * GROUP..props.count.min(end * GROUP);
        let is_near = near.contains(&from_top.start);
        let style = (!is_near).then(|| format!("height:{}px", rows.len() * ROW_HEIGHT));
        let draw = match is_near {
            true => Some(&props.row),
            false => (props.count <= LONGEST_SEARCHABLE).then_some(&props.bare_row),
        };
        html! {
            <div key={first} class={classes!((!is_near).then_some("far"))} {style} data-groups={from_top.len().to_string()}>
                {for draw.iter().flat_map(|draw| rows.clone().rev().map(|index| draw.emit(index)))}
            </div>
        }
    };
    html! {
        <div ref={list} class="windowed" role="list" aria-label={&props.label}>
            {for stretches.into_iter().map(stretch)}
        </div>
    }
}

/// Each near group by itself, between one gap for all those above and one for all those below.
fn stretches_around(near: &Range<usize>, groups: usize) -> Vec<Range<usize>> {
    let drawn = near.clone().map(|group| group..group + 1);
    let all = once(0..near.start)
        .chain(drawn)
        .chain(once(near.end..groups));
    all.filter(|stretch| !stretch.is_empty()).collect()
}

/// The list's elements from the top, each with the number of groups that it stands for.
fn stretches(list: &Element) -> impl Iterator<Item = (Element, usize)> {
    successors(list.first_element_child(), Element::next_element_sibling).map(|stretch| {
        let groups = stretch.get_attribute("data-groups");
        let groups = groups.and_then(|groups| groups.parse().ok());
        (stretch, groups.unwrap_or(1))
    })
}

/// Scrolls the page to where a row will be, so that it is drawn.
pub(crate) fn approach(list: &Element, index: usize) {
    let mut below = stretches(list).map(|(_, groups)| groups).sum::<usize>();
    for (stretch, groups) in stretches(list) {
        below -= groups;
        if let Some(above) = (index / GROUP).checked_sub(below) {
            let area = stretch.get_bounding_client_rect();
            let y = area.bottom() - area.height() * (above as f64 + 0.5) / groups as f64;
            return gloo::utils::window().scroll_by_with_x_and_y(0.0, y - screen_height() / 2.0);
        }
    }
}

fn screen_height() -> f64 {
    f64::from(gloo::utils::document_element().client_height())
}

fn near_groups(list: &Element) -> Range<usize> {
    let areas: Vec<_> = stretches(list)
        .map(|(stretch, groups)| (stretch.get_bounding_client_rect(), groups as f64))
        .collect();
    let groups_above = |y: f64| -> f64 {
        let above = |(area, groups): &(DomRect, f64)| {
            groups * ((y - area.top()) / area.height().max(1.0)).clamp(0.0, 1.0)
        };
        areas.iter().map(above).sum()
    };
    let first = groups_above(-MARGIN) as usize;
    first..(groups_above(screen_height() + MARGIN).ceil() as usize).max(first + 2)
}
