//! Counts how each word fared in each training story, and turns the counts into priors.

use std::collections::BTreeMap;

use super::Lesson;
use crate::{
    features::lexical::{Prior, Priors},
    text::words,
};

/// A word gets a prior once this many stories have used it, and this share of them all. Rarer words
/// would add much to the page's download and little to its updates.
const FEWEST_STORIES: f32 = 3.0;
const LEAST_SHARE_OF_STORIES: f32 = 0.125;
/// The chance that a word reaches the target, and its share of sentences, when nothing is known of it.
const UNKNOWN_REACH: f32 = 0.1;
const UNKNOWN_SHARE: f32 = 1e-4;
/// How many stories' worth of evidence it takes to move a word halfway from the default.
const STORIES_OF_DOUBT: f32 = 3.0;

/// One word's record. Each story adds at most 1 to any figure, however many streams tell it.
#[derive(Clone, Copy, Default)]
struct Record {
    used: f32,
    reached: f32,
    /// How often it would have reached the target, going by its frequency alone.
    expected: f32,
    /// The share of sentences that had it.
    share: f32,
    /// The weight of judged evidence, and that weight times how much likelier its sentences were to be news.
    judged: f32,
    surplus: f32,
}

impl Record {
    fn plus(self, other: Self, weight: f32) -> Self {
        Self {
            used: self.used + weight * other.used,
            reached: self.reached + weight * other.reached,
            expected: self.expected + weight * other.expected,
            share: self.share + weight * other.share,
            judged: self.judged + weight * other.judged,
            surplus: self.surplus + weight * other.surplus,
        }
    }

    fn prior(self, stories: f32) -> Prior {
        let log_odds = |chance: f32| libm::logf(chance / (1.0 - chance));
        let reach =
            (self.reached + STORIES_OF_DOUBT * UNKNOWN_REACH) / (self.used + STORIES_OF_DOUBT);
        let exact = Prior {
            reach: log_odds(reach) - log_odds(UNKNOWN_REACH),
            lift: libm::logf((self.reached + 1.5) / (self.expected + 1.5)),
            commonness: libm::log1pf(self.share / stories / UNKNOWN_SHARE),
            salience: 10.0 * self.surplus / (self.judged + STORIES_OF_DOUBT),
        };
        // Rounded as the model file will round it.
        Prior::from_tenths(&exact.tenths())
    }
}

/// Every word's record, story by story.
pub(super) struct Records {
    by_story: BTreeMap<String, BTreeMap<String, Record>>,
    total: BTreeMap<String, Record>,
}

impl Records {
    pub fn new(lessons: &[&Lesson<'_>]) -> Self {
        let mut records = Self {
            by_story: BTreeMap::new(),
            total: BTreeMap::new(),
        };
        for lesson in lessons {
            let story = lesson.case.story();
            let weight = 1.0
                / lessons
                    .iter()
                    .filter(|other| other.case.story() == story)
                    .count() as f32;
            let own = records.by_story.entry(story).or_default();
            for (word, record) in of_event(lesson) {
                for table in [&mut *own, &mut records.total] {
                    let sum = table.entry(word.clone()).or_default();
                    *sum = sum.plus(record, weight);
                }
            }
        }
        records
            .total
            .retain(|_, record| record.used >= FEWEST_STORIES);
        records
    }

    /// The priors from every story but `left_out`.
    pub fn priors(&self, left_out: Option<&str>) -> Priors {
        let own = left_out.and_then(|story| self.by_story.get(story));
        let stories = (self.by_story.len() - usize::from(own.is_some())) as f32;
        let prior = |(word, total): (&String, &Record)| {
            let record = own
                .and_then(|own| own.get(word))
                .map_or(*total, |&own| total.plus(own, -1.0));
            (record.used >= FEWEST_STORIES.max(LEAST_SHARE_OF_STORIES * stories))
                .then(|| (word.clone(), record.prior(stories)))
        };
        Priors::new(self.total.iter().filter_map(prior).collect())
    }
}

/// The record of each word of one event's candidates.
fn of_event(lesson: &Lesson<'_>) -> Vec<(String, Record)> {
    // For each word: whether it is in the target, its sentences, and those that were news.
    let mut counts = BTreeMap::<String, (bool, u32, u32)>::new();
    let (mut sentences, mut news) = (0.0, 0.0);
    for article in &lesson.articles {
        for candidate in &article.candidates {
            let is_news = lesson.is_newsworthy(article, candidate) == Some(true);
            let ids = article.tokens_of(candidate).iter().map(|token| token.word);
            for (id, word) in ids
                .zip(words::lowercase(&candidate.text))
                .collect::<BTreeMap<_, _>>()
            {
                let count = counts.entry(word).or_default();
                *count = (
                    lesson.in_target.get(id),
                    count.1 + 1,
                    count.2 + u32::from(is_news),
                );
            }
            sentences += 1.0;
            news += f32::from(is_news);
        }
    }
    // Among words of each order of frequency: how many are in the target, and how many there are.
    let mut by_frequency = [(0.0, 0.0); u32::BITS as usize];
    for &(reached, uses, _) in counts.values() {
        let band = &mut by_frequency[uses.ilog2() as usize];
        *band = (band.0 + f32::from(reached), band.1 + 1.0);
    }
    let record = |(word, (reached, uses, in_news)): (String, (bool, u32, u32))| {
        let (band, uses) = (by_frequency[uses.ilog2() as usize], uses as f32);
        let judged = if lesson.case.judgments.is_some() {
            uses / (uses + 3.0)
        } else {
            0.0
        };
        let surplus = judged * (in_news as f32 / uses - news / sentences);
        (
            word,
            Record {
                used: 1.0,
                reached: f32::from(reached),
                expected: band.0 / band.1,
                share: uses / sentences,
                judged,
                surplus,
            },
        )
    };
    counts.into_iter().map(record).collect()
}
