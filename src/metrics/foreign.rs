//! A run made elsewhere: finding in the stream the sentences that its file names.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    TopicHint,
    run_file::{Listed, trec_field},
    topic::TopicError,
};
use crate::stream::{Document, Time, nist::topic_number};

/// Why a run does not fit a stream.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ForeignError {
    #[error(transparent)]
    Topic(#[from] TopicError),
    #[error("it holds several runs ({0}); give one at a time")]
    SeveralRuns(String),
    #[error(
        "line {0}: there is no document \"{1}\" in the stream, nor any other that the run cites"
    )]
    Unrelated(usize, String),
    #[error(
        "line {line}: it delivers from \"{doc}\" at {time}, before that was published at {published}"
    )]
    Early {
        line: usize,
        doc: String,
        time: Time,
        published: Time,
    },
}

/// What is needed of a stream's documents, so that a large one is not held whole.
#[derive(Default)]
pub(crate) struct Cited {
    pub first: Option<Time>,
    pub ids: BTreeSet<String>,
    documents: usize,
    /// The versions of each document that is cited, with their ordinals, by its id as TREC's format writes it.
    versions: BTreeMap<String, Vec<(usize, Document)>>,
}

/// An update, and what the stream has of it.
pub(crate) struct Found<'a> {
    pub listed: &'a Listed,
    /// Its document, with its ordinal.
    pub document: Option<&'a (usize, Document)>,
    /// As the run quotes it, or else as the stream has it.
    pub text: Option<String>,
}

impl Found<'_> {
    /// Its document's id and its position. One outside the stream has no id, and so is never judged.
    pub fn place(&self) -> (&str, u32) {
        let position = self.listed.place.as_ref().map_or(0, |place| place.1);
        (
            self.document.map_or("", |(_, document)| &document.id),
            position,
        )
    }

    pub fn is_outside(&self) -> bool {
        self.listed.place.is_some() && (self.document.is_none() || self.text.is_none())
    }
}

impl Cited {
    pub fn by(updates: &[Listed]) -> Self {
        let places = updates.iter().flat_map(|update| &update.place);
        Self {
            versions: places
                .map(|(doc, _)| (trec_field(doc), Vec::new()))
                .collect(),
            ..Self::default()
        }
    }

    /// Takes the stream's next document.
    pub fn push(&mut self, document: &Document) {
        self.first.get_or_insert(document.time);
        self.ids.insert(document.id.clone());
        if let Some(versions) = self.versions.get_mut(&trec_field(&document.id)) {
            versions.push((self.documents, document.clone()));
        }
        self.documents += 1;
    }

    fn has(&self, update: &Listed) -> bool {
        let versions = update
            .place
            .as_ref()
            .and_then(|(doc, _)| self.versions.get(&trec_field(doc)));
        versions.is_some_and(|versions| !versions.is_empty())
    }

    /// Whether a file in TREC's format has a topic for this stream, which is called `name`.
    pub fn is_covered_by(&self, updates: &[Listed], name: &str) -> bool {
        updates.iter().any(|update| self.has(update)) || topic_of(updates, name).is_some()
    }

    /// The updates of one run in the order of delivery. Of a file in TREC's format, those of one topic.
    pub fn one_run(
        &self,
        mut updates: Vec<Listed>,
        named: Option<&str>,
    ) -> Result<Vec<Listed>, ForeignError> {
        if updates.iter().all(|update| update.run.is_none()) {
            return Ok(updates);
        }
        let cited = updates.iter().filter(|update| self.has(update));
        let documents = &cited
            .filter_map(|update| Some(update.place.as_ref()?.0.as_str()))
            .collect();
        let rows = updates
            .iter()
            .filter_map(|update| Some((&*update.run.as_ref()?.topic, &*update.place.as_ref()?.0)));
        let topic = TopicHint { named, documents }.choose(rows)?;
        updates.retain(|update| {
            update
                .run
                .as_ref()
                .is_some_and(|run| topic_number(&run.topic) == topic)
        });
        let runs = updates.iter().flat_map(|update| &update.run);
        let runs: BTreeSet<_> = runs
            .map(|run| format!("{} {}", run.team, run.name))
            .collect();
        if runs.len() > 1 {
            return Err(ForeignError::SeveralRuns(Vec::from_iter(runs).join(", ")));
        }
        // TREC's format need not be in time order.
        updates.sort_by_key(|update| update.time);
        Ok(updates)
    }

    /// The same for the stream called `name`, in time order, if it could be a run of this stream.
    pub fn checked(&self, updates: Vec<Listed>, name: &str) -> Result<Vec<Listed>, ForeignError> {
        let unrelated = |updates: &[Listed]| {
            let first = updates
                .iter()
                .find_map(|update| Some((update.line, update.place.as_ref()?)));
            let first = first.filter(|_| !updates.iter().any(|update| self.has(update)));
            first.map_or(Ok(()), |(line, (doc, _))| {
                Err(ForeignError::Unrelated(line, doc.clone()))
            })
        };
        // A topic that has the stream's number and none of its documents is another collection's.
        let own = topic_of(&updates, name).filter(|topic| {
            let is_own = |update: &&Listed| {
                update
                    .run
                    .as_ref()
                    .is_some_and(|run| topic_number(&run.topic) == *topic)
            };
            updates.iter().filter(is_own).any(|update| self.has(update))
        });
        unrelated(&updates)?;
        let mut updates = self.one_run(updates, own.as_deref())?;
        self.find(&updates).iter().try_for_each(Found::check_time)?;
        updates.sort_by_key(|update| update.time);
        Ok(updates)
    }

    /// Of the documents with one id, an update cites the latest to have arrived, or else the first.
    pub fn find<'a>(&'a self, updates: &'a [Listed]) -> Vec<Found<'a>> {
        let find = |listed: &'a Listed| {
            let versions = listed
                .place
                .as_ref()
                .and_then(|(doc, _)| self.versions.get(&trec_field(doc)));
            let arrived = |(_, document): &&(usize, Document)| document.time <= listed.time;
            let document =
                versions.and_then(|versions| versions.iter().rfind(arrived).or(versions.first()));
            let look_up = || {
                let (sentences, position) = (document?.1.sentences(), listed.place.as_ref()?.1);
                let sentence = sentences
                    .into_iter()
                    .find(|sentence| sentence.position == position)?;
                Some(sentence.text.into_owned())
            };
            Found {
                listed,
                document,
                text: listed.text.clone().or_else(look_up),
            }
        };
        updates.iter().map(find).collect()
    }
}

impl Found<'_> {
    /// A time in whole seconds may have been rounded down.
    pub fn check_time(&self) -> Result<(), ForeignError> {
        let Listed { line, time, .. } = *self.listed;
        match self
            .document
            .filter(|(_, document)| document.time.seconds_since(time) >= 1.0)
        {
            Some((_, document)) => Err(ForeignError::Early {
                line,
                doc: document.id.clone(),
                time,
                published: document.time,
            }),
            None => Ok(()),
        }
    }
}

/// What a reader must be told of a run with so many updates `outside` the stream.
pub(crate) fn outside_note(name: &str, outside: usize, updates: usize) -> Option<String> {
    (outside > 0).then(|| format!(
        "{outside} of the {updates} updates of {name} cite sentences that are not in the stream. Unless the run \
         quotes them they have no words, and those of other documents count as unjudged."
    ))
}

/// The run's topic whose number begins a stream's name, as 14 does "14-boston".
fn topic_of(updates: &[Listed], name: &str) -> Option<String> {
    let number: u32 = name
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?
        .parse()
        .ok()?;
    let mut topics = updates
        .iter()
        .flat_map(|update| &update.run)
        .map(|run| topic_number(&run.topic));
    topics.find(|topic| topic.parse() == Ok(number))
}
