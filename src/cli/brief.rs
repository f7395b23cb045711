//! `tidings brief`: what is known, as a desk would hand it over.

use serde::Serialize;

use super::{
    input::{self, Input},
    output,
    reading::read_into_ledger,
};
use crate::{
    claim::{How, Topic},
    ledger::{Brief, Handover, Quote, Replaced, Standing, Status, Tally},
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
        Format::Json => output::json_lines([Printed::new(&brief, at, args.since)]),
    }
}

#[derive(Serialize)]
struct Printed<'a> {
    at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    since: Option<Time>,
    tolls: Tolls<'a>,
    standing: Vec<Fact<'a>>,
    replaced: Vec<Former<'a>>,
}

#[derive(Serialize)]
struct Tolls<'a> {
    dead: Option<Toll<'a>>,
    injured: Option<Toll<'a>>,
    missing: Option<Toll<'a>>,
}

#[derive(Serialize)]
struct Toll<'a> {
    count: u32,
    status: Status,
    sources: u32,
    rivals: Vec<Rival>,
    #[serde(flatten)]
    sentence: Sentence<'a>,
}

#[derive(Serialize)]
struct Rival {
    count: u32,
    sources: u32,
}

#[derive(Serialize)]
struct Fact<'a> {
    topic: Topic,
    status: Status,
    sources: u32,
    #[serde(flatten)]
    sentence: Sentence<'a>,
}

#[derive(Serialize)]
struct Former<'a> {
    how: How,
    by: Sentence<'a>,
    #[serde(flatten)]
    sentence: Sentence<'a>,
}

#[derive(Serialize)]
struct Sentence<'a> {
    time: Time,
    doc: &'a str,
    position: u32,
    text: &'a str,
    source: Option<&'a str>,
    url: Option<&'a str>,
}

impl<'a> Printed<'a> {
    fn new(brief: &'a Brief, at: Time, since: Option<Time>) -> Self {
        let toll = |tally: &'a Tally| Toll {
            count: tally.toll.count,
            status: tally.status,
            sources: tally.sources,
            rivals: (tally.rivals.iter())
                .map(|&(count, sources)| Rival { count, sources })
                .collect(),
            sentence: Sentence::new(&tally.quote),
        };
        let fact = |fact: &'a Standing| Fact {
            topic: fact.topic,
            status: fact.status,
            sources: fact.sources,
            sentence: Sentence::new(&fact.quote),
        };
        let former = |fact: &'a Replaced| Former {
            how: fact.how,
            by: Sentence::new(&fact.by),
            sentence: Sentence::new(&fact.quote),
        };
        let [dead, injured, missing] = brief
            .tolls
            .each_ref()
            .map(|tally| tally.as_deref().map(toll));
        Self {
            at,
            since,
            tolls: Tolls {
                dead,
                injured,
                missing,
            },
            standing: brief.standing.iter().map(|row| fact(row)).collect(),
            replaced: brief.replaced.iter().map(|row| former(row)).collect(),
        }
    }
}

impl<'a> Sentence<'a> {
    fn new(quote: &'a Quote) -> Self {
        Self {
            time: quote.time,
            doc: &quote.doc,
            position: quote.position,
            text: &quote.text,
            source: quote.source.as_deref(),
            url: quote.url.as_deref(),
        }
    }
}
