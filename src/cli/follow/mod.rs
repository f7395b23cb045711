//! `tidings follow`: polls feeds and prints updates as they come.

mod client;
mod desk;
mod serve;
mod services;

use std::{path::PathBuf, sync::mpsc, thread, time::Duration};

use anyhow::bail;

use self::{
    client::{Client, now},
    desk::Desk,
    serve::Offer,
    services::Services,
};
use super::{
    choice::Choice,
    input::{self, Reading},
    output,
};
use crate::{
    follow::{Holding, Poller, TIME_LIMIT_SECONDS, Trouble, Watch},
    stream::Time,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Addresses of RSS, Atom, JSON Feed or any other stream that Tidings reads
    #[arg(value_name = "URL", required_unless_present_any = ["gdelt", "wikipedia_history", "mastodon", "bluesky"])]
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
    /// Offer what is fetched to the page, on this machine only, and print the link to open
    #[arg(long, conflicts_with = "once")]
    serve: bool,
    /// The address of the page, for that link
    #[arg(
        long,
        value_name = "URL",
        default_value = "http://127.0.0.1:8080/",
        requires = "serve"
    )]
    page: String,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    services: Services,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    // Not left to clap, whose refusal would repeat a password.
    let feeds = args.feeds.iter().map(|feed| feed.parse());
    let mut poller = Poller::new(feeds.collect::<Result<_, _>>()?, args.every);
    let settings = args.choice.settings()?;
    let client = Client::new(args.timeout, args.services.contact.as_deref());
    let mut options = args.reading.options();
    let credit = args.services.consult_wikipedia(&client, &mut options)?;
    let page = args.page.parse()?;
    let offer = args.serve.then(Offer::open).transpose()?;
    let mut desk = Desk::open(
        args.append.as_deref(),
        settings,
        options,
        credit,
        args.why,
        offer.clone(),
    )?;
    args.services
        .add_to(&mut poller, desk.event(), desk.reached())?;
    let names: Vec<_> = poller.watches().iter().map(Watch::name).collect();
    output::note(format_args!("Following {}.", names.join(", ")));
    if let Some(offer) = &offer {
        output::note(format_args!(
            "Open this while the follow runs:\n{}",
            offer.link(&page)
        ));
    }
    follow(&mut poller, &client, &mut desk, args.once)?;
    if offer.is_some() {
        output::note("Nothing more will come. The stream is served until you stop this.");
        loop {
            thread::park();
        }
    }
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

/// Asks each source on a thread of its own, so that none waits for another.
fn follow(poller: &mut Poller, client: &Client, desk: &mut Desk, once: bool) -> anyhow::Result<()> {
    let ((sender, outcomes), mut holding) = (mpsc::channel(), Holding::default());
    while !poller.is_over() {
        for (index, request) in poller.ask(now()) {
            let (client, options, sender) =
                (client.clone(), desk.options().clone(), sender.clone());
            thread::spawn(move || {
                sender
                    .send((index, client.harvest(&request, &options)))
                    .ok()
            });
        }
        let due = poller
            .next_due()
            .into_iter()
            .chain(holding.next_due())
            .min();
        let pause = due.map_or(Duration::MAX, |due| {
            Duration::from_secs_f64(due.seconds_since(now()).max(0.0))
        });
        if let Ok((index, outcome)) = outcomes.recv_timeout(pause) {
            let (before, now) = (poller.watches()[index].clone(), now());
            holding.add(poller.settle(index, outcome, now), now);
            let watch = &poller.watches()[index];
            for remark in remarks(&before, watch, now) {
                output::note(format_args!("{}: {remark}", watch.name()));
            }
        }
        if once && !poller.watches().iter().any(Watch::has_more_now) {
            break;
        }
        if let Some(harvests) = holding.release(poller, now()) {
            desk.take(harvests)?;
        }
    }
    desk.take(holding.drain())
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
        return vec![match watch.due {
            Some(due) => format!("{cause} Backing off for {:.0} s.", due.seconds_since(now)),
            None => format!("{cause} It is not asked again."),
        }];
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
        (!watch.caught_up).then(|| "There is more to read.".to_owned()),
    ];
    remarks.into_iter().flatten().collect()
}
