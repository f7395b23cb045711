//! The target summary, coloured by which run covered each word first.

use yew::prelude::*;

use super::{
    comparison::{Compared, Comparison, Moment},
    parts::run_name,
};
use crate::web::{
    base::{NEUTRAL, format, run_class, same::Same},
    parts::{Mark, TargetText, credit::When},
    state::{Action, context::use_dispatch, view::Selection},
};

/// A word of the target, and each run that was first to cover it, with the update that did.
struct Claim {
    mark: Mark,
    firsts: Vec<(usize, usize)>,
}

#[component]
pub(super) fn FirstWords(Moment { comparison, counts }: &Moment) -> Html {
    let dispatch = use_dispatch();
    let pointed = use_state_eq(|| None::<Mark>);
    let claims = use_memo(comparison.clone(), |comparison| claims(&comparison.runs));
    let marks = use_memo(comparison.clone(), |_| {
        claims
            .iter()
            .map(|claim| claim.mark.clone())
            .collect::<Vec<_>>()
    });
    let Some(text) = &comparison.target else {
        return Html::default();
    };

    let is_lit = |claim: &&Claim| {
        claim
            .firsts
            .iter()
            .any(|&(run, update)| counts.get(run).is_some_and(|&count| update < count))
    };
    let legend = (0..counts.len())
        .map(|run| (run, comparison.label(run)))
        .chain([(NEUTRAL, "several at once")]);
    let entry = |(color, label)| {
        let words = claims
            .iter()
            .filter(is_lit)
            .filter(|claim| claim.mark.color == color)
            .count();
        html! { <li>{run_name(color, label)}<span class="muted num">{format::count(words)}</span></li> }
    };
    let onpoint = {
        let pointed = pointed.setter();
        move |mark| pointed.set(mark)
    };
    let onpick = {
        let (claims, comparison) = (claims.clone(), comparison.clone());
        dispatch.on(move |mark| {
            Action::Select(claim_of(&claims, &mark).and_then(|claim| selection(&comparison, claim)))
        })
    };
    let told = pointed
        .as_ref()
        .and_then(|mark| caption(comparison, claim_of(&claims, mark)?));
    html! {
        <section class="card first-words">
            <h2>{"Who covered each word first"}</h2>
            <ul class="run-legend small" aria-label="Words of the target that each run had first">{for legend.map(entry)}</ul>
            <TargetText {text} marks={Same(marks)} {onpoint} {onpick}/>
            <div class="pointed-update small">
                {told.unwrap_or_else(|| html! { <p class="muted">{"Point at a coloured word for the update that brought it, or click it to see why."}</p> })}
            </div>
        </section>
    }
}

fn claims(runs: &[Compared]) -> Vec<Claim> {
    let words = runs
        .first()
        .and_then(|compared| compared.coverage.as_ref())
        .map(|coverage| &coverage.words);
    let claim = |(word, found): (usize, &crate::metrics::TargetWord)| {
        let covering = runs.iter().enumerate().filter_map(|(run, compared)| {
            let update = compared.coverage.as_ref()?.words.get(word)?.first?;
            Some((compared.run.entries.get(update)?.update.time, run, update))
        });
        let (time, run, update) = covering.clone().min()?;
        let firsts: Vec<_> = covering
            .filter(|(at, ..)| *at == time)
            .map(|(_, run, update)| (run, update))
            .collect();
        // Neighbouring marks of one colour and update are joined, so a tie is told apart by its word.
        let (color, update) = if firsts.len() > 1 {
            (NEUTRAL, word)
        } else {
            (run, update)
        };
        Some(Claim {
            mark: Mark {
                range: found.span.clone(),
                time,
                color,
                update,
            },
            firsts,
        })
    };
    words
        .into_iter()
        .flatten()
        .enumerate()
        .filter_map(claim)
        .collect()
}

fn claim_of<'a>(claims: &'a [Claim], mark: &Mark) -> Option<&'a Claim> {
    claims
        .iter()
        .find(|claim| (claim.mark.color, claim.mark.update) == (mark.color, mark.update))
}

fn selection(comparison: &Comparison, claim: &Claim) -> Option<Selection> {
    let &(run, update) = claim.firsts.first()?;
    let run = &comparison.runs.get(run)?.run;
    let update = &run.entries.get(update)?.update;
    Some(Selection {
        doc_index: update.doc_index,
        position: Some(update.position),
        run: Some(run.spec.clone()),
    })
}

fn caption(comparison: &Comparison, claim: &Claim) -> Option<Html> {
    let &(run, update) = claim.firsts.first()?;
    let update = &comparison.runs.get(run)?.run.entries.get(update)?.update;
    Some(html! {
        <>
            <p class="row">
                {for claim.firsts.iter().map(|&(run, _)| comparison.name(run))}
                <span class="muted"><When time={update.time}/></span>
            </p>
            <p class={classes!("said", run_class(run))}>{&update.text}</p>
        </>
    })
}
