//! How a fact or a toll came to be what it is.

use std::sync::Arc;

use yew::prelude::*;

use super::Opened;
use crate::{
    claim::Casualty,
    ledger::{Matter, Quote, Replaced, TollReport, how_in_words, toll_in_words},
    stream::Time,
    web::{
        base::SourceLink,
        parts::credit::{When, act, rule},
        state::{
            context::Dispatch,
            view::rulings::{Cited, Ruling},
        },
        worker::record::{Record, Trace},
    },
};

/// How far back a line of replacements is followed.
const MOST_EARLIER: usize = 30;

pub(super) struct History<'a> {
    pub record: &'a Record,
    pub at: Time,
    pub dispatch: &'a Dispatch,
    pub onopen: &'a Callback<Opened>,
}

impl History<'_> {
    /// The latest step first. `reports` are the matter's.
    pub fn of(&self, matter: Matter, reports: &[Trace]) -> Html {
        let mut steps = match matter {
            Matter::Toll(kind, _) => self.of_toll(kind, matter),
            Matter::Fact(_) => self.of_fact(matter, reports),
        };
        steps.sort_by_key(|step| step.0);
        html! {
            <ol class="history" aria-label="History">
                for (time, step) in steps.into_iter().rev() { <li><When {time}/><div>{step}</div></li> }
            </ol>
        }
    }

    fn of_toll(&self, kind: Casualty, shown: Matter) -> Vec<(Time, Html)> {
        let step = |report: &TollReport| {
            let matter = Matter::Toll(kind, report.toll.count);
            let step = html! {
                <div class="byline">
                    <strong>{report.withdraws.then_some("No longer stands: ")}{toll_in_words(report.toll)}</strong>
                    <SourceLink source={report.quote.source.clone()} url={report.quote.url.clone()}/>
                    if matter != shown { <span class="acts">{self.open(matter, &report.quote)}</span> }
                </div>
            };
            (report.time, step)
        };
        self.record.toll_moves(kind, self.at).map(step).collect()
    }

    fn of_fact(&self, matter: Matter, reports: &[Trace]) -> Vec<(Time, Html)> {
        let (mut steps, mut line) = (Vec::new(), vec![matter]);
        for row in self.record.trail.replacements(self.at).rev() {
            if line.len() <= MOST_EARLIER
                && row
                    .successor
                    .is_some_and(|successor| line.contains(&successor))
            {
                line.push(row.matter);
                let what = format!("An earlier report, since {}", row.how.key());
                steps.push((
                    row.quote.time,
                    self.linked(what, row, row.matter, &row.quote),
                ));
            }
        }
        let mut turns: Vec<_> = reports
            .iter()
            .filter(|trace| !trace.is_reprint && !trace.is_stale)
            .collect();
        // An article is read whole, so its last word counts.
        turns.reverse();
        turns.dedup_by_key(|trace| trace.place.0);
        turns.reverse();
        turns.dedup_by_key(|trace| trace.status);
        for (turn, trace) in turns.into_iter().enumerate() {
            let what = if turn == 0 { "First report:" } else { "Became" };
            let time = self.record.arrivals.time_of(trace.place.0);
            steps.push((
                time,
                html! { <strong>{format!("{what} {}", trace.status.key())}</strong> },
            ));
        }
        let end = self
            .record
            .trail
            .replacements(self.at)
            .find(|row| row.matter == matter);
        if let Some((row, successor)) = end.and_then(|row| Some((row, row.successor?))) {
            steps.push((
                row.changed,
                self.linked(how_in_words(row.how), row, successor, &row.by),
            ));
        }
        steps
    }

    /// The other end of a link.
    fn linked(&self, what: String, link: &Replaced, matter: Matter, quote: &Arc<Quote>) -> Html {
        html! {
            <>
                <strong>{what}</strong>
                <p class="prose">{&quote.text}</p>
                <div class="byline">
                    <SourceLink source={quote.source.clone()} url={quote.url.clone()}/>
                    <span class="acts">{unlink(self.dispatch, link)}{self.open(matter, quote)}</span>
                </div>
            </>
        }
    }

    fn open(&self, matter: Matter, quote: &Arc<Quote>) -> Html {
        let opened = Opened {
            matter,
            quote: Some(Arc::clone(quote)),
        };
        act("Open", self.onopen.reform(move |_| opened.clone()))
    }
}

/// A step in the toll is undone by rejecting its figure instead.
pub(super) fn unlink(dispatch: &Dispatch, link: &Replaced) -> Html {
    match link.matter {
        Matter::Fact(_) => rule(
            dispatch,
            "Undo link",
            Ruling::Unlink(Box::new(
                [&link.quote, &link.by].map(|quote| Cited::from(&**quote)),
            )),
        ),
        Matter::Toll(..) => Html::default(),
    }
}
