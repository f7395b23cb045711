//! `tidings tolls`: the dead, injured and missing that a stream reports.

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
};
use crate::{
    claim::Toll,
    revision::{Role, TollLog, TollReport, roles},
    stream::{Item, Time},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Row<'a> {
    time: Time,
    #[serde(flatten)]
    toll: Toll,
    role: Role,
    doc: &'a str,
    text: &'a str,
    url: Option<&'a str>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let stream = args.input.open()?;
    stream.settle().map_err(input::explain)?;
    let (mut log, mut reports) = (TollLog::default(), Vec::<TollReport>::new());
    for (index, item) in stream.items().enumerate() {
        if let Item::Document(document) = item.map_err(input::explain)? {
            reports.extend(log.push(index, &document));
        }
    }
    let roles = roles(&reports.iter().map(|report| report.toll).collect::<Vec<_>>());
    let rows = reports.iter().zip(roles).map(|(report, role)| Row {
        time: report.time,
        toll: report.toll,
        role,
        doc: &report.doc,
        text: &report.text,
        url: report.url.as_deref(),
    });
    output::json_lines(rows)
}
