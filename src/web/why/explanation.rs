//! The figures behind one decision: each prediction against its threshold, and what made it up.

use yew::prelude::*;

use crate::updater::{Explanation, Score, Share, WordChance};

/// How many of the largest shares are shown before the rest are folded away.
const LEADING_SHARES: usize = 5;
/// The margin, as a share of a gauge's range, beyond its furthest value.
const GAUGE_HEADROOM: f32 = 0.25;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub explanation: Explanation,
}

#[component]
pub(super) fn Reasons(Props { explanation }: &Props) -> Html {
    html! {
        <>
            if !explanation.words.is_empty() { {words(&explanation.words)} }
            {for explanation.scores.iter().map(score)}
        </>
    }
}

fn words(words: &[WordChance]) -> Html {
    let word = |word: &WordChance| {
        let percent = format!("{:.0}%", word.chance * 100.0);
        html! {
            <li class={classes!((!word.new).then_some("told"))} style={format!("--chance:{percent}")}>
                <span>{&word.word}</span>
                <small class="num">{if word.new { percent.clone() } else { "told".to_owned() }}</small>
            </li>
        }
    };
    html! {
        <section>
            <h3>{"Word by word"}</h3>
            <p class="small muted">{"The chance that each word ends up in a summary of the event. Words already told count for nothing."}</p>
            <ul class="chances">{for words.iter().map(word)}</ul>
        </section>
    }
}

fn score(score: &Score) -> Html {
    let mut shares: Vec<_> = score.shares.iter().collect();
    shares.sort_by(|a, b| b.share.abs().total_cmp(&a.share.abs()));
    let largest = shares.first().map_or(0.0, |share| share.share.abs());
    let (leading, rest) = shares.split_at(shares.len().min(LEADING_SHARES));
    html! {
        <section class="score">
            <div class="spread">
                <h3>{&score.label}</h3>
                <p class="num">
                    <strong>{number(score.value)}</strong>
                    if let Some(threshold) = score.threshold {
                        <span class="muted">{format!(" against a threshold of {}", number(threshold))}</span>
                    }
                </p>
            </div>
            {for score.threshold.map(|threshold| gauge(score.value, threshold))}
            if !leading.is_empty() { {table(leading, largest)} }
            if !rest.is_empty() {
                <details>
                    <summary>{format!("{} more, and a base of {}", rest.len(), number(score.base))}</summary>
                    {table(rest, largest)}
                </details>
            }
        </section>
    }
}

/// A bar for the value and a tick for the threshold. The same figures stand beside it as text.
fn gauge(value: f32, threshold: f32) -> Html {
    let (low, high) = (value.min(threshold).min(0.0), value.max(threshold).max(0.0));
    let range = ((high - low) * (1.0 + GAUGE_HEADROOM)).max(f32::EPSILON);
    let percent = |at: f32| (at - low) / range * 100.0;
    let style = format!(
        "--value:{:.1}%;--threshold:{:.1}%",
        percent(value),
        percent(threshold)
    );
    html! { <div class={classes!("gauge", (value > threshold).then_some("above"))} {style}/> }
}

fn table(shares: &[&Share], largest: f32) -> Html {
    let row = |share: &&Share| {
        let width = share.share.abs() / largest.max(f32::EPSILON) * 50.0;
        let sign = if share.share < 0.0 { "" } else { "+" };
        html! {
            <tr title={share.about.clone()}>
                <th scope="row">{&share.label}</th>
                <td class="num muted">{number(share.value)}</td>
                <td class="pull"><div class={classes!((share.share < 0.0).then_some("against"))} style={format!("width:{width:.1}%")}/></td>
                <td class="num">{sign}{number(share.share)}</td>
            </tr>
        }
    };
    html! {
        <table class="shares">
            <thead><tr><th scope="col">{"Feature"}</th><th scope="col">{"Value"}</th><th scope="col" colspan="2">{"Share"}</th></tr></thead>
            <tbody>{for shares.iter().map(row)}</tbody>
        </table>
    }
}

fn number(value: f32) -> String {
    let decimals = if value.abs() < 10.0 { 3 } else { 0 };
    format!("{value:.decimals$}").replace('-', "−")
}
