//! The target summary, whose words light up as the playhead passes the updates that cover them.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use crate::{
    stream::Time,
    text::words,
    web::{
        base::{run_class, same::Same},
        state::context::use_app,
    },
};

/// The text is drawn in passages of whole lines with about this many marks, so that a change
/// touches few of them and the browser can skip those out of sight.
const MARKS_PER_PASSAGE: usize = 60;

/// A stretch of the target, and the update that first covered it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub range: Range<usize>,
    /// When it lights up.
    pub time: Time,
    pub color: usize,
    pub update: usize,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub text: AttrValue,
    /// In reading order.
    pub marks: Same<Vec<Mark>>,
    /// The colour and index of the update whose words stand out.
    #[prop_or_default]
    pub pointed: Option<(usize, usize)>,
    /// Told of the lit word under the pointer.
    #[prop_or_default]
    pub onpoint: Callback<Option<Mark>>,
    /// Told of a lit word that is clicked.
    #[prop_or_default]
    pub onpick: Callback<Mark>,
}

#[component]
pub(crate) fn TargetText(props: &Props) -> Html {
    let now = use_app().now();
    let passages = use_memo(
        (props.text.clone(), props.marks.clone()),
        |(text, marks)| passages(text, marks),
    );
    let mark_under = {
        let passages = passages.clone();
        move |event: &MouseEvent| {
            let start = event
                .target_dyn_into::<Element>()?
                .get_attribute("data-start")?;
            let start: usize = start.parse().ok()?;
            let mut marks = passages.iter().flat_map(|passage| &passage.marks);
            marks
                .find(|mark| mark.range.start == start && mark.time <= now)
                .cloned()
        }
    };
    let onmouseover = {
        let mark_under = mark_under.clone();
        props.onpoint.reform(move |event| mark_under(&event))
    };
    let onpick = props.onpick.clone();
    let onclick = move |event| {
        mark_under(&event)
            .into_iter()
            .for_each(|mark| onpick.emit(mark))
    };
    let passage = |passage: &Same<Passage>| {
        let lit = passage.marks.iter().filter(|mark| mark.time <= now);
        let has = |pointed: &(usize, usize)| {
            lit.clone()
                .any(|mark| (mark.color, mark.update) == *pointed)
        };
        html! {
            <Lit
                text={&props.text}
                passage={passage.clone()}
                until={lit.clone().map(|mark| mark.time).max()}
                pointed={props.pointed.filter(has)}
            />
        }
    };
    html! {
        <div
            class="target-text prose"
            role="region"
            aria-label="Text of the target summary"
            tabindex="0"
            {onmouseover}
            onmouseleave={props.onpoint.reform(|_| None)}
            {onclick}
        >
            {for passages.iter().map(passage)}
        </div>
    }
}

/// Some of the text, with its marks.
struct Passage {
    range: Range<usize>,
    marks: Vec<Mark>,
}

#[derive(PartialEq, Properties)]
struct LitProps {
    text: AttrValue,
    passage: Same<Passage>,
    /// The time of its last lit mark.
    until: Option<Time>,
    pointed: Option<(usize, usize)>,
}

#[component]
fn Lit(props: &LitProps) -> Html {
    let part = |bytes: Range<usize>| props.text.get(bytes).unwrap_or_default();
    let mut at = props.passage.range.start;
    // Unlit marks have their elements too, so that seeking changes no text and no layout.
    let parts = props.passage.marks.iter().map(|mark| {
        let before = part(std::mem::replace(&mut at, mark.range.end)..mark.range.start);
        let pointed = props.pointed == Some((mark.color, mark.update));
        let lit = (Some(mark.time) <= props.until).then_some("lit");
        let class = classes!(run_class(mark.color), lit, pointed.then_some("pointed"));
        html! {
            <>{before}<span {class} data-start={mark.range.start.to_string()}>{part(mark.range.clone())}</span></>
        }
    });
    let parts: Html = parts.collect();
    html! { <div class="passage">{parts}{part(at..props.passage.range.end)}</div> }
}

/// Cuts the whole text into passages.
fn passages(text: &str, marks: &[Mark]) -> Vec<Same<Passage>> {
    let (mut passages, mut start, mut held) = (Vec::new(), 0, Vec::<Mark>::new());
    let mut cut = |end, marks| {
        let range = std::mem::replace(&mut start, end)..end;
        passages.push(Same::new(Passage { range, marks }));
    };
    for mark in joined(text, &with_whole_figures(text, marks)) {
        if let Some(last) = held.last().filter(|_| held.len() >= MARKS_PER_PASSAGE)
            && let Some(gap) = text.get(last.range.end..mark.range.start)
            && let Some(line_end) = gap.find('\n')
        {
            cut(last.range.end + line_end + 1, std::mem::take(&mut held));
        }
        held.push(mark);
    }
    cut(text.len(), held);
    passages
}

/// The measures count "1,130" as two words. It lights up as one, when both have been covered.
fn with_whole_figures(text: &str, marks: &[Mark]) -> Vec<Mark> {
    let mut marks = marks.to_vec();
    let mut whole = Vec::new();
    for figure in words::as_written(text) {
        let written = &text[figure.clone()];
        if !written.contains([',', '.', ':']) {
            continue;
        }
        let touching = marks.partition_point(|mark| mark.range.end <= figure.start)
            ..marks.partition_point(|mark| mark.range.start < figure.end);
        let touching = marks.get_mut(touching).unwrap_or_default();
        let covering = |part: Range<usize>| {
            touching
                .iter()
                .filter(|mark| mark.range.contains(&(figure.start + part.start)))
                .min_by_key(|mark| mark.time)
        };
        let parts: Option<Vec<_>> = words::spans(written).map(covering).collect();
        let last = parts.into_iter().flatten().max_by_key(|mark| mark.time);
        whole.extend(last.map(|mark| Mark {
            range: figure.clone(),
            ..mark.clone()
        }));
        for Mark { range, .. } in touching {
            *range = match range.start < figure.start {
                true => range.start..figure.start,
                false => figure.end..range.end.max(figure.end),
            };
        }
    }
    marks.retain(|mark| !mark.range.is_empty());
    marks.append(&mut whole);
    marks.sort_by_key(|mark| mark.range.start);
    marks
}

/// Joins the neighbouring marks of one update, and trims marks that overlap.
fn joined(text: &str, marks: &[Mark]) -> Vec<Mark> {
    let mut joined: Vec<Mark> = Vec::new();
    for mark in marks {
        let mut mark = mark.clone();
        if let Some(last) = joined.last_mut() {
            mark.range.start = mark.range.start.max(last.range.end);
            let gap = text
                .get(last.range.end..mark.range.start)
                .unwrap_or_default();
            let touches = !gap.contains('\n') && words::spans(gap).next().is_none();
            if touches && (last.color, last.update) == (mark.color, mark.update) {
                last.range.end = last.range.end.max(mark.range.end);
                continue;
            }
        }
        if !mark.range.is_empty() {
            joined.push(mark);
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark((range, update): (Range<usize>, usize)) -> Mark {
        Mark {
            range,
            time: Time::default(),
            color: 0,
            update,
        }
    }

    fn stretches(text: &str, marks: &[(Range<usize>, usize)]) -> Vec<String> {
        let marks: Vec<_> = marks.iter().cloned().map(mark).collect();
        let joined = joined(text, &marks).into_iter();
        joined.map(|mark| text[mark.range].to_owned()).collect()
    }

    #[test]
    fn words_join_only_if_one_update_brought_them_and_nothing_lies_between() {
        let marks = [(0..2, 0), (4..6, 0), (10..12, 0), (13..15, 1)];
        assert_eq!(stretches("aa, bb cc dd ee", &marks), ["aa, bb", "dd", "ee"]);
    }

    #[test]
    fn passages_are_whole_lines_and_leave_nothing_out() {
        let text = "aa bb cc dd ee ff gg.\n".repeat(20);
        let marks: Vec<_> = words::spans(&text).zip(0..).map(mark).collect();
        let passages = passages(&text, &marks);
        let parts: Vec<_> = passages
            .iter()
            .map(|passage| &text[passage.range.clone()])
            .collect();
        assert_eq!((parts.len(), parts.concat()), (3, text.clone()));
        assert!(parts.iter().all(|part| part.ends_with('\n')));
    }

    #[test]
    fn a_figure_is_lit_whole_or_not_at_all() {
        let text = "1,130 or 6.8 died";
        let marks = [(0..1, 0), (2..5, 1), (9..10, 0), (13..17, 0)].map(mark);
        let lit = with_whole_figures(text, &marks)
            .into_iter()
            .map(|mark| &text[mark.range]);
        assert_eq!(lit.collect::<Vec<_>>(), ["1,130", "died"]);
    }

    #[test]
    fn overlapping_bigrams_never_repeat_a_word() {
        assert_eq!(
            stretches("aa bb cc", &[(0..5, 0), (3..8, 1)]),
            ["aa bb", " cc"]
        );
    }
}
