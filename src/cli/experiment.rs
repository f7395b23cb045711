//! `tidings experiment`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{choice::Choice, events::Events, output, texts};
use crate::{
    experiment::{
        self, Case, Kind, Recipe,
        results::{
            Baseline, Contender, DEFAULT_FOLDS, Folds, ForeignRuns, Protocol, Statistics, Table,
            evaluate, print, typeset,
        },
    },
    metrics::Subtopics,
    model::{Model, Pool},
    text::sheet,
    updater::Settings,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    events: Events,
    /// A shipped model, a baseline or a model file; repeat for several [default: every shipped model]
    #[arg(long = "model", value_name = "M")]
    models: Vec<String>,
    /// Add a row for runs made elsewhere: a folder with a file named after each event, or one TREC run file
    #[arg(long = "run", value_name = "NAME=RUNS", value_parser = named_path)]
    runs: Vec<(String, PathBuf)>,
    /// Only this pool: first-ten or titles [default: both, or a model file's own]
    #[arg(long, value_name = "POOL")]
    candidates: Option<Pool>,
    /// Add the two naive baselines, evenly-spaced and query-match
    #[arg(long)]
    baselines: bool,
    /// Retrain each shipped model on all the folders, and measure it only on stories left out
    #[arg(long)]
    cross_validate: bool,
    /// Into how many folds to deal the stories
    #[arg(long, value_name = "K", default_value_t = DEFAULT_FOLDS, requires = "cross_validate")]
    folds: usize,
    /// Play each event once with all its queries, as `tidings run` does, and not once for each
    #[arg(long)]
    joint_queries: bool,
    /// How many documents the input buffer holds [default: each model's own]
    #[arg(long, value_name = "K")]
    buffer: Option<usize>,
    /// The unit in which updates and targets are compared
    #[arg(long, value_enum, default_value_t)]
    subtopics: Subtopics,
    #[command(flatten)]
    statistics: Statistics,
    /// How to print the table; JSON adds each event's figures and the p-values
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Csv,
    Json,
    Latex,
    Markdown,
}

fn named_path(text: &str) -> Result<(String, PathBuf), &'static str> {
    let parts = text
        .split_once('=')
        .filter(|(name, path)| !name.is_empty() && !path.is_empty());
    parts
        .map(|(name, path)| (name.to_owned(), path.into()))
        .ok_or("expected a name and a path, as in mine=runs/")
}

/// A row to be measured.
struct Entrant {
    name: String,
    pool: Pool,
    contender: Contender,
    /// How to train it again, if it is a shipped model.
    recipe: Option<Recipe>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut entrants = entrants(&args)?;
    let folders = args.events.load()?;
    let cases: Vec<_> = folders.iter().flat_map(|folder| &folder.cases).collect();
    add_outside_features(&args, &cases, &mut entrants)?;
    for (name, path) in &args.runs {
        let runs = ForeignRuns::read(name, &texts::files(path)?, &cases)?;
        entrants.push(Entrant {
            name: name.clone(),
            pool: entrants.first().map(|first| first.pool).unwrap_or_default(),
            contender: Contender::Foreign(runs.into()),
            recipe: None,
        });
    }
    let folds = args
        .cross_validate
        .then(|| Folds::new(cases.iter().map(|case| case.story()), args.folds))
        .transpose()?;
    let by_fold = match &folds {
        Some(folds) => retrain(&entrants, folds, &cases)?,
        None => vec![
            entrants
                .iter()
                .map(|entrant| entrant.contender.clone())
                .collect(),
        ],
    };

    let protocol = Protocol {
        subtopics: args.subtopics,
        joint_queries: args.joint_queries,
        as_opened: false,
    };
    let bar = progress_bar("Playing events", cases.len())?;
    let play = |case: &&Case| {
        let outcomes = evaluate(
            case,
            &by_fold[folds.as_ref().map_or(0, |folds| folds.of(case))],
            protocol,
        );
        bar.inc(1);
        outcomes
    };
    let mut by_event = cases
        .par_iter()
        .with_max_len(1)
        .map(play)
        .collect::<Vec<_>>()
        .into_iter();
    bar.finish_and_clear();

    let tables: Vec<_> = (folders.iter())
        .map(|folder| {
            let rows = entrants
                .iter()
                .map(|entrant| (entrant.name.as_str(), entrant.pool));
            let outcomes = by_event.by_ref().take(folder.cases.len()).collect();
            Table {
                statistics: args.statistics,
                ..Table::new(
                    folder.name.clone(),
                    &Vec::from_iter(&folder.cases),
                    rows,
                    outcomes,
                )
            }
        })
        .collect();
    print_tables(&tables, args.format, folds.as_ref())
}

fn entrants(args: &Args) -> anyhow::Result<Vec<Entrant>> {
    let mut names: Vec<_> = args.models.iter().map(String::as_str).collect();
    if names.is_empty() {
        names.extend(Model::NAMES);
    }
    if args.baselines {
        names.extend(
            Baseline::ALL
                .map(Baseline::name)
                .into_iter()
                .filter(|name| !args.models.iter().any(|model| model == name)),
        );
    }
    let mut entrants = Vec::new();
    for name in names {
        let is_file = !Model::NAMES.contains(&name) && baseline(name).is_none();
        let pools = match args.candidates {
            None if !is_file => Pool::ALL.map(Some).to_vec(),
            chosen => vec![chosen],
        };
        for pool in pools {
            entrants.push(entrant(name, pool, args.buffer)?);
        }
    }
    Ok(entrants)
}

/// Checks that each model has the outside features that it needs. Each that is retrained from the
/// paper's features gets a twin that has them too.
fn add_outside_features(
    args: &Args,
    cases: &[&Case],
    entrants: &mut Vec<Entrant>,
) -> anyhow::Result<()> {
    let outside = cases
        .first()
        .map(|case| case.outside.clone())
        .unwrap_or_default();
    let (mut twins, mut is_used) = (Vec::new(), outside.names.is_empty());
    for entrant in entrants.iter() {
        if let Contender::Model(settings) = &entrant.contender {
            let described = settings.clone().with_outside(outside.clone());
            described.map_err(|error| {
                anyhow::anyhow!("{}: {error}; give it with --features", entrant.name)
            })?;
            is_used |= !settings.model.needs().is_empty();
        }
        let recipe = entrant
            .recipe
            .as_ref()
            .filter(|recipe| matches!(recipe.kind, Kind::Cascade(_)));
        twins.extend(
            recipe
                .filter(|_| args.cross_validate && !outside.names.is_empty())
                .map(|recipe| Entrant {
                    name: format!("{}+own", entrant.name),
                    pool: entrant.pool,
                    contender: entrant.contender.clone(),
                    recipe: Some(Recipe {
                        outside: outside.names.clone(),
                        ..recipe.clone()
                    }),
                }),
        );
    }
    ensure!(
        is_used || !twins.is_empty(),
        "no model here would use --features; add --cross-validate with --model all, or name a model file that was trained on them"
    );
    entrants.append(&mut twins);
    Ok(())
}

fn baseline(name: &str) -> Option<Baseline> {
    Baseline::ALL
        .into_iter()
        .find(|baseline| baseline.name() == name)
}

fn entrant(name: &str, candidates: Option<Pool>, buffer: Option<usize>) -> anyhow::Result<Entrant> {
    if let Some(baseline) = baseline(name) {
        let pool = candidates.unwrap_or_default();
        return Ok(Entrant {
            name: name.to_owned(),
            pool,
            contender: Contender::Baseline(baseline, pool),
            recipe: None,
        });
    }
    let settings = Choice {
        model: name.to_owned(),
        candidates,
        buffer,
        eagerness: 0,
        features: None,
    }
    .bare_settings()?;
    let recipe = Recipe::named(name, settings.pool).ok();
    Ok(Entrant {
        name: settings.model.name().to_owned(),
        pool: settings.pool,
        recipe: recipe.map(|recipe| Recipe {
            buffer: settings.buffer,
            ..recipe
        }),
        contender: Contender::Model(settings),
    })
}

/// For each fold, the contenders with every shipped model trained without it.
fn retrain(
    entrants: &[Entrant],
    folds: &Folds,
    cases: &[&Case],
) -> anyhow::Result<Vec<Vec<Contender>>> {
    let bar = progress_bar(
        "Training models",
        folds.count() * entrants.iter().flat_map(|entrant| &entrant.recipe).count(),
    )?;
    let contender = |fold: usize, entrant: &Entrant| {
        let Some(recipe) = &entrant.recipe else {
            return Ok(entrant.contender.clone());
        };
        let model = experiment::train(recipe, &folds.training(fold, cases), &mut |_| ());
        let model = model
            .with_context(|| format!("cannot train {} without fold {}", entrant.name, fold + 1))?;
        bar.inc(1);
        Ok(Contender::Model(Settings::new(model)))
    };
    let fold = |fold| {
        entrants
            .par_iter()
            .map(|entrant| contender(fold, entrant))
            .collect()
    };
    let trained = (0..folds.count()).into_par_iter().map(fold).collect();
    bar.finish_and_clear();
    trained
}

/// A bar on standard error, hidden unless that is a terminal.
fn progress_bar(label: &'static str, steps: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(label);
    bar.tick();
    Ok(bar)
}

fn print_tables(tables: &[Table], format: Format, folds: Option<&Folds>) -> anyhow::Result<()> {
    if matches!(format, Format::Csv | Format::Json) {
        for table in tables {
            table.cautions().iter().for_each(|caution| {
                output::note(format_args!("warning: {}: {caution}", table.name))
            });
        }
    }
    let note = folds.map_or_else(String::new, |folds| {
        format!(
            "Shipped models were retrained and cross-validated in {} folds, grouped by story.\n",
            folds.count()
        )
    });
    match format {
        Format::Text => output::text(&(print::text(tables) + &note)),
        Format::Latex => output::text(&typeset::latex(tables, &note)),
        Format::Markdown => output::text(&typeset::markdown(tables, &note)),
        Format::Csv => output::data(&sheet::csv(print::records(tables))),
        Format::Json => output::json_lines([print::json(tables, folds.map(Folds::count))]),
    }
}
