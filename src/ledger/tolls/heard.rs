//! One count, weighed as evidence of this event's toll.

use std::cmp::Ordering;

use super::{CORRECTS, Lead, OFFERED, inputs::inputs};
use crate::{
    claim::{Casualty, Count, Hedge, Scope, Toll},
    features::{Article, Candidate},
    ledger::{
        Totals,
        marks::DOUBTED,
        story::{Owner, Verdict},
    },
    model::Judge,
};

/// What a reprint adds, beside a report in new words.
const REPRINT: f32 = 0.4;
/// A plain count in the first article needs only the first chance of being the toll or a part of
/// it, and then has the second.
const OPENING: (f32, f32) = (0.2, 0.55);
/// From this size, it must also name the event.
const MANY: u32 = 1000;
/// Most counts of this size that the classifier learned from were of past disasters.
const LARGE: u32 = 10_000;
/// A text of more words is a page of several stories, run together.
const LONGEST: usize = 100;
/// From this chance a count in a title or a first sentence is its article's toll.
const LEADS: f32 = 0.35;

#[derive(Clone, Copy, Debug)]
pub(in crate::ledger) struct Heard {
    pub toll: Toll,
    /// The chances that it is this event's whole toll, a part of it, a forecast, and withdrawn.
    pub whole: f32,
    pub part: f32,
    pub forecast: f32,
    pub withdrawn: f32,
    /// The chance that it is another event's.
    pub other: f32,
    /// That it counts casualties of this kind at all.
    pub chance: f32,
    /// Of its sentence and its place in the stream.
    pub doubt: f32,
    pub official: f32,
    /// How far it names another disaster, or a name from another story.
    pub foreign: f32,
    /// It is said of another event, or its sentence names another kind of disaster and not this one.
    pub is_foreign: bool,
    /// Its sentence is about this event, and calls it the toll as it stands.
    pub is_called_the_toll: bool,
    pub is_title: bool,
    /// The grammar reads it, and no word dates it or sets it apart.
    pub is_bare: bool,
    pub is_national: bool,
    pub is_of_a_group: bool,
    /// It counts only those since the last figure, or adds up a list.
    pub is_further: bool,
    pub is_a_sum: bool,
    /// It is above the toll that its article leads with, and can only be a rival to that.
    pub yields_to_the_lead: bool,
    /// Its sentence tells of some who died later.
    pub is_later: bool,
    /// It is given for a place that the query does not name.
    pub is_local: bool,
    /// It is given on the word of a party to the event.
    pub is_partisan: bool,
    /// How far it has the story's main name.
    pub core_name: f32,
    /// Nothing but its size speaks for another event.
    pub is_only_large: bool,
    /// It is a plain count in the first article.
    pub opens: bool,
    pub on_story: f32,
    pub clutter: f32,
    /// The chance that it goes on from the sentence before, which may be about another event.
    pub leans: f32,
    pub names_query: f32,
    pub articles: f32,
    pub age: f32,
    /// The chance that it is given in place of a higher one.
    pub corrects: f32,
    /// It is said to have risen to this, and not in another outlet's old words.
    pub rises: bool,
    /// It says nothing against a higher count.
    pub is_a_floor: bool,
    /// It counts missing people who have all been found.
    pub are_found: bool,
    /// It counts the dead, and they are the very people who stood as missing.
    pub were_the_missing: bool,
    /// 1, or less for a reprint.
    pub weight: f32,
}

impl Heard {
    pub fn all(
        article: &Article,
        sentence: &Candidate,
        verdict: &Verdict,
        standing: Totals,
        lead: Lead,
    ) -> Vec<Self> {
        let (counts, gist, story) = (
            sentence.claim.counts(),
            sentence.claim.gist(),
            &verdict.signals,
        );
        let heard = |(count, owner): (&Count, &Owner)| {
            let toll = count.toll;
            let known = standing.get(toll.kind).filter(|&known| known > 0);
            // The event's own total may follow a lead on its latest dead.
            let led = (lead.order(toll)).filter(|order| order.is_le() || !count.refers_back);
            let is_background = lead.is_background(count, sentence, story.query_in_sentence, known);
            // A word of the query in such a sentence does not tie its count to this event.
            let is_of_another = article.words_of(sentence).len() > LONGEST
                || owner.is_another
                || story.namesake > 0.0
                || is_background;
            // Under a headline on the quake, "collapsed homes" are no other disaster.
            let is_the_lead =
                article.origin.titled && sentence.position == 1 && story.query_in_head >= 1.0;
            let higher = || {
                (counts.iter())
                    .filter(|other| other.toll.kind == toll.kind && other.toll.count > toll.count)
            };
            let inputs = inputs(count, owner, sentence, verdict, led);
            let matter = (
                article.index,
                sentence.position,
                [toll.kind as u32, toll.count, 0],
            );
            // Its words alone cannot tell "storm kills 59 in the islands" from another story's headline.
            let (other, scale) = match count.other < 1.0 && verdict.on_story > 0.0 && !is_background
            {
                true => {
                    let read = count.other.max(1.0 - verdict.on_story);
                    let other = f32::midpoint(read, Judge::Other.chance(matter, &inputs));
                    (other, (1.0 - other) / (1.0 - count.other))
                }
                false => (1.0, 0.0),
            };
            let most = scale * (count.whole + count.part + count.forecast / 2.0);
            // Neither "down to 12 from 15" nor "the toll at the clinic is down to 12" revises a toll of 158.
            let is_far_below =
                |count: u32| Toll::is_far_below(count, standing.get(toll.kind).unwrap_or(0));
            let revises = toll.is_revised_down() || count.is_restated || gist.corrects >= CORRECTS;
            let is_a_part = match higher().map(|other| other.toll.count).max() {
                Some(former) => revises && is_far_below(former),
                // The missing fall with no word of a revision.
                None => {
                    (revises || toll.kind == Casualty::Missing)
                        && owner.is_local
                        && toll.count > 0
                        && is_far_below(toll.count)
                }
            };
            let is_no_total =
                !(revises || toll.lowered || count.rises || toll.scope == Scope::Overall);
            let is_under = led == Some(Ordering::Less);
            let is_a_part = is_a_part || (is_under && is_no_total && toll.count > 0);
            let whole = match verdict.on_story > 0.0 && !is_a_part {
                true => count.chance * Judge::Whole.chance(matter, &inputs).min(most),
                false => 0.0,
            };
            // The first article tells of the event, though a lone report may read like history.
            let opens = verdict.opens
                && count.is_bare
                && !is_under
                && !is_of_another
                && (toll.count < MANY || story.query_in_sentence > 0.0)
                && toll.hedge != Hedge::Forecast
                && count.whole + count.part + f32::from(toll.is_feared()) * count.forecast
                    > OPENING.0;
            let replaced = higher().map(|other| other.withdrawn).fold(0.0, f32::max);
            let has_another = |other: &Count| other.toll.kind == toll.kind && other.whole > 0.5;
            Self {
                toll,
                chance: count.chance,
                whole,
                part: (count.chance * scale * count.part)
                    .max(f32::from(opens) * OPENING.1 - whole)
                    .min(1.0 - whole),
                forecast: count.forecast,
                withdrawn: if !count.is_denied
                    && (counts.iter().any(has_another) || gist.denies.max(gist.corrects) < CORRECTS)
                {
                    0.0
                } else {
                    count.chance * verdict.on_story * count.withdrawn
                },
                doubt: verdict.doubt,
                is_called_the_toll: toll.scope == Scope::Overall
                    && toll.hedge != Hedge::Forecast
                    && verdict.on_story > 0.5
                    && count.withdrawn < 0.5
                    && !is_a_part,
                is_foreign: is_of_another
                    || story.stranger > 0.0
                    || (story.other_disaster > 0.3
                        && story.query_in_sentence < 0.4
                        && !is_the_lead),
                other: f32::from(!opens) * count.chance * other,
                foreign: story.other_disaster.max(f32::from(is_of_another)) + story.stray_name,
                is_title: sentence.claim.is_title(),
                is_bare: count.is_bare,
                is_national: count.is_national,
                is_of_a_group: count.is_of_a_group,
                is_further: count.is_further
                    || (count.were_missing && known.is_some())
                    || (count.is_later && is_no_total && known >= Some(toll.count)),
                is_a_sum: count.is_a_sum,
                is_later: count.is_later,
                yields_to_the_lead: lead.outranks(count, sentence, verdict),
                is_local: owner.is_local,
                is_partisan: count.is_partisan,
                core_name: story.core_name,
                opens,
                is_only_large: count.is_bare
                    && toll.count >= LARGE
                    && toll.hedge != Hedge::Forecast
                    && count.forecast < 0.5
                    && story.stray_name == 0.0
                    && higher().next().is_none(),
                on_story: verdict.on_story,
                official: gist.official,
                leans: gist.leans,
                clutter: gist.clutter,
                names_query: story.query_in_sentence
                    * f32::from(!is_of_another)
                    * (1.0 - story.stranger),
                articles: story.articles,
                age: story.age,
                corrects: (gist.corrects * f32::from(!count.is_raised))
                    .max(replaced)
                    .max(f32::from(
                        count.is_restated && Some(toll.count) < standing.get(toll.kind),
                    ))
                    .max(f32::from(toll.count == 0) * gist.denies)
                    .max(f32::from(toll.lowered)),
                rises: count.rises,
                is_a_floor: count.is_a_floor,
                are_found: (count.are_found || count.were_missing) && verdict.on_story > 0.5,
                were_the_missing: false,
                weight: 1.0,
            }
        };
        (counts.iter().zip(&verdict.owners).map(heard))
            .flat_map(|heard| heard.against(standing.get(Casualty::Missing)))
            .collect()
    }

    /// If it says that the very people who stand as `missing` have been found, it counts none of them, beside any dead.
    fn against(self, missing: Option<u32>) -> impl Iterator<Item = Self> {
        let is_the_end = self.are_found && self.doubt < DOUBTED && Some(self.toll.count) == missing;
        let none = is_the_end.then_some(Self {
            toll: Toll {
                kind: Casualty::Missing,
                count: 0,
                hedge: Hedge::Stated,
                scope: Scope::Plain,
                ..self.toll
            },
            whole: 1.0,
            part: 0.0,
            withdrawn: 0.0,
            ..self
        });
        let is_of_the_dead = self.toll.kind == Casualty::Dead;
        let own = Self {
            are_found: self.are_found && !is_of_the_dead,
            were_the_missing: is_the_end,
            ..self
        };
        (is_of_the_dead || !is_the_end)
            .then_some(own)
            .into_iter()
            .chain(none)
    }

    /// Whether it is the toll that its article leads with, if it stands in this `sentence`.
    pub fn leads(&self, sentence: &Candidate) -> bool {
        sentence.position <= 1
            && (self.whole >= LEADS || self.opens)
            && self.is_bare
            && self.corrects < CORRECTS
            && self.doubt < DOUBTED
            && !(self.is_national || self.is_further || self.is_partisan || self.toll.is_feared())
    }

    /// Takes in what an `other` sentence of its article says of the same figure, such as a title that names the event.
    pub(super) fn borrow_from(&mut self, other: &Self) {
        (self.corrects, self.rises) =
            (self.corrects.max(other.corrects), self.rises || other.rises);
        self.is_a_floor |= other.rises;
        self.is_partisan |= other.is_partisan;
        self.is_further |= other.is_further;
        self.is_later |= other.is_later;
        self.official = self.official.max(other.official);
        if other.whole >= OFFERED {
            self.names_query = self.names_query.max(other.names_query);
        }
    }

    /// The same count, in a reprint. `is_own` if no other outlet is known to have had it first.
    pub fn reprinted(self, is_own: bool) -> Self {
        Self {
            rises: self.rises && is_own,
            corrects: 0.0,
            withdrawn: 0.0,
            weight: REPRINT,
            ..self
        }
    }
}
