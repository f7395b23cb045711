//! The command line: one file per subcommand.

mod agreement;
mod brief;
mod changes;
mod choice;
mod edits;
mod events;
mod experiment;
mod features;
mod files;
mod follow;
mod input;
mod inspect;
mod output;
mod pairs;
mod reading;
mod revise;
mod run;
mod score;
mod strength;
mod texts;
mod tolls;
mod train;

use std::process::ExitCode;

use clap::Parser;

const BAD_USAGE: u8 = 2;

#[derive(Parser)]
#[command(name = "tidings", version, about)]
enum Command {
    /// Play a stream and print its updates, one JSON object a line
    Run(run::Args),
    /// Print the toll, the facts that stand, and what they replaced
    Brief(brief::Args),
    /// Follow feeds and print updates as they come
    Follow(Box<follow::Args>),
    /// Print what was read from a stream, one document a line
    Inspect(inspect::Args),
    /// Measure updates against a target summary or human judgments
    Score(score::Args),
    /// Print every candidate's features as CSV
    Features(features::Args),
    /// Train a model on events that have target summaries
    Train(train::Args),
    /// Compare models over a folder of events
    Experiment(experiment::Args),
    /// Align two versions of a text and classify each change
    Revise(revise::Args),
    /// Say whether the second statement of each pair is stronger or weaker
    Strength(strength::Args),
    /// Measure how far people's labels agree, by Fleiss' kappa
    Agreement(agreement::Args),
    /// Count the changes in a folder of revised texts, by kind, section and metadata
    Changes(changes::Args),
    /// Export the rewrites worth labelling from a folder of revised texts
    Pairs(pairs::Args),
    /// Print the dead, injured and missing that a stream reports
    Tolls(tolls::Args),
    /// Print what was edited in articles that a stream carries more than once
    Edits(edits::Args),
}

/// Runs the subcommand named in the process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(command) => run(command),
        // A refusal repeats the argument, which may be any file's name.
        Err(refusal) if refusal.use_stderr() => {
            output::note(refusal.to_string().trim_end());
            return ExitCode::from(BAD_USAGE);
        }
        Err(help) => help.print().map_err(Into::into),
    };
    match outcome {
        Err(error) if !output::reader_left(&error) => {
            output::note(format_args!("tidings: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Run(args) => run::run(args),
        Command::Brief(args) => brief::run(args),
        Command::Follow(args) => follow::run(*args),
        Command::Inspect(args) => inspect::run(args),
        Command::Score(args) => score::run(args),
        Command::Features(args) => features::run(args),
        Command::Train(args) => train::run(args),
        Command::Experiment(args) => experiment::run(args),
        Command::Revise(args) => revise::run(args),
        Command::Strength(args) => strength::run(args),
        Command::Agreement(args) => agreement::run(args),
        Command::Changes(args) => changes::run(args),
        Command::Pairs(args) => pairs::run(args),
        Command::Tolls(args) => tolls::run(args),
        Command::Edits(args) => edits::run(args),
    }
}
