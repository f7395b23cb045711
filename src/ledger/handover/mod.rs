//! A brief in words, for someone who has not followed the event.

mod html;
mod markdown;

use std::sync::Arc;

use super::{Brief, Matter, Quote, Replaced, Standing, Status, Tally};
use crate::{
    claim::{Casualty, Hedge, How, Toll, Topic},
    stream::{Clock, Time},
    text::figures::{count, plural},
};

pub(crate) struct Handover<'a> {
    pub title: &'a str,
    pub at: Time,
    /// If the brief has only what changed after this time.
    pub since: Option<Time>,
    pub clock: &'a Clock,
    pub brief: &'a Brief,
    pub kept: &'a [Kept],
    /// What else its editor changed, a phrase each.
    pub edits: &'a [String],
}

/// A sentence that is in the brief because its editor wants it there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kept {
    /// Such as "pinned".
    pub verb: &'static str,
    pub quote: Arc<Quote>,
    /// Its fact or figure, with the status and the sources of that, if the ledger has filed it.
    pub matter: Option<(Matter, Status, u32)>,
    pub superseded: Option<(How, Arc<Quote>)>,
}

struct Section<'a> {
    heading: &'static str,
    items: Vec<Item<'a>>,
}

/// A lead in bold, a remark, a sentence, and any sentence that has replaced it.
#[derive(Default)]
struct Item<'a> {
    lead: String,
    remark: String,
    quote: Option<&'a Quote>,
    then: Option<&'a Quote>,
}

impl Handover<'_> {
    /// What the brief covers.
    fn scope(&self) -> String {
        let at = self.clock.date_time(self.at);
        let covers = match self.since {
            Some(since) => format!("What changed from {} to {at}", self.clock.date_time(since)),
            None => format!("What was known at {at}"),
        };
        let zone = match self.clock.zone() {
            "UTC" => String::new(),
            zone => format!(" Times are those of {}.", zone.replace('_', " ")),
        };
        let edited = match self.edits {
            [] => String::new(),
            edits => format!(" The editor {}.", edits.join("; ")),
        };
        format!(
            "{covers}.{zone} The sentences are the sources' own; Tidings chose and marked them automatically.{edited}"
        )
    }

    fn sections(&self) -> Vec<Section<'_>> {
        let section = |heading, items| Section { heading, items };
        let mut sections = vec![
            section("Toll", self.tolls()),
            section("Kept by the editor", self.kept.iter().map(kept).collect()),
        ];
        for chapter in self.brief.chapters() {
            let early = chapter.early.map(|row| Item {
                lead: format!("{}.", early_in_words(row, self.brief)),
                quote: Some(&row.quote),
                ..Item::default()
            });
            let items = chapter
                .standing
                .iter()
                .filter(|fact| !self.repeats_the_toll(fact))
                .map(|fact| Item {
                    lead: format!("{}.", backing(fact.status, fact.sources)),
                    quote: Some(&fact.quote),
                    ..Item::default()
                });
            sections.push(section(
                chapter.topic.heading(),
                early.into_iter().chain(items).collect(),
            ));
        }
        let replaced = self.brief.replaced.iter().map(|fact| Item {
            lead: format!("{}.", how_in_words(fact.how)),
            remark: "Was:".to_owned(),
            quote: Some(&fact.quote),
            then: Some(&fact.by),
        });
        sections.push(section("No longer stands", replaced.collect()));
        sections.retain(|section| !section.items.is_empty());
        sections
    }

    /// Whether a line under "Casualties" is the very sentence quoted for a toll just above.
    fn repeats_the_toll(&self, fact: &Standing) -> bool {
        let mut tallies = self.brief.tolls.iter().flatten();
        fact.topic == Topic::Casualties && tallies.any(|tally| tally.quote == fact.quote)
    }

    fn tolls(&self) -> Vec<Item<'_>> {
        let toll = |(kind, tally): (Casualty, &'_ Option<Arc<Tally>>)| match tally {
            Some(tally) => {
                let rival = |&(figure, sources): &(u32, u32)| {
                    format!("; {}", rival_in_words(figure, sources))
                };
                let rivals: String = tally.rivals.iter().map(rival).collect();
                let news = self.since.map_or("", |since| {
                    if tally.changed > since {
                        "; new"
                    } else {
                        "; unchanged"
                    }
                });
                let backing = backing(tally.status, tally.sources).to_lowercase();
                Some((
                    toll_in_words(tally.toll),
                    format!("({backing}{rivals}{news})."),
                ))
            }
            None => (kind == Casualty::Dead).then(|| {
                (
                    "No death toll".to_owned(),
                    "is well enough supported to give.".to_owned(),
                )
            }),
        };
        let kinds = Casualty::ALL.into_iter().zip(&self.brief.tolls);
        let items = kinds.filter_map(|(kind, tally)| {
            let (lead, remark) = toll((kind, tally))?;
            let quote = tally.as_ref().map(|tally| &*tally.quote);
            Some(Item {
                lead,
                remark,
                quote,
                then: None,
            })
        });
        items.collect()
    }
}

fn kept(kept: &Kept) -> Item<'_> {
    let (state, remark) = match (&kept.superseded, kept.matter) {
        (Some((how, _)), _) => (format!(", but since {}", how.key()), "Was:"),
        (None, Some((_, status, sources))) => {
            (format!("; {}", backing(status, sources).to_lowercase()), "")
        }
        (None, None) => (String::new(), ""),
    };
    Item {
        lead: format!("{}{state}.", capitalised(kept.verb)),
        remark: remark.to_owned(),
        quote: Some(&kept.quote),
        then: kept.superseded.as_ref().map(|(_, by)| &**by),
    }
}

/// Such as "Confirmed, 4 sources".
fn backing(status: Status, sources: u32) -> String {
    format!(
        "{}, {}",
        capitalised(status.key()),
        plural(sources, "source")
    )
}

/// Such as "27 by 1 other source".
pub(crate) fn rival_in_words(figure: u32, sources: u32) -> String {
    format!("{} by {}", count(figure), plural(sources, "other source"))
}

/// Such as "At least 29 dead".
pub(crate) fn toll_in_words(toll: Toll) -> String {
    let (count, kind) = (count(toll.count), toll.kind.label());
    match toll.shown_hedge() {
        _ if toll.count == 0 => format!("None {kind}"),
        Hedge::AtLeast => format!("At least {count} {kind}"),
        Hedge::About => format!("About {count} {kind}"),
        Hedge::Feared => format!("{count} feared {kind}"),
        _ => format!("{count} {kind}"),
    }
}

/// The warning over an early account, such as "Early report; its toll is out of date (now at least 29 dead)".
pub(crate) fn early_in_words(account: &Replaced, brief: &Brief) -> String {
    let Matter::Toll(kind, _) = account.matter else {
        return format!("Early report; since {}", account.how.key());
    };
    let tally = brief.tolls[kind as usize].as_ref();
    let now = tally.map(|tally| format!(" (now {})", toll_in_words(tally.toll).to_lowercase()));
    format!(
        "Early report; its toll is out of date{}",
        now.unwrap_or_default()
    )
}

pub(crate) fn how_in_words(how: How) -> String {
    capitalised(how.key())
}

fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    first.to_uppercase() + rest
}
