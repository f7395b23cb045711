//! The groups of a comparison, old beside new, a page at a time.

use yew::prelude::*;

use super::overview::Overview;
use crate::{
    revision::{Comparison, Estimate, Group, Kind, Strength},
    web::{
        base::{
            dom, format,
            marks::{added, cue_in_words, figures_in_words, kind_class, removed},
            same::Same,
        },
        state::view::revisions::Show,
    },
};

/// How many rows are drawn at once, so that a book does not stall the page.
const PAGE: usize = 800;
/// How many of a rewrite's cues are shown.
const CUES: usize = 4;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub comparison: Same<Comparison>,
    pub show: Show,
    pub strength: Option<Strength>,
}

#[component]
pub(crate) fn SideBySide(props: &Props) -> Html {
    let comparison = &props.comparison;
    let listed = use_memo(
        (comparison.clone(), props.show, props.strength),
        |(comparison, show, strength)| {
            let groups = &comparison.groups;
            Same::new(
                (0..groups.len())
                    .filter(|&at| show.admits(*strength, &groups[at]))
                    .collect::<Vec<_>>(),
            )
        },
    );
    // The group last asked for, which decides the page.
    let wanted = use_state(|| None);
    let place = wanted.map(|group| {
        listed
            .partition_point(|&at| at < group)
            .min(listed.len().saturating_sub(1))
    });
    let (node, picked) = (
        use_node_ref(),
        place.and_then(|place| listed.get(place).copied()),
    );
    use_effect_with((*wanted, node.clone()), |(_, node)| {
        let row = node
            .cast::<web_sys::Element>()
            .and_then(|rows| rows.query_selector(".picked").ok()?);
        row.iter().for_each(dom::reveal);
    });
    let onpick = use_callback(wanted.setter(), |group, wanted| wanted.set(Some(group)));

    let first = place.unwrap_or(0) / PAGE * PAGE;
    let page = &listed[first..listed.len().min(first + PAGE)];
    let starts = comparison.section_starts();
    let mut shown_section = 0;
    let rows = page.iter().map(|&at| {
        let section = starts.partition_point(|(start, _)| *start <= at);
        let title = starts[..section].last().filter(|_| std::mem::replace(&mut shown_section, section) != section);
        html! {
            <>
                if let Some((_, title)) = title.filter(|(_, title)| !title.is_empty()) { <h3>{*title}</h3> }
                {row(comparison, &comparison.groups[at], picked == Some(at))}
            </>
        }
    });
    let rows: Html = rows.collect();
    let turn = |label: String, to: Option<&usize>| {
        html! { if let Some(&group) = to { <button type="button" class="turn" onclick={onpick.reform(move |_| group)}>{label}</button> } }
    };
    html! {
        <div ref={node} class="side-by-side">
            <Overview comparison={comparison.clone()} listed={(*listed).clone()} onpick={&onpick}/>
            {turn(format!("Show the {} before", format::count(first)), listed[..first].last())}
            if page.is_empty() { <p class="empty">{"Nothing of this kind changed."}</p> }
            {rows}
            {turn(format!("Show the {} after", format::count(listed.len() - first - page.len())), listed.get(first + PAGE))}
        </div>
    }
}

fn row(comparison: &Comparison, group: &Group, is_picked: bool) -> Html {
    let difference = &group.difference;
    let kind = difference.kind;
    let (old, new) = (
        comparison.old.text(&group.old),
        comparison.new.text(&group.new),
    );
    let regrouped = match (group.old.len(), group.new.len()) {
        (1, 2..) => Some("split"),
        (2.., 1) => Some("joined"),
        _ => None,
    };
    html! {
        <div class={classes!("pair", kind_class(kind), is_picked.then_some("picked"))} data-testid="revision" data-kind={kind.key()}>
            <p class="prose old">{removed(&old, &difference.removed)}</p>
            <p class="prose new">{added(&new, &difference.added)}</p>
            <div class="notes">
                if kind != Kind::Unchanged { <span class="kind" title={format!("Similarity {:.2}", group.similarity)}>{kind.key()}</span> }
                for note in [regrouped, group.moved.then_some("moved"), group.title.then_some("title")].into_iter().flatten() { <span class="badge">{note}</span> }
                if !group.figures.is_empty() { <span class="badge changed num">{figures_in_words(&group.figures)}</span> }
                {estimate(&group.estimate)}
            </div>
        </div>
    }
}

fn estimate(estimate: &Estimate) -> Html {
    let (tone, label) = match estimate.strength {
        Strength::Stronger => (Some("good"), "▲ seems stronger"),
        Strength::Weaker => (Some("warn"), "▼ seems weaker"),
        Strength::CantTell => (None, "pulls both ways"),
        Strength::NoChange => return Html::default(),
    };
    html! {
        <>
            <span class={classes!("badge", tone)} title="An estimate, from the wording">{label}</span>
            <ul class="cues">
                if let Some([old, new]) = estimate.claims { <li>{format!("claims {} → {}", old.label(), new.label())}</li> }
                for cue in estimate.cues.iter().take(CUES) { <li>{cue_in_words(cue)}</li> }
            </ul>
        </>
    }
}
