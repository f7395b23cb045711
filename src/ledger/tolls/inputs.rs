//! What the judges of a count are told: its own words, its sentence's place in the story, and its article's lead.

use std::cmp::Ordering;

use crate::{
    claim::{Count, Hedge, Scope},
    features::{
        Candidate,
        maths::{ln_count, log_odds},
        signals,
    },
    ledger::story::{Owner, Verdict},
};

signals! {
    /// About a count in its sentence.
    OfCount, COUNT_SIGNALS;
    chance, whole, part, other, forecast, withdrawn, overall, is_forecast, is_feared, size, is_zero, is_largest, is_national, unfit, essential,
    on_story, key, clutter, background, strays, query_in_sentence, query_in_head, query_in_article,
    likeness, known_names, new_names, head_likeness, core_name, head_core_name, other_disaster, stray_name, namesake, past, position, is_title, titled, articles,
    is_relative, is_compared, query_in_owner, own_owner, other_owner, is_of_another, named_otherwise, is_local, recounts_another,
    is_aggregate, is_recalled, is_further, over_the_lead, under_the_lead, as_the_lead,
}

/// `led` is how it stands to the count that its article leads with.
pub(super) fn inputs(
    count: &Count,
    owner: &Owner,
    sentence: &Candidate,
    verdict: &Verdict,
    led: Option<Ordering>,
) -> [f32; COUNT_SIGNALS.len()] {
    let (toll, gist, story) = (count.toll, sentence.claim.gist(), &verdict.signals);
    let is_higher = |other: &Count| other.toll.kind == toll.kind && other.toll.count > toll.count;
    let signals = OfCount {
        chance: log_odds(count.chance),
        whole: log_odds(count.whole),
        part: log_odds(count.part),
        other: log_odds(count.other),
        forecast: log_odds(count.forecast),
        withdrawn: log_odds(count.withdrawn),
        overall: f32::from(toll.scope == Scope::Overall),
        is_forecast: f32::from(toll.hedge == Hedge::Forecast),
        is_feared: f32::from(toll.hedge == Hedge::Feared),
        size: ln_count(toll.count),
        is_national: f32::from(count.is_national),
        unfit: gist.grades.unfit,
        essential: gist.grades.essential,
        is_zero: f32::from(toll.count == 0),
        is_largest: f32::from(!sentence.claim.counts().iter().any(is_higher)),
        on_story: log_odds(verdict.on_story),
        key: log_odds(verdict.key),
        clutter: gist.clutter,
        background: gist.background,
        strays: story.head_strays,
        query_in_sentence: story.query_in_sentence,
        query_in_head: story.query_in_head,
        query_in_article: story.query_in_article,
        likeness: story.likeness,
        known_names: story.known_names,
        new_names: story.new_names,
        head_likeness: story.head_likeness,
        stray_name: story.stray_name,
        namesake: story.namesake,
        other_disaster: story.other_disaster.max(story.head_other_disaster),
        core_name: story.core_name,
        head_core_name: story.head_core_name,
        past: story.past_year + story.past_distant + story.past_recent / 2.0,
        position: story.position,
        is_title: story.is_title,
        titled: story.titled,
        articles: story.articles,
        is_relative: f32::from(count.antecedent.is_some()),
        is_compared: f32::from(owner.is_compared),
        query_in_owner: owner.query,
        own_owner: owner.own_name,
        other_owner: owner.other_name,
        named_otherwise: story.named_otherwise,
        recounts_another: story.recounts_another.max(story.head_recounts_another),
        is_local: f32::from(owner.is_local),
        is_of_another: f32::from(owner.is_another),
        is_aggregate: f32::from(count.is_an_aggregate),
        is_recalled: f32::from(count.is_recalled),
        is_further: f32::from(count.is_further),
        over_the_lead: f32::from(led == Some(Ordering::Greater)),
        under_the_lead: f32::from(led == Some(Ordering::Less)),
        as_the_lead: f32::from(led == Some(Ordering::Equal)),
    };
    signals.into()
}
