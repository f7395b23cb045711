//! `tidings edits`: what was edited in each article that a stream carries more than once.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
};
use crate::{
    revision::{Kind, Reissues, Row, article_edits},
    stream::{Document, Time},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Edited<'a> {
    time: Time,
    doc: &'a str,
    url: Option<&'a str>,
    earlier_time: Time,
    earlier_doc: &'a str,
    edits: Vec<Row<'a>>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let stream = args.input.open()?;
    let documents = || stream.in_order().map_err(input::explain);
    // A first pass finds the pairs, so that the second holds only the versions that it will need.
    let (mut reissues, mut earlier_of, mut last_use) =
        (Reissues::default(), BTreeMap::new(), BTreeMap::new());
    for (index, document) in documents()?.enumerate() {
        if let Some(reissue) = reissues.push(index, &document?) {
            earlier_of.insert(index, reissue.earlier);
            last_use.insert(reissue.earlier, index);
        }
    }
    let mut held: BTreeMap<usize, Document> = BTreeMap::new();
    for (index, document) in documents()?.enumerate() {
        let document = document?;
        if let Some(&earlier) = earlier_of.get(&index) {
            print(&held[&earlier], &document)?;
            if last_use[&earlier] == index {
                held.remove(&earlier);
            }
        }
        if last_use.contains_key(&index) {
            held.insert(index, document);
        }
    }
    Ok(())
}

fn print(earlier: &Document, later: &Document) -> anyhow::Result<()> {
    let comparison = article_edits(earlier, later);
    let changed = comparison
        .groups
        .iter()
        .filter(|group| group.difference.kind != Kind::Unchanged || group.moved);
    let edits = changed.map(|group| comparison.row(group)).collect();
    output::json_lines([Edited {
        time: later.time,
        doc: &later.id,
        url: later.url.as_deref(),
        earlier_time: earlier.time,
        earlier_doc: &earlier.id,
        edits,
    }])
}
