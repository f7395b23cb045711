//! Chooses what the brief opens with, among the accounts of what happened.

use std::sync::Arc;

use super::{
    Matter, Replaced, Standing, Tally, Totals,
    accounts::{Account, Accounts},
    fact::Fact,
    facts::Facts,
    wording::Wording,
};
use crate::claim::{Casualty, How, Topic};

/// Beside an early account, one that stands needs this share of its worth.
const BESIDE: f32 = 0.7;

pub(super) struct Opening<'a> {
    /// The best account whose figures stand.
    pub standing: Option<(Standing, &'a Wording)>,
    /// A better one whose toll has since moved, or whose closure or search is over. Often every plain account gives the toll of its hour.
    pub early: Option<Replaced>,
}

impl<'a> Opening<'a> {
    pub fn new(accounts: &'a Accounts, facts: &Facts, tallies: &[&Tally], totals: Totals) -> Self {
        let (mut early, mut standing) = (None, None);
        for (worth, account) in accounts.ranked(totals, facts) {
            if early
                .as_ref()
                .is_some_and(|(best, _)| worth < BESIDE * best)
            {
                break;
            } else if !account.wording.stands(totals) {
                early = early.or_else(|| Some((worth, as_early(account, facts, tallies)?)));
            } else if let Some(row) = as_standing(account, facts, tallies) {
                standing = Some((row, &account.wording));
                break;
            } else {
                early = early.or_else(|| Some((worth, as_overtaken(account, facts)?)));
            }
        }
        Self {
            standing,
            early: early.map(|(_, row)| row),
        }
    }
}

fn as_standing(account: &Account, facts: &Facts, tallies: &[&Tally]) -> Option<Standing> {
    let wording = &account.wording;
    let as_toll = (tallies.iter())
        .find(|tally| wording.tolls.get(tally.toll.kind).is_some())
        .map(|tally| tally.as_standing(Topic::Event, &wording.quote));
    let Some(id) = account.fact else {
        return as_toll;
    };
    let fact = facts.get(id).filter(|fact| fact.replaced.is_none())?;
    // What was first told as a rumour is as firm as its toll has become.
    (as_toll.filter(|_| fact.is_rumour())).or_else(|| Some(fact.as_standing(Topic::Event, wording)))
}

/// What happened is no less true for what has since become of it.
fn as_overtaken(account: &Account, facts: &Facts) -> Option<Replaced> {
    let fact = facts.get(account.fact?).filter(|fact| !fact.is_rumour())?;
    let row = fact
        .as_replaced(|_| true)
        .filter(|row| matches!(row.how, How::Updated | How::Ended))?;
    Some(Replaced {
        topic: Topic::Event,
        quote: Arc::clone(&account.wording.quote),
        ..row
    })
}

fn as_early(account: &Account, facts: &Facts, tallies: &[&Tally]) -> Option<Replaced> {
    let is_undone = |fact: &Fact| {
        fact.is_rumour() || (fact.replaced.as_ref()).is_some_and(|by| by.how != How::Updated)
    };
    if (account.fact.and_then(|id| facts.get(id))).is_some_and(is_undone) {
        return None;
    }
    let tally = |kind| tallies.iter().find(|tally| tally.toll.kind == kind);
    Casualty::ALL.into_iter().find_map(|kind| {
        let count = account.wording.tolls.get(kind)?;
        let toll = tally(kind).map(|tally| tally.toll.count);
        // It is word of the dead that leaves the missing to lapse.
        let by = tally(kind).or(tally(Casualty::Dead))?;
        let has_moved = Some(count) < toll || (kind == Casualty::Missing && Some(count) > toll);
        has_moved.then(|| Replaced {
            matter: Matter::Toll(kind, count),
            successor: toll.map(|toll| Matter::Toll(kind, toll)),
            how: How::Updated,
            topic: Topic::Event,
            quote: Arc::clone(&account.wording.quote),
            by: Arc::clone(&by.quote),
            changed: by.changed,
        })
    })
}
