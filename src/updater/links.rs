//! Which earlier updates a new one puts out of date, going by the ledger's reports of them.

use std::collections::VecDeque;

use super::{Update, update::Supersedes};
use crate::{
    claim::{Casualty, How, Toll},
    ledger::{FactId, Filed, Report, Status, Totals},
};

/// How many of the latest standing updates a new one is set against.
const REACH: usize = 2000;

struct Told {
    index: usize,
    fact: Option<FactId>,
    status: Status,
    tolls: Totals,
}

impl Told {
    fn is_confirmed_by(&self, report: &Report) -> bool {
        self.fact.is_some()
            && self.fact == report.fact
            && self.status == Status::Unconfirmed
            && report.status != Status::Unconfirmed
    }
}

/// The updates of one run that still stand.
#[derive(Default)]
pub(super) struct Links {
    standing: VecDeque<Told>,
    delivered: usize,
}

impl Links {
    /// Adds to the next update what the ledger made of it. `filed` is for its article.
    pub fn annotate(&mut self, update: &mut Update, filed: Option<&Filed>) {
        self.delivered += 1;
        if let Some(filed) = filed
            && let Some((_, filing)) = filed
                .filings
                .iter()
                .find(|(position, _)| *position == update.position)
            && let Some(report) = filing.report()
        {
            update.supersedes = self.push(report, filed.tolls);
            update.status = Some(report.status);
        }
    }

    /// `standing` is the toll when the report was filed.
    fn push(&mut self, report: &Report, standing: Totals) -> Option<Supersedes> {
        let mut gone = Vec::new();
        self.standing.retain(|told| {
            let way = supersedes(report, standing, told);
            gone.extend(way.map(|how| {
                (
                    how != How::Updated,
                    told.index,
                    how,
                    told.is_confirmed_by(report),
                )
            }));
            way.is_none()
        });
        if self.standing.len() == REACH {
            self.standing.pop_front();
        }
        // A later toll does not put the count of one place out of date.
        let of_the_whole = |kind| {
            let is_a_part = |&count: &u32| Toll::is_a_part(count, standing.get(kind).unwrap_or(0));
            report.tolls.get(kind).filter(|count| !is_a_part(count))
        };
        self.standing.push_back(Told {
            index: self.delivered - 1,
            fact: report.fact,
            status: report.status,
            tolls: Totals(Casualty::ALL.map(of_the_whole)),
        });
        gone.sort_unstable();
        Some(Supersedes {
            how: gone.last()?.2,
            confirms: gone.last()?.3,
            earlier: gone.into_iter().map(|(_, index, ..)| index).collect(),
        })
    }
}

fn supersedes(report: &Report, standing: Totals, told: &Told) -> Option<How> {
    let replaced = report
        .replaces
        .iter()
        .find(|(fact, _)| Some(*fact) == told.fact);
    let recounted = |kind| {
        let (old, new) = (told.tolls.get(kind)?, report.tolls.get(kind)?);
        let how = if new < old && report.corrects(kind) {
            How::Corrected
        } else {
            How::Updated
        };
        (old != new && Some(new) == standing.get(kind)).then_some(how)
    };
    (replaced.map(|(_, how)| *how))
        .or_else(|| Casualty::ALL.into_iter().find_map(recounted))
        .or(told.is_confirmed_by(report).then_some(How::Updated))
}
