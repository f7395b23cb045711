//! `tidings follow`: polls feeds and prints updates as they come.

mod client;
mod desk;

use std::{path::PathBuf, thread, time::Duration};

use anyhow::{Context, bail};

use self::{
    client::{Client, now},
    desk::Desk,
};
use super::{
    choice::Choice,
    input::{self, Reading},
    output,
};
use crate::{
    follow::{
        Address, Harvest, Poller, TIME_LIMIT_SECONDS, Trouble, Watch, gdelt,
        wikipedia::{self, Credit},
    },
    stream::{ReadOptions, Time},
};

/// With `--once`, a busy server is waited for only while its pause is at most this many seconds.
const LONGEST_WAIT_ONCE: f64 = 60.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Addresses of RSS, Atom, JSON Feed or any other stream that Tidings reads
    #[arg(value_name = "URL", required_unless_present = "gdelt")]
    feeds: Vec<String>,
    /// Add the documents to this stream file; if it exists, go on from where it ends
    #[arg(long, value_name = "FILE")]
    append: Option<PathBuf>,
    /// Fetch what there is now, and stop
    #[arg(long)]
    once: bool,
    /// The pause between fetches of a feed [default: 30, or longer if the feed asks]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// The longest that one request may take
    #[arg(long, value_name = "SECONDS", default_value_t = TIME_LIMIT_SECONDS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Add to each update the scores that decided it
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    reading: Reading,
    /// Search GDELT for headlines, in its own syntax, from --onset or else from a day ago
    #[arg(long, value_name = "QUERY", help_heading = "Services")]
    gdelt: Option<String>,
    /// Take the queries and the target from the Wikipedia article that best matches this name
    #[arg(long, value_name = "NAME", help_heading = "Services")]
    wikipedia: Option<String>,
    /// Take the article as it stood ten days after --onset
    #[arg(long, requires_all = ["wikipedia", "onset"], help_heading = "Services")]
    after_ten_days: bool,
    /// The address of GDELT's DOC 2.0 API
    #[arg(long, value_name = "URL", default_value = gdelt::API, help_heading = "Services")]
    gdelt_api: String,
    /// The address of a Wikipedia's Action API
    #[arg(long, value_name = "URL", default_value = wikipedia::API, help_heading = "Services")]
    wikipedia_api: String,
    #[command(flatten)]
    choice: Choice,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    // Not left to clap, whose refusal would repeat a password.
    let feeds = args.feeds.iter().map(|feed| feed.parse());
    let mut poller = Poller::new(feeds.collect::<Result<_, _>>()?, args.every);
    let gdelt_api = args.gdelt_api.parse()?;
    let settings = args.choice.settings()?;
    let client = Client::new(args.timeout);
    let mut options = args.reading.options();
    let credit = consult_wikipedia(&args, &client, &mut options)?;
    let mut desk = Desk::open(args.append.as_deref(), settings, options, credit, args.why)?;
    if let Some(query) = &args.gdelt {
        let search = gdelt::Search::during(desk.event(), query.clone(), now());
        poller.search(gdelt_api, search, desk.searched_until());
    }
    let names: Vec<_> = poller.watches().iter().map(Watch::name).collect();
    output::note(format_args!("Following {}.", names.join(", ")));
    while let Some(due) = poller.next_due() {
        thread::sleep(Duration::from_secs_f64(due.seconds_since(now()).max(0.0)));
        let harvests = fetch(&mut poller, &client, desk.options());
        desk.take(harvests)?;
        if args.once && !poller.watches().iter().any(has_more_now) {
            break;
        }
    }
    // A fetch that was cut short is still waiting if no source was due.
    desk.take(Vec::new())?;
    let failed = poller
        .watches()
        .iter()
        .filter(|watch| watch.trouble.is_some());
    let failed: Vec<_> = failed.map(Watch::name).collect();
    if !failed.is_empty() {
        bail!("gave up on {}", failed.join(", "));
    }
    Ok(())
}

/// Adds an article's titles to the queries, and makes its text the target.
fn consult_wikipedia(
    args: &Args,
    client: &Client,
    options: &mut ReadOptions,
) -> anyhow::Result<Option<Credit>> {
    let Some(name) = &args.wikipedia else {
        return Ok(None);
    };
    let api: Address = args.wikipedia_api.parse()?;
    let onset = options.onset.filter(|_| args.after_ten_days);
    let article = client.article(&api, name, onset.map(wikipedia::ten_days_after));
    let article = article.with_context(|| format!("Wikipedia at {}", api.host()))?;
    output::note(format_args!(
        "{}\nQueries: {}.",
        article.credit,
        article.queries.join("; ")
    ));
    options.queries.extend(article.queries);
    options.target = Some(wikipedia::prose(&article.html));
    Ok(Some(article.credit))
}

/// Makes every request that is due, side by side, and says how each went.
fn fetch(poller: &mut Poller, client: &Client, options: &ReadOptions) -> Vec<Harvest> {
    let due = poller.due(now());
    let outcomes: Vec<_> = thread::scope(|scope| {
        let started = due
            .iter()
            .map(|(_, request)| scope.spawn(|| client.harvest(request, options)));
        let started: Vec<_> = started.collect();
        let joined = started.into_iter().map(|thread| thread.join());
        joined
            .map(|outcome| outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    let mut harvests = Vec::new();
    for ((index, _), outcome) in due.into_iter().zip(outcomes) {
        let (before, now) = (poller.watches()[index].clone(), now());
        harvests.extend(poller.settle(index, outcome, now));
        let watch = &poller.watches()[index];
        for remark in remarks(&before, watch, now) {
            output::note(format_args!("{}: {remark}", watch.name()));
        }
    }
    harvests
}

/// What has changed about a source.
fn remarks(before: &Watch, watch: &Watch, now: Time) -> Vec<String> {
    if let Some(trouble) = &watch.trouble {
        let cause = match trouble {
            Trouble::Unreadable(error) if error.needs_answer() => {
                input::explain((**error).clone()).to_string()
            }
            _ => trouble.to_string(),
        };
        return vec![format!(
            "{cause} Backing off for {:.0} s.",
            pause(watch, now)
        )];
    }
    let moved = watch
        .redirected
        .as_ref()
        .filter(|_| watch.redirected != before.redirected);
    let remarks = [
        before
            .trouble
            .as_ref()
            .map(|_| "It is answering again.".to_owned()),
        moved.map(|host| format!("It redirects to {host}.")),
        (watch.notes != before.notes).then(|| watch.notes.join(" ")),
        watch
            .reading_from()
            .map(|time| format!("Read up to {time}; there is more.")),
    ];
    remarks.into_iter().flatten().collect()
}

/// Seconds until a source is due.
fn pause(watch: &Watch, now: Time) -> f64 {
    watch.due.map_or(0.0, |due| due.seconds_since(now))
}

/// Whether `--once` should wait for a source.
fn has_more_now(watch: &Watch) -> bool {
    match watch.trouble {
        Some(Trouble::Busy { .. }) => !watch.caught_up && pause(watch, now()) <= LONGEST_WAIT_ONCE,
        // One more try, after which the feeds that wait for a search have their turn.
        Some(_) => watch.is_search() && watch.failures == 1,
        None => !watch.caught_up,
    }
}
