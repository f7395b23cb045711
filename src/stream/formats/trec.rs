//! TREC Temporal Summarization: topics give the event, nuggets the target, and the pool the documents.

use std::collections::BTreeMap;

use crate::stream::{
    Body, Document, Event, Problem, ReadError, Report, Role, Time, Topic,
    error::excerpt,
    nist::{Tables, UpdateRow, topic_number},
    parse_time,
};

/// The corpus was tokenised for a parser; these put the punctuation back, in this order.
const TOKENS: [(&str, &str); 22] = [
    ("-LRB- ", "("),
    (" -RRB-", ")"),
    ("-LSB- ", "["),
    (" -RSB-", "]"),
    ("-LCB- ", "{"),
    (" -RCB-", "}"),
    ("-LRB-", "("),
    ("-RRB-", ")"),
    ("`` ", "\""),
    (" ''", "\""),
    (" ,", ","),
    (" .", "."),
    (" ;", ";"),
    (" :", ":"),
    (" ?", "?"),
    (" !", "!"),
    (" %", "%"),
    (" n't", "n't"),
    (" 's", "'s"),
    (" 're", "'re"),
    (" 've", "'ve"),
    (" 'll", "'ll"),
];

/// The TREC files among a stream's sources.
#[derive(Default)]
pub(in crate::stream) struct Collection {
    topics: Vec<(String, Event)>,
    tables: Tables,
    files: u64,
}

impl Collection {
    /// Tells whether the file was one of NIST's tables.
    pub(super) fn add_table(&mut self, name: &str, text: &str) -> Result<bool, ReadError> {
        let recognised = self.tables.add(name, text)?;
        self.files += u64::from(recognised);
        Ok(recognised)
    }

    pub(super) fn add_topics(&mut self, xml: &str) -> Result<(), Problem> {
        let tree = roxmltree::Document::parse(xml)
            .map_err(|error| Problem::Broken(format!("not valid XML: {error}")))?;
        for node in tree
            .root_element()
            .children()
            .filter(|node| node.has_tag_name("event"))
        {
            let field = |name: &str| {
                Some(
                    node.children()
                        .find(|child| child.has_tag_name(name))?
                        .text()?
                        .trim()
                        .to_owned(),
                )
            };
            let time = |name| field(name).as_deref().and_then(parse_time);
            let event = Event {
                title: field("title"),
                onset: time("start"),
                end: time("end"),
                queries: field("query").into_iter().collect(),
                ..Event::default()
            };
            self.topics
                .extend(field("id").map(|id| (topic_number(&id), event)));
        }
        self.files += 1;
        Ok(())
    }

    /// The event and documents of one topic, if there were any TREC files.
    pub(in crate::stream) fn open(
        self,
        wanted: Option<&str>,
        report: &mut Report,
    ) -> Result<Option<(Event, Vec<Document>)>, Problem> {
        let topics = self.choices();
        if topics.is_empty() {
            return Ok(None);
        }
        let id = &topics[choose_topic(&topics, wanted)?].id;
        let mut event = self.event(id).cloned().unwrap_or_default();
        let nuggets = self
            .tables
            .nuggets
            .iter()
            .filter(|(topic, nugget)| topic == id && nugget.importance > 0.0);
        let nuggets: Vec<_> = nuggets.map(|(_, nugget)| nugget.text.trim()).collect();
        event.target = (!nuggets.is_empty()).then(|| nuggets.join("\n"));
        let documents = documents(
            self.tables
                .updates
                .iter()
                .filter(|update| update.topic == *id),
        )?;
        if documents.is_empty() && report.files == 0 {
            return Err(Problem::NoDocuments(
                "TREC's topics and nuggets need its table of updates beside them".to_owned(),
            ));
        }
        // Counting the format adds the last file.
        report.files += self.files - 1;
        report.topic = Some(id.clone());
        report.note_field(Role::Time, "doc_id");
        report.note_field(Role::Text, "update_text");
        Ok(Some((event, documents)))
    }

    fn event(&self, id: &str) -> Option<&Event> {
        self.topics
            .iter()
            .find(|(own, _)| own == id)
            .map(|(_, event)| event)
    }

    /// The topics that have documents, or failing that, all that are mentioned.
    fn choices(&self) -> Vec<Topic> {
        let mut ids: Vec<_> = self
            .tables
            .updates
            .iter()
            .map(|update| &update.topic)
            .collect();
        if ids.is_empty() {
            ids.extend(self.topics.iter().map(|(id, _)| id));
            ids.extend(self.tables.nuggets.iter().map(|(topic, _)| topic));
        }
        ids.sort_by_key(|id| (id.len(), *id));
        ids.dedup();
        let title = |id| {
            self.event(id)
                .and_then(|event| event.title.clone())
                .unwrap_or_default()
        };
        ids.into_iter()
            .map(|id| Topic {
                id: id.clone(),
                title: title(id),
            })
            .collect()
    }
}

/// The index of the topic that the user named, or of the only one.
pub(super) fn choose_topic(topics: &[Topic], wanted: Option<&str>) -> Result<usize, Problem> {
    let found = match wanted {
        Some(wanted) => topics
            .iter()
            .position(|topic| topic.id == wanted || topic.id == topic_number(wanted)),
        None => (topics.len() == 1).then_some(0),
    };
    found.ok_or_else(|| Problem::Topic(topics.to_vec()))
}

fn documents<'a>(updates: impl Iterator<Item = &'a UpdateRow>) -> Result<Vec<Document>, Problem> {
    let mut pool: BTreeMap<&str, BTreeMap<u32, String>> = BTreeMap::new();
    for update in updates.filter(|update| !update.text.trim().is_empty()) {
        pool.entry(&update.doc)
            .or_default()
            .insert(update.position, detokenised(&update.text));
    }
    let document = |(id, sentences): (&str, BTreeMap<_, _>)| {
        let body = Body::Sentences(sentences.into_iter().collect());
        Ok(Document {
            medium: Default::default(),
            language: None,
            fetch: 0,
            body,
            ..Document::new(id, time_of(id)?, "")
        })
    };
    pool.into_iter().map(document).collect()
}

/// A document's id begins with its time.
fn time_of(id: &str) -> Result<Time, Problem> {
    let time = id.split('-').next().and_then(parse_time);
    time.ok_or_else(|| {
        Problem::Broken(format!(
            "the TREC document id \"{}\" does not begin with a time",
            excerpt(id)
        ))
    })
}

fn detokenised(text: &str) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    TOKENS
        .iter()
        .fold(spaced, |text, (token, plain)| text.replace(token, plain))
}
