//! Answers each line of JSON on standard input with one on standard output, for `training/`.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufWriter, Write},
};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Document, Model, Settings, Time,
    claim::Subject,
    features::{Analyzer, Tokenizer},
    ledger::{Filing, Ledger},
    model::{ASKED, Judge},
    updater::{Engine, inputs_of},
};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    /// The names of each judge's inputs.
    Inputs,
    /// The clues of the sentences at these ordinals and positions.
    Clues {
        documents: Vec<Document>,
        wanted: Vec<(usize, u32)>,
    },
    /// Plays an event with a `facts` model made of this `lexical` one, or with the shipped one.
    /// Gives the updates, the briefs, and the questions put to the judges named.
    Play {
        queries: Vec<String>,
        documents: Vec<Document>,
        lexical: Option<String>,
        bar: Option<f32>,
        briefs: Vec<Time>,
        judges: Vec<Judge>,
    },
}

/// Serves requests until the input ends.
pub fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let answer = match serde_json::from_str(&line?)? {
            Request::Inputs => json!(BTreeMap::from(
                Judge::ALL.map(|judge| (judge, inputs_of(judge)))
            )),
            Request::Clues { documents, wanted } => clues(&documents, &wanted),
            Request::Play {
                queries,
                documents,
                lexical,
                bar,
                briefs,
                judges,
            } => {
                let model = match lexical {
                    Some(path) => Model::from_json(&std::fs::read_to_string(path)?)
                        .map(|model| model.keeping_facts("facts")),
                    None => Model::shipped("facts", Default::default()),
                };
                let mut settings = Settings::new(model.map_err(io::Error::other)?);
                settings.thresholds.1 = bar.unwrap_or(settings.thresholds.1);
                play(settings, &queries, &documents, &briefs, &judges)
            }
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn clues(documents: &[Document], wanted: &[(usize, u32)]) -> Value {
    let (mut tokenizer, queries) = Tokenizer::new(&[]);
    let (mut analyzer, mut found) = (Analyzer::new(queries).without_typicality(), Vec::new());
    for document in documents {
        let article = analyzer.analyze(tokenizer.tokenize(document));
        for sentence in article.sentences() {
            if wanted.contains(&(article.index, sentence.position)) {
                let (claim, place) = (&sentence.claim, (article.index, sentence.position));
                let objection = claim.objection().map(|objection| format!("{objection:?}"));
                found.push(json!([place, claim.clues(), objection]));
            }
        }
    }
    Value::Array(found)
}

fn play(
    settings: Settings,
    queries: &[String],
    documents: &[Document],
    moments: &[Time],
    judges: &[Judge],
) -> Value {
    ASKED.set(Some(Vec::new()));
    let mut engine = Engine::new(&[settings], queries).with_ledger();
    let (mut updates, mut facts, mut briefs, mut counts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut replacements = Vec::new();
    let mut moments = moments.iter().peekable();
    let brief = |engine: &Engine| {
        let brief = engine.ledger().map(Ledger::brief).unwrap_or_default();
        let mut answer = json!(brief);
        answer["hedges"] = json!(brief.tolls.map(|tally| Some(tally?.toll.shown_hedge())));
        answer
    };
    for document in documents {
        while moments.next_if(|&&moment| moment < document.time).is_some() {
            briefs.push(brief(&engine));
        }
        updates.extend(engine.push(document));
        if let Some(filed) = engine.filed() {
            let fact =
                |(position, filing): &(u32, Filing)| Some((*position, filing.report()?.fact?));
            facts.push(filed.filings.iter().filter_map(fact).collect::<Vec<_>>());
            replacements.extend(filed.replacements.clone());
            counts.extend(filed.counts.clone());
        }
    }
    briefs.extend(moments.map(|_| brief(&engine)));
    updates.extend(engine.finish());
    let mut asked = ASKED.take().unwrap_or_default();
    asked.retain(|(judge, ..)| judges.contains(judge));
    let rounded = |inputs: &[f32]| {
        inputs
            .iter()
            .map(|input| (input * 1000.0).round() as i32)
            .collect::<Vec<_>>()
    };
    let asked: Vec<_> = asked
        .iter()
        .map(|(judge, matter, inputs)| (judge, matter, rounded(inputs)))
        .collect();
    let told = |(_, update): &(usize, crate::Update)| {
        json!([
            update.doc_index,
            update.position,
            update.time,
            update.text,
            update.explanation.reason,
            update.supersedes
        ])
    };
    let topics = BTreeMap::from(Subject::ALL.map(|subject| (subject, subject.topic())));
    json!({"topics": topics, "updates": updates.iter().map(told).collect::<Vec<_>>(), "facts": facts, "briefs": briefs, "counts": counts, "replacements": replacements, "asked": asked})
}
