//! The event's one toll of the dead, the injured and the missing.

mod floor;
mod heard;
mod inputs;
mod lapse;
mod lead;
mod limits;
mod moves;
mod rivals;
mod setting;
mod tracker;

use std::{collections::VecDeque, sync::Arc};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub(super) use self::{
    heard::Heard,
    lead::Lead,
    tracker::{Figure, Tracker},
};
#[cfg(any(test, feature = "lessons"))]
pub(crate) use self::{inputs::COUNT_SIGNALS, moves::MOVE_SIGNALS};
use self::{lapse::Lapses, setting::Setting};
use super::{Matter, Quote, Replaced, Status, Totals, statement::Statement};
use crate::{
    claim::{Casualty, How, Scope, Subject, Toll, Topic},
    features::{Article, Candidate},
    stream::Time,
};

/// From this chance a count that is not the toll is taken to be offered as the toll.
const OFFERED: f32 = 0.4;
/// From this chance a count is taken to correct a higher one.
pub(super) const CORRECTS: f32 = 0.3;
/// A sentence that gives the toll only in passing is this much less fit to be quoted for it.
const IN_PASSING: f32 = 0.8;
/// How many different counts are noted beside the toll, and how many former tolls are kept.
const MOST_ASIDE: usize = 2000;
const MOST_FORMER: usize = 30;

/// What a count is to the toll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    /// The toll at that moment.
    Running,
    /// Of one group or place, of another event, denied, or out of date.
    Aside,
    /// What the toll might become.
    Forecast,
}

/// A count's first report, or the moment when it became the toll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TollReport {
    pub time: Time,
    pub toll: Toll,
    pub role: Role,
    /// It was the toll until this sentence denied it or left it to lapse, and now there is none.
    pub withdraws: bool,
    pub quote: Arc<Quote>,
}

impl TollReport {
    pub fn moves_the_toll(&self) -> bool {
        self.role == Role::Running || self.withdraws
    }
}

#[derive(Default)]
pub(super) struct Tolls {
    pub trackers: [Tracker; 3],
    /// For each kind, the report that made its present figure the toll.
    pub running: [Option<TollReport>; 3],
    pub former: VecDeque<Replaced>,
    noted: FxHashSet<(Casualty, u32, Role)>,
    rejected: Vec<(Casualty, u32)>,
    lapses: Lapses,
}

impl Tolls {
    /// The `rejected` figures are noted, and have no other effect.
    pub fn new(rejected: Vec<(Casualty, u32)>) -> Self {
        Self {
            rejected,
            ..Self::default()
        }
    }

    pub fn totals(&self) -> Totals {
        self.lapses.spare(self.standing())
    }

    /// The same, with the counts that have lapsed.
    fn standing(&self) -> Totals {
        Totals(self.trackers.each_ref().map(|tracker| tracker.standing))
    }

    /// Hears the counts of an article's sentences. An article is one report of each figure.
    pub fn hear(
        &mut self,
        article: &Article,
        sentences: &[(&Candidate, Vec<Heard>)],
        now: Time,
    ) -> Vec<TollReport> {
        let mut figures: Vec<(&Candidate, Heard)> = Vec::new();
        for (sentence, heard) in sentences
            .iter()
            .flat_map(|(sentence, counts)| counts.iter().map(move |heard| (*sentence, heard)))
        {
            let is_same = |kept: &&mut (_, Heard)| {
                (kept.1.toll.kind, kept.1.toll.count) == (heard.toll.kind, heard.toll.count)
            };
            match figures.iter_mut().find(is_same) {
                Some(kept) => {
                    let (mut likelier, other) = match heard.whole.max(heard.withdrawn)
                        > kept.1.whole.max(kept.1.withdrawn)
                    {
                        true => ((sentence, *heard), kept.1),
                        false => (*kept, *heard),
                    };
                    likelier.1.borrow_from(&other);
                    *kept = likelier;
                }
                None => figures.push((sentence, *heard)),
            }
        }
        // The dead are heard first, and vouch for the rest. Of each kind the likeliest has the last word.
        figures.sort_by(|(_, one), (_, other)| {
            (one.toll.kind.cmp(&other.toll.kind)).then(one.whole.total_cmp(&other.whole))
        });
        let is_heeded = |(_, heard): &&(_, Heard)| {
            // Beside a count of the injured, "no police were hurt" is of one group.
            let counts_some = |(_, other): &(_, Heard)| {
                other.toll.kind == heard.toll.kind
                    && other.toll.count > 0
                    && other.whole + other.part >= 0.5
            };
            let is_of_a_group = heard.toll.count == 0
                && heard.toll.kind != Casualty::Missing
                && heard.corrects < CORRECTS
                && figures.iter().any(counts_some);
            // "Nine are dead and 40 feared drowned" gives a toll of nine.
            let is_firm = |(_, other): &(_, Heard)| {
                other.toll.kind == heard.toll.kind
                    && other.toll.count > 0
                    && !other.toll.is_feared()
                    && other.whole >= OFFERED
            };
            let is_only_feared = heard.toll.is_feared()
                && heard.toll.kind == Casualty::Dead
                && figures.iter().any(is_firm);
            !is_of_a_group
                && !is_only_feared
                && !self.rejected.contains(&(heard.toll.kind, heard.toll.count))
        };
        for (sentence, heard) in figures.iter().filter(is_heeded) {
            let setting = Setting::new(
                heard,
                (article.index, sentence.position),
                sentences,
                (self.standing(), &self.lapses),
                now,
            );
            self.trackers[heard.toll.kind as usize].hear(heard, &setting);
        }
        let mut reports = self.lapse(article, &figures, now);
        for kind in Casualty::ALL {
            let of_kind = figures.iter().filter(|(_, heard)| heard.toll.kind == kind);
            let Some(&(likeliest, _)) = of_kind.clone().next_back() else {
                continue;
            };
            let standing = self.totals().get(kind);
            let stating = of_kind
                .clone()
                .find(|(_, heard)| Some(heard.toll.count) == standing);
            reports.extend(self.follow(kind, now, stating.is_some(), || {
                Quote::new(article, stating.map_or(likeliest, |found| found.0))
            }));
            for &(sentence, Heard { toll, forecast, .. }) in
                of_kind.filter(|(_, heard)| Some(heard.toll.count) != standing)
            {
                let role = if forecast > 0.5 {
                    Role::Forecast
                } else {
                    Role::Aside
                };
                if self.noted.len() < MOST_ASIDE && self.noted.insert((kind, toll.count, role)) {
                    let quote = Arc::new(Quote::new(article, sentence));
                    reports.push(TollReport {
                        time: now,
                        toll,
                        role,
                        withdraws: false,
                        quote,
                    });
                }
            }
        }
        reports
    }

    /// Renews the counts that an article's `figures` give, and notes the end of any that they leave to lapse.
    fn lapse(
        &mut self,
        article: &Article,
        figures: &[(&Candidate, Heard)],
        now: Time,
    ) -> Vec<TollReport> {
        let standing = self.standing();
        self.lapses
            .note(standing, figures.iter().map(|(_, heard)| heard), now);
        let Some((sentence, _)) = figures
            .iter()
            .find(|(_, heard)| heard.renews(Casualty::Dead, standing))
        else {
            return Vec::new();
        };
        let left = self.totals();
        let lapsed = Casualty::ALL
            .into_iter()
            .filter(|&kind| left.get(kind) != standing.get(kind));
        lapsed
            .filter_map(|kind| self.follow(kind, now, false, || Quote::new(article, sentence)))
            .collect()
    }

    /// Notes a change in one toll, if there is one. `cause` gives the sentence that brought it about.
    fn follow(
        &mut self,
        kind: Casualty,
        now: Time,
        is_stated: bool,
        cause: impl FnOnce() -> Quote,
    ) -> Option<TollReport> {
        let standing = self.totals().get(kind);
        let (tracker, running) = (
            &self.trackers[kind as usize],
            &mut self.running[kind as usize],
        );
        if running.as_ref().map(|report| report.toll.count) == standing {
            return None;
        }
        let (cause, figure) = (
            Arc::new(cause()),
            standing.and_then(|count| tracker.figure(count)),
        );
        let before = running.as_ref().map(|old| old.toll);
        // "Two officers were hurt" still stands when the whole is counted.
        let is_included = |old: &TollReport| {
            old.toll.scope == Scope::Part && standing > Some(old.toll.count) && old.toll.count > 0
        };
        if let Some(old) = running.take().filter(|old| !is_included(old)) {
            let is_withdrawn = tracker
                .figure(old.toll.count)
                .is_some_and(|old| old.withdrawn);
            let how = match figure {
                _ if is_withdrawn && !is_stated => How::Denied,
                Some(new) if new.corrects && kind != Casualty::Missing => How::Corrected,
                _ => How::Updated,
            };
            if self.former.len() == MOST_FORMER {
                self.former.pop_front();
            }
            self.former.push_back(Replaced {
                matter: Matter::Toll(kind, old.toll.count),
                successor: standing.map(|count| Matter::Toll(kind, count)),
                how,
                topic: Topic::Casualties,
                quote: old.quote,
                by: Arc::clone(&cause),
                changed: now,
            });
        }
        let Some(figure) = figure else {
            return Some(TollReport {
                time: now,
                toll: before?,
                role: Role::Aside,
                withdraws: true,
                quote: cause,
            });
        };
        let earlier = figure
            .support
            .wording(|_| !is_stated)
            .map(|wording| Arc::clone(&wording.quote));
        *running = Some(TollReport {
            time: now,
            toll: figure.toll,
            role: Role::Running,
            withdraws: false,
            quote: earlier.unwrap_or(cause),
        });
        running.clone()
    }

    /// The counts that a sentence gives as the whole toll.
    pub fn given(&self, counts: &[Heard]) -> Totals {
        Totals(Casualty::ALL.map(|kind| {
            let standing = self.trackers[kind as usize].standing;
            let of_kind = || counts.iter().filter(|heard| heard.toll.kind == kind);
            let stands = |heard: &&Heard| {
                Some(heard.toll.count) == standing && heard.whole + heard.part > OFFERED / 2.0
            };
            let found = of_kind()
                .find(stands)
                .or(of_kind().find(|heard| heard.whole >= OFFERED || heard.is_called_the_toll));
            found.map(|heard| heard.toll.count)
        }))
    }

    /// Whether any of these counts has been denied or corrected.
    pub fn are_withdrawn(&self, given: Totals) -> bool {
        let mut figures = (self.trackers.iter().zip(given.0))
            .filter_map(|(tracker, count)| tracker.figure(count?));
        figures.any(|figure| figure.withdrawn)
    }

    /// Withdraws the tolls that rest only on a rumour, which `statement` has denied.
    pub fn deny(&mut self, rumoured: Totals, statement: &Statement<'_>) -> Vec<TollReport> {
        let mut reports = Vec::new();
        for (kind, count) in Casualty::ALL.into_iter().zip(rumoured.0) {
            let tracker = &mut self.trackers[kind as usize];
            let is_rumour = |count: &u32| {
                tracker
                    .figure(*count)
                    .is_some_and(|figure| figure.support.status() == Status::Unconfirmed)
            };
            if let Some(count) = count.filter(is_rumour) {
                tracker.withdraw(count);
                reports.extend(self.follow(kind, statement.now, false, || {
                    Quote::clone(&statement.quote())
                }));
            }
        }
        reports
    }

    /// Ends a toll of none, if `statement` tells of some with no figure.
    pub fn hear_of_some(&mut self, statement: &Statement<'_>) -> Vec<TollReport> {
        let (claim, verdict) = (&statement.sentence.claim, statement.verdict);
        let ended = |kind: Casualty| {
            let tracker = &mut self.trackers[kind as usize];
            if tracker.standing != Some(0) || verdict.on_story < 0.5 || !claim.tells_of_some(kind) {
                return None;
            }
            tracker.hear_of_some();
            self.follow(kind, statement.now, false, || {
                Quote::clone(&statement.quote())
            })
        };
        Casualty::ALL.into_iter().filter_map(ended).collect()
    }

    /// Adds a statement to the support of the figures that it gives.
    pub fn quote(&mut self, statement: &Statement<'_>) {
        let gist = statement.sentence.claim.gist();
        let aptness = 1.0
            - IN_PASSING
                * (1.0 - gist.is_about(&[Subject::Toll, Subject::Event]) * gist.key.sqrt());
        for (tracker, count) in self.trackers.iter_mut().zip(statement.tolls.0) {
            if let Some(figure) = count.and_then(|count| tracker.figure_mut(count)) {
                figure.support.add(statement, aptness);
            }
        }
    }
}
