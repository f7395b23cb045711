//! The default model: its signals, its predictions and what a sentence is worth.

use std::{collections::BTreeSet, sync::Arc};

use proptest::prelude::*;

use super::{
    QUERY, ROUNDING, documents,
    features::analyze,
    maths::{is, is_number, stem, stems, terms},
};
use crate::{
    claim::Claim,
    features::{
        Analyzer, Feature, Row, Tokenizer,
        maths::{ratio, rough_ln},
    },
    model::{Lexical, Pool, Predictor},
    stream::{Body, Document},
    testing::seeded,
    text::{Class, Language, words},
    updater::{
        RunSpec,
        lexical::{Appraiser, Editor, Policy, Ruling, verdict::Verdict},
    },
};

/// A candidate, and what was made of it when it arrived.
#[derive(Clone, Default)]
struct Seen {
    /// Its article, counting from 1, and its place in it.
    place: (usize, usize),
    hours: f32,
    text: String,
    /// Its distinct words, in order.
    words: Vec<String>,
    is_copy: bool,
    signals: Vec<f32>,
    salience: f32,
    chances: Vec<f32>,
}

impl Seen {
    fn query_match(&self) -> f32 {
        (self.signals[0] + self.signals[1]) / 2.0
    }

    /// Whether `word` has a capital where it first stands, unless that is at the start.
    fn capitalises(&self, word: &str) -> bool {
        let mut written = words::spans(&self.text)
            .map(|span| &self.text[span])
            .enumerate();
        let first = written.find(|(_, written)| written.to_lowercase() == word);
        first.is_some_and(|(at, written)| at > 0 && written.starts_with(char::is_uppercase))
    }
}

/// The differently worded candidates that have used `word`.
fn wordings<'a>(history: &'a [Seen], word: &String) -> Vec<&'a Seen> {
    history
        .iter()
        .filter(|seen| !seen.is_copy && seen.words.contains(word))
        .collect()
}

fn sum(some: &[&Seen], value: impl Fn(&Seen) -> f32) -> f32 {
    some.iter().map(|seen| value(seen)).sum()
}

fn sentence_signals(model: &Lexical, earlier: &[Seen], new: &Seen, row: &Row) -> Vec<f32> {
    let articles = new.place.0 as f32;
    let content: Vec<_> = new
        .words
        .iter()
        .filter(|word| !is(word, Class::Stop))
        .collect();
    let prior = |word: &String| model.priors.get(word).copied().unwrap_or_default();
    let mean = |value: &dyn Fn(&String) -> f32| {
        content.iter().map(|word| value(word)).sum::<f32>() / (content.len() + 1) as f32
    };
    let coverage = |word: &String| {
        rough_ln(1.0 + 100.0 * sum(&wordings(earlier, word), Seen::query_match) / (articles + 10.0))
    };
    let query = terms(QUERY);
    let named = query.iter().filter(|term| stems(&new.text).contains(term));
    let copies = earlier.iter().filter(|seen| seen.words == new.words);
    let claim = Claim::new(&*new.text, Language::ENGLISH, None);
    vec![
        named.count() as f32 / query.len() as f32,
        row[Feature::QueryShare],
        row[Feature::Bm25f],
        row[Feature::Length],
        row[Feature::Position],
        row[Feature::Capitals],
        row[Feature::Numbers],
        row[Feature::Temporal],
        row[Feature::DocumentLength],
        f32::from(claim.is_headline()),
        row[Feature::SiblingMean],
        mean(&coverage),
        mean(&|word| coverage(word) / (1.0 + prior(word).commonness)),
        mean(&|word| f32::from(wordings(earlier, word).len() >= 3)),
        mean(&|word| prior(word).lift),
        mean(&|word| prior(word).salience),
        content
            .iter()
            .map(|word| prior(word).salience)
            .fold(0.0, f32::max),
        mean(&|word| prior(word).commonness),
        f32::from(claim.tolls().next().is_some()),
        f32::from(new.text.contains('"')),
        rough_ln(1.0 + copies.count() as f32),
        new.hours.ln_1p(),
        rough_ln(articles),
        1.0 - ratio(content.len() as f32, new.words.len() as f32),
    ]
}

/// The signals of a word of the last candidate in `history`.
fn word_signals(
    model: &Lexical,
    documents: &[Document],
    history: &[Seen],
    word: &String,
) -> Vec<f32> {
    let prior = model.priors.get(word).copied().unwrap_or_default();
    let (uses, articles) = (wordings(history, word), documents.len() as f32);
    let mean = |value: &dyn Fn(&Seen) -> f32| sum(&uses, value) / uses.len() as f32;
    let holders = documents.iter().filter(|document| {
        document
            .sentences()
            .iter()
            .any(|sentence| words::lowercase(&sentence.text).any(|other| other == *word))
    });
    let originals: Vec<_> = history.iter().filter(|seen| !seen.is_copy).collect();
    let salience = sum(&uses, |seen| seen.salience);
    let forms = |seen: &Seen| {
        seen.words
            .iter()
            .filter(|other| stem(other) == stem(word))
            .count() as f32
    };
    let periods: BTreeSet<_> = uses.iter().map(|seen| (seen.hours / 6.0) as u32).collect();
    vec![
        prior.reach,
        prior.lift,
        prior.commonness,
        prior.salience,
        rough_ln(1.0 + uses.len() as f32),
        rough_ln(1.0 + holders.count() as f32),
        rough_ln(0.5 + sum(&uses, Seen::query_match)),
        rough_ln(0.2 + salience),
        rough_ln((0.2 + salience) / (5.0 + sum(&originals, |seen| seen.salience))),
        rough_ln(0.2 + sum(&originals, |seen| forms(seen) * seen.salience)),
        mean(&|seen| seen.salience),
        mean(&|seen| seen.place.0 as f32) / articles,
        mean(&|seen| f32::from(seen.capitalises(word))),
        f32::from(is_number(word)),
        f32::from(is(word, Class::Temporal)),
        f32::from(is(word, Class::Stop)),
        f32::from(terms(QUERY).contains(&stem(word))),
        (word.chars().count() as f32).ln(),
        f32::from(word.ends_with("ed")),
        uses[0].place.0 as f32 / articles,
        rough_ln(1.0 + periods.len() as f32),
        history.last().unwrap().salience,
    ]
}

/// Every candidate, with a chance for every one of its words.
fn appraise(model: &Lexical, documents: &[Document]) -> Vec<Seen> {
    let mut history = Vec::<Seen>::new();
    for (article, document) in (1..).zip(documents) {
        let read = &documents[..article];
        let sentences = document.sentences().into_iter().zip(analyze(read, QUERY));
        for (index, (sentence, analysed)) in
            sentences.take(Pool::FirstTen.per_document()).enumerate()
        {
            let mut met = BTreeSet::new();
            let mut new = Seen {
                place: (article, index),
                hours: (document.time.seconds_since(documents[0].time) / 3600.0) as f32,
                words: words::lowercase(&sentence.text)
                    .filter(|word| met.insert(word.clone()))
                    .collect(),
                text: sentence.text.into_owned(),
                ..Seen::default()
            };
            new.is_copy = history.iter().any(|seen| seen.words == new.words);
            new.signals = sentence_signals(model, &history, &new, &analysed.stationary);
            new.salience = model.salience.predict(&new.signals);
            history.push(new.clone());
            let inputs = |word| {
                [
                    new.signals.clone(),
                    word_signals(model, read, &history, word),
                ]
                .concat()
            };
            let chances = new
                .words
                .iter()
                .map(|word| model.chance.predict(&inputs(word)))
                .collect();
            history.last_mut().unwrap().chances = chances;
        }
    }
    history
}

fn worth(policy: &Policy, seen: &Seen, delivered: &[&Seen]) -> f32 {
    let is_new = |word: &&String| delivered.iter().all(|update| !update.words.contains(word));
    let new = seen.words.iter().filter(is_new).count() as f32;
    let content = || seen.words.iter().filter(|word| !is(word, Class::Stop));
    let bonuses = [
        seen.salience
            * ratio(
                content().filter(is_new).count() as f32,
                content().count() as f32,
            ),
        seen.salience,
        seen.words.len() as f32 / 10.0,
        new * (delivered.len() as f32).ln_1p(),
        new * rough_ln(seen.place.0 as f32),
        seen.hours.ln_1p(),
        f32::from(Claim::new(&*seen.text, Language::ENGLISH, None).is_headline()),
    ];
    let chances = seen
        .words
        .iter()
        .zip(&seen.chances)
        .filter(|(word, _)| is_new(word));
    chances
        .map(|(_, chance)| chance - policy.thresholds.0)
        .sum::<f32>()
        + bonuses
            .iter()
            .zip(policy.bonuses)
            .map(|(bonus, weight)| bonus * weight)
            .sum::<f32>()
}

/// Checks that every candidate gets one ruling, on the reference's figures.
fn check(eagerness: i8, documents: &[Document]) {
    let settings = RunSpec {
        model: "lexical".to_owned(),
        eagerness,
        ..RunSpec::default()
    }
    .resolve()
    .unwrap();
    let Predictor::Lexical(model) = settings.model.predictor() else {
        panic!("not the lexical model")
    };
    let policy = Policy {
        thresholds: settings.thresholds,
        bonuses: model.bonuses,
    };
    let history = appraise(model, documents);
    let (mut delivered, mut ruled) = (Vec::new(), Vec::new());
    let mut record = |ruling: &Ruling<'_>| {
        let appraisal = ruling.appraisal;
        let place = (appraisal.article.index + 1, appraisal.index);
        let seen = history.iter().find(|seen| seen.place == place).unwrap();
        let agree = |fast: f32, plain: f32| {
            assert!(
                (fast - plain).abs() < ROUNDING,
                "{fast} against {plain} in {}",
                seen.text
            )
        };
        agree(appraisal.evidence.salience, seen.salience);
        assert_eq!(appraisal.words.len(), seen.words.len());
        for (place, &chance) in seen.chances.iter().enumerate() {
            agree(appraisal.chance(place), chance);
        }
        let worth = worth(&policy, seen, &delivered);
        agree(ruling.editor.worth(appraisal).total, worth);
        let has_news = seen
            .words
            .iter()
            .any(|word| delivered.iter().all(|update| !update.words.contains(word)));
        match ruling.verdict {
            Verdict::Worthwhile => assert!(has_news && worth > policy.thresholds.1 - ROUNDING),
            Verdict::TooLittle | Verdict::Overtaken => {
                assert!(!has_news || worth < policy.thresholds.1 + ROUNDING)
            }
            _ => {}
        }
        delivered.extend(ruling.verdict.delivers().then_some(seen));
        ruled.push(place);
    };
    let (mut tokenizer, queries) = Tokenizer::new(&[QUERY.to_owned()]);
    let mut appraiser = Appraiser::new(Arc::clone(model), &queries);
    let mut analyzer = Analyzer::new(queries);
    let mut editor = Editor::new(policy, settings.pool, settings.buffer);
    for document in documents {
        let article = Arc::new(analyzer.analyze(tokenizer.tokenize(document)));
        editor.consider(&appraiser.appraise(&article), document.time, &mut record);
    }
    editor.settle(documents.last().unwrap().time, &mut record);
    ruled.sort_unstable();
    assert!(ruled.into_iter().eq(history.iter().map(|seen| seen.place)));
}

/// The same document in whole sentences, as only those are delivered.
fn punctuated(document: &Document) -> Document {
    let sentences = document.sentences().into_iter();
    let whole = sentences.map(|sentence| {
        (
            sentence.position,
            format!("Police said the {}.", sentence.text),
        )
    });
    Document {
        body: Body::Sentences(whole.collect()),
        ..document.clone()
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_lexical_model_agrees_with_the_plain_reference(documents in documents(), eagerness in -5..=5_i8) {
        check(eagerness, &documents.iter().map(punctuated).collect::<Vec<_>>());
    }
}
