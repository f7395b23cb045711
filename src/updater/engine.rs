//! Several runs of one stream, which share its tokens and features.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Explanation, Settings, Update,
    analyst::{Analysis, Analyst},
    cascade::CascadeRun,
    explanation::Watch,
    facts::FactsRun,
    lexical::{Appraisal, Appraiser, LexicalRun},
    links::Links,
    passes::Passes,
};
use crate::{
    features::{Analyzer, Article, InputBuffer, Row, Tokenized, Tokenizer},
    ledger::{Corrections, Filed, Ledger},
    model::{Lexical, Pool, Predictor},
    stream::{Document, Time},
};

/// How one run decides, and the place of the shared state that it follows.
enum Run {
    Cascade(Box<CascadeRun>, usize),
    Lexical(Box<LexicalRun>, usize),
    Facts(Box<FactsRun>, usize),
}

/// An article, and each appraiser's view of it.
type Arrival<'a> = (&'a Arc<Article>, &'a [Vec<Arc<Appraisal>>]);

/// Plays one stream through any number of runs.
pub(crate) struct Engine {
    /// The queries.
    typed: Vec<String>,
    tokenizer: Tokenizer,
    analyst: Analyst,
    buffers: Vec<((Pool, usize), InputBuffer)>,
    /// Each with its model, and whether it passes over the articles that the ledger skims.
    appraisers: Vec<((Arc<Lexical>, bool), Appraiser)>,
    /// What the ledger made of each article that a run may still deliver from, the latest last.
    filed: VecDeque<Filed>,
    /// A second ledger, with the user's corrections, of which no run knows.
    corrected: Option<(Ledger, Option<Filed>)>,
    runs: Vec<(Run, Watch, Links)>,
    now: Time,
    documents: usize,
    /// The fetch that brought the latest document.
    fetch: u32,
    /// The most documents that any run keeps.
    longest_buffer: usize,
    explained: bool,
}

impl Engine {
    pub fn new(runs: &[Settings], queries: &[String]) -> Self {
        let typed = queries.to_vec();
        let (tokenizer, queries) = Tokenizer::new(queries);
        let (mut buffers, mut appraisers) = (Vec::new(), Vec::new());
        let run = |settings: &Settings| match settings.model.predictor() {
            Predictor::Cascade(cascade) => {
                let buffer = || InputBuffer::new(settings.buffer, settings.pool.per_document());
                let place = share(&mut buffers, (settings.pool, settings.buffer), buffer);
                Run::Cascade(Box::new(CascadeRun::new(cascade, settings)), place)
            }
            Predictor::Lexical(lexical) | Predictor::Facts(lexical) => {
                let appraiser = || Appraiser::new(Arc::clone(lexical), &queries);
                let key = (Arc::clone(lexical), settings.model.keeps_facts());
                let place = share(&mut appraisers, key, appraiser);
                match settings.model.keeps_facts() {
                    true => Run::Facts(Box::new(FactsRun::new(lexical, settings)), place),
                    false => Run::Lexical(Box::new(LexicalRun::new(lexical, settings)), place),
                }
            }
        };
        let deciders: Vec<_> = runs.iter().map(run).collect();
        let keeps_facts = |settings: &Settings| settings.model.keeps_facts();
        let ledger =
            (runs.iter().any(keeps_facts)).then(|| Ledger::new(&typed, &Corrections::default()));
        // Only the runs that have buffers ask for a sentence's typicality.
        let analyzer = match buffers.is_empty() {
            true => Analyzer::new(queries).without_typicality(),
            false => Analyzer::new(queries),
        };
        Self {
            runs: deciders
                .into_iter()
                .map(|run| (run, Watch::default(), Links::default()))
                .collect(),
            filed: VecDeque::new(),
            corrected: None,
            longest_buffer: runs
                .iter()
                .map(|settings| settings.buffer)
                .max()
                .unwrap_or(0),
            typed,
            tokenizer,
            analyst: Analyst::new(analyzer, ledger, runs.iter().all(keeps_facts)),
            buffers,
            appraisers,
            now: Time::default(),
            documents: 0,
            fetch: 0,
            explained: true,
        }
    }

    /// The same engine, but its updates carry no scores: for when only their text matters.
    pub fn unexplained(self) -> Self {
        Self {
            explained: false,
            ..self
        }
    }

    /// The same engine, but it keeps a ledger even if no run needs one, and so links every run's updates.
    pub fn with_ledger(mut self) -> Self {
        (self.analyst.ledger)
            .get_or_insert_with(|| Ledger::new(&self.typed, &Corrections::default()));
        self
    }

    /// The same engine, whose [`Self::ledger`] heeds these. The runs are as they would be without them.
    pub fn with_corrections(mut self, corrections: &Corrections) -> Self {
        let ledger = || (Ledger::new(&self.typed, corrections), None);
        self.corrected = (*corrections != Corrections::default()).then(ledger);
        self
    }

    /// The same engine, but it notes why each sentence is passed over.
    pub fn with_passes(mut self) -> Self {
        for (_, watch, _) in &mut self.runs {
            watch.passes = Some(Passes::default());
        }
        self
    }

    /// What each run has passed over since this was last asked.
    pub fn take_passes(&mut self) -> Vec<Passes> {
        let noted = self.runs.iter_mut().filter_map(|run| run.1.passes.as_mut());
        noted.map(std::mem::take).collect()
    }

    /// The same engine, but the paper's models note each candidate's features as it arrives.
    pub fn with_arrivals(mut self) -> Self {
        for (_, watch, _) in &mut self.runs {
            watch.arrivals = Some(Vec::new());
        }
        self
    }

    /// The position, text and features of each candidate that has come since this was last asked.
    pub fn take_arrivals(&mut self) -> Vec<(u32, Arc<str>, Row)> {
        let noted = self
            .runs
            .iter_mut()
            .filter_map(|run| run.1.arrivals.as_mut());
        noted.flat_map(std::mem::take).collect()
    }

    /// The latest time seen.
    pub fn now(&self) -> Time {
        self.now
    }

    pub fn ledger(&self) -> Option<&Ledger> {
        let corrected = self.corrected.as_ref().map(|(ledger, _)| ledger);
        corrected.or(self.analyst.ledger.as_ref())
    }

    /// What that ledger made of the latest document.
    pub fn filed(&self) -> Option<&Filed> {
        let corrected = self
            .corrected
            .as_ref()
            .and_then(|(_, filed)| filed.as_ref());
        corrected.or(self.filed.back())
    }

    /// Reads the next document. Each update comes with the index of its run.
    pub fn push(&mut self, document: &Document) -> Vec<(usize, Update)> {
        let tokenized = self.tokenizer.tokenize(document);
        self.push_tokenized(tokenized)
    }

    /// In place of [`Self::push`], for a stream that another thread tokenises from the same queries.
    pub fn push_tokenized(&mut self, document: Tokenized) -> Vec<(usize, Update)> {
        let analysis = self.analyst.read(document);
        self.push_analyzed(analysis)
    }

    /// Gives its analyst up to another thread. From then on it takes only [`Self::push_analyzed`].
    #[cfg(feature = "cli")]
    pub fn take_analyst(&mut self) -> Analyst {
        std::mem::take(&mut self.analyst)
    }

    pub fn push_analyzed(
        &mut self,
        Analysis {
            article,
            now,
            filed,
        }: Analysis,
    ) -> Vec<(usize, Update)> {
        let article = Arc::new(article);
        // A follow left nothing waiting at the end of a fetch.
        let fetch = std::mem::replace(&mut self.fetch, article.origin.fetch);
        let mut updates = match self.documents > 0 && fetch != self.fetch {
            true => self.finish(),
            false => Vec::new(),
        };
        self.now = now;
        self.documents += 1;
        for (_, buffer) in &mut self.buffers {
            buffer.push(Arc::clone(&article), now);
        }
        if let Some(filed) = filed {
            if self.filed.len() > self.longest_buffer {
                self.filed.pop_front();
            }
            self.filed.push_back(filed);
        }
        if let Some((ledger, filed)) = &mut self.corrected {
            *filed = Some(ledger.push(&article, now));
        }
        let is_skimmed = self.filed.back().is_some_and(|filed| filed.is_skimmed);
        let appraise =
            |((_, skips), appraiser): &mut ((_, bool), Appraiser)| match *skips && is_skimmed {
                true => Vec::new(),
                false => appraiser.appraise(&article),
            };
        let appraised: Vec<_> = self.appraisers.iter_mut().map(appraise).collect();
        updates.extend(self.decide(Some((&article, &appraised))));
        updates
    }

    /// Lets every run decide on an arrival, or on the end of input.
    fn decide(&mut self, arrival: Option<Arrival<'_>>) -> Vec<(usize, Update)> {
        let (mut updates, now) = (Vec::new(), self.now);
        for (index, (run, watch, links)) in self.runs.iter_mut().enumerate() {
            let mut decided = match run {
                Run::Lexical(run, place) => run.decide(
                    arrival.map(|(_, all)| &*all[*place]),
                    now,
                    self.explained,
                    watch,
                ),
                Run::Facts(run, place) => {
                    let arrival = arrival.zip(self.filed.back());
                    let arrival =
                        arrival.map(|((article, all), filed)| (article, &*all[*place], filed));
                    run.decide(arrival, now, self.explained, watch)
                }
                Run::Cascade(..) if arrival.is_none() => continue,
                Run::Cascade(run, place) => {
                    run.decide(&self.buffers[*place].1, now, self.explained, watch)
                }
            };
            for update in &mut decided {
                let filed = (self.filed.len() + update.doc_index).checked_sub(self.documents);
                links.annotate(update, filed.and_then(|place| self.filed.get(place)));
            }
            updates.extend(decided.into_iter().map(|update| (index, update)));
        }
        updates
    }

    /// Decides whatever is still waiting. More documents may follow.
    pub fn finish(&mut self) -> Vec<(usize, Update)> {
        self.decide(None)
    }

    /// Reads all that one fetch of a live feed brought, and leaves nothing waiting.
    pub fn push_fetch(&mut self, documents: &[Document]) -> Vec<(usize, Update)> {
        let pushed = documents.iter().flat_map(|document| self.push(document));
        let mut updates: Vec<_> = pushed.collect();
        updates.extend(self.finish());
        updates
    }

    /// Plays a whole stream, and returns each run's updates.
    pub fn play(mut self, documents: &[Document]) -> Vec<Vec<Update>> {
        let mut by_run = vec![Vec::new(); self.runs.len()];
        let pushed: Vec<_> = documents
            .iter()
            .flat_map(|document| self.push(document))
            .collect();
        for (run, update) in pushed.into_iter().chain(self.finish()) {
            by_run[run].push(update);
        }
        by_run
    }

    /// How many sentences have been read.
    pub fn sentences(&self) -> u64 {
        self.analyst.analyzer.sentences()
    }

    /// Asks for the decisions on the document with this ordinal, before it is pushed.
    pub fn watch(&mut self, document: usize) {
        for (_, watch, _) in &mut self.runs {
            watch.document = Some(document);
        }
    }

    /// Whether the watched document has left every buffer, so that nothing more can happen to it.
    pub fn watch_done(&self) -> bool {
        let watched = self.runs.first().and_then(|(_, watch, _)| watch.document);
        watched.is_none_or(|document| self.documents > document.saturating_add(self.longest_buffer))
    }

    /// The closest call of each candidate of the watched document, by position.
    pub fn watched(&self, run: usize) -> Vec<(u32, Explanation)> {
        self.runs
            .get(run)
            .map_or_else(Vec::new, |(_, watch, _)| watch.calls())
    }
}

/// The place in `shared` of the value under `key`, which is made if no earlier run asked for it.
fn share<K: PartialEq, V>(shared: &mut Vec<(K, V)>, key: K, make: impl FnOnce() -> V) -> usize {
    shared
        .iter()
        .position(|(other, _)| *other == key)
        .unwrap_or_else(|| {
            shared.push((key, make()));
            shared.len() - 1
        })
}
