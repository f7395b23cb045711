//! `tidings tolls`: the dead, injured and missing that a stream reports.

use serde::Serialize;

use super::{input::Input, output, reading::read_into_ledger};
use crate::{claim::Toll, ledger::Role, stream::Time};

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
    withdraws: bool,
    doc: &'a str,
    text: &'a str,
    url: Option<&'a str>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut reports = Vec::new();
    read_into_ledger(&args.input.open_as_of(None)?, None, |filed| {
        reports.extend_from_slice(&filed.counts)
    })?;
    output::json_lines(reports.iter().map(|report| Row {
        time: report.time,
        toll: report.toll,
        role: report.role,
        withdraws: report.withdraws,
        doc: &report.quote.doc,
        text: &report.quote.text,
        url: report.quote.url.as_deref(),
    }))
}
