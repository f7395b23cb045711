//! `tidings brief`: what is known, as a desk would hand it over.

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
    reading::read_into_ledger,
};
use crate::{
    ledger::{Handover, summary::Brief},
    stream::{self, Time},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// What was known at this time [default: at the end of the stream]
    #[arg(long, value_name = "TIME", value_parser = input::time)]
    at: Option<Time>,
    /// Only the toll, and the facts that are new or have changed since this time
    #[arg(long, value_name = "TIME", value_parser = input::time)]
    since: Option<Time>,
    /// The zone to write times in, such as Europe/Berlin or -05:00. JSON is always in UTC
    #[arg(
        long,
        value_name = "ZONE",
        default_value = "UTC",
        allow_hyphen_values = true
    )]
    clock: String,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Markdown)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    /// A page that prints well
    Html,
    Json,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    if let Some((at, since)) = args.at.zip(args.since).filter(|(at, since)| at < since) {
        anyhow::bail!("--since {since} is later than --at {at}");
    }
    let clock =
        stream::clock_of(&args.clock).map_err(|problem| anyhow::anyhow!("--clock: {problem}"))?;
    let stream = args.input.open_as_of(args.at)?;
    let (brief, latest) = read_into_ledger(&stream, args.at, |_| ())?;
    output::note(stream.report());
    let (event, at) = (stream.event(), args.at.or(latest).unwrap_or_default());
    let brief = match args.since {
        Some(since) => brief.since(since),
        None => brief,
    };
    let handover = Handover {
        title: event.name(),
        at,
        since: args.since,
        clock: &clock,
        brief: &brief,
        kept: &[],
        edits: &[],
    };
    match args.format {
        Format::Markdown => output::text(&handover.markdown()),
        Format::Html => output::text(&handover.html()),
        Format::Json => output::json_lines([Printed {
            brief: Brief::new(&brief, at),
            since: args.since,
        }]),
    }
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    brief: Brief,
    #[serde(skip_serializing_if = "Option::is_none")]
    since: Option<Time>,
}
