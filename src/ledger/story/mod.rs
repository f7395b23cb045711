//! Whether a sentence is about this event, whether it matters, and whether it is a rumour.
//!
//! Its own words give a first answer. Its article, the query and the story so far correct that.

mod acquaintance;
mod kinds;

pub(super) use self::acquaintance::names;
use self::kinds::Kinds;
use super::{Entry, HEAD, marks::DOUBTED, namesakes::Namesakes};
use crate::{
    claim::{Gist, Past, Subject},
    features::{
        Article, Candidate, Feature, Query,
        maths::{ln_count, log_hours, log_odds, ratio},
        signals,
    },
    model::Judge,
    stream::Time,
    text::{
        Language,
        vocabulary::{IdMap, TermId, Traits},
    },
};

/// Below these chances a sentence is no report of a fact.
const LEAST_ON_STORY: f32 = 0.4;
const LEAST_NEWS: f32 = 0.2;
const MOST_CLUTTER: f32 = 0.5;
/// The title and the lead of a first article that names the query are at least this likely to be about the event.
const OPENS: f32 = 0.8;
/// The subjects that a desk must not miss.
const DECISIVE: &[Subject] = {
    use Subject::*;
    &[
        Cause, Claim, Arrest, Evacuation, Warning, Emergency, Transport, Utilities, Fallout,
    ]
};

signals! {
    /// About a sentence in its place.
    OfReport, STORY_SIGNALS;
    key, news, colour, background, other, clutter, leans, unconfirmed, official, reverses, market, clarity, decisive,
    essential, minor, unfit,
    query_in_sentence, query_in_head, query_in_article, elsewhere,
    likeness, known_names, new_names, head_likeness, head_known_names, head_new_names, core_name, head_core_name,
    other_disaster, head_other_disaster, stray_name,
    head_strays, previous_strays, previous_on_story, first_on_story, nearby_doubt,
    past_year, past_distant, past_recent, position, is_title, titled, articles, age, namesake, head_namesake, named_otherwise, head_named_otherwise, has_harm, ends_a_phase, other_but_named,
    recounts, recounts_another, head_recounts_another, stranger,
}

/// A sentence's chances, and what they rest on.
pub(super) struct Verdict {
    pub on_story: f32,
    pub key: f32,
    pub doubt: f32,
    pub signals: OfReport,
    /// For each of its counts, what that is said of.
    pub owners: Vec<Owner>,
    /// It is in the first article, and that names the event or its place.
    pub opens: bool,
}

/// What the story knows of the thing that a count is said of. All but the last is 0 for a count in a main clause.
#[derive(Clone, Copy, Default)]
pub(super) struct Owner {
    /// The share of the query in its words.
    pub query: f32,
    /// How far it has a name that the story has made its own, and how far it has only others.
    pub own_name: f32,
    pub other_name: f32,
    pub is_compared: bool,
    /// It is most likely another event, whatever the rest of its sentence names.
    pub is_another: bool,
    /// The count, in any clause, is given for a place that the query does not name.
    pub is_local: bool,
}

impl Verdict {
    /// An account of a disaster is news here, even if by its words alone it could be of another.
    pub fn is_news(&self, gist: &Gist) -> bool {
        self.on_story >= LEAST_ON_STORY
            && gist.clutter < MOST_CLUTTER
            && (gist.key + gist.news + gist.other * gist.recounts)
                .max(gist.reverses())
                .max(self.doubt)
                >= LEAST_NEWS
    }
}

/// The words of the story so far.
#[derive(Default)]
pub(super) struct Story {
    queries: Vec<Query>,
    /// Each term's weight in the sum of the story's sentences, and how many of them have used it.
    terms: IdMap<TermId, (f32, f32)>,
    /// How many sentences about other things have used each term.
    strays: IdMap<TermId, f32>,
    namesakes: Namesakes,
    kinds: Kinds,
    squared_length: f32,
    sentences: f32,
    articles: u32,
    first_time: Option<Time>,
}

impl Story {
    pub fn new(queries: &[Query], typed: &[String]) -> Self {
        Self {
            queries: queries.to_vec(),
            kinds: Kinds::of_queries(typed),
            ..Self::default()
        }
    }

    /// Judges each sentence of `article` that has no entry yet, and adds it to the story.
    pub fn read(&mut self, article: &Article, known: Vec<Option<Entry>>) -> Vec<Entry> {
        self.articles += 1;
        self.first_time.get_or_insert(article.origin.time);
        if known.iter().all(Option::is_some) {
            return known.into_iter().flatten().collect();
        }
        for (sentence, _) in (article.sentences().zip(&known)).filter(|(_, known)| known.is_none())
        {
            self.namesakes
                .note(article.words_of(sentence), &self.queries);
            self.kinds.note(article.words_of(sentence), &sentence.claim);
        }
        let mut context = self.article_signals(article, &known);
        let doubts: Vec<_> = (article.sentences().zip(&known))
            .map(|(sentence, known)| {
                known
                    .as_ref()
                    .map_or_else(|| sentence.claim.gist().unconfirmed, |_| 0.0)
            })
            .collect();
        let entry = |(place, (sentence, known)): (usize, (&Candidate, Option<Entry>))| {
            let nearby = [place.wrapping_sub(1), place + 1].map(|near| doubts.get(near).copied());
            context.nearby_doubt = nearby.into_iter().flatten().fold(0.0, f32::max);
            let entry = known
                .unwrap_or_else(|| Entry::Fresh(Box::new(self.judge(article, sentence, context))));
            (context.previous_on_story, context.previous_strays) = match &entry {
                Entry::Unread => (context.first_on_story, 0.0),
                Entry::Reprint(report, _) => (report.on_story, report.strays),
                Entry::Fresh(verdict) => (verdict.on_story, strays(sentence)),
            };
            if place == 0 {
                context.first_on_story = context.previous_on_story;
            }
            entry
        };
        let entries: Vec<_> = article
            .sentences()
            .zip(known)
            .enumerate()
            .map(entry)
            .collect();
        for (sentence, entry) in article.candidates.iter().zip(&entries) {
            if let Entry::Fresh(verdict) = entry {
                let gist = sentence.claim.gist();
                self.add(
                    article,
                    sentence,
                    verdict.on_story * (1.0 - gist.clutter - gist.colour / 2.0),
                );
                for &(term, _) in article.vector_of(sentence) {
                    *self.strays.at(term) += 1.0 - verdict.on_story;
                }
            }
        }
        entries
    }

    fn add(&mut self, article: &Article, sentence: &Candidate, share: f32) {
        for &(term, weight) in article.vector_of(sentence) {
            let (sum, uses) = self.terms.at(term);
            let more = share * weight;
            self.squared_length += more * (2.0 * *sum + more);
            (*sum, *uses) = (*sum + more, *uses + share);
        }
        self.sentences += share;
    }

    fn article_signals(&self, article: &Article, known: &[Option<Entry>]) -> OfReport {
        let head = article.pool(HEAD);
        let (mut likeness, mut stray, mut head_recounts_another) = (0.0, 0.0, 0.0_f32);
        for (sentence, known) in head.iter().zip(known) {
            if known.is_none() {
                head_recounts_another =
                    head_recounts_another.max(self.recounts_another(article, sentence));
            }
            likeness += self.likeness(article, sentence);
            stray += match known {
                Some(Entry::Reprint(report, _)) => report.strays,
                Some(_) => 0.0,
                None => strays(sentence),
            };
        }
        let (head_known_names, head_new_names) = self.names(article, head);
        let in_head = head
            .iter()
            .map(|sentence| self.query_share(article.tokens_of(sentence)));
        let row = head
            .first()
            .map(|first| first.stationary)
            .unwrap_or_default();
        let first_time = self.first_time.unwrap_or_default();
        OfReport {
            query_in_head: in_head.fold(0.0, f32::max),
            query_in_article: if self.queries.is_empty() {
                1.0
            } else {
                row[Feature::QueryShare]
            },
            elsewhere: f32::from(article.is_elsewhere),
            head_likeness: ratio(likeness, head.len() as f32),
            head_namesake: f32::from(
                self.namesakes
                    .is_of_another(head.iter().flat_map(|sentence| article.words_of(sentence))),
            ),
            head_named_otherwise: (head.first())
                .map_or(0.0, |first| self.named_otherwise(article.words_of(first))),
            has_harm: f32::from(article.candidates.iter().any(|sentence| {
                let traits = Traits::of_any(article.words_of(sentence));
                traits.has(Traits::DISASTER) || traits.has(Traits::CASUALTY)
            })),
            head_recounts_another,
            stranger: f32::from(
                self.sentences > 0.0
                    && head_new_names > 0.0
                    && head_known_names == 0.0
                    && !self.names_the_place(article),
            ),
            head_known_names,
            head_new_names,
            head_other_disaster: self.other_disaster(article, head),
            head_core_name: head
                .iter()
                .map(|sentence| self.core_name(article, sentence))
                .fold(0.0, f32::max),
            head_strays: ratio(stray, head.len() as f32),
            previous_on_story: 1.0,
            first_on_story: 1.0,
            titled: f32::from(article.origin.titled),
            articles: ln_count(self.articles.min(1000)),
            age: log_hours(article.origin.time.seconds_since(first_time)).min(6.0),
            ..OfReport::default()
        }
    }

    fn judge(&self, article: &Article, sentence: &Candidate, context: OfReport) -> Verdict {
        let (claim, gist) = (&sentence.claim, sentence.claim.gist());
        let (known_names, new_names) = self.names(article, std::slice::from_ref(sentence));
        let query_in_sentence = self.query_share(article.tokens_of(sentence));
        let signals = OfReport {
            recounts: gist.recounts,
            recounts_another: self.recounts_another(article, sentence),
            other_but_named: gist.other * query_in_sentence * query_in_sentence,
            key: log_odds(gist.key),
            news: log_odds(gist.news),
            colour: log_odds(gist.colour),
            background: log_odds(gist.background),
            other: log_odds(gist.other),
            clutter: log_odds(gist.clutter),
            leans: gist.leans,
            essential: log_odds(gist.grades.essential),
            minor: log_odds(gist.grades.minor),
            unfit: log_odds(gist.grades.unfit),
            unconfirmed: log_odds(gist.unconfirmed),
            official: gist.official,
            reverses: gist.reverses(),
            clarity: gist.clarity(),
            decisive: gist.is_about(DECISIVE),
            market: gist.is_about(&[Subject::Market]),
            query_in_sentence,
            likeness: self.likeness(article, sentence),
            known_names,
            new_names,
            namesake: f32::from(
                self.namesakes
                    .is_of_another(article.words_of(sentence).iter()),
            ),
            named_otherwise: self.named_otherwise(article.words_of(sentence)),
            ends_a_phase: gist.phase.ends(),
            stray_name: self.stray_name(article, sentence),
            other_disaster: self.other_disaster(article, std::slice::from_ref(sentence)),
            core_name: self.core_name(article, sentence),
            past_year: f32::from(matches!(claim.past(), Some(Past::Year(_)))),
            past_distant: f32::from(claim.past() == Some(Past::Distant)),
            past_recent: f32::from(claim.past() == Some(Past::Recent)),
            position: ln_count(sentence.position.saturating_add(1).min(50)),
            is_title: f32::from(claim.is_title()),
            ..context
        };
        let inputs: [f32; STORY_SIGNALS.len()] = signals.into();
        let ask = |judge: Judge| judge.chance((article.index, sentence.position, [0; 3]), &inputs);
        // By its words alone, "car bomb kills seven" is most often an aside in some other story.
        let opens = article.index == 0
            && sentence.position <= 1
            && signals.query_in_head >= 1.0
            && signals.has_harm > 0.0
            && query_in_sentence > 0.0
            && gist.other > gist.background
            && claim.past().is_none();
        Verdict {
            // A bulletin's label says outright what it is about.
            on_story: match signals.elsewhere > 0.0 && !article.origin.titled {
                true => 0.0,
                // The odd words of a gloss pass for those of another story.
                false if article.origin.language != Language::ENGLISH => ask(Judge::Story).sqrt(),
                false => ask(Judge::Story).max(OPENS * f32::from(opens)),
            },
            key: ask(Judge::Key),
            doubt: ask(Judge::Doubt).max(DOUBTED * f32::from(claim.is_unverified())),
            opens: article.index == 0
                && (signals.query_in_article >= 1.0 || self.names_the_place(article)),
            signals,
            owners: (claim.counts().iter())
                .map(|count| self.owner(article.words_of(sentence), count))
                .collect(),
        }
    }
}

fn strays(sentence: &Candidate) -> f32 {
    let gist = sentence.claim.gist();
    gist.other + gist.background
}
