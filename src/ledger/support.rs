//! Who stands behind a fact or a figure, and its best wordings.

use super::{
    Status,
    marks::DOUBTED,
    outlet::Outlet,
    statement::Statement,
    wording::{LEAST_MERIT, Wording},
};
use crate::{
    claim::{Quantity, Situations},
    features::Article,
    stream::Time,
    text::vector::{Entry, cosine},
};

/// A report this like an earlier one is the same copy, lightly edited.
const SAME_COPY: f32 = 0.8;
/// From this chance a wording is taken to tell of a situation under way.
const PASSING: f32 = 0.25;
const MOST_WORDINGS: usize = 5;
/// How many of the latest outlets and copies are remembered.
const MOST_OUTLETS: usize = 50;
const MOST_COPIES: usize = 8;
/// A later wording must be this much better to take the place of the first.
const CLEARLY_BETTER: f32 = 1.15;

pub(super) struct Support {
    /// Independent reports: other outlets, in other words.
    pub sources: u32,
    /// How many of those are more than a post, a rumour, a guess or an allegation.
    firm_sources: u32,
    /// There is a report that is not a post.
    is_published: bool,
    outlets: Vec<Outlet>,
    copies: Vec<Vec<Entry>>,
    /// The ordinal of the first article to have it.
    first_article: Option<usize>,
    doubt: f32,
    official: f32,
    /// Some report has it as more than a guess or an allegation.
    is_asserted: bool,
    is_in_full: bool,
    /// Each with its appeal: its merit as a wording of this very thing, by which the best is chosen.
    wordings: Vec<(f32, Wording)>,
    /// When its status last changed.
    pub changed: Time,
}

impl Support {
    pub fn new(now: Time) -> Self {
        Self {
            sources: 0,
            firm_sources: 0,
            is_published: false,
            outlets: Vec::new(),
            copies: Vec::new(),
            first_article: None,
            doubt: 0.0,
            official: 0.0,
            is_asserted: false,
            is_in_full: false,
            wordings: Vec::new(),
            changed: now,
        }
    }

    /// Whether it has been said in more than the titles of articles that go on to say more.
    pub fn is_in_full(&self) -> bool {
        self.is_in_full
    }

    pub fn status(&self) -> Status {
        match Status::of(self.doubt, self.official, self.firm_sources) {
            Status::Confirmed if self.is_published && !self.is_asserted => Status::Reported,
            status if self.is_published || self.first_article.is_none() => status,
            status => status.of_posts(),
        }
    }

    /// Whether its own words cast doubt on it.
    pub fn is_rumour(&self) -> bool {
        self.doubt >= DOUBTED
    }

    /// `aptness` is how far this is what the statement is about, from 0 to 1.
    pub fn add(&mut self, statement: &Statement<'_>, aptness: f32) {
        let (article, before) = (statement.article, self.status());
        let (doubt, official) = (
            statement.verdict.doubt,
            statement.sentence.claim.authority(),
        );
        // The first report in an outlet is judged afresh, and no later post changes its status.
        let is_post = article.origin.is_post;
        if !is_post && !std::mem::replace(&mut self.is_published, true) {
            (self.first_article, self.doubt, self.official) = (None, 0.0, 0.0);
        }
        // A title has no sources but its article's, and what is passed on has none but the first report's.
        let (claim, is_a_title) = (
            &statement.sentence.claim,
            article.is_mere_title(statement.sentence),
        );
        let is_first = self.first_article.is_none();
        if (!is_post || !self.is_published) && (is_first || !is_a_title) {
            self.weigh(article, doubt, official);
        }
        let is_asserted = statement.is_asserted();
        self.is_asserted |= is_asserted && !is_a_title;
        if self.sources == 0 || !(is_a_title || claim.is_relayed()) {
            let is_firm = is_asserted && !is_post && doubt < DOUBTED;
            self.count(article, article.vector_of(statement.sentence), is_firm);
        }
        self.word(statement, aptness);
        self.is_in_full |= !is_a_title;
        if self.status() != before {
            self.changed = statement.now;
        }
    }

    fn weigh(&mut self, article: &Article, doubt: f32, official: f32) {
        if *self.first_article.get_or_insert(article.index) == article.index {
            self.doubt = self.doubt.max(doubt);
        } else if doubt < DOUBTED / 4.0 || (doubt < DOUBTED && official > 0.5) {
            self.doubt = self.doubt.min(doubt);
        }
        if doubt < DOUBTED {
            self.official = self.official.max(official);
        }
    }

    /// An article that names no outlet counts as one of its own.
    fn count(&mut self, article: &Article, vector: &[Entry], is_firm: bool) {
        let outlet = Outlet::of(article).unwrap_or_else(|| Outlet::unnamed(article));
        if self
            .copies
            .iter()
            .any(|copy| cosine(copy, vector) >= SAME_COPY)
        {
            return;
        }
        keep(&mut self.copies, vector.to_vec(), MOST_COPIES);
        if !self.outlets.contains(&outlet) {
            keep(&mut self.outlets, outlet, MOST_OUTLETS);
            self.sources += 1;
            self.firm_sources += u32::from(is_firm);
        }
    }

    fn word(&mut self, statement: &Statement<'_>, aptness: f32) {
        let (merit, tolls) = (Wording::merit_of(statement), statement.tolls);
        // Of the wordings that are fit to show, the apter is better.
        let appeal = merit - (merit - LEAST_MERIT).max(0.0) * (1.0 - aptness);
        // One wording is kept for each toll or other figure given, as any of them may be the one that stands.
        let quantities = statement.sentence.claim.quantities();
        let is_changed = |old: &Quantity| {
            !quantities.contains(old) && quantities.iter().any(|new| new.unit == old.unit)
        };
        // So is one that will outlast a siege or a search, beside one that will not.
        let under_way = statement.sentence.claim.gist().phase.under_way;
        let passes = |under_way: Situations| under_way.iter().sum::<f32>() > PASSING;
        let agrees = |(_, kept): &(f32, Wording)| {
            kept.tolls == tolls
                && !kept.quantities.iter().any(is_changed)
                && passes(kept.under_way) == passes(under_way)
        };
        match self.wordings.iter().position(agrees) {
            Some(at) if appeal <= CLEARLY_BETTER * self.wordings[at].0 => return,
            Some(at) => drop(self.wordings.remove(at)),
            None if self.wordings.len() == MOST_WORDINGS => {
                let oldest = self.wordings.iter().position(|(_, kept)| kept.tolls.any());
                self.wordings.remove(oldest.unwrap_or(0));
            }
            None => {}
        }
        self.wordings.push((appeal, Wording::new(statement, merit)));
    }

    pub fn forget_wordings(&mut self) {
        self.wordings.clear();
    }

    /// Lets any later wording that is fit to show take the place of those so far.
    pub fn fade_wordings(&mut self) {
        for (appeal, _) in &mut self.wordings {
            *appeal = appeal.min(LEAST_MERIT / CLEARLY_BETTER);
        }
    }

    /// Its best wording among those that are `allowed`.
    pub fn wording(&self, allowed: impl Fn(&Wording) -> bool) -> Option<&Wording> {
        let best = self.weighted_wording(|wording| f32::from(allowed(wording)));
        best.map(|(wording, _)| wording)
    }

    /// The same and its share, where each keeps a `share` of its merit, and one with none is not allowed.
    pub fn weighted_wording(&self, share: impl Fn(&Wording) -> f32) -> Option<(&Wording, f32)> {
        let merits = self.wordings.iter().filter_map(|(appeal, wording)| {
            let share = share(wording);
            (share > 0.0).then_some((share * appeal, (wording, share)))
        });
        let best = merits.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map(|(_, chosen)| chosen)
    }
}

fn keep<T>(latest: &mut Vec<T>, item: T, most: usize) {
    if latest.len() == most {
        latest.remove(0);
    }
    latest.push(item);
}
