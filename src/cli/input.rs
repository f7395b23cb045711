//! Streams named on the command line, and the flags that say how to read them.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail};
use walkdir::WalkDir;

use crate::stream::{
    self, Bytes, DayOrder, Problem, ReadError, ReadOptions, Role, Source, Stream, Time,
};

/// The most that is taken from a pipe, which cannot be read twice and so is held in memory.
const PIPE_LIMIT: u64 = 1_000_000_000;

/// The files of one stream.
#[derive(Clone, clap::Args)]
pub(super) struct Input {
    /// Files or folders to merge into one stream; - is standard input
    #[arg(required = true, value_name = "STREAM")]
    pub streams: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

/// How to read them.
#[derive(Clone, Default, clap::Args)]
pub(super) struct Reading {
    /// Words to follow; repeat for several queries. Filters files that have no event header
    #[arg(long = "query", value_name = "WORDS")]
    pub queries: Vec<String>,
    /// When the event began; earlier documents are left out
    #[arg(long, value_name = "TIME", value_parser = time, help_heading = "Reading")]
    onset: Option<Time>,
    /// When to stop following it [default: never]
    #[arg(long, value_name = "TIME", value_parser = time, help_heading = "Reading")]
    end: Option<Time>,
    /// The zone of times that name none, such as Europe/Berlin or -05:00 [default: UTC]
    #[arg(long, allow_hyphen_values = true, help_heading = "Reading")]
    zone: Option<String>,
    /// Read 03/04/2031 as 3 April
    #[arg(long, conflicts_with = "month_first", help_heading = "Reading")]
    day_first: bool,
    /// Read 03/04/2031 as March 4
    #[arg(long, help_heading = "Reading")]
    month_first: bool,
    /// The event to open, where TREC or WCEP files hold several
    #[arg(long, value_name = "ID", help_heading = "Reading")]
    topic: Option<String>,
    /// The encoding of files that are not UTF-8, such as windows-1252
    #[arg(long, value_name = "LABEL", help_heading = "Reading")]
    encoding: Option<String>,
    /// The language of every document, such as es or Italian [default: detected in each]
    #[arg(long, help_heading = "Reading")]
    language: Option<crate::text::Language>,
    /// Leave out broken lines and files instead of stopping
    #[arg(long, help_heading = "Reading")]
    skip_broken: bool,
    /// The column or field that holds the time
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    time_field: Option<String>,
    /// The one that holds the title
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    title_field: Option<String>,
    /// The one that holds the text
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    text_field: Option<String>,
    /// The one that names the outlet
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    source_field: Option<String>,
    /// The one that holds the address
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    url_field: Option<String>,
    /// The one that holds the id
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    id_field: Option<String>,
    /// The one that holds the time of day, where the time is only a date
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    hour_field: Option<String>,
}

impl Input {
    pub(super) fn open(&self) -> anyhow::Result<Stream> {
        Stream::open(sources(&self.streams)?, &self.reading.options()).map_err(explain)
    }

    /// For a view of the ledger, to which one document is enough, and nothing after `time` matters.
    pub(super) fn open_as_of(&self, time: Option<Time>) -> anyhow::Result<Stream> {
        let options = ReadOptions {
            as_of: time,
            ..self.reading.options()
        };
        Stream::open_at_least(1, sources(&self.streams)?, &options).map_err(explain)
    }
}

impl Reading {
    pub(super) fn options(&self) -> ReadOptions {
        let fields = [
            &self.time_field,
            &self.title_field,
            &self.text_field,
            &self.source_field,
            &self.url_field,
            &self.id_field,
            &self.hour_field,
        ];
        let columns = Role::ALL
            .into_iter()
            .zip(fields)
            .filter_map(|(role, name)| Some((role, name.clone()?)));
        let day_first = self.day_first.then_some(DayOrder::DayFirst);
        ReadOptions {
            fetched: None,
            queries: self.queries.clone(),
            onset: self.onset,
            end: self.end,
            target: None,
            zone: self.zone.clone(),
            day_order: day_first.or(self.month_first.then_some(DayOrder::MonthFirst)),
            topic: self.topic.clone(),
            encoding: self.encoding.clone(),
            language: self.language,
            columns: columns.collect(),
            skip_broken: self.skip_broken,
            as_of: None,
        }
    }
}

/// Adds to an error the flags that get past it.
pub(super) fn explain(error: ReadError) -> anyhow::Error {
    let advice = match &error.problem {
        Problem::Columns(_) => {
            "Name the fields with --time-field and --text-field or --title-field, and an unknown zone with --zone."
        }
        Problem::DayOrder { .. } => "Pass --day-first or --month-first.",
        Problem::Topic(_) => "Pass --topic ID.",
        Problem::Encoding(_) => "Pass --encoding; Excel on Windows often writes windows-1252.",
        problem if problem.can_be_skipped() => {
            "Mend it, or pass --skip-broken to leave out what is broken."
        }
        _ => return error.into(),
    };
    anyhow!("{error}. {advice}")
}

/// The [`files`], ready to be read.
pub(super) fn sources(paths: &[impl AsRef<Path>]) -> anyhow::Result<Vec<Box<dyn Source>>> {
    files(paths)?.iter().map(|path| source(path)).collect()
}

/// The named files, and every file that is not hidden in the named folders.
pub(super) fn files(paths: &[impl AsRef<Path>]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        if !path.is_dir() {
            files.push(path.to_owned());
            continue;
        }
        let before = files.len();
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~'])
        };
        for entry in WalkDir::new(path)
            .follow_links(true)
            .into_iter()
            .filter_entry(visible)
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.push(entry.path().to_owned());
            }
        }
        if files.len() == before {
            bail!("{}: the folder is empty", path.display());
        }
    }
    Ok(files)
}

/// One file or pipe.
pub(super) fn source(path: &Path) -> anyhow::Result<Box<dyn Source>> {
    let name = path.display().to_string();
    if name == "-" {
        return drained("standard input", io::stdin());
    }
    let unreadable = || format!("cannot read {}", path.display());
    let metadata = fs::metadata(path).with_context(unreadable)?;
    if !metadata.is_file() {
        return drained(&name, File::open(path).with_context(unreadable)?);
    }
    Ok(Box::new(DiskFile {
        name,
        path: path.to_owned(),
        size: metadata.len(),
    }))
}

fn drained(name: &str, pipe: impl Read) -> anyhow::Result<Box<dyn Source>> {
    let mut bytes = Vec::new();
    let read = pipe
        .take(PIPE_LIMIT + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    if read as u64 > PIPE_LIMIT {
        bail!("{name}: too large: the limit for a pipe is 1 GB; save it as a file");
    }
    Ok(Box::new(Bytes::new(name, bytes)))
}

pub(super) fn time(text: &str) -> Result<Time, &'static str> {
    stream::parse_time(text).ok_or("not a time like 2031-01-14T03:05:00Z")
}

/// A file that is opened only while it is read, so that a folder may hold any number.
struct DiskFile {
    name: String,
    path: PathBuf,
    size: u64,
}

impl Source for DiskFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> u64 {
        self.size
    }

    fn open_at(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(offset))?;
        Ok(Box::new(file.take(self.size.saturating_sub(offset))))
    }
}
