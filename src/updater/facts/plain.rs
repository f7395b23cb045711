//! The worth of a sentence that is not in English, by signals that need no word list, and by its gist if that is read.
//!
//! Each language keeps its own account of what was told, so that none crowds out another.

use rustc_hash::FxHashMap;

use super::Offer;
use crate::{
    features::{
        Article,
        maths::{dot, ln_count, ratio},
        signals,
    },
    text::{
        Language,
        vocabulary::{IdMap, TermId},
    },
    updater::{Score, Share},
};

/// Less than this share of new words makes a sentence a repeat.
const LEAST_NEW: f32 = 0.25;
/// A use of a term counts half this many sentences down its article.
const HALF_WAY_DOWN: f32 = 3.0;
/// With each of so many articles, a term needs one more use to be as prominent.
const ARTICLES_A_USE: f32 = 100.0;
/// As if a sentence had this many more new terms, of no prominence.
const FEW_TERMS: f32 = 1.3;
/// A language has a feed of its own from so many articles, or from one article in so many.
const ENOUGH: (u32, u32) = (10, 20);
/// A sentence's chance of being key counts by how far it is from this.
const USUAL_KEY: f32 = 0.26;
const WEIGHTS: OfPlain = OfPlain {
    prominence: 2.0,
    new_share: 0.22,
    position: -0.15,
    headline: -0.06,
    query: 0.05,
    updates: -0.055,
    key: 0.6,
};
const BASE: f32 = -0.27;

signals! {
    /// About a sentence and what its language's reader knows.
    OfPlain, PLAIN_SIGNALS;
    prominence: "Prominent new words", "How much the tops of articles have used those of its words that no update has had.";
    new_share: "New words", "The share of its words that no update in its language has had, the rarer counting more.";
    position: "Position", "How far down its article it stands, as a logarithm.";
    headline: "Headline", "Whether it is a title.";
    query: "Names the event", "The share of the best query's terms that it contains.";
    updates: "Updates so far", "The logarithm of the number of updates in its language.";
    key: "Key fact", "How much likelier than usual it is that a brief would hold it, if its language is read.";
}

#[derive(Default)]
struct Account {
    articles: u32,
    updates: u32,
    /// How much the tops of articles have used each term, and whether an update has had it.
    terms: IdMap<TermId, (f32, bool)>,
}

#[derive(Default)]
pub(super) struct Languages {
    accounts: FxHashMap<Language, Account>,
    /// In any language.
    articles: u32,
}

pub(super) struct Plain {
    pub worth: f32,
    signals: OfPlain,
}

impl Languages {
    pub fn hear(&mut self, article: &Article) {
        self.articles += 1;
        if article.origin.language == Language::ENGLISH {
            return;
        }
        let account = self.accounts.entry(article.origin.language).or_default();
        account.articles += 1;
        for (place, sentence) in article.candidates.iter().enumerate() {
            for &(term, _) in article.vector_of(sentence) {
                account.terms.at(term).0 += 1.0 / (1.0 + place as f32 / HALF_WAY_DOWN);
            }
        }
    }

    pub fn tell(&mut self, offer: &Offer) {
        let account = self
            .accounts
            .entry(offer.article.origin.language)
            .or_default();
        account.updates += 1;
        for &(term, _) in offer.article.vector_of(offer.sentence()) {
            account.terms.at(term).1 = true;
        }
    }

    /// Whether so few articles are in this one's language that its readers are not this stream's.
    pub fn is_stray(&self, article: &Article) -> bool {
        let account = self.accounts.get(&article.origin.language);
        account.is_some_and(|account| {
            account.articles < ENOUGH.0 && account.articles * ENOUGH.1 < self.articles
        })
    }

    /// None for a sentence that was not appraised.
    pub fn weigh(&self, offer: &Offer) -> Option<Plain> {
        let (article, sentence) = (&offer.article, offer.sentence());
        let (account, appraisal) = (
            self.accounts.get(&article.origin.language)?,
            offer.appraisal.as_ref()?,
        );
        let usual = 1.0 + account.articles as f32 / ARTICLES_A_USE;
        let (mut prominence, mut count, mut new, mut all) = (0.0, FEW_TERMS, 0.0, 0.0);
        for &(term, weight) in article.vector_of(sentence) {
            let (uses, is_told) = account.terms.get(term);
            all += weight;
            if !is_told {
                (prominence, count, new) = (
                    prominence + uses / (uses + usual),
                    count + 1.0,
                    new + weight,
                );
            }
        }
        let signals = OfPlain {
            prominence: prominence / count,
            new_share: ratio(new, all),
            position: ln_count(sentence.position.max(1)),
            headline: f32::from(sentence.claim.is_title()),
            query: appraisal.evidence.named().query_in_sentence,
            updates: ln_count(account.updates + 1),
            key: if article.origin.language.is_read() {
                offer.report.key - USUAL_KEY
            } else {
                0.0
            },
        };
        let (inputs, weights): ([f32; PLAIN_SIGNALS.len()], [f32; PLAIN_SIGNALS.len()]) =
            (signals.into(), WEIGHTS.into());
        Some(Plain {
            worth: BASE + dot(&inputs, &weights),
            signals,
        })
    }
}

impl Plain {
    pub fn is_repeat(&self) -> bool {
        self.signals.new_share < LEAST_NEW
    }

    /// Its worth and each signal's share of that. `bar` is what it had to reach, if anything.
    pub fn score(&self, bar: Option<f32>) -> Score {
        let [inputs, weights]: [[f32; PLAIN_SIGNALS.len()]; 2] =
            [self.signals.into(), WEIGHTS.into()];
        let share = |at: usize| Share::new(PLAIN_SIGNALS[at], inputs[at], inputs[at] * weights[at]);
        Score {
            label: "Worth, by the prominence of its new words".to_owned(),
            value: self.worth,
            threshold: bar,
            base: BASE,
            shares: (0..inputs.len()).map(share).collect(),
        }
    }
}
