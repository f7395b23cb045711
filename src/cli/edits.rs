//! `tidings edits`: what was edited in each article that a stream carries more than once.

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
};
use crate::{
    revision::{Kind, Reissues, Row, article_edits},
    stream::{Item, Time},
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
    stream.settle().map_err(input::explain)?;
    let mut reissues = Reissues::default();
    for (index, item) in stream.items().enumerate() {
        let Item::Document(later) = item.map_err(input::explain)? else {
            continue;
        };
        let Some(reissue) = reissues.push(index, &later) else {
            continue;
        };
        let earlier = stream.document(reissue.earlier)?;
        let comparison = article_edits(&earlier, &later);
        let edits = comparison
            .rows()
            .filter(|row| row.kind != Kind::Unchanged)
            .collect();
        output::json_lines([Edited {
            time: later.time,
            doc: &later.id,
            url: later.url.as_deref(),
            earlier_time: earlier.time,
            earlier_doc: &earlier.id,
            edits,
        }])?;
    }
    Ok(())
}
