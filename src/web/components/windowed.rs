//! A long list, newest first, that draws in full only what is near the screen.

use std::ops::Range;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;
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
    let group = |(from_top, group): (usize, usize)| {
        let rows = (group * GROUP..props.count.min((group + 1) * GROUP)).rev();
        let is_near = near.contains(&from_top);
        let style = (!is_near).then(|| format!("height:{}px", rows.len() * ROW_HEIGHT));
        let draw = match is_near {
            true => Some(&props.row),
            false => (props.count <= LONGEST_SEARCHABLE).then_some(&props.bare_row),
        };
        html! {
            <div key={group} class={classes!((!is_near).then_some("far"))} {style}>
                {for rows.filter_map(|index| Some(draw?.emit(index)))}
            </div>
        }
    };
    html! {
        <div ref={list} class="windowed" role="list" aria-label={&props.label}>
            {for (0..groups).rev().enumerate().map(group)}
        </div>
    }
}

/// The group that holds a row, among the children of a windowed list.
pub(super) fn group_selector(index: usize) -> String {
    format!(".windowed > :nth-last-child({})", index / GROUP + 1)
}

fn near_groups(list: &Element) -> Range<usize> {
    let screen = f64::from(gloo::utils::document_element().client_height());
    let groups = std::iter::successors(list.first_element_child(), Element::next_element_sibling);
    let groups: Vec<_> = groups.collect();
    let first = groups.partition_point(|group| group.get_bounding_client_rect().bottom() < -MARGIN);
    let end =
        groups.partition_point(|group| group.get_bounding_client_rect().top() < screen + MARGIN);
    first..end.max(first + 2)
}
