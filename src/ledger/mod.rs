//! What is known at this moment: the facts, their reports, and the toll.
//!
//! The ledger takes articles in stream order. It sees no target and no later document, and its
//! memory is bounded. The feed's links, the toll chart and the brief are all views of it.
//!
//! | Question | Owner |
//! |---|---|
//! | Is there time to read it? | `pace` |
//! | Has this sentence come before? | `reprints` |
//! | Is it about this event, does it matter, and is it a rumour? | `story` |
//! | Does it name another storm or fire? | `namesakes` |
//! | What is the toll? | `tolls` |
//! | Which fact does it state, and which does that replace? | `facts`, `shortlist`, `likeness`, `effect` |
//! | Has a figure that is no toll been overtaken? | `figures` |
//! | Is the siege, the search or the fire over? | `phases` |
//! | Who says so, and in what words? | `support`, `outlet`, `wording` |
//! | Which sentence tells a newcomer what happened? | `accounts`, `opening` |
//! | What does the user know better? | `corrections` |
//! | What should a desk be handed? | `digest`, `lines`, `worth`, `brief`, `handover` |

mod accounts;
mod brief;
mod corrections;
mod digest;
mod effect;
mod fact;
mod facts;
mod figures;
mod handover;
mod likeness;
mod lines;
mod marks;
mod namesakes;
mod opening;
mod outlet;
mod pace;
mod phases;
mod report;
mod reprints;
mod shortlist;
mod sketch;
mod statement;
mod story;
pub mod summary;
mod support;
mod tolls;
mod wording;
mod worth;

use std::sync::Arc;

#[cfg(any(test, feature = "lessons"))]
pub(crate) use self::{
    accounts::ACCOUNT_SIGNALS,
    likeness::PAIR_SIGNALS,
    story::STORY_SIGNALS,
    tolls::{COUNT_SIGNALS, MOVE_SIGNALS},
    worth::FACT_SIGNALS,
};
use self::{
    accounts::Accounts,
    corrections::Unlinked,
    facts::Facts,
    pace::Pace,
    reprints::Reprints,
    statement::Statement,
    story::{Story, Verdict},
    tolls::{Heard, Lead, Tolls},
};
pub(crate) use self::{
    brief::{Brief, Change, Replaced, Standing, Tally},
    corrections::{Citation, Corrections},
    handover::{Handover, Kept, early_in_words, how_in_words, rival_in_words, toll_in_words},
    marks::{FactId, Matter, Quote, Status, Totals},
    report::{Filed, Filing, Report},
    tolls::{Role, TollReport},
};
use crate::{
    claim::Subject,
    features::{Article, Candidate, Tokenizer},
    stream::Time,
};

/// The title and the lead.
const HEAD: usize = 3;
/// A sentence is no news if each of its counts is this likely to be another event's.
const OF_ANOTHER: f32 = 0.8;

/// A sentence in hand.
enum Entry {
    Unread,
    Reprint(Arc<Report>, bool),
    Fresh(Box<Verdict>),
}

pub(crate) struct Ledger {
    story: Story,
    reprints: Reprints,
    facts: Facts,
    tolls: Tolls,
    accounts: Accounts,
    pace: Pace,
}

impl Ledger {
    /// `typed` are the queries as the user gave them.
    pub fn new(typed: &[String], corrections: &Corrections) -> Self {
        let queries = &Tokenizer::new(typed).1;
        Self {
            story: Story::new(queries, typed),
            reprints: Reprints::default(),
            facts: Facts::new(queries, Unlinked::new(&corrections.unlinked)),
            tolls: Tolls::new(corrections.rejected.clone()),
            accounts: Accounts::default(),
            pace: Pace::default(),
        }
    }

    /// Whether an article that arrived at `now` would only be skimmed.
    pub fn would_skim(&self, now: Time) -> bool {
        { self.pace }.skims(now)
    }

    /// Reads the next article, which arrives at `now`.
    pub fn push(&mut self, article: &Article, now: Time) -> Filed {
        let is_skimmed = self.pace.skims(now);
        let entries = self.read(article, is_skimmed);
        let (mut heard, mut lead) = (Vec::new(), Lead::default());
        for (sentence, entry) in article.sentences().zip(&entries) {
            let counts: Vec<Heard> = match entry {
                Entry::Unread => continue,
                Entry::Reprint(report, is_own) => (report.counts.iter())
                    .map(|count| count.reprinted(*is_own))
                    .collect(),
                Entry::Fresh(verdict) => {
                    Heard::all(article, sentence, verdict, self.tolls.totals(), lead)
                }
            };
            (counts.iter().filter(|heard| heard.leads(sentence)))
                .for_each(|heard| lead.note(heard.toll, self.tolls.totals()));
            heard.push((sentence, counts));
        }
        let mut noted = self.tolls.hear(article, &heard, now);
        let (mut heard, mut replaced) = (heard.into_iter().map(|(_, counts)| counts), Vec::new());
        let filing = |(place, (sentence, entry)): (usize, (&Candidate, Entry))| match entry {
            Entry::Unread => Filing::Unread,
            Entry::Reprint(mut report, _) => {
                heard.next();
                self.facts.reprint(&report);
                let tolls = self.tolls.given(&report.counts);
                if report.tolls != tolls {
                    Arc::make_mut(&mut report).tolls = tolls;
                }
                Filing::Reprint(report)
            }
            Entry::Fresh(verdict) => {
                let counts = heard.next().unwrap_or_default();
                let is_candidate = place < article.candidates.len();
                let statement =
                    Statement::new(article, sentence, &verdict, self.tolls.given(&counts), now);
                let (report, denied) = self.file(&statement, counts, is_candidate);
                for rumoured in denied {
                    noted.extend(self.tolls.deny(rumoured, &statement));
                }
                noted.extend(self.tolls.hear_of_some(&statement));
                replaced.extend(report.replaces.iter().map(|&(fact, _)| fact));
                let report = Arc::new(report);
                self.reprints.keep(article, sentence, Arc::clone(&report));
                Filing::Fresh(report)
            }
        };
        let filings = article.sentences().zip(entries).enumerate().map(filing);
        let filings = article
            .sentences()
            .map(|sentence| sentence.position)
            .zip(filings)
            .collect();
        Filed {
            filings,
            is_skimmed,
            replaced,
            replacements: std::mem::take(&mut self.facts.replacements),
            tolls: self.tolls.totals(),
            counts: noted,
        }
    }

    /// What a desk should be handed now.
    pub fn brief(&self) -> Brief {
        digest::brief(&self.facts, &self.tolls, &self.accounts)
    }

    fn read(&mut self, article: &Article, is_skimmed: bool) -> Vec<Entry> {
        let known = |(place, sentence): (usize, &Candidate)| match !is_skimmed
            || pace::catches_the_eye(article, place, sentence)
        {
            true => (self.reprints.find(article, sentence))
                .map(|(report, is_own)| Entry::Reprint(report, is_own)),
            false => Some(Entry::Unread),
        };
        let known = article.sentences().enumerate().map(known).collect();
        self.story.read(article, known)
    }

    /// Files a sentence that has not come before, whose counts the toll has already heard. Also gives
    /// the tolls of any rumours that it puts down.
    fn file(
        &mut self,
        statement: &Statement<'_>,
        counts: Vec<Heard>,
        is_candidate: bool,
    ) -> (Report, Vec<Totals>) {
        let (gist, verdict) = (statement.sentence.claim.gist(), statement.verdict);
        let mut report = Report {
            on_story: verdict.on_story,
            key: verdict.key,
            strays: gist.other + gist.background,
            tolls: statement.tolls,
            status: Status::of(verdict.doubt, statement.sentence.claim.authority(), 1),
            counts,
            fact: None,
            reports: 0,
            sources: 0,
            alike: Vec::new(),
            is_stale: false,
            replaces: Vec::new(),
        };
        self.tolls.quote(statement);
        // A sentence on nothing but the toll is a report of that, unless it is a rumour or may answer one.
        // "The mill where 12 died had no licence" is on more.
        let is_toll = gist.is_about(&[Subject::Toll]) > 0.5
            && report.tolls.any()
            && report.status != Status::Unconfirmed
            && gist.denies < 0.3
            && (statement.sentence.claim.counts().iter()).all(|count| count.antecedent.is_none());
        let is_an_aside = !report.counts.is_empty()
            && report.counts.iter().all(|heard| heard.other >= OF_ANOTHER);
        let is_news = is_candidate && verdict.is_news(gist) && !is_an_aside;
        // A rumour may give any toll but one that has been put down.
        report.is_stale =
            report.status == Status::Unconfirmed && self.tolls.are_withdrawn(report.tolls);
        let denied = match is_news && !is_toll && !report.is_stale {
            true => self.facts.file(statement, &mut report),
            false => Vec::new(),
        };
        if is_news && !report.is_stale {
            self.facts.phases.note(statement);
            (self.accounts).offer(statement, report.fact, self.tolls.totals());
        }
        if report.fact.is_none() && statement.article.origin.is_post {
            report.status = report.status.of_posts();
        }
        (report, denied)
    }
}
