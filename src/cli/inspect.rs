//! `tidings inspect`: what was read from a stream, a document a line.

use std::borrow::Cow;

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
};
use crate::{
    stream::{Document, Item, Stream, Time},
    text::Language,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print the event instead: its title, window, queries and target
    #[arg(long)]
    event: bool,
}

#[derive(Serialize)]
struct Line {
    id: String,
    time: Time,
    title: Option<String>,
    sentences: Vec<String>,
    positions: Vec<u32>,
    source: Option<String>,
    url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
}

impl From<Document> for Line {
    fn from(document: Document) -> Self {
        let mut sentences = document.sentences();
        let is_title = |text: &Cow<'_, str>| Some(&**text) == document.title.as_deref();
        if sentences
            .first()
            .is_some_and(|first| first.position == 0 && is_title(&first.text))
        {
            sentences.remove(0);
        }
        let (positions, sentences) = sentences
            .into_iter()
            .map(|sentence| (sentence.position, sentence.text.into_owned()))
            .unzip();
        let Document {
            id,
            time,
            title,
            source,
            url,
            language,
            ..
        } = document;
        Self {
            id,
            time,
            title,
            sentences,
            positions,
            source,
            url,
            language: language.filter(|language| *language != Language::ENGLISH),
        }
    }
}

pub(super) fn run(Args { input, event }: Args) -> anyhow::Result<()> {
    let sources = input::sources(&input.streams)?;
    let stream =
        Stream::open_at_least(1, sources, &input.reading.options()).map_err(input::explain)?;
    stream.settle().map_err(input::explain)?;
    output::note(stream.report());
    if stream.report().kept == 1 {
        output::note("  There is only one document; following an event takes at least two.");
    }
    if event {
        return output::json_lines([stream.event()]);
    }
    let mut failure = None;
    let items = stream
        .items()
        .map_while(|item| item.map_err(|error| failure = Some(error)).ok());
    output::json_lines(items.filter_map(|item| match item {
        Item::Document(document) => Some(Line::from(document)),
        Item::Restart => None,
    }))?;
    failure.map_or(Ok(()), |error| Err(error.into()))
}
